"""Runs the built program, for the tests that use it from outside."""

import os
import platform
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CT800_SIM", SOURCE / "build" / "ct800-sim"))
PROCESSOR = os.environ.get("CT800_PROCESSOR", platform.machine())  # that the program is for
EMULATOR = os.environ.get("CT800_EMULATOR", "").split()  # for programs that a test compiles itself


class ProgramTest(unittest.TestCase):
    """Each test gets an empty folder, which is also the user's home, and no display."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME")
        self.env = {name: value for name, value in os.environ.items() if name not in hidden}
        self.env["HOME"] = str(self.folder)

    def sim(self, *arguments, status=0, stdin=None):
        """Runs ct800-sim in the folder, checks its exit status and returns the result."""
        result = subprocess.run(
            [PROGRAM, *map(str, arguments)], cwd=self.folder, env=self.env, input=stdin or "",
            capture_output=True, encoding="utf-8", timeout=300)
        self.assertIn(result.returncode, status if isinstance(status, tuple) else (status,),
                      result.stdout + result.stderr)
        return result
