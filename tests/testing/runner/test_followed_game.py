"""The steps that need the game work on a firmware that only shows it."""

import os
import unittest
from pathlib import Path

from program import SOURCE
from scripting import LOAD, ScriptTest

MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O"
AFTER_MOVES = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 b kq"
ENDING = "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 1"


class OurScreens(ScriptTest):
    """Our own firmware, read by its screens alone."""

    options = ("--profile", SOURCE / "tests/profiles/built-in-screens.json")

    def run_steps(self, *steps, status=0):
        return self.sim("run", self.script(*steps), *self.options, status=status).stderr

    def test_a_position_is_entered_checked_and_exported(self):
        self.run_steps({"position": ENDING}, {"expect": {"fen": ENDING, "not_fen": "rnb"}},
                       {"export": "out.pgn"})
        self.assertIn(f'[FEN "{ENDING}"]', self.read("out.pgn"))

    def test_a_game_is_typed_and_is_read_again_after_a_load(self):
        self.write("in.pgn", MOVES + " *")
        message = self.run_steps(
            {"load": "in.pgn"}, {"expect": {"fen": AFTER_MOVES}}, {"power": "usb"}, LOAD,
            {"keys": "EN CL"}, {"expect": {"fen": AFTER_MOVES}}, {"export": "out.pgn"},
            {"expect": {"not_fen": AFTER_MOVES}}, status=1)
        self.assertRegex(message, "step 8, .*does not hold")
        self.assertIn(MOVES, self.read("out.pgn"))

    def test_no_check_passes_before_there_is_a_game(self):
        self.assertIn("no game is known", self.run_steps({"expect": {"not_fen": "8/8"}}, status=1))


@unittest.skipUnless("CT800_ORIGINAL_IMAGE" in os.environ, "CT800_ORIGINAL_IMAGE is not set")
class Original(OurScreens):
    options = ("--image", Path(os.environ.get("CT800_ORIGINAL_IMAGE", "")).resolve())


if __name__ == "__main__":
    unittest.main()
