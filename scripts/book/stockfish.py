"""Stockfish as a referee, on one thread. Its answers can be kept in a file between runs."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

MATE_SCORE = 10_000

# Centipawns for the side to move, by move in UCI notation, the best first.
Scores = dict[str, int]


class Stockfish:
    def __init__(self, cache: Path | None = None) -> None:
        program = shutil.which("stockfish", path=os.environ.get("PATH", "") + ":/usr/games")
        if program is None:
            raise SystemExit("Stockfish is missing: install the package stockfish")
        self._process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._cache = cache
        self._answers: dict[str, Scores] = {}
        if cache is not None and cache.exists():
            self._answers = dict(json.loads(line) for line in cache.read_text().splitlines())
        self._legal: dict[str, list[str]] = {}
        self._ask("setoption name Hash value 128\nisready", "readyok")

    def close(self) -> None:
        self._process.communicate("quit\n")

    def _ask(self, commands: str, last: str) -> list[str]:
        """The lines of the answer, up to the one that starts with `last`."""
        assert self._process.stdin is not None and self._process.stdout is not None
        self._process.stdin.write(commands + "\n")
        self._process.stdin.flush()
        lines: list[str] = []
        for line in self._process.stdout:
            if line.startswith(last):
                return lines
            lines.append(line)
        raise SystemExit(f"Stockfish ended while answering: {commands}")

    def legal_moves(self, position: str) -> list[str]:
        if position not in self._legal:
            lines = self._ask(f"position fen {position} 0 1\ngo perft 1", "Nodes searched")
            self._legal[position] = [line.split(":")[0] for line in lines if line.endswith(": 1\n")]
        return self._legal[position]

    def analyse(self, position: str, depth: int, count: int, among: Sequence[str] = ()) -> Scores:
        """The best `count` moves, out of all or of those in `among`."""
        only = " searchmoves " + " ".join(among) if among else ""
        commands = (
            f"setoption name MultiPV value {count}\n"
            f"position fen {position} 0 1\ngo depth {depth}{only}"
        )
        if commands not in self._answers:
            self._answers[commands] = _scores(self._ask(commands, "bestmove"), depth)
            if self._cache is not None:
                with self._cache.open("a") as file:
                    print(json.dumps([commands, self._answers[commands]]), file=file)
        return dict(self._answers[commands])

    def loss(self, position: str, move: str, depth: int) -> int:
        """How many centipawns the move is behind the best one."""
        best = self.analyse(position, depth, 1)
        if move in best:
            return 0
        return max(0, max(best.values()) - self.analyse(position, depth, 1, [move])[move])


def _scores(lines: list[str], depth: int) -> Scores:
    by_rank = {}
    for line in lines:
        if line.startswith(f"info depth {depth} ") and " pv " in line:
            words = line.split()
            at = words.index("score")
            score = int(words[at + 2])
            if words[at + 1] == "mate":
                score = (MATE_SCORE if score > 0 else -MATE_SCORE) - score
            by_rank[words[words.index("multipv") + 1]] = (words[words.index("pv") + 1], score)
    return dict(sorted(by_rank.values(), key=lambda pair: -pair[1]))
