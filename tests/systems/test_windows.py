"""The unpacked zip under Wine, from a terminal."""

import re
import subprocess
import unittest

import planted
from desktop import wait_until
from program import PROGRAM, SOURCE
from scripting import PLANTED, PRINT, READY, TWO_PLAYERS, ScriptTest, json_lines
from wine import IMAGE, UNPACKED, windows_path

FOLDER = "Züge und 象棋"
MOVES = {"move": "e2e4 e7e5 g1f3 b8c6"}
UNDO = TWO_PLAYERS, MOVES, {"keys": "LEFT"}


def describe(program):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", UNPACKED / program],
                                   text=True)


def workers():
    """The process ids of all that run the script `endless.json`."""
    return subprocess.run(["pgrep", "-f", r"ct800-sim\.exe.*endless\.json"],
                          capture_output=True).stdout.split()


class Zip(ScriptTest):
    def test_the_programs_need_only_windows_and_only_the_window_has_no_console(self):
        own = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "shell32",
               "user32", "version", "winmm", "ws2_32"}
        for program, kind in ("ct800-sim.exe", "GUI"), ("ct800-sim.com", "CUI"), (
                "ct800-uci.exe", "CUI"):
            text = describe(program)
            self.assertRegex(text, rf"(?m)^Subsystem.*Windows {kind}")
            libraries = set(re.findall(r"dll name: (.*)\.dll", text.lower()))
            self.assertIn("kernel32", libraries)
            self.assertLessEqual(libraries, own)

    def test_each_program_has_icon_and_version(self):
        version = self.sim("--version").stdout.split()[-1]
        for program in "ct800-sim.exe", "ct800-sim.com", "ct800-uci.exe":
            def resource(*options):
                return subprocess.check_output(["wrestool", *options, UNPACKED / program])
            self.assertIn(b"group_icon", resource("--list"))
            self.assertIn(version.encode("utf-16-le"), resource("-x", "--raw", "--type=16"))

    def test_each_library_has_its_notice(self):
        for name in "cJSON DejaVu elfutils FreeType libpng MinGW-w64 SDL2 SDL2_ttf zlib".split():
            self.assertRegex((UNPACKED / f"notices/{name}.txt").read_text(), "(?i)copyright")
        self.assertIn("no licence", (UNPACKED / "notices/README.txt").read_text())

    def test_its_examples_pass(self):
        self.assertIn(" 0 failed", self.sim("run", windows_path(UNPACKED / "examples")).stderr)


class Terminal(ScriptTest):
    def test_all_flows(self):
        count = len(list((SOURCE / "tests/flows").rglob("*.json")))
        result = self.sim("run", "--invariants", "--jobs", 2, windows_path(SOURCE / "tests/flows"))
        self.assertIn(f"{count} passed, 0 failed", result.stdout + result.stderr)

    def test_the_bare_name_prints_reads_and_gives_the_exit_status(self):
        self.script({"expect": {"screen": "never"}})
        self.write("try.bat", "@ct800-sim run script.json\r\n@echo status %ERRORLEVEL%\r\n")
        result = subprocess.run(["wine", "cmd", "/c", "try.bat"], cwd=self.folder,
                                env={**self.env, "WINEPATH": windows_path(UNPACKED)},
                                stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
        self.assertIn(b"status 1", result.stdout)
        self.assertIn(b"never", result.stderr)
        result = subprocess.run([PROGRAM.with_name("ct800-terminal"), "analyse", "-"],
                                input=b"1. f3 e5 2. g4 *\r\n", capture_output=True, timeout=300)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(b"Qh4#", result.stdout)
        self.assertNotIn(b"\r", result.stdout)

    def test_paths_with_spaces_drives_and_any_letters(self):
        self.write(f"{FOLDER}/Eröffnung.pgn", "1. e4 e5 *")
        self.script(READY, file=f"{FOLDER}/früh/Anfang.json")
        self.script({"include": "früh\\Anfang.json"}, {"load": "Eröffnung.pgn"}, PRINT,
                    file=f"{FOLDER}/Spiel.json")
        folder = windows_path(self.folder / FOLDER)
        result = self.sim("run", folder + "\\Spiel.json", "--backup", folder + "\\Stand ½.ct800",
                          "--report", folder + "\\neu\\größer")
        self.assertIn("4p3/4P3", result.stdout)
        self.assertIn(FOLDER + "\\Spiel.json", result.stderr)
        self.assertIn("1. e4 e5", self.sim("inspect", f"{FOLDER}/Stand ½.ct800").stdout)
        self.assertEqual({path.name for path in (self.folder / FOLDER).rglob("*")},
                         {"Eröffnung.pgn", "früh", "Anfang.json", "Spiel.json", "Stand ½.ct800",
                          "neu", "größer", "index.html"})

    def test_a_folder_and_a_wildcard_reach_every_script(self):
        for name in "a", "棋" * 70, "z":
            self.script(READY, file=f"all/{name}.json")
        self.assertIn("3 passed", self.sim("run", "all").stderr)
        self.assertIn("2 passed", self.sim("run", "all\\?.json").stderr)

    def test_a_colon_in_a_name_is_refused(self):
        result = self.sim("run", self.script(READY), "--junit", "blitz 12:30.xml", status=2)
        self.assertIn("blitz 12:30.xml: Invalid argument", result.stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["script.json"])

    def test_one_file_under_two_names_is_not_overwritten(self):
        result = self.sim("run", self.script(PRINT), "--trace", "Ä.out", "--junit", ".\\ä.OUT",
                          status=2)
        self.assertIn("would overwrite", result.stderr)

    def test_a_file_is_replaced_whole_or_not_at_all(self):
        self.sim("run", self.script(READY), "--junit", "out.xml", "--trace", "NUL")
        before = self.read("out.xml")
        (self.folder / "out.xml").chmod(0o444)
        self.assertIn("Permission denied",
                      self.sim("run", self.script(PRINT), "--junit", "out.xml", status=2).stderr)
        self.assertEqual(self.read("out.xml"), before)
        (self.folder / "out.xml").chmod(0o644)
        self.sim("run", self.script(PRINT, name="second"), "--junit", "out.xml")
        self.assertIn("second", self.read("out.xml"))
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"script.json", "out.xml"})


class Workers(ScriptTest):
    def test_each_adds_to_one_trace_and_their_outputs_keep_their_order(self):
        for name, key in zip("abc", ("A1", "B2", "C3")):
            self.script({"keys": key}, PRINT, file=f"all/{name}.json")
        result = self.sim("run", "all", "--jobs", 3, "--trace", "trace")
        self.assertEqual([line["script"] for line in json_lines(self.read("trace"))
                          if "script" in line], [f"all\\{name}.json" for name in "abc"])
        self.assertEqual(self.sim("run", "all", "--jobs", 3).stdout, result.stdout)
        self.assertEqual(len(set(result.stdout.splitlines())), 3)

    def test_they_end_with_their_parent(self):
        self.script({"wait": "1000h"}, file="endless.json")
        parent = subprocess.Popen(
            [PROGRAM, "run", "endless.json", "endless.json", "--jobs", "2", "--image", IMAGE],
            cwd=self.folder, env=self.env)
        self.addCleanup(parent.wait)
        self.addCleanup(parent.kill)
        wait_until(lambda: len(workers()) == 3, workers)
        parent.kill()
        wait_until(lambda: not workers(), workers)

    def test_the_sweep_finds_a_fault_from_within_a_batch(self):
        self.script(TWO_PLAYERS, {"move": "e2e4"}, file="all/a.json")
        self.script(TWO_PLAYERS, {"move": "d2d4"}, file="all/b.json")
        arguments = "run", "all", "--sweep-power-cuts", "--every", 16, "--jobs", 2
        self.assertIn("0 failed", self.sim(*arguments).stderr)
        text = self.planted("copies in step", *arguments, status=1).stderr
        self.planted("copies in step", "run", re.search(r"see (a\.cut-\d+\.json)", text)[1],
                     status=1)

    def test_the_monkey_shrinks_what_it_finds(self):
        text = self.planted("null write", "monkey", "--jobs", 2, status=3).stdout
        before, after = re.search(r"Shrunk from (\d+) actions to (\d+)", text).groups()
        self.assertLess(int(after), int(before))
        self.planted("null write", "run", "monkey-failure.json", status=3)


class Crashes(ScriptTest):
    def function_at(self, offset):
        """As docs/systems.md says."""
        return subprocess.check_output(
            ["x86_64-w64-mingw32-addr2line", "-fi", "-e",
             PLANTED.parents[1] / "tests/systems/ct800-planted.exe", hex(0x140000000 + offset)],
            text=True)

    def test_one_of_the_firmware_is_reported_with_its_place(self):
        for bug, cause, function in (
                ("null write", "crashed: .*NULL", "write_to_null"),
                ("null call", "crashed: .*NULL", "halt_the_firmware"),
                ("division", "crashed: .*division by zero", "divide_by_zero"),
                ("crash", "crashed: .*abort", "halt_the_firmware"),
                ("stack overflow", "crashed: .*stack overflow", "recurse"),
                ("stall", "stalled", "loop_for_ever")):
            with self.subTest(bug):
                text = self.planted(bug, "run", self.script(*UNDO), status=3).stderr
                self.assertRegex(text, "the firmware " + cause)
                offset = int(re.search(r"ct800-planted\.exe\+(0x\w+)", text)[1], 16)
                self.assertIn(function, self.function_at(offset))

    def test_one_of_the_simulator_does_not_stop_the_next_script(self):
        self.script(*UNDO, file="a.json")
        self.script(PRINT, file="b.json")
        text = self.planted("host crash", "run", ".", status=3).stderr
        self.assertIn("the simulator failed", text)
        self.assertIn("PASS .\\b.json", text)


class Images(ScriptTest):
    def test_the_translator_gives_the_interpreters_result(self):
        script = self.script({"keys": "MENU D4 B2 LEFT LEFT EN MENU EN"}, {"move": "a2a3"},
                             {"move": "h2h4"}, PRINT)
        self.assertEqual(self.sim("run", script, "--image", IMAGE).stdout,
                         self.sim("run", script, "--image", IMAGE, "--interpret").stdout)

    def test_coverage_from_several_workers_names_the_source_by_its_drive(self):
        self.script(planted.STARTED, file="all/a.json")
        self.script(planted.STARTED, file="all/b.json")
        self.sim("run", "all", "--jobs", 2, "--image", planted.build("-O0"), "--coverage", "out")
        self.assertIn(f"SF:{windows_path(SOURCE / 'tests/debug/planted_image.c')}\n",
                      self.read("out"))
        self.assertIn("FNDA:2,start_from_reset\n", self.read("out"))


if __name__ == "__main__":
    unittest.main()
