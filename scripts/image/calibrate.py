"""Measures what the firmware's work costs on the chip, and writes that into the cost headers.

The engine and the mate solver count events. Between two polls, the cycles that the emulated chip
really spends are fitted to those counts by least squares, with no cost below zero.
"""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import workload
from toolchain import SOURCE
from workload import Job, Line

HAL_TOLERANCE = 0.10
GROUP_SHARE = 0.4  # of a job's tolerance, for a group of jobs together
FITTING_ROUNDS = 20000

Sample = tuple[list[float], int]  # the events' counts, and the cycles


class Counted(NamedTuple):
    """A part of the firmware that counts events. The header gives their costs."""
    kind: str
    enum: Path
    enum_pattern: str
    header: Path
    entry: str  # a cost's line, with {} for the event's name and then for the number
    tolerance: float  # for one job


PARTS = [
    Counted("search", SOURCE / "firmware/engine/eval/work_events.h", r"^\s*WORK_(\w+),",
            SOURCE / "firmware/engine/search/work_costs.h", "    [WORK_{}] = {},\n", 0.10),
    Counted("mate", SOURCE / "firmware/engine/mate/mate_state.h", r"^\s*MATE_EVENT_(\w+),",
            SOURCE / "firmware/engine/mate/mate_costs.h", "#define MATE_COST_{} {}\n", 0.15),
]
HAL_JOB = Job("hal", "hal", 0, "-")
HAL_HEADER = SOURCE / "hal_sdl/native/native_costs.h"
HAL_ENTRY = "#define NATIVE_{}_CYCLES {}\n"


def samples_of(lines: list[Line]) -> list[Sample]:
    polls = [line for line in lines if line.word == "work"]
    before = [[0.0] * len(polls[0].numbers)] + [poll.numbers for poll in polls]
    return [([now - then for now, then in zip(poll.numbers, earlier)], poll.cycles)
            for poll, earlier in zip(polls, before)]


def fit(runs: list[list[Sample]]) -> list[int]:
    """By coordinate descent. Each run weighs the same, however long it is."""
    events = range(len(runs[0][0][0]))
    products = [[0.0 for _ in events] for _ in events]
    targets = [0.0 for _ in events]
    for run in runs:
        for counts, cycles in run:
            for i in events:
                targets[i] += counts[i] * cycles / len(run)
                for j in events:
                    products[i][j] += counts[i] * counts[j] / len(run)
    costs = [0.0 for _ in events]
    for _ in range(FITTING_ROUNDS):
        for i in events:
            if products[i][i] > 0:
                error = targets[i] - sum(a * b for a, b in zip(products[i], costs))
                costs[i] = max(0.0, costs[i] + error / products[i][i])
    return [round(cost) for cost in costs]


def rewrite(header: Path, entry: str, costs: dict[str, int]) -> None:
    """Replaces the header's run of entries and keeps the rest."""
    pattern = re.escape(entry).replace(r"\{\}", r"\w+")
    entries = "".join(entry.format(name, cost) for name, cost in costs.items())
    text, count = re.subn(f"(?:{pattern})+", entries, header.read_text())
    if count != 1:
        sys.exit(f"{header}: expected one run of lines like {entry!r}")
    if text != header.read_text():
        header.write_text(text)
    print(f"{header.relative_to(SOURCE)}:\n{entries}")


def hal_costs(build: Path, native: bool) -> dict[str, int]:
    lines = workload.run(build, HAL_JOB, native)
    return {line.word: round(line.cycles / line.numbers[0]) for line in lines}


def calibrate(build: Path) -> None:
    for part in PARTS:
        names = re.findall(part.enum_pattern, part.enum.read_text(), re.MULTILINE)[:-1]
        runs = [samples_of(workload.run(build, job)) for job in workload.jobs(part.kind)]
        rewrite(part.header, part.entry, dict(zip(names, fit(runs))))
    rewrite(HAL_HEADER, HAL_ENTRY, hal_costs(build, native=False))


def agrees(name: str, native: int, chip: int, tolerance: float) -> bool:
    error = native / chip - 1
    within = abs(error) <= tolerance
    print(f"{native:11} {chip:11} {error:+7.1%}  {name}{'' if within else '  <- DRIFTED'}")
    return within


def cycles_of(lines: list[Line]) -> int:
    return sum(line.cycles for line in lines if line.word in ("work", "result"))


def check_part(build: Path, part: Counted) -> list[bool]:
    verdicts = []
    totals: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for job in workload.jobs(part.kind):
        native, chip = workload.run(build, job, native=True), workload.run(build, job)
        name = f"{job.kind} {job.group}"
        verdicts.append(agrees(f"{name} {job.fen}", cycles_of(native), cycles_of(chip),
                               part.tolerance))
        totals[name][0] += cycles_of(native)
        totals[name][1] += cycles_of(chip)
        if workload.result_of(native) != workload.result_of(chip):
            print(f"DIFFERENT RESULTS: {workload.result_of(native)}, {workload.result_of(chip)}")
            verdicts.append(False)
    return verdicts + [agrees(f"{name}, in all", total[0], total[1], GROUP_SHARE * part.tolerance)
                       for name, total in totals.items()]


def check(build: Path) -> bool:
    print("     native       image    cycles")
    verdicts = [verdict for part in PARTS for verdict in check_part(build, part)]
    assumed = hal_costs(build, native=True)
    for name, cost in hal_costs(build, native=False).items():
        verdicts.append(agrees(f"hal {name}", assumed[name], cost, HAL_TOLERANCE))
    return all(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="change nothing; fail if the native build, as it is, and the image "
                        "differ in time, move or nodes")
    workload.add_build_option(parser)
    options = parser.parse_args()
    if not options.check:
        workload.rebuild(options.build)
        calibrate(options.build)
        workload.rebuild(options.build)
    if not check(options.build):
        sys.exit("The native build and the image disagree. Costs are set by scripts/calibrate.sh.")


if __name__ == "__main__":
    main()
