#!/usr/bin/env python3
"""Measures GDB's reverse-step at random places of a run with ten minutes of thinking.
An argument such as 1min sets another time.

Each step starts cold: its time includes getting to the place from the nearest snapshot. Times are
the processor time of the simulator and GDB together. It fails if a target is missed. Linux only.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

from gdb_client import Server  # noqa: E402
from planted import OURS  # noqa: E402

THINKING = sys.argv[1] if len(sys.argv) > 1 else "10min"
PLACES = 200
LONGEST_STEP = 0.2
MOST_MEGABYTES = 500

# In the analysis mode the device thinks until it is stopped. The last step fails, to stop there.
STEPS = [
    {"keys": "MENU D4 A1 LEFT LEFT EN MENU CL"},
    {"move": "e2e4 e7e5 g1f3 b8c6"},
    {"keys": "GO"},
    {"wait": "1s"},
    {"never": {"idle": True}, "for": THINKING},
    {"expect": {"row1": "the end"}},
]

# For the Python within GDB.
SESSION = r"""
import random, re, time

def seconds():
    return time.process_time() + int(open("/proc/{pid}/schedstat").read().split()[0]) / 1e9

def place():
    return int(re.search(r"(\d+) instr", gdb.execute("monitor lcd", to_string=True))[1])

gdb.execute("target remote 127.0.0.1:{port}")
gdb.execute("continue")
end = place()
print("instructions", end)
for start in random.Random(1).sample(range(1000, end), {places}):
    before = seconds()
    gdb.execute("monitor goto %d" % start)
    gdb.execute("maintenance flush register-cache")
    gdb.execute("reverse-step")
    middle = seconds()
    assert place() < start
    gdb.execute("reverse-step")
    print("took", middle - before, seconds() - middle)
print(open("/proc/{pid}/status").read())
gdb.execute("kill")
"""


def run_session(folder):
    Path(folder, "think.json").write_text(json.dumps({"steps": STEPS}))
    server = Server("run", "--image", OURS, "think.json", cwd=folder)
    try:
        Path(folder, "session.py").write_text(
            SESSION.format(pid=server.process.pid, port=server.port, places=PLACES))
        return subprocess.run(["gdb-multiarch", "-nx", "-batch", OURS, "-x", "session.py"],
                              cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True).stdout
    finally:
        server.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        text = run_session(folder)
    times = [tuple(map(float, pair)) for pair in re.findall(r"(?m)^took (\S+) (\S+)$", text)]
    if "the end" not in text or len(times) < PLACES:
        sys.exit(f"The session went wrong:\n{text[-3000:]}")
    megabytes = int(re.search(r"VmHWM:\s*(\d+)", text)[1]) * 1024 / 1e6
    instructions = int(re.search(r"(?m)^instructions (\d+)", text)[1])
    print(f"{instructions / 1e9:.1f} billion instructions, {megabytes:.0f} MB at most")
    for name, seconds in zip(("first step at a place", "next step"), zip(*times)):
        print(f"{name}: median {statistics.median(seconds):.3f} s, longest {max(seconds):.3f} s")
    return 0 if max(map(max, times)) < LONGEST_STEP and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
