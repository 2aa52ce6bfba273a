"""Runs the jobs of tests/firmware/calibration, natively or on the emulated chip."""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from toolchain import SOURCE

CYCLES_PER_INSTRUCTION = 1.7


class Job(NamedTuple):
    kind: str
    group: str
    depth: int
    fen: str


class Line(NamedTuple):
    cycles: int
    word: str
    numbers: list[float]


def jobs(kind: str) -> list[Job]:
    text = (SOURCE / "tests/firmware/calibration/positions.txt").read_text()
    rows = [line.split(maxsplit=3) for line in text.splitlines()]
    return [Job(kind, row[1], int(row[2]), row[3]) for row in rows if row and row[0] == kind]


def add_build_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--build", type=Path, default=SOURCE / "build",
                        help="a build folder with the tests (default: build)")


def rebuild(build: Path) -> None:
    result = subprocess.run(["cmake", "--build", build, "--target", "measure", "--parallel", "2"],
                            stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit(result.stdout + "This needs a build with -DCT800_TESTS=ON and arm-none-eabi-gcc.")


def run(build: Path, job: Job, native: bool = False) -> list[Line]:
    processor = "native" if native else str(build / "arm/workload.bin")
    command = [str(build / "tests/firmware/calibration/measure"), processor, job.kind,
               str(job.depth), job.fen]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = map(str.split, output.splitlines())
    lines = [Line(int(row[0]), row[1], [float(word) for word in row[2:]]) for row in rows]
    if lines[-2].word != "done":
        sys.exit(f"{job} failed: {lines[-3:-1]}")
    return lines[:-2]


def result_of(lines: list[Line]) -> list[float]:
    """The move, and the nodes or the distance to mate."""
    return next(line.numbers for line in lines if line.word == "result")
