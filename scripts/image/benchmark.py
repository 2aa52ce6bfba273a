"""Races the translator, the interpreter, Unicorn and qemu-arm on the engine's search.

All run the same object files, and must find the same move in the same number of nodes. The time is
processor time, and includes translating."""

import argparse
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import workload

CONTESTANTS = ("translator", "interpreter", "unicorn", "qemu-arm")
DEEPER = 6  # than for calibration, so that translating the code counts for little
JOB_RACE = 1  # as in workload.h
JOB_FORMAT = "BB96s"


class Lap(NamedTuple):
    seconds: float
    result: list[float]
    instructions: float = 0  # which QEMU does not count


def run_on_chip(build: Path, job: workload.Job, contestant: str) -> Lap:
    lines = workload.run(build, job._replace(kind=contestant))
    instructions, seconds = next(line.numbers for line in lines if line.word == "race")
    return Lap(seconds, workload.result_of(lines), instructions)


def run_on_qemu(build: Path, job: workload.Job) -> Lap:
    output = subprocess.run(
        ["qemu-arm", "-cpu", "max", build / "arm/workload_for_linux.elf"], check=True,
        input=struct.pack(JOB_FORMAT, JOB_RACE, job.depth, job.fen.encode()),
        stdout=subprocess.PIPE).stdout
    last = {row[0]: [float(word) for word in row[1:]]
            for row in map(str.split, output.decode().splitlines())}
    return Lap(last["microseconds"][0] / 1e6, last["result"])


def race(build: Path, job: workload.Job, contestants: list[str], rounds: int) -> list[float]:
    """The instructions, and each contestant's best time. They take turns, to share any noise."""
    laps: dict[str, list[Lap]] = {name: [] for name in contestants}
    for _ in range(rounds):
        for name in contestants:
            laps[name].append(
                run_on_qemu(build, job) if name == "qemu-arm" else run_on_chip(build, job, name))
    first = laps[contestants[0]][0]
    for name, each in laps.items():
        if any(lap.result != first.result or lap.instructions not in (0, first.instructions)
               for lap in each):
            sys.exit(f"{name} did other work than the translator on {job.fen}")
    return [first.instructions, *(min(lap.seconds for lap in each) for each in laps.values())]


def show(name: str, instructions: float, *seconds: float) -> None:
    millions = instructions / 1e6
    print(f"{name:11} {millions:8.0f}" + "".join(f"{millions / each:13.0f}" for each in seconds),
          flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    workload.add_build_option(parser)
    parser.add_argument("--rounds", type=int, default=3, help="the best one counts (default: 3)")
    parser.add_argument("--against", nargs="*", choices=CONTESTANTS[1:], default=CONTESTANTS[1:],
                        help="the translator's rivals (default: all)")
    options = parser.parse_args()
    contestants = [name for name in CONTESTANTS if name == "translator" or name in options.against]
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if "qemu-arm" in contestants and shutil.which("qemu-arm") is None:
        sys.exit("There is no qemu-arm. Install qemu-user, or leave it out with --against.")
    workload.rebuild(options.build)
    print("Millions of instructions, in all and in a second of processor time")
    print(f"{'in all':>20}" + "".join(f"{name:>13}" for name in contestants))
    races = []
    for job in {job.group: job for job in workload.jobs("search")}.values():
        deeper = job._replace(depth=job.depth + DEEPER)
        races.append(race(options.build, deeper, contestants, options.rounds))
        show(job.group, *races[-1])
    totals = [sum(column) for column in zip(*races)]
    show("all", *totals)
    for name, seconds in zip(contestants[1:], totals[2:]):
        print(f"The translator is {seconds / totals[1]:.2f} times as fast as {name}.")


if __name__ == "__main__":
    main()
