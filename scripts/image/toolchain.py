"""The Arm GNU tools, as the scripts in this folder use them."""

import subprocess
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]


class Symbol(NamedTuple):
    name: str
    kind: str  # nm's letter
    address: int


def run(tool: str, *arguments: object) -> str:
    command = [f"arm-none-eabi-{tool}", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def symbols(file: Path) -> list[Symbol]:
    """Those of an object or a linked program, by address. An undefined one has address 0."""
    rows = [line.split() for line in run("nm", "--numeric-sort", "-P", file).splitlines()]
    return [Symbol(row[0], row[1], int(row[2], 16) if len(row) > 2 else 0) for row in rows]


def section_sizes(file: Path) -> dict[str, int]:
    rows = [line.split() for line in run("size", "-A", file).splitlines()]
    return {row[0]: int(row[1]) for row in rows if len(row) == 3 and row[0].startswith(".")}


def objects(build: Path, part: str) -> list[Path]:
    """The object files of the image's "core" or "hal"."""
    listing = build / "arm" / f"{part}_objects.txt"
    return [Path(line) for line in listing.read_text().splitlines()]
