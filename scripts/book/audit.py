#!/usr/bin/env python3
"""Checks a random sample of the moves that the device plays from its book, with a deep search.

The loss of a move is how many centipawns Stockfish puts it behind its own best move.
"""

import argparse
import random
import statistics

from lines import WIDENED, main_files, read_lines
from stockfish import Stockfish

WORST_SHOWN = 5


def playable_moves(referee: Stockfish) -> list[tuple[str, str]]:
    paths = [*main_files(), WIDENED]
    plies = {ply for path in paths for line in read_lines(path, referee) for ply in line}
    marked = {(ply.position, ply.move) for ply in plies if ply.marked}
    return sorted({(ply.position, ply.move) for ply in plies} - marked)


def loss_of(position: str, move: str, depth: int, referee: Stockfish) -> int:
    best = referee.analyse(position, depth, 1)
    if move in best:
        return 0
    return max(0, max(best.values()) - referee.analyse(position, depth, 1, [move])[move])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="the size of the sample")
    parser.add_argument("--depth", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    referee = Stockfish()
    moves = playable_moves(referee)
    if not 1 <= options.moves <= len(moves) or options.depth < 1:
        parser.error(f"the sample is 1 to {len(moves)} moves, and the depth at least 1")
    sample = random.Random(options.seed).sample(moves, options.moves)
    results = sorted((loss_of(*pair, options.depth, referee), *pair) for pair in sample)
    referee.close()

    losses = [result[0] for result in results]
    print(f"{len(sample)} of {len(moves)} moves at depth {options.depth}, loss in centipawns:")
    print(f"mean {statistics.mean(losses):.1f}, 95% at most {losses[len(losses) * 95 // 100]}")
    for loss, position, move in reversed(results[-WORST_SHOWN:]):
        print(f"{loss:4}  {move}  {position}")


if __name__ == "__main__":
    main()
