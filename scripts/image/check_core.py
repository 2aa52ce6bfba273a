"""Fails if the core, as compiled for the chip, breaks one of the rules that keep it portable."""

import argparse
import re
import sys
from pathlib import Path

import toolchain
from toolchain import SOURCE

COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""",
                             re.DOTALL)
SOURCE_RULES = {
    "conditional compilation": re.compile(r"^\s*#\s*(if|ifdef|ifndef)\b"),
    "floating point": re.compile(r"\b(float|double)\b|(?<![\w.])\d+\.\d*"),
}
WRITABLE_KINDS = "bBCdD"
FLOAT_HELPER = re.compile(r"__aeabi_(c?[fd]|u?[il]2[fd]).*")
# The HAL, mem*, and the compiler's helpers for 64-bit division and for counting bits.
ALLOWED_CALL = re.compile(r"hal_\w+|mem(cpy|move|set|cmp|chr)|__aeabi_u?ldivmod|__\w+[sd]i2")


def core_sources() -> list[Path]:
    """The generators are host programs."""
    files = sorted((SOURCE / "firmware").rglob("*.[ch]"))
    return [file for file in files
            if not {"stm32f405", "generator"} & set(file.relative_to(SOURCE).parts)]


def source_findings(file: Path) -> list[str]:
    code = COMMENT_OR_TEXT.sub(lambda match: "\n" * match[0].count("\n"), file.read_text())
    return [f"{file}:{number}: {rule}"
            for number, line in enumerate(code.splitlines(), 1)
            for rule, pattern in SOURCE_RULES.items() if pattern.search(line)]


def object_findings(objects: list[Path]) -> list[str]:
    symbols = [(file, symbol) for file in objects for symbol in toolchain.symbols(file)]
    defined = {symbol.name for _, symbol in symbols if symbol.kind in "TR"}
    findings = []
    for file, (name, kind, _) in symbols:
        if kind in WRITABLE_KINDS:
            findings.append(f"{file}: writable global {name}")
        elif kind == "U" and FLOAT_HELPER.fullmatch(name):
            findings.append(f"{file}: floating point, by way of {name}")
        elif kind == "U" and name not in defined and not ALLOWED_CALL.fullmatch(name):
            findings.append(f"{file}: library call {name}")
    return findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder in which the image is built")
    objects = toolchain.objects(parser.parse_args().build, "core")
    sources = core_sources()
    findings = [finding for file in sources for finding in source_findings(file)]
    findings += object_findings(objects)
    if findings:
        sys.exit("\n".join(findings))
    print(f"The core keeps its rules: {len(sources)} source files, {len(objects)} objects.")


if __name__ == "__main__":
    main()
