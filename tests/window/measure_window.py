#!/usr/bin/env python3
"""Measures the window's share of a core, how soon it takes GO in a search, and what a large
file's list costs. Linux only.

The window also writes `--watch` lines meanwhile, so it costs a little more than in real use.
"""

import statistics
import tempfile
import time
from pathlib import Path

from desktop import Display, open_window

SECONDS = 20
SEARCHES = 9
GAMES = 100000
MOVES = " ".join(f"{2 * n + 1}. Nf3 Nf6 {2 * n + 2}. Ng1 Ng8" for n in range(20))


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def print_load(window, what):
    before = cpu_seconds(window.process)
    time.sleep(SECONDS)
    print(f"{what}: {(cpu_seconds(window.process) - before) / SECONDS:.1%} of a core")


def milliseconds_to_take_go(window):
    window.keys("space")
    window.wait_settled("thinking")
    start = time.monotonic()
    window.keys("space")
    window.wait_text("headline", "to move")
    return 1000 * (time.monotonic() - start)


def print_listing(window, folder):
    (folder / "large.pgn").write_text("".join(
        f'[Event "Open"]\n[Date "2000.01.01"]\n[White "W{n}"]\n[Black "B{n}"]\n\n{MOVES} *\n\n'
        for n in range(GAMES)))
    window.click("Open")
    window.wait_text("folder", folder.name)
    before = cpu_seconds(window.process)
    window.click("large.pgn")
    for what, count in ("the first rows", "games"), ("the whole list", f"{GAMES} games"):
        window.wait_text("count", count)
        print(f"{what} of {GAMES} games: {cpu_seconds(window.process) - before:.2f} s of CPU")
    window.keys("Escape")


def main():
    with (tempfile.TemporaryDirectory() as home, Display() as display,
          open_window(display, Path(home)) as window):
        window.wait_settled("Your move")
        print_listing(window, Path(home))
        window.move("e2e4")
        window.wait_settled("Your move")
        print_load(window, "the user thinks, with the clock running")
        window.keys("F8")
        print_load(window, "the same, with the bench open")
        window.keys("F2", "m", "d", "a", "Right", "Right", "Right", "Return", "m", "BackSpace")
        window.wait_settled("to move")  # in analysis mode a search lasts until GO
        delays = [milliseconds_to_take_go(window) for _ in range(SEARCHES)]
        print(f"from GO in a search to the move on screen: {statistics.median(delays):.0f} ms")
        window.keys("space")
        print_load(window, "the device thinks")


if __name__ == "__main__":
    main()
