#!/usr/bin/env python3
"""Times `analyse --review` on each game of a PGN file, and compares its marks with Stockfish.

The games start from the initial position, and each has an Event tag.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

DEPTH = 18
MATE = 10_000
TWO_PAWNS = 200

# Beyond this lead a game is decided, and a loss that stays there does not turn it.
DECIDED = 500

# Sifting passes on what loses this much, unless it happens beyond this lead.
SIFTED_LOSS = 100
SIFTED_LEAD = 400

MISTAKES = ("mistake", "blunder")


class Answer(NamedTuple):
    best: str
    score: int  # for the side to move


class Referee:
    """Stockfish on one thread. It is given the moves, so that it knows of repetitions."""

    def __init__(self, cache: Path) -> None:
        program = shutil.which("stockfish", path=os.environ.get("PATH", "") + ":/usr/games")
        if program is None:
            raise SystemExit("Stockfish is missing: install the package stockfish")
        self._process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        print("setoption name Hash value 64", file=self._process.stdin)
        self._cache = cache
        lines = cache.read_text().splitlines() if cache.exists() else []
        self._answers = {question: Answer(*answer) for question, answer in map(json.loads, lines)}

    def ask(self, moves: list[str], depth: int) -> Answer:
        question = f"position startpos moves {' '.join(moves)}\ngo depth {depth}"
        if question not in self._answers:
            self._answers[question] = self._search(question)
            with self._cache.open("a") as file:
                print(json.dumps([question, self._answers[question]]), file=file)
        return self._answers[question]

    def _search(self, question: str) -> Answer:
        print(question, file=self._process.stdin)
        score = 0
        for words in map(str.split, self._process.stdout or []):
            if "score" in words:
                kind, value = words[words.index("score") + 1:][:2]
                score = int(value) if kind == "cp" else MATE if int(value) > 0 else -MATE
            if words[:1] == ["bestmove"]:
                return Answer(words[1], score)
        raise SystemExit("Stockfish has ended")

    def loses(self, moves: list[str], depth: int, loss: int, lead: int) -> bool:
        """Whether the last move loses this much, and not all of it beyond this lead."""
        after = -self.ask(moves, depth).score
        best, before = self.ask(moves[:-1], depth)
        return best != moves[-1] and before - after >= loss and after < lead and before > -lead


def review(program: str, games: Path, number: int) -> tuple[list[dict[str, Any]], float]:
    """The reviewed moves, and the processor time that they took."""
    start = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = [program, "analyse", str(games), "--game", str(number), "--review", "--json"]
    moves = json.loads(subprocess.check_output(command))["review"]
    return moves, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - start


def compare(referee: Referee, reviewed: list[dict[str, Any]], sift_depth: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for entry in reversed(reviewed):
        moves = [each["move"] for each in reviewed[: entry["ply"]]]
        is_mistake = entry["quality"] in MISTAKES
        is_sifted_in = referee.loses(moves, sift_depth, SIFTED_LOSS, SIFTED_LEAD)
        if is_sifted_in and referee.loses(moves, DEPTH, TWO_PAWNS, DECIDED - TWO_PAWNS):
            counts["turning"] += 1
            counts["marked"] += is_mistake or entry["quality"] == "inaccuracy"
            counts["mistakes"] += is_mistake
        depth = DEPTH if is_sifted_in or is_mistake else sift_depth
        if referee.ask(moves[:-1], depth).best == moves[-1]:
            counts["best"] += 1
            counts["wronged"] += is_mistake
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--program", default="build/ct800-sim")
    parser.add_argument("--cache", type=Path, default=Path("build/review-referee.jsonl"),
                        help="keeps Stockfish's answers between runs")
    parser.add_argument("--sift-depth", type=int, default=DEPTH,
                        help=f"search only the moves in question to depth {DEPTH}")
    arguments = parser.parse_args()
    referee = Referee(arguments.cache)
    counts: Counter[str] = Counter()
    for number in range(1, arguments.games.read_text().count("[Event ") + 1):
        reviewed, seconds = review(arguments.program, arguments.games, number)
        print(f"game {number}: {len(reviewed)} plies in {seconds:.1f} s", flush=True)
        counts.update(compare(referee, reviewed, arguments.sift_depth))
    print(f"Of {counts['turning']} moves that turn a game, {counts['marked']} are marked, "
          f"{counts['mistakes']} of them as a mistake or a blunder.")
    print(f"Of {counts['best']} best moves, {counts['wronged']} are called a mistake or a blunder.")


if __name__ == "__main__":
    main()
