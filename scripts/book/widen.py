#!/usr/bin/env python3
"""Checks the main lines in assets/openings with Stockfish, and widens them.

Marks the main-line moves that the device must not play, and writes widened.txt anew.
"""

import argparse
from pathlib import Path

from chessboard import START, Chessboard
from lines import WIDENED, Line, add_marks, main_files, read_lines
from stockfish import Stockfish
from tree import Tree

HEADING = """\
# Written by scripts/book/widen.py from the other files here: change those, not this one.
# scripts/book/weed.py then marks its bad moves.
# Stockfish's alternatives, and its answers to the tries that a club player is likely to make.
# Each line branches off the one above it, and is indented by the plies that they share.
"""


class Writer:
    """Writes the tree depth first, so that each line branches off the one above it."""

    def __init__(self, tree: Tree) -> None:
        self.rows: list[str] = []
        self._tree = tree
        self._seen: set[str] = set()
        self._row = ""

    def _add(self, position: str, move: str, ply: int, mark: str) -> None:
        chessboard = Chessboard(position)
        dots = "." if chessboard.white_to_move else "..."
        number = f"{ply // 2 + 1}{dots}" if chessboard.white_to_move or not self._row else ""
        san = chessboard.san(move, self._tree.referee.legal_moves(position))
        self._row += " " if self._row else " " * ply
        self._row += number + san + ("+" if chessboard.gives_check(move) else "") + mark

    def write(self, position: str, ply: int) -> None:
        if position in self._seen or position not in self._tree.scores:
            self.rows.append(self._row)
            self._row = ""
            return
        self._seen.add(position)
        playable = self._tree.playable(position)
        others = self._tree.answered[position].union(self._tree.named.get(position, ()))
        for move in playable + sorted(others.difference(playable)):
            self._add(position, move, ply, "" if move in playable else "?")
            self.write(Chessboard(position).after(move), ply + 1)


def mark_unplayable(path: Path, lines: list[Line], tree: Tree) -> None:
    plies = {ply for line in lines for ply in line if not ply.marked}
    add_marks(path, {ply for ply in plies if ply.move not in tree.playable(ply.position)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12_400, help="the size to reach")
    parser.add_argument("--doubts", type=int, default=500, help="positions to search deeper")
    parser.add_argument("--cache", type=Path, help="keeps the analysis for the next run")
    options = parser.parse_args()

    referee = Stockfish(options.cache)
    files = {path: list(read_lines(path, referee)) for path in main_files()}
    all_lines = [line for lines in files.values() for line in lines]
    tree = Tree(all_lines, referee)
    tree.check_main_lines()
    print(f"{len(all_lines)} named lines in {len(tree.scores)} positions", flush=True)
    tree.widen(options.positions)
    tree.settle_doubts(options.doubts)

    for path, lines in files.items():
        mark_unplayable(path, lines, tree)
    writer = Writer(tree)
    writer.write(START, 0)
    WIDENED.write_text(HEADING + "".join(row + "\n" for row in writer.rows))
    plies = sum(len(tree.playable(position)) for position in tree.scores)
    print(f"{plies} playable moves in {len(tree.scores)} positions")
    referee.close()


if __name__ == "__main__":
    main()
