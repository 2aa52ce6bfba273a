"""Profile files, saves, invariants and the sweep, for firmware that is not the built-in one."""

import json
import random
import re
import struct
import unittest
import zlib

from program import PROGRAM, SOURCE
from scripting import AFTER_E4_E5, LOAD, READY, TWO_PLAYERS, ScriptTest

OURS = PROGRAM.parent / "arm/ct800.bin"
STRANGER = PROGRAM.parent / "arm/stranger.bin"
ORIGINAL_PROFILE = SOURCE / "assets/profiles/original.json"
OUR_SCREENS = SOURCE / "tests/profiles/built-in-screens.json"
GAME = [TWO_PLAYERS, {"move": "e2e4 e7e5"}, {"wait": "1s"}]


def foreign_backup():
    """A sound backup file, whose RAM holds a record that our firmware did not write."""
    ram = b"THEIRS".ljust(2000, b"\0") + random.Random(1).randbytes(2096)
    body = b"CT800BAK" + struct.pack("<I", 1) + ram + bytes(80)
    return body + struct.pack("<I", zlib.crc32(body))


class ProfileFiles(ScriptTest):
    def refusal(self, change):
        profile = json.loads(ORIGINAL_PROFILE.read_text(encoding="utf-8"))
        change(profile)
        name = self.write("mine.json", json.dumps(profile, indent=1))
        message = self.sim("run", self.script(READY), "--profile", name, status=2).stderr
        self.assertRegex(message, r"mine\.json:\d+")
        return message

    def test_mistakes_are_named_with_their_line(self):
        mistakes = {
            '"start" is missing': lambda profile: profile["screens"].pop("start"),
            '"lodaed"': lambda profile: profile["screens"].update(lodaed="x"),
            "key names": lambda profile: profile["keys"].update(load="MENU B3"),
            'no "color"': lambda profile: profile["preferences"]["sides"].update(setting="color"),
            "small letters": lambda profile: profile.update(name="../up"),
            "a list": lambda profile: profile["menu"].update(load="file"),
        }
        for words, change in mistakes.items():
            with self.subTest(words):
                self.assertIn(words, self.refusal(change))

    def test_a_copy_that_notepad_saved_is_read(self):
        text = OUR_SCREENS.read_text(encoding="utf-8").replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16"):
            name = self.write("mine.json", text.encode(encoding))
            self.states(*GAME, {"expect": {"fen": AFTER_E4_E5}}, options=("--profile", name))

    def test_a_menu_word_that_the_screen_lacks_is_named(self):
        text = OUR_SCREENS.read_text(encoding="utf-8")
        profile = json.loads(text)
        profile["menu"]["editor"][-1] = "compose"
        name = self.script({"position": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"})
        result = self.sim("run", name, "--profile", self.write("mine.json", json.dumps(profile)),
                          status=(1, 2))
        self.assertIn("compose", result.stderr)


class Saves(ScriptTest):
    def test_another_firmwares_save_is_kept_aside_before_it_is_overwritten(self):
        self.write("b.ct800", foreign_backup())
        self.sim("run", self.script(READY), "--backup", "b.ct800")
        self.assertEqual([path.name for path in self.folder.glob("*.other-*")], [])
        result = self.sim("run", self.script(*GAME), "--backup", "b.ct800")
        self.assertIn("b.ct800.other-1", result.stderr)
        self.assertEqual((self.folder / "b.ct800.other-1").read_bytes(), foreign_backup())
        self.assertIn("1. e4 e5", self.sim("inspect", "b.ct800").stdout)

    def test_our_image_and_the_built_in_firmware_share_a_save(self):
        self.sim("run", self.script(*GAME), "--backup", "b.ct800")
        steps = [LOAD, {"keys": "EN"}, {"expect": {"fen": AFTER_E4_E5}}, {"move": "g1f3"}]
        self.states(*steps, options=("--backup", "b.ct800", "--image", OURS))
        self.assertEqual(list(self.folder.glob("*.other-*")), [])

    def test_inspect_does_not_call_a_foreign_save_empty(self):
        output = self.sim("inspect", self.write("b.ct800", foreign_backup()), status=(0, 1)).stdout
        self.assertIn("--image", output)
        self.assertNotRegex(output, "(?i)no (saved )?game")

    def test_inspect_reads_a_save_from_the_screens(self):
        self.sim("run", self.script(*GAME), "--backup", "b.ct800")
        output = self.sim("inspect", "b.ct800", "--profile", OUR_SCREENS).stdout
        self.assertIn("1. e4 e5", output)


class Invariants(ScriptTest):
    def test_a_declared_reset_is_allowed_once(self):
        reset = [{"keys": "D4"}, {"wait": "1s"}]
        options = ("--image", STRANGER, "--invariants")
        allow = {"allow_reset": "watchdog"}
        self.assertIn("the watchdog reset",
                      self.sim("run", self.script(*reset), *options, status=1).stderr)
        self.sim("run", self.script(allow, *reset), *options)
        self.sim("run", self.script(allow, *reset, *reset), *options, status=1)

    def test_a_hard_fault_is_seen_whatever_the_image_shows(self):
        name = self.script({"keys": "A1"}, {"wait": "1s"})
        self.sim("run", name, "--image", STRANGER)
        result = self.sim("run", name, "--image", STRANGER, "--invariants", status=1)
        self.assertIn("took a fault", result.stderr)

    def test_the_monkey_plays_on_an_image(self):
        output = self.sim("monkey", "--image", OURS, "--keys", 200).stdout
        self.assertGreater(int(re.search(r"(\d+) plies played", output)[1]), 0)


class Sweep(ScriptTest):
    def cuts(self, *options):
        result = self.sim("run", self.script(*GAME), "--sweep-power-cuts", *options)
        return int(re.search(r"(\d+) power cuts in", result.stderr)[1])

    def test_every_samples_the_bytes_of_an_image(self):
        on_the_image = self.cuts("--every", 200, "--image", OURS)
        self.assertEqual(on_the_image, self.cuts("--every", 200))
        self.assertAlmostEqual(self.cuts("--every", 20), 10 * on_the_image, delta=30)

    def test_a_write_to_a_register_of_the_clock_is_cut_too(self):
        name = self.script({"wait": "1s"})
        result = self.sim("run", name, "--sweep-power-cuts", "--image", STRANGER)
        self.assertIn("1 power cuts in 1 backup writes: 1 left the old contents", result.stderr)

    def test_a_sweep_that_saw_no_write_fails(self):
        result = self.sim("run", self.script(READY), "--sweep-power-cuts", status=1)
        self.assertIn("nothing", result.stderr)


if __name__ == "__main__":
    unittest.main()
