"""The layers are static libraries with flat include paths. An include against their order must
not compile, and a name used twice could silently mean the wrong thing."""

import json
import re
import shlex
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from program import PROGRAM, SOURCE

PRODUCT = ("firmware", "hal_sdl", "sim")

# Standard C without signal.h and threads.h, and the libraries that every system has a build of.
PORTABLE_HEADER = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|setjmp|std[a-z]+|string|time"
    r"|SDL\w*|(cjson/)?cJSON|png|zlib|dwarf|g?elf|libelf|elfutils/\w+)\.h")
SYSTEM_CALL = re.compile(r"\b(clock_gettime|nanosleep|localtime_r|realpath|fileno|fdopen|popen)\("
                         r"|\b(__linux__|__APPLE__|_WIN32|_GNU_SOURCE)\b")


def repeated(names):
    return sorted(name for name, count in Counter(names).items() if count > 1)


def system_names(path):
    """The headers, calls and macros in a C file that not every system has."""
    text = path.read_text()
    headers = re.findall(r"^#\s*include <(.*)>", text, re.MULTILINE)
    return ([name for name in headers if not PORTABLE_HEADER.fullmatch(name)]
            + [match[0] for match in SYSTEM_CALL.finditer(text)])


def compile_in(folder, header):
    """Compiles one include with the flags of the layer in that folder."""
    commands = json.loads((PROGRAM.parent / "compile_commands.json").read_text())
    command = next(each for each in commands if Path(each["file"]).parent == SOURCE / folder)
    words = shlex.split(command["command"])
    return subprocess.run(
        [*words[:words.index("-o")], "-fsyntax-only", "-x", "c", "-"], cwd=command["directory"],
        input=f'#include "{header}"\nint main(void);\n', capture_output=True, text=True)


class LayoutTest(unittest.TestCase):
    def test_an_include_against_the_layering_does_not_compile(self):
        for folder, allowed, forbidden in (
                ("firmware/chess", "position.h", "hal.h"),
                ("firmware/engine/eval", "kpk.h", "engine_state.h"),
                ("firmware/engine/search", "eval.h", "engine.h"),
                ("hal_sdl/panel", "board.h", "problem.h"),
                ("sim/machine/backup", "backup_ram.h", "chip.h"),
                ("sim/machine/device", "chip.h", "situation.h"),
                ("sim/machine/device", "native.h", "menu_visit.h"),
                ("sim/testing/runner", "recorder.h", "window.h"),
                ("sim/testing/monkey", "runner.h", "front_panel.h"),  # which the runner uses
                ("sim/window/model", "operator.h", "built_in.h"),
                ("sim/window/model", "operator.h", "save.h")):
            with self.subTest(folder=folder, header=forbidden):
                self.assertEqual(compile_in(folder, allowed).stderr, "")
                self.assertTrue(any(any((SOURCE / top).rglob(forbidden)) for top in PRODUCT))
                self.assertRegex(compile_in(folder, forbidden).stderr,
                                 forbidden + ".*(No such file|not found)")

    def test_a_layer_cannot_name_a_later_one(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "CMakeLists.txt").write_text(
                "cmake_minimum_required(VERSION 3.18)\nproject(layers NONE)\n"
                f'include("{SOURCE}/cmake/layers.cmake")\n'
                "add_layer(lower USES upper)\nadd_library(upper INTERFACE)\n")
            result = subprocess.run(["cmake", "-S", folder, "-B", folder + "/build"],
                                    capture_output=True, text=True)
        self.assertIn("The layer lower may not use upper", result.stderr)

    def test_no_include_goes_round_the_layers_by_a_path(self):
        includes = [name for top in PRODUCT for path in (SOURCE / top).rglob("*.[ch]")
                    for name in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)]
        self.assertIn("hal.h", includes)
        self.assertEqual([name for name in includes if "/" in name], [])

    def test_only_the_system_files_use_the_system(self):
        found = [(path.relative_to(SOURCE), name) for top in ("hal_sdl", "sim", "scripts")
                 for path in (SOURCE / top).rglob("*.[ch]") for name in system_names(path)]
        self.assertIn((Path("sim/base/posix/worker_process.c"), "unistd.h"), found)
        self.assertEqual([each for each in found
                          if each[0].parent.name not in ("posix", "linux", "windows")], [])

    def test_header_names_are_unique(self):
        headers = [path.name for top in PRODUCT for path in (SOURCE / top).rglob("*.h")]
        self.assertIn("hal.h", headers)
        self.assertEqual(repeated(headers), [])

    def test_global_symbols_are_unique(self):
        libraries = [path for top in PRODUCT for path in (PROGRAM.parent / top).rglob("lib*.a")]
        listing = subprocess.check_output(
            ["nm", "--extern-only", "--defined-only", "--portability", *libraries], text=True)
        rows = [line.split() for line in listing.splitlines()]
        # Names with an underscore in front are the compiler's.
        symbols = [row[0] for row in rows if len(row) > 2 and not row[0].startswith("_")]
        self.assertIn("firmware_main", symbols)
        self.assertEqual(repeated(symbols), [])


if __name__ == "__main__":
    unittest.main()
