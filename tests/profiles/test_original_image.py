"""The original firmware V1.40 from outside. CT800_ORIGINAL_IMAGE names its .bin file."""

import os
import re
import sys
import unittest
from pathlib import Path

from program import SOURCE
from scripting import AFTER_E4_E5, PRINT, ScriptTest

SKIPPED = 77
IMAGE = Path(os.environ.get("CT800_ORIGINAL_IMAGE", "")).resolve()
ON_IT = ("--image", IMAGE)
TWO_PLAYERS = {"keys": "MENU E5 A1 RIGHT RIGHT EN MENU EN"}
GAME = [TWO_PLAYERS, {"move": "e2e4 e7e5"}, {"wait_for": {"idle": True}}]


class Original(ScriptTest):
    def test_no_key_is_lost_when_the_computer_opens(self):
        self.states({"keys": "MENU E5 A1 LEFT EN MENU EN"}, {"power": "off"}, {"power": "battery"},
                    {"keys": "MENU"}, {"expect": {"row1": "main menu"}}, options=ON_IT)

    def test_its_crash_screen_is_idle(self):
        self.states({"keys": "CL"}, {"fault": "crash"}, {"wait_for": {"screen": "SYSFAULT"}},
                    {"keys": "EN", "timeout": "1s"},
                    {"wait_for": {"row1": "new game", "idle": True}, "timeout": "5s"},
                    options=ON_IT)

    def test_its_factory_reset_breaks_no_invariant(self):
        self.states({"keys": "MENU B2 E5 EN"}, {"wait_for": {"screen": "defaults loaded"}},
                    {"keys": "MENU"}, options=(*ON_IT, "--invariants"))

    def test_a_cut_in_its_auto_save_loses_the_game(self):
        result = self.sim("run", self.script(*GAME), *ON_IT, "--sweep-power-cuts", "--every", 1000,
                          status=1)
        self.assertGreater(int(re.search(r"(\d+) failed", result.stderr)[1]), 0)
        self.assertIn("loading failed", result.stderr)

    def test_inspect_asks_the_image(self):
        self.states(*GAME, options=(*ON_IT, "--backup", "b.ct800"))
        self.assertIn("1. e4 e5", self.sim("inspect", "b.ct800", *ON_IT).stdout)
        self.assertIn("--image", self.sim("inspect", "b.ct800", status=(0, 1)).stdout)

    def test_it_keeps_our_save_aside(self):
        self.states({"move": "d2d4"}, {"wait": "1s"}, options=("--backup", "b.ct800"))
        self.states(*GAME, options=(*ON_IT, "--backup", "b.ct800"))
        self.assertIn("1. d4", self.sim("inspect", "b.ct800.other-1").stdout)

    def test_another_version_is_followed_and_an_adapted_profile_knows_it(self):
        self.write("v2.bin", IMAGE.read_bytes()[:-4].replace(b"V1.40", b"V2.07"))
        profile = (SOURCE / "assets/profiles/original.json").read_text(encoding="utf-8")
        self.write("v2.json", profile.replace("V1.40", "V2.07"))
        for options in ((), ("--profile", "v2.json")):
            [state] = self.states(*GAME, PRINT, options=("--image", "v2.bin", *options))
            self.assertIn(AFTER_E4_E5, state["fen"])


if __name__ == "__main__":
    if "CT800_ORIGINAL_IMAGE" not in os.environ:
        print("Skipped: CT800_ORIGINAL_IMAGE names no image.")
        sys.exit(SKIPPED)
    unittest.main()
