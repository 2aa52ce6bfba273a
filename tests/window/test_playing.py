"""The New game sheet, the clocks, resigning and the next rating."""

import unittest

from window_test import WindowTest


def seconds(frame, side):
    minutes, rest = frame.text(f"{side} clock").split(":")
    return 60 * int(minutes) + int(rest)


class Playing(WindowTest):
    def settings(self):
        return self.sim("inspect", self.data / "backup.ct800").stdout

    def test_a_five_minute_game_at_1500_by_mouse(self):
        window = self.play(speed=3)
        window.click("Options", "player")
        window.write('Anna "Rook" Lee')
        window.click("close sheet", "New game", "Clocks", "5min")
        window.xdotool(*window.pointing_at("scale", 9 / 21), "click", 1)
        frame = window.wait_text("rating", "1500")
        self.assertEqual((frame.text("real CT800"), frame.text("no bonus")), ("2100", "on"))
        window.click("Start")
        window.wait_text("black player", "CT800, 1500")
        frame = window.wait_settled("Your move")
        self.assertEqual([frame.text(name) for name in ("white player", "white clock",
                                                        "black clock")],
                         ['Anna "Rook" Lee', "5:00", "5:00"])
        window.move("e2e4")
        frame = window.wait(lambda frame: seconds(frame, "white") < 299)
        self.assertTrue(frame["lcd"][3].endswith(frame.text("white clock")))
        self.assertTrue(frame["lcd"][2].endswith(frame.text("black clock")))

        window.click("Resign")
        self.assertIn("1500", window.wait_settled("You resigned").text("suggestion"))
        window.click("d2")
        window.wait_shown("notice", "The game is over")
        [kept] = self.data.glob("games/*")
        for tag in (r'White "Anna \"Rook\" Lee"', 'Result "0-1"', 'BlackElo "1500"',
                    'Level "1500"', 'TimeControl "300"'):
            self.assertIn(f"[{tag}]", kept.read_text())
        window.click("Play at 1400")
        window.wait_text("black player", "1400")
        self.assertEqual(window.wait_settled("Your move").text("white clock"), "5:00")
        self.close(window)
        self.assertRegex(self.settings(), r"player bonus\W+off")

    def test_the_sheet_by_keyboard_with_a_bonus_and_a_fallen_flag(self):
        window = self.play(speed=100)
        window.keys("ctrl+n", "Right", "Tab", "Home", "Right", "Down", "Right", "Down", "Home",
                    "Tab", "Tab", "Right", "Return")
        window.wait_text("white player", "CT800, 700")
        frame = window.wait_text("headline", "You lose")
        self.assertEqual((frame.text("black clock"), frame.text("Play at 600")), ("0:00", "off"))
        window.keys("ctrl+c")
        window.wait_shown("notice", "Copied")
        self.assertRegex(self.display.clipboard(),
                         r'(?s)BlackTimeControl "300\+15".*TimeControl "300"')
        window.keys("ctrl+n")
        frame = window.wait_text("rating", "600")
        self.assertEqual([frame.text(name) for name in ("Black", "5min", "+15s")], ["on"] * 3)

    def test_a_resignation_can_be_taken_back_and_both_games_are_kept(self):
        window = self.play_both_sides(speed=10)
        window.keys("ctrl+g")
        window.wait_shown("notice", "no game in progress")
        window.move("e2e4")
        window.keys("ctrl+g")
        self.assertEqual(window.wait_settled("Black resigned").values("suggestion"), [])
        window.click("Play on")
        window.wait_settled("Black to move")
        window.move("e7e5")
        self.assertEqual(self.kept_games(), ["1. e4 1-0", "1. e4 e5 *"])

    def test_a_loaded_game_does_not_change_what_the_sheet_offers(self):
        (self.folder / "one.pgn").write_text("1. e4 e5 *")
        window = self.play("one.pgn")
        window.keys("ctrl+n")
        frame = window.wait_text("sheet", "New game")
        self.assertEqual([frame.text(name) for name in ("White", "10s", "rating")],
                         ["on", "on", "full"])


if __name__ == "__main__":
    unittest.main()
