"""A guess at how often a club player chooses each move, to decide what is worth answering."""

import math

from chessboard import Chessboard
from stockfish import Stockfish

GLANCE_DEPTH = 2  # a move that looks good this far is tempting, whatever follows
ALL_MOVES = 250
GLANCE_SCALE = 90  # centipawns that make a move e times rarer
FAMILIAR_PAWN_MOVES = {"a3", "h3", "a6", "h6", "b3", "g3", "b6", "g6", "f4", "f5"}


def _habit(chessboard: Chessboard, move: str) -> float:
    """People take, check, castle, develop and push centre pawns more than those moves deserve."""
    kind = chessboard.kind(move[:2])
    if chessboard.is_capture(move) or chessboard.gives_check(move):
        return 8
    if chessboard.is_castling(move):
        return 6
    if kind in "NB" and move[1] in "18":
        return 1 if move[2] in "ah" else 4
    if kind == "P" and move[0] in "cde":
        return 4
    if kind == "P":
        return 1.5 if move[2:4] in FAMILIAR_PAWN_MOVES else 0.4
    advances = (move[3] > move[1]) == chessboard.white_to_move and move[3] != move[1]
    return 1.5 if advances and kind != "K" else 0.3


def appeal(position: str, referee: Stockfish) -> dict[str, float]:
    """A positive weight for each legal move."""
    chessboard = Chessboard(position)
    scores = referee.analyse(position, GLANCE_DEPTH, ALL_MOVES)
    best = max(scores.values())
    return {
        move: _habit(chessboard, move) * math.exp((score - best) / GLANCE_SCALE)
        for move, score in scores.items()
    }
