"""A crash or a stall of the built-in firmware is reported as the firmware's, with its place."""

import html
import re
import unittest
from xml.etree import ElementTree

from program import PROCESSOR, SOURCE
from scripting import PRINT, TWO_PLAYERS, ScriptTest

BUGS = (SOURCE / "tests/testing/monkey/planted_bugs.c").read_text().splitlines()
UNDO = [TWO_PLAYERS, {"move": "e2e4 e7e5 g1f3 b8c6"}, {"keys": "LEFT"}]
ON_X86 = unittest.skipUnless(PROCESSOR == "x86_64", "it depends on the processor")


def place_of(bug, function):
    """A pattern for the backtrace's line, with the number that the source has."""
    line, = (i + 1 for i, text in enumerate(BUGS) if text.endswith(f"// guilty of: {bug}"))
    return rf"\n +{function} \(.*planted_bugs\.c:{line}\)"


class Reports(ScriptTest):
    def check(self, bug, cause, place):
        result = self.planted(bug, "run", self.script(*UNDO), "--junit", "out.xml",
                              "--report", "out", status=3)
        junit = ElementTree.parse(self.folder / "out.xml").find(".//error").text
        for text in (result.stderr, junit, html.unescape(self.read("out/index.html"))):
            self.assertRegex(text, rf"step 3, at 0:0\d\.\d+ \(\d+ ms\): the firmware {cause}")
            self.assertRegex(text, place)
            self.assertNotIn("the simulator failed", text)
        for text in (result.stderr, junit):
            self.assertIn("|  2. Nb8-c6", text)
        return result.stderr

    def test_a_null_write_with_all_its_callers(self):
        text = self.check("null write", "crashed: .*NULL", place_of("null write", "write_to_null"))
        functions = re.findall(r"^ +(\w+) \(.*\.c:\d+\)$", text, re.MULTILINE)
        self.assertEqual(functions[:4], ["write_to_null", "halt_the_firmware", "go_wrong_in_undo",
                                         "buggy_seek"])
        self.assertEqual(functions[-1], "firmware_main")

    @ON_X86
    def test_a_null_call(self):
        self.check("null call", "crashed: .*NULL", place_of("null call", "halt_the_firmware"))

    @ON_X86
    def test_a_division_by_zero(self):
        self.check("division", "crashed: .*division by zero",
                   place_of("division", "divide_by_zero"))

    def test_an_abort(self):
        self.check("crash", "crashed: .*abort",
                   r"Backtrace:\n.*abort.*" + place_of("crash", "halt_the_firmware"))

    def test_a_stack_overflow(self):
        self.check("stack overflow", "crashed: .*stack overflow",
                   place_of("stack overflow", "recurse") + r", \d+ times\n +and more")

    def test_an_endless_loop(self):
        self.check("stall", "stalled", place_of("stall", "loop_for_ever"))


class Elsewhere(ScriptTest):
    def test_the_next_script_runs(self):
        self.script(*UNDO, file="a.json")
        self.script(PRINT, file="b.json")
        self.assertIn("PASS ./b.json", self.planted("null write", "run", ".", status=3).stderr)

    def test_the_monkey_names_the_place_and_so_does_its_script(self):
        place = place_of("null write", "write_to_null")
        self.assertRegex(self.planted("null write", "monkey", status=3).stdout, place)
        result = self.planted("null write", "run", "monkey-failure.json", status=3)
        self.assertRegex(result.stderr, place)

    def test_a_crash_of_the_host_is_not_the_firmwares(self):
        text = self.planted("host crash", "run", self.script(*UNDO), status=3).stderr
        self.assertIn("the simulator failed", text)
        self.assertNotIn("the firmware", text)


if __name__ == "__main__":
    unittest.main()
