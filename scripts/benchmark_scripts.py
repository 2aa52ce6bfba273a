#!/usr/bin/env python3
"""Measures what running a script costs, as a whole process. Exits with 1 if a target is missed.

Usage: scripts/benchmark_scripts.py [PROGRAM]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

Steps = list[dict[str, object]]

MENU_FLOW: Steps = [
    {"keys": "MENU E5 D4 RIGHT"}, {"expect": {"row4": "60%", "contrast": 60}},
    {"keys": "EN MENU"}, {"expect": {"screen": "keep the new"}},
    {"keys": "EN"}, {"expect": {"row1": "new game"}},
]
IDLE_HOUR: Steps = [{"move": "e2e4"}, {"wait": "1h"}]  # with the clock running
FOUR_STEPS: Steps = [
    {"keys": "MENU"}, {"expect": {"row1": "main menu"}}, {"keys": "CL"}, {"wait": "100ms"},
]

MENU_FLOW_SECONDS = 0.05
IDLE_HOUR_SECONDS = 0.4
MOST_GROWTH = 12  # for ten times the steps


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # a child starts with the peak of this process, some 15 MB


def run_once(program: Path, script: Path) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([program, "run", script], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status != 0:
        sys.exit(f"{program} did not pass the benchmark's script")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3)


def measure(program: Path, name: str, steps: Steps, runs: int) -> Cost:
    """Prints and returns the medians."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "script.json"
        script.write_text(json.dumps({"steps": steps}), encoding="utf-8")
        costs = [run_once(program, script) for _ in range(runs)]
    cost = Cost(*(float(statistics.median(column)) for column in zip(*costs)))
    print(f"{name:<16}{cost.seconds:9.3f} s{cost.cpu_seconds:9.3f} s{cost.megabytes:8.0f} MB")
    return cost


def main() -> int:
    default = Path(__file__).resolve().parents[1] / "build" / "ct800-sim"
    program = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else default
    print(f"{'':<16}{'elapsed':>11}{'processor':>11}{'memory':>11}")
    menu = measure(program, "menu flow", MENU_FLOW, 21)
    hour = measure(program, "idle hour", IDLE_HOUR, 5)
    short = measure(program, "10,000 steps", FOUR_STEPS * 2500, 3)
    long = measure(program, "100,000 steps", FOUR_STEPS * 25000, 1)
    growth = Cost(*(a / b for a, b in zip(long, short)))
    print(f"{'growth':<16}{growth.seconds:9.1f} x{growth.cpu_seconds:9.1f} x"
          f"{growth.megabytes:8.1f} x")
    # Growth is judged in processor time, which the host's scheduling changes least.
    met = (max(menu.seconds, menu.cpu_seconds) < MENU_FLOW_SECONDS
           and max(hour.seconds, hour.cpu_seconds) < IDLE_HOUR_SECONDS
           and max(growth.cpu_seconds, growth.megabytes) < MOST_GROWTH)
    print("All targets are met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
