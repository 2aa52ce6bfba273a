"""With no game known, nothing that needs the game passes."""

import unittest

from scripting import PRINT, READY, ScriptTest

START = "rnbqkbnr/pppppppp"
NO_GAME = "no game is known"
OFF = {"setup": {"power": "off"}}


class UnknownGame(ScriptTest):
    def test_no_check_of_the_position_passes_blind(self):
        for condition in ({"not_fen": START}, {"fen": START}, {"fen": ""}):
            for step in ({"expect": condition}, {"wait_for": condition, "timeout": "1s"},
                         {"never": condition, "for": "1s"}):
                for members in (OFF, {}):  # without power, and still starting
                    with self.subTest(step=step, members=members):
                        self.assertIn(NO_GAME, self.failure(step, **members))

    def test_update_does_not_write_an_empty_position(self):
        before = self.read(self.script({"expect": {"fen": START, "red": True}}, **OFF))
        self.assertIn(NO_GAME, self.sim("run", "script.json", "--update", status=1).stderr)
        self.assertEqual(self.read("script.json"), before)

    def test_export_needs_a_game(self):
        self.assertIn(NO_GAME, self.failure({"export": "a.pgn"}, **OFF))

    def test_waiting_and_watching_go_through_a_start(self):
        [state] = self.states({"wait_for": {"not_fen": "8/8"}}, PRINT)
        self.assertTrue(state["fen"].startswith(START))
        self.states({"never": {"fen": "8/8"}, "for": "3s"},
                    {"power": "usb"}, {"never": {"fen": "8/8"}, "for": "3s"})
        self.assertIn("came true", self.failure({"never": {"fen": START}, "for": "3s"}))

    def test_another_member_can_decide_without_the_game(self):
        self.states({"never": {"fen": START, "powered": True}, "for": "1s"}, **OFF)

    def test_an_expectation_at_switching_on_suggests_waiting(self):
        message = self.failure({"expect": {"screen": "new game"}})
        self.assertRegex(message, "only just been switched on.*wait_for")
        self.assertNotIn("switched on", self.failure(READY, {"expect": {"screen": "old game"}}))


if __name__ == "__main__":
    unittest.main()
