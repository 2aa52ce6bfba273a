"""No output replaces a file that is not an earlier output of its own kind."""

import json
import os
import resource
import struct
import subprocess
import unittest
import zlib

from program import PROGRAM, SOURCE
from scripting import TWO_PLAYERS, ScriptTest


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


GAME = ('[Event "Club"]\n[Site "?"]\n[Date "2024.01.01"]\n[Round "1"]\n[White "A"]\n[Black "B"]\n'
        '[Result "*"]\n\n1. e4 *\n')
# Files of the user, with what a message calls them.
FOREIGN = [
    (GAME.encode(), "PGN file"),
    ((GAME + "\n").encode() * 2, "PGN file"),
    (json.dumps({"version": 1, "steps": []}, indent=2).encode(), "a script"),
    (struct.pack("<II", 0x20001000, 0x08000101).ljust(4192, b"\0"), "flash image"),
    (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
     + png_chunk(b"IDAT", zlib.compress(bytes(4))) + png_chunk(b"IEND", b""), "picture"),
    (b'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="pytest"/>', "XML"),
    (b"<!DOCTYPE html>\n<title>Home</title>", "HTML"),
    (b"notes".ljust(4192), "text"),
]
KINDS = ("--trace", "--junit", "--record", "--backup", "--report", "export", "screenshot", "monkey")


class OutputTest(ScriptTest):
    def command(self, kind, path):
        """The arguments that write an output of this kind."""
        if kind == "monkey":
            return ["monkey", "--keys", "5", "--out", path]
        if kind.startswith("--"):
            return ["run", self.script({"move": "e2e4"}), kind, path.removesuffix("/index.html")
                    if kind == "--report" else path]
        return ["run", self.script({"move": "e2e4"}, {kind: path})]

    def bytes_of(self, name):
        return (self.folder / name).read_bytes()

    def check_refused(self, arguments, contents, seems=""):
        self.write("out/index.html", contents)
        message = self.sim(*arguments, status=2).stderr
        self.assertRegex(message, f"out/index.html, which seems to be .*{seems}")
        self.assertEqual(self.bytes_of("out/index.html"), contents)
        self.assertEqual(os.listdir(self.folder / "out"), ["index.html"])


class Kinds(OutputTest):
    def test_each_output_replaces_its_own_kind_and_no_other(self):
        made = {}
        for kind in KINDS:
            self.write("out/index.html", "")
            for _ in range(2):
                self.sim(*self.command(kind, "out/index.html"))
            made[kind] = self.bytes_of("out/index.html")
        for kind in KINDS:
            others = [(contents, "") for other, contents in made.items() if other != kind]
            for contents, seems in FOREIGN + others:
                with self.subTest(kind=kind, over=contents[:40]):
                    self.check_refused(self.command(kind, "out/index.html"), contents, seems)

    def test_the_window_refuses_before_it_opens(self):
        for command in (["play"], ["run", self.script(), "--window"]):
            for option in ("--record", "--watch", "--backup"):
                with self.subTest(command=command, option=option):
                    self.check_refused([*command, option, "out/index.html"], *FOREIGN[0])

    def test_files_of_the_release_are_earlier_outputs(self):
        for option, name in (("--record", "recording-1.json"), ("--backup", "backup-1.ct800")):
            self.write("old", (SOURCE / "tests/compatibility" / name).read_bytes())
            self.sim("run", self.script(), option, "old")

    def test_a_forgotten_name_does_not_turn_a_script_into_xml(self):
        first = self.script(file="a.json")
        self.sim("run", "--junit", first, self.script(file="b.json"), status=2)
        self.assertIn('"steps"', self.read(first))

    def test_the_monkeys_usual_file(self):
        self.write("monkey-failure.json", "notes")
        self.planted("no kick", "monkey", status=2)
        self.assertEqual(self.read("monkey-failure.json"), "notes")

    def test_the_scripts_of_a_sweep(self):
        sweep = ("copies in step", "run", "--sweep-power-cuts", self.script(
            TWO_PLAYERS, {"move": "e2e4"}, file="s" * 250 + ".json"))
        for _ in range(2):
            self.planted(*sweep, status=1)
        cut = next(self.folder.glob("*.cut-*.json"))
        cut.write_text("notes")
        self.assertIn("would overwrite", self.planted(*sweep, status=2).stderr)
        self.assertEqual(cut.read_text(), "notes")


class SameFile(OutputTest):
    def test_two_names_for_one_file(self):
        self.write("empty", "")
        os.link(self.folder / "empty", self.folder / "hard")
        for link, target in (("soft", "empty"), ("dangling", "new"), ("here", ".")):
            (self.folder / link).symlink_to(target)
        for command in (["play"], ["run", self.script()]):
            for first, second in (("empty", "hard"), ("empty", "soft"), ("new", "dangling"),
                                  ("new", "here/new")):
                for option in ("--backup", "--image"):
                    result = self.sim(*command, "--record", first, option, second, status=2)
                    self.assertIn(f"which {option} needs", result.stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_an_earlier_output_that_is_now_the_input(self):
        self.sim("run", self.script({"move": "e2e4"}, {"export": "e.pgn"}), "--record", "r.json")
        self.assertIn("needs", self.sim("run", "r.json", "--record", "r.json", status=2).stderr)
        self.assertIn("loads", self.failure({"load": "e.pgn"}, {"export": "./e.pgn"}, status=2))

    def test_a_link_stays_a_link(self):
        (self.folder / "link").symlink_to("new")
        self.sim(*self.command("--junit", "link"))
        self.assertIn("<testsuites", self.read("new"))


class Writing(OutputTest):
    def test_a_pipe_gets_each_output_once(self):
        for kind, start in (("--trace", '{"time_ms": 0, "lcd"'), ("--junit", "<?xml"),
                            ("--record", '"version"'), ("export", "[Event"),
                            ("monkey", '"version"')):
            with self.subTest(kind):
                result = self.sim(*self.command(kind, "/dev/stdout"))
                self.assertEqual(result.stdout.count(start), 1)

    def test_names_of_full_length(self):
        for kind in KINDS:
            for length in (252, 255):
                name = kind.strip("-").ljust(length, "x")
                self.sim(*self.command(kind, name))
                self.assertGreater((self.folder / name).stat().st_size, 0)

    def test_a_failed_write_leaves_no_file(self):
        for kind in KINDS:
            with self.subTest(kind):
                (self.folder / "out").mkdir(exist_ok=True)
                result = subprocess.run(
                    [PROGRAM, *self.command(kind, "out/index.html")], cwd=self.folder,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
                    capture_output=True, text=True)
                self.assertEqual(result.returncode, 2, result.stderr)
                self.assertEqual(os.listdir(self.folder / "out"), [])


if __name__ == "__main__":
    unittest.main()
