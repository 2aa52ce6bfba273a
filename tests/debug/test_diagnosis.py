"""A failure of a flash image names its cause, function and line, with no debugger."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from planted import CODE, COMPILE, OURS, STARTED, build, line, place
from scripting import READY, ScriptTest

LEVELS = ("-O0", "-O2")
NEVER_COMES = {"wait_for": {"row1": "done"}, "timeout": "1s"}
ORIGINAL = os.environ.get("CT800_ORIGINAL_IMAGE")


def backtrace(text):
    """The first one, as (function, line) pairs."""
    first = re.search(r"Backtrace:\n((?: {6}.*\n)+)", text)[1]
    return [(name, int(number)) for name, number in re.findall(r"(\w+) \(.*:(\d+)\)", first)]


def addresses(text):
    first = re.search(r"Backtrace:\n((?: {6}.*\n)+)", text)[1]
    return list(dict.fromkeys(re.findall(r"0x\w{8}", first)))


class DiagnosisTest(ScriptTest):
    def fail_on(self, image, *steps, options=()):
        result = self.sim("run", "--image", image, self.script(*steps), *options, status=(1, 3))
        return result.stderr

    def press(self, key, image, *options):
        return self.fail_on(image, {"keys": key}, NEVER_COMES, options=options)

    def headline(self, text):
        return text.splitlines()[1]


class PlantedBugs(DiagnosisTest):
    def test_a_source_path_from_windows_starts_with_its_drive(self):
        # The first is split into folder and name. The second is left whole, as clang leaves any.
        for folder in "C:/work/", "C:\\work\\":
            subprocess.run([*COMPILE, f"-fdebug-prefix-map={CODE.parent}/={folder}", "-o", "w.elf"],
                           cwd=self.folder, check=True)
            self.assertIn(f" store ({folder}planted_image.c:{line('WILD')})",
                          self.press("A1", "w.elf"))

    def test_each_fault_is_named_with_its_line_whatever_the_handler_does(self):
        for flags in (["-O0"], ["-O2"], ["-O0", "-DRESTART"], ["-O2", "-DWATCHDOG"]):
            for key, words in [
                ("A1", "a wild write to 0x30000004 in " + place("store", "WILD")),
                ("B2", "a stack overflow in " + place("recurse", "OVERFLOW")),
                ("D4", "a division by zero in " + place("divide", "DIVIDE")),
                ("E5", "a jump to 0x00000000 (a null pointer) in "
                 + place("call_back", "NULL_CALL")),
            ]:
                with self.subTest(flags=flags, key=key):
                    text = self.press(key, build(*flags))
                    self.assertIn(words, self.headline(text))
                    self.assertEqual(backtrace(text)[-1], ("start_from_reset", line("MAIN")))
                    self.assertRegex(text, r"r12  0x\w{8}  sp   0x\w{8}  lr   0x\w{8}  pc ")

    def test_a_backtrace_has_inlined_calls(self):
        for level in LEVELS:
            self.assertEqual(backtrace(self.press("A1", build(level))), [
                ("store", line("WILD")), ("write_wildly", line("WILD_CALL")),
                ("act", line("ACT_WILD")), ("start_from_reset", line("MAIN"))])

    def test_a_backtrace_goes_on_through_an_interrupt(self):
        for level in LEVELS:
            text = self.press("G7", build(level))
            self.assertIn("which handles SysTick", text)
            self.assertEqual([name for name, _ in backtrace(text)],
                             ["divide", "tick", "hang", "act", "start_from_reset"])

    def test_a_hang_is_found_by_a_time_out_and_by_the_watchdog(self):
        for level in LEVELS:
            self.assertIn("is running in " + place("hang", "HANG"), self.press("C3", build(level)))
            text = self.press("C3", build(level, "-DWATCHDOG"))
            self.assertIn("a watchdog reset in " + place("hang", "HANG"), self.headline(text))

    def test_the_reports_say_the_same(self):
        self.press("D4", build("-O2"), "--junit", "results.xml", "--report", "report")
        junit = "".join(ElementTree.parse(self.folder / "results.xml").getroot().itertext())
        for text in (junit, self.read("report/index.html")):
            self.assertIn("a division by zero in " + place("divide", "DIVIDE"), text)
            self.assertIn(f"planted_image.c:{line('MAIN')}", text)

    def test_the_time_of_a_failure_does_not_depend_on_slices(self):
        texts = {self.press("A1", build("-O2"), "--slice", size) for size in ("1ms", "1s")}
        self.assertEqual(len(texts), 1, texts)

    def test_a_wrong_expectation_of_an_idle_image_needs_no_backtrace(self):
        self.assertNotIn("Backtrace",
                         self.fail_on(build("-O2"), STARTED, {"expect": {"row1": "other"}}))

    def test_an_injected_fault_gets_no_blame(self):
        text = self.fail_on(OURS, READY, {"fault": "crash"}, NEVER_COMES)
        self.assertIn("an injected fault", text)
        self.assertTrue(self.headline(text).endswith("waiting for the condition"), text)


class Symbols(DiagnosisTest):
    def test_they_may_come_from_a_second_file(self):
        elf = build("-O2")
        self.assertEqual(self.press("D4", elf.with_suffix(".bin"), "--symbols", elf),
                         self.press("D4", elf))

    def test_those_of_another_build_are_refused(self):
        script = self.script(STARTED)
        image = build("-O2").with_suffix(".bin")
        for symbols, message in ((build("-O0"), "from another build"), (image, "no ELF file")):
            self.assertIn(message, self.sim("run", script, "--image", image, "--symbols", symbols,
                                            status=2).stderr)
        self.assertIn("--symbols needs --image",
                      self.sim("run", script, "--symbols", build("-O2"), status=2).stderr)

    def test_a_patched_image_keeps_them(self):
        elf = build("-O2")
        image = self.write("patched.bin",
                           elf.with_suffix(".bin").read_bytes().replace(b"level", b"Level"))
        text = self.press("D4", image, "--symbols", elf)
        self.assertIn("differs from this file in 1 byte,", text)
        self.assertIn(place("divide", "DIVIDE"), text)

    def test_without_them_the_callers_are_guessed(self):
        for level in LEVELS:
            elf = build(level)
            for key in ("A1", "B2", "G7"):
                with self.subTest(level=level, key=key):
                    text = self.press(key, elf.with_suffix(".bin"))
                    self.assertEqual(addresses(text), addresses(self.press(key, elf)))
                    self.assertIn("add --symbols", text)

    def test_without_debug_information_functions_are_still_named(self):
        subprocess.run(["arm-none-eabi-objcopy", "--strip-debug", build("-O2"),
                        self.folder / "bare.elf"], check=True)
        self.assertRegex(self.press("D4", "bare.elf"),
                         r"divide\n.* act \?\n.* start_from_reset \?\n")

    @unittest.skipUnless(ORIGINAL, "CT800_ORIGINAL_IMAGE is not set")
    def test_the_original_gives_a_backtrace(self):
        text = self.fail_on(Path(ORIGINAL).resolve(), READY, NEVER_COMES)
        self.assertGreaterEqual(len(addresses(text)), 3, text)


if __name__ == "__main__":
    unittest.main()
