"""Writes scripts and runs them, for the tests of `run`, `monkey` and `inspect`."""

import json
import os
import subprocess
from pathlib import Path

from program import PROGRAM, SOURCE, ProgramTest

PLANTED = Path(os.environ.get("CT800_PLANTED", SOURCE / "build/tests/testing/monkey/ct800-planted"))

READY = {"wait_for": {"row1": "new game", "idle": True}}
PRINT = {"print": "state"}
TWO_PLAYERS = {"include": str(SOURCE / "assets/examples/two-players.json")}
LOAD = {"keys": "MENU B2 A1"}
AFTER_E4_E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w"


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


class ScriptTest(ProgramTest):
    def write(self, name, contents):
        """Writes text or bytes into the test's folder, and returns the name."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def script(self, *steps, file="script.json", **members):
        """Writes a script in which step n is on line n + 1, and returns its name."""
        head = json.dumps({**members, "steps": []})[:-2]
        return self.write(file, head + "\n" + ",\n".join(map(json.dumps, steps)) + "\n]}\n")

    def states(self, *steps, options=(), **members):
        """Runs a script that must pass, and returns the state lines that it printed."""
        return json_lines(self.sim("run", self.script(*steps, **members), *options).stdout)

    def failure(self, *steps, status=1, **members):
        """Runs a script that must not pass, and returns the message."""
        return self.sim("run", self.script(*steps, **members), status=status).stderr

    def planted(self, bug, *arguments, status):
        """Runs the program whose firmware has this bug of tests/testing/monkey/planted_bugs.c."""
        result = subprocess.run(
            [PLANTED, *map(str, arguments)], cwd=self.folder, env={**self.env, "CT800_BUG": bug},
            capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def converse(self, *options):
        """Starts `run -`, and returns the process and a function that sends it a step."""
        process = subprocess.Popen(
            [PROGRAM, "run", "-", *options], cwd=self.folder, env=self.env, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)

        def send(step):
            print(json.dumps(step), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        return process, send
