#!/usr/bin/env python3
"""Checks a random sample of the moves that the device plays from its book, with a deep search.

The loss of a move is how many centipawns Stockfish puts it behind its own best move.
"""

import argparse
import random
import statistics

from lines import playable_moves, read_book
from stockfish import Stockfish

WORST_SHOWN = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="the size of the sample")
    parser.add_argument("--depth", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    referee = Stockfish()
    moves = sorted(playable_moves(read_book(referee)))
    if not 1 <= options.moves <= len(moves) or options.depth < 1:
        parser.error(f"the sample is 1 to {len(moves)} moves, and the depth at least 1")
    sample = random.Random(options.seed).sample(moves, options.moves)
    results = sorted((referee.loss(*pair, options.depth), *pair) for pair in sample)
    referee.close()

    losses = [result[0] for result in results]
    print(f"{len(sample)} of {len(moves)} moves at depth {options.depth}, loss in centipawns:")
    print(f"mean {statistics.mean(losses):.1f}, 95% at most {losses[len(losses) * 95 // 100]}")
    for loss, position, move in reversed(results[-WORST_SHOWN:]):
        print(f"{loss:4}  {move}  {position}")


if __name__ == "__main__":
    main()
