"""The build for another system gives the results of the build for this machine, byte for byte."""

import os
import subprocess
import unittest

from program import PROGRAM, SOURCE
from scripting import PRINT, ScriptTest, json_lines

REFERENCE = os.environ.get("CT800_REFERENCE", SOURCE / "build/ct800-sim")
FIRMWARES = {"built-in": (), "image": ("--image", PROGRAM.parent / "arm/ct800.bin")}

# 1. a3 and 2. h4 leave the book, and then the device searches for a second a move.
GAME = ({"keys": "MENU D4 B2 LEFT LEFT EN MENU EN"}, {"move": "a2a3"}, {"move": "h2h4"},
        {"keys": "GO GO GO"}, {"battery": {"cell_volts": 1.15, "over": "3s", "noise_mv": 20}},
        {"wait": "4s"}, PRINT)


class SameResults(ScriptTest):
    def here(self, *arguments):
        result = subprocess.run([REFERENCE, *arguments], cwd=self.folder, env=self.env,
                                capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def same_files(self, *names):
        first, *others = ((self.folder / name).read_bytes() for name in names)
        self.assertTrue(first and all(other == first for other in others), names)

    def test_a_recording_with_searches_replays_on_the_other_system(self):
        for name, firmware in FIRMWARES.items():
            with self.subTest(name):
                script = self.script(*GAME)
                result = self.here("run", script, *firmware, "--record", "here.json")
                [state] = json_lines(result.stdout)
                self.assertEqual(state["fen"].split()[1::4], ["b", "4"])
                self.sim("run", script, *firmware, "--record", "there.json")
                self.same_files("here.json", "there.json")
                self.sim("run", "here.json", *firmware, "--trace", "there.trace")
                self.here("run", "there.json", *firmware, "--trace", "here.trace")
                self.same_files("here.trace", "there.trace")

    def test_a_backup_file(self):
        self.here("run", self.script(*GAME), "--backup", "here.ct800")
        self.sim("run", self.script(*GAME), "--backup", "there.ct800")
        self.same_files("here.ct800", "there.ct800")

    def test_the_monkey(self):
        arguments = "monkey", "--keys", "1500", "--faults", "--seed", "7"
        self.assertEqual(self.sim(*arguments).stdout, self.here(*arguments).stdout)

    def test_the_node_signature(self):
        def signature(result):
            [line] = (line for line in result.stdout.splitlines() if "signature" in line)
            return line
        self.assertEqual(signature(self.sim("bench")), signature(self.here("bench")))

    def test_a_game_in_each_encoding(self):
        game = '[White "Zoë Œuvre"]\n[Black "象棋 🂡"]\n\n1. e4 {„gut“} e5 *\n'
        files = {name: game.encode(name, "replace")
                 for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")}
        files["left out of 1252"] = files["cp1252"].replace(b"gut", b"\x81\x9d")
        files["half a pair"] = files["utf-16"].replace("gut".encode("utf-16-le"), b"\x00\xd8x\x00")
        files["no UTF-8"] = files["utf-8"].replace(b"gut", b"\xed\xa0\x80\xc0\xaf\xe2\x82")
        for name, contents in files.items():
            with self.subTest(name):
                self.write("game.pgn", contents)
                for run, out in (self.here, "here.pgn"), (self.sim, "there.pgn"):
                    run("analyse", "game.pgn", "--review", "--pgn", out)
                self.assertIn("Zoë Œuvre" if name != "no UTF-8" else "ZoÃ«", self.read("here.pgn"))
                self.same_files("here.pgn", "there.pgn")

    def test_the_code_page_of_each_language(self):
        for language, encoding, name, knight in (("russian", "cp1251", "Пётр", "К"),
                                                 ("polish", "cp1250", "Łukasz", "S")):
            self.write("game.pgn", f'[White "{name}"]\n\n1. {knight}f3 *\n'.encode(encoding))
            self.sim("analyse", "game.pgn", "--review", "--language", language, "--pgn", "out.pgn")
            self.assertRegex(self.read("out.pgn"), rf'(?s)White "{name}".*1\. Nf3')


if __name__ == "__main__":
    unittest.main()
