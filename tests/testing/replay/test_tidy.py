"""`tidy` turns a recording into a short flow that passes."""

import json
import re
import unittest

from recorded_game import IDLE, RecordedGameTest
from scripting import LOAD, READY, TWO_PLAYERS


class Tidy(RecordedGameTest):
    def tidy(self, *steps, options=(), **members):
        """Records the steps if there are any, and returns the flow's steps once it has passed."""
        if steps:
            self.states(*steps, options=("--record", "game.json", *options), **members)
        self.sim("run", self.write("flow.json", self.sim("tidy", "game.json").stdout))
        return json.loads(self.read("flow.json"))["steps"]

    def test_the_game_takes_under_a_tenth_of_the_steps(self):
        steps = self.tidy()
        self.assertLess(10 * len(steps), len(json.loads(self.game)["steps"]))
        self.assertEqual(set().union(*steps), {"keys", "move", "now", "wait", "battery", "expect",
                                               "wait_for"})
        self.assertNotRegex(self.read("flow.json"), r"\.\d{4}|backup")
        self.assertIn({"keys": "GO", "now": True}, steps)
        self.assertIn({"battery": {"cell_volts": 1.04, "over": "40s"}}, steps)

    def test_the_flow_still_catches_changes(self):
        self.tidy()
        flow = self.read("flow.json")
        for change in ("typo", "refusal", "shallow"):
            self.changed(change, file="flow.json", status=1)
        for change in ("refusal", "shallow"):
            self.changed(change, "--update", file="flow.json", status=1)
            self.assertEqual(self.read("flow.json"), flow)

    def test_a_short_recording_has_a_check_for_each_change(self):
        steps = self.tidy({"keys": "MENU G7 B2"}, {"wait": "7s"})
        self.assertEqual([step.get("keys") or step["expect"]["row1"] for step in steps],
                         ["MENU", "main menu", "G7 B2", "file menu"])

    def test_moves_promotions_and_refusals(self):
        steps = self.tidy(TWO_PLAYERS, {"move": "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8n"},
                          {"move": "e8e1"}, {"wait": "1s"}, {"keys": "E5 G7 CL"}, {"move": "e7e5"})
        moves = " ".join(step["move"] for step in steps if "move" in step)
        self.assertEqual(moves, "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8n e8e1 e7e5")
        self.assertIn({"expect": {"red": True}}, steps)

    def test_clearing_an_empty_entry_is_left_out(self):
        steps = self.tidy({"keys": "CL"}, {"move": "e2e4"}, IDLE, {"keys": "D4 CL"})
        self.assertEqual([step["keys"] for step in steps if "keys" in step], ["D4", "CL"])

    def test_held_keys_faults_and_long_pauses(self):
        steps = self.tidy({"press": "MENU"}, {"power": "usb"}, {"wait": "1s"}, {"release": "MENU"},
                          {"keys": "EN"}, READY, {"wait": "2h"}, {"fault": "reset_pin"},
                          {"keys": "EN"}, READY, setup={"power": "off"})
        self.assertIn({"fault": "reset_pin"}, steps)
        self.assertTrue(any(re.fullmatch(r"2h|\d+(s|min)", step.get("wait", "")) for step in steps))
        self.assertIn("KEY", json.dumps(steps))

    def test_a_save_that_the_recording_began_with_is_kept(self):
        self.states(TWO_PLAYERS, {"move": "e2e4 e7e5"}, options=("--backup", "kept"))
        self.tidy(LOAD, {"keys": "EN"}, options=("--backup", "kept"))
        self.assertIn('"backup"', self.read("flow.json"))

    def test_times_are_kept_if_the_game_depends_on_them(self):
        # The luck of the book comes from the samples that the battery monitor has taken.
        undo = {"keys": "LEFT"}
        opening = [{"move": "e2e4"}, IDLE, undo, {"move": "d2d4"}, IDLE, undo]
        steps = self.tidy({"keys": "POS"}, {"wait": "20s"}, {"power": "usb"}, *opening * 2)
        self.assertTrue(any("at" in step for step in steps))

    def test_a_recording_with_no_input(self):
        [step] = self.tidy(READY)
        self.assertIn("new game", step["wait_for"]["row1"])

    def test_a_flow_that_does_not_pass_is_printed_with_a_warning(self):
        self.write("game.json", self.game.replace("weak batteries", "poor batteries"))
        result = self.sim("tidy", "game.json", status=1)
        self.assertIn("poor batteries", result.stdout)
        self.assertIn("does not pass", result.stderr)

    def test_what_is_no_recording_is_refused(self):
        image = self.write("image.json", self.game.replace('"ct800-sim ', '"image '))
        edited = self.write("edited.json", self.game.replace('"press": "D4"', '"keys": "D4"'))
        for name, cause in ((self.script(READY), "is no recording"), ("none.json", "No such file"),
                            (image, "--image"), (edited, "none that a recorder writes")):
            result = self.sim("tidy", name, status=2)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
