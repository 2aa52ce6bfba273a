"""Just enough chess to read and write opening lines. Stockfish supplies the legal moves.

A position is the first four fields of a FEN, and a move is in UCI notation.
"""

import re
from collections.abc import Iterable

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
FILES = "abcdefgh"
RANKS = "87654321"
CASTLING_ROOK = {"e1g1": "h1f1", "e1c1": "a1d1", "e8g8": "h8f8", "e8c8": "a8d8"}
RIGHTS_LOST = {"e1": "KQ", "h1": "K", "a1": "Q", "e8": "kq", "h8": "k", "a8": "q"}
CENTIPAWNS = {"P": 100, "N": 300, "B": 300, "R": 500, "Q": 900}
STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def shifted(square: str, files: int, ranks: int) -> str:
    """The square so far away, which may lie off the chessboard."""
    return chr(ord(square[0]) + files) + chr(ord(square[1]) + ranks)


class Chessboard:
    def __init__(self, position: str) -> None:
        placement, side, self.rights, self.en_passant = position.split()
        self.white_to_move = side == "w"
        cells = re.sub(r"\d", lambda run: "." * int(run[0]), placement).replace("/", "")
        self.pieces = dict(zip((file + rank for rank in RANKS for file in FILES), cells))

    def kind(self, square: str) -> str:
        return self.pieces[square].upper()

    def material(self) -> int:
        """How far the side to move is ahead."""
        return sum(
            CENTIPAWNS.get(piece.upper(), 0) * (1 if piece.isupper() == self.white_to_move else -1)
            for piece in self.pieces.values()
        )

    def is_castling(self, move: str) -> bool:
        return self.kind(move[:2]) == "K" and move in CASTLING_ROOK

    def is_capture(self, move: str) -> bool:
        pawn_takes = self.kind(move[:2]) == "P" and move[0] != move[2]
        return pawn_takes or self.pieces[move[2:4]] != "."

    def after(self, move: str) -> str:
        """The position that a legal move leads to."""
        origin, target = move[:2], move[2:4]
        pieces = dict(self.pieces)
        piece = pieces[origin]
        if self.is_castling(move):
            rook = CASTLING_ROOK[move]
            pieces[rook[2:]], pieces[rook[:2]] = pieces[rook[:2]], "."
        if piece in "Pp" and target == self.en_passant:
            pieces[target[0] + origin[1]] = "."
        promoted = move[4:].upper() if self.white_to_move else move[4:]
        pieces[target], pieces[origin] = promoted or piece, "."

        rows = "/".join("".join(pieces[file + rank] for file in FILES) for rank in RANKS)
        placement = re.sub(r"\.+", lambda run: str(len(run[0])), rows)
        lost = RIGHTS_LOST.get(origin, "") + RIGHTS_LOST.get(target, "")
        rights = "".join(right for right in self.rights if right not in lost) or "-"
        side = "b" if self.white_to_move else "w"
        return f"{placement} {side} {rights} {self._en_passant_after(origin, target)}"

    def _en_passant_after(self, origin: str, target: str) -> str:
        """Named only with an enemy pawn alongside, so that transpositions compare equal."""
        piece = self.pieces[origin]
        beside = [self.pieces.get(shifted(target, step, 0)) for step in (-1, 1)]
        if piece in "Pp" and origin[1] + target[1] in ("24", "75") and piece.swapcase() in beside:
            return origin[0] + ("3" if self.white_to_move else "6")
        return "-"

    def _first_piece(self, square: str, step: tuple[int, int]) -> str:
        square = shifted(square, *step)
        while self.pieces.get(square) == ".":
            square = shifted(square, *step)
        return self.pieces.get(square, ".")

    def in_check(self) -> bool:
        letters = "pnbrqK" if self.white_to_move else "PNBRQk"  # their pieces, and our king
        pawn, knight, bishop, rook, queen, king = list(letters)
        home = next(square for square, piece in self.pieces.items() if piece == king)
        ahead = 1 if self.white_to_move else -1
        return (
            any(self.pieces.get(shifted(home, side, ahead)) == pawn for side in (-1, 1))
            or any(self.pieces.get(shifted(home, *jump)) == knight for jump in JUMPS)
            or any(self._first_piece(home, step) in (bishop, queen) for step in DIAGONAL)
            or any(self._first_piece(home, step) in (rook, queen) for step in STRAIGHT)
        )

    def gives_check(self, move: str) -> bool:
        return Chessboard(self.after(move)).in_check()

    def san(self, move: str, legal: Iterable[str]) -> str:
        """Standard algebraic notation, without the sign for check."""
        if self.is_castling(move):
            return "O-O" if move[2] == "g" else "O-O-O"
        kind, target = self.kind(move[:2]), move[2:4]
        takes = "x" if self.is_capture(move) else ""
        if kind == "P":
            promotion = "=" + move[4].upper() if move[4:] else ""
            return (move[0] if takes else "") + takes + target + promotion
        rivals = [m for m in legal if m != move and m[2:4] == target and self.kind(m[:2]) == kind]
        hints = ("", move[0], move[1], move[:2])
        hint = next(hint for hint in hints if not any(hint in rival[:2] for rival in rivals))
        return kind + hint + takes + target
