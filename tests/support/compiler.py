"""Runs the build's own compiler, for the tests of what does and does not compile."""

import json
import shlex
import subprocess
from pathlib import Path

from program import PROGRAM, SOURCE


def compile_like(source, *arguments, stdin=""):
    """Uses the flags with which the build compiles that file of the source tree."""
    commands = json.loads((PROGRAM.parent / "compile_commands.json").read_text())
    command = next(each for each in commands if Path(each["file"]) == SOURCE / source)
    words = shlex.split(command["command"])
    return subprocess.run([*words[:words.index("-o")], *arguments], cwd=command["directory"],
                          input=stdin, capture_output=True, text=True)
