"""Builds planted_image.c as a firmware's author would, for the tests of the debugging tools."""

import functools
import re
import subprocess
import tempfile
from pathlib import Path

from program import PROGRAM, SOURCE

HERE = Path(__file__).parent
CODE = HERE / "planted_image.c"
OURS = PROGRAM.parent / "arm/ct800.elf"
BUILDS = tempfile.TemporaryDirectory()

STARTED = {"wait_for": {"row1": "level 3", "idle": True}}
COMPILE = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-g", "-nostdlib",
           "-I", SOURCE / "firmware/stm32f405", "-T", HERE / "planted.ld", CODE]


@functools.cache
def build(*flags):
    """Returns the ELF file, which has its .bin beside it."""
    elf = Path(BUILDS.name, "planted" + "".join(flags) + ".elf")
    subprocess.run([*COMPILE, *flags, "-o", elf], check=True)
    subprocess.run(["arm-none-eabi-objcopy", "-O", "binary", elf, elf.with_suffix(".bin")],
                   check=True)
    return elf


def line(word):
    """The number of the line whose comment is this word."""
    lines = CODE.read_text().splitlines()
    [number] = [i + 1 for i, text in enumerate(lines) if re.search(f"// {word}$", text)]
    return number


def place(function, word):
    return f"{function} (planted_image.c:{line(word)})"


def address(elf, symbol):
    table = subprocess.run(["arm-none-eabi-nm", elf], check=True, capture_output=True, text=True)
    return int(re.search(rf"^(\w+) \w {symbol}$", table.stdout, re.MULTILINE)[1], 16)
