#!/usr/bin/env python3
"""Checks every move that the device plays from its book, and marks those that lose too much.

Each gets a search somewhat deeper than the one that chose it, and each suspect a much deeper one.
"""

import argparse
from pathlib import Path

from lines import add_marks, playable_moves, read_book
from stockfish import Stockfish

DEPTH = 12
SUSPECT_DEPTH = 17

# In centipawns.
SUSPECT_LOSS = 45
BAD_LOSS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="keeps the analysis for the next run")
    options = parser.parse_args()

    referee = Stockfish(options.cache)
    book = read_book(referee)
    moves = playable_moves(book)
    suspects = [pair for pair in moves if referee.loss(*pair, DEPTH) > SUSPECT_LOSS]
    print(f"{len(suspects)} of {len(moves)} moves are suspect", flush=True)
    bad = {pair for pair in suspects if referee.loss(*pair, SUSPECT_DEPTH) > BAD_LOSS}
    referee.close()

    for path, plies in book.items():
        add_marks(path, {ply for ply in plies if (ply.position, ply.move) in bad})
    print(f"{len(bad)} moves are marked")


if __name__ == "__main__":
    main()
