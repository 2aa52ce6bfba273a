"""Reads and marks the text of the opening book. docs/book.md describes the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chessboard import START, Chessboard
from stockfish import Stockfish

OPENINGS = Path(__file__).resolve().parents[2] / "assets" / "openings"
WIDENED = OPENINGS / "widened.txt"
TOKEN = re.compile(r"(?:(?P<number>\d+)(?P<dots>\.\.\.|\.))?(?P<san>[^\s+?]+)\+?(?P<mark>\??)")


@dataclass(frozen=True)
class Ply:
    position: str
    move: str
    marked: bool  # only answered, never played
    end: int  # where it ends in its file's text


# From the initial position, with the plies that it shares with the line above.
Line = list[Ply]


def main_files() -> list[Path]:
    return sorted(path for path in OPENINGS.glob("*.txt") if path != WIDENED)


def _find_move(position: str, san: str, referee: Stockfish) -> str:
    chessboard = Chessboard(position)
    legal = referee.legal_moves(position)
    for move in legal:
        if (move[2:4] in san or san[0] == "O") and chessboard.san(move, legal) == san:
            return move
    raise ValueError(f"{san} is not a legal move")


def _parse_moves(above: list[Ply], tokens: list[re.Match[str]], referee: Stockfish) -> list[Ply]:
    plies = list(above)
    for token in tokens:
        if token["number"]:
            index = 2 * (int(token["number"]) - 1) + (token["dots"] == "...")
            if token is tokens[0]:
                del plies[index:]
            if index != len(plies):
                raise ValueError(f"{token[0]} has the wrong number")
        position = Chessboard(plies[-1].position).after(plies[-1].move) if plies else START
        move = _find_move(position, token["san"], referee)
        plies.append(Ply(position, move, bool(token["mark"]), token.end()))
    return plies


def read_lines(path: Path, referee: Stockfish) -> Iterator[Line]:
    text = path.read_text()
    plies: list[Ply] = []
    for row in re.finditer(r"^(?![ \t]*#)(?:.+:)?(?P<moves>.*\S)", text, re.MULTILINE):
        try:
            plies = _parse_moves(plies, list(TOKEN.finditer(text, *row.span("moves"))), referee)
        except ValueError as error:
            number = text.count("\n", 0, row.start()) + 1
            raise SystemExit(f"{path}:{number}: {error}") from None
        yield plies


def read_book(referee: Stockfish) -> dict[Path, list[Ply]]:
    """The plies of every file, each once, in the order of the text."""
    return {path: list(dict.fromkeys(ply for line in read_lines(path, referee) for ply in line))
            for path in [*main_files(), WIDENED]}


def playable_moves(book: dict[Path, list[Ply]]) -> list[tuple[str, str]]:
    """Each position and move that has no mark in any file, in the order of the text."""
    plies = [ply for file in book.values() for ply in file]
    marked = {(ply.position, ply.move) for ply in plies if ply.marked}
    pairs = dict.fromkeys((ply.position, ply.move) for ply in plies)
    return [pair for pair in pairs if pair not in marked]


def add_marks(path: Path, plies: set[Ply]) -> None:
    """Puts a question mark after each of these plies of the file."""
    text = path.read_text()
    for end in sorted((ply.end for ply in plies), reverse=True):
        text = text[:end] + "?" + text[end:]
    path.write_text(text)
