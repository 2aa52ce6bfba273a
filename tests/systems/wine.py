"""What the tests under Wine share."""

import os
import subprocess
from pathlib import Path

from program import PROGRAM

DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
[UNPACKED] = PROGRAM.parent.glob("*/ct800-sim-*")
IMAGE = PROGRAM.parent / "arm/ct800.elf"


def windows_path(path):
    """Wine shows this machine's root as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


def restart_wine(**display):
    """Wine's desktop stays on the X server, or the lack of one, that it has first seen."""
    for command in "wineserver --kill", "wineserver --wait", "wineserver --persistent", "wineboot":
        subprocess.run(command.split(), env={**os.environ, **display}, timeout=300,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
