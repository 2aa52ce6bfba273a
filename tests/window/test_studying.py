"""The review, Enquire, setting up a position, and Find mate."""

import unittest

from window_test import WindowTest

SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
MORPHYS_PROBLEM = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"


class Studying(WindowTest):
    def load(self, text):
        (self.folder / "game.pgn").write_text(text)
        window = self.play("game.pgn")
        window.wait_text("notice", "Loaded")
        return window

    def reviewed(self, window):
        return window.wait(lambda frame: frame.items_named("tally") and not frame["busy"])

    def test_a_review_by_mouse_with_a_second_try_is_saved(self):
        window = self.load(SCHOLARS_MATE)
        fen = window.frame()["fen"]
        window.click("Review")
        self.assertIn("??", self.reviewed(window).values("mark"))
        window.click("Next mistake")
        frame = window.wait_text("judgement", "Nf6")
        self.assertRegex(frame.text("judgement"), "blunder.*mate.*Best is")
        self.assertEqual((frame.text("badge"), frame.text("score")), ("??", "#1"))
        better = frame.text("better")
        window.click("Try again")
        self.assertEqual(window.wait_text("headline", "for Black").values("better"), [])
        window.click("a7", "a6")
        self.assertNotIn("Best", window.wait_text("retry", "Not yet").text("judgement"))
        window.click(better[:2], better[2:])
        self.assertEqual(window.wait_text("retry", "Well done")["fen"], fen)
        window.xdotool(*window.pointing_at("graph", 0.01), "click", 1)
        window.wait_text("headline", "At the start")

        window.click("Save")
        window.write("lesson\n")
        window.wait_text("notice", "Saved as")
        self.assertRegex((self.folder / "lesson.pgn").read_text(), r"(?s)%eval.*Nf6\s+\$4.*\(3")
        window.click("Save", "With the review", "Copy PGN")
        window.wait_shown("notice", "Copied")
        self.assertIn(SCHOLARS_MATE, self.display.clipboard())

    def test_a_review_by_keyboard_with_the_answers_hidden(self):
        window = self.load(SCHOLARS_MATE)
        window.keys("F6")
        self.reviewed(window)
        window.click("Hide answers")
        window.keys("n")
        frame = window.wait_text("judgement", "blunder")
        self.assertNotIn("Best", frame.text("judgement") + frame.text("better"))
        window.keys("t", "g", "7", "g")
        window.wait_text("headline", "Try g7g")
        window.keys("6", "Return")
        window.wait_text("retry", "Well done")
        window.keys("t")
        window.wait_text("judgement", "Best is")
        window.keys("Left", "Left")
        self.assertIn("Q", window.wait_text("headline", "After 2... Nc6")["fen"].split("/")[1])
        window.keys("ctrl+Return")
        window.wait_settled("White to move")
        window.type_moves("a2a3")
        window.wait(lambda frame: frame.text("a3") == "P" and not frame.items_named("graph"))

    def test_enquire_judges_the_move_that_was_played(self):
        window = self.load(SCHOLARS_MATE)
        window.keys("alt+m")
        self.assertEqual(window.wait_text("enquiry", "Qxf7#").values("badge"), ["★"])
        window.keys("Left")
        frame = window.wait(lambda frame: "Nf6" in frame.text("enquiry") and not frame["busy"])
        self.assertEqual(frame.values("badge"), ["??"])
        window.keys("F2")
        window.wait(lambda frame: not frame.items_named("enquiry"))

    def test_a_problem_is_set_up_by_mouse_and_solved(self):
        window = self.play()
        window.click("Study", "Set up", "Empty board", "Done")
        window.wait_shown("notice", "White has no king yet")
        for piece, square in ("K", "h1"), ("k", "a8"), ("b", "b8"), ("R", "a1"), ("Q", "d4"):
            window.drag(f"tray {piece}", square)
        window.drag("h1", "c8")
        window.drag("d4", "headline")
        window.click("tray p", "a7", "b7", "h5", "h5", "tray P", "b6", "Find mate")
        frame = window.wait_settled("White mates in 2")
        self.assertEqual(frame["fen"], MORPHYS_PROBLEM)
        self.assertRegex(frame.text("mate"), r"^1\. Ra6 .* 2\. .*#$")
        self.assertEqual(frame.values("badge"), ["1", "1", "2"])
        window.click("▶")
        window.wait_text("a6", "R")
        window.click("▶|")
        window.wait_text("headline", "Checkmate")
        window.click("Find mate", "CT800 moves")  # the device is out of its solver's mode
        window.wait(lambda frame: frame.shows("Ra1-a6"))

    def test_a_position_is_typed_with_its_rights(self):
        window = self.play()
        window.keys("ctrl+e", "Tab", "Return")  # Empty board
        window.write("Ke1 Rh1 Ra1 Pe5 pd5 ke7 ke8 Qe4 xe4")
        window.wait(lambda frame: frame.text("e8") == "k" and frame.text("entry") == ""
                    and frame.text("e4") == " ")
        window.keys(*["Tab"] * 5, "space", *["Tab"] * 3, "space")
        window.wait_text("En passant on d6", "on")
        window.keys(*["shift+Tab"] * 8, "Return")
        window.wait_position("4k3/8/8/3pP3/8/8/8/R3K2R w K d6")

    def test_find_mate_in_ones_own_game_leaves_its_moves_and_its_review(self):
        window = self.play_both_sides(speed=20)
        window.keys("ctrl+n", "Tab", "Right", "Return")
        window.wait_text("white clock", "30:00")
        window.type_moves("f2f3 e7e5 g2g4 a7a6")
        window.wait(lambda frame: frame.text("a6") == "p" and not frame["busy"])
        window.keys("ctrl+shift+m")
        window.wait_shown("notice", "would end this game's clocks")
        window.keys("ctrl+g")
        window.click("Review")
        self.reviewed(window)
        window.click("2. g4", "Find mate")
        frame = window.wait_settled("Black mates in 1")
        self.assertTrue(frame.items_named("2... a6") and frame.items_named("graph"))
        self.assertEqual(self.kept_games(), ["1. f3 e5 2. g4 a6 0-1"])

    def test_find_mate_says_how_far_it_has_looked_and_can_be_stopped(self):
        window = self.load("1. e4 e5 *")
        window.keys("ctrl+shift+m")
        window.wait(lambda frame: frame.text("job")[-1:] > "2" or "no mate" in frame.text("notice"))
        window.keys("Escape")
        window.wait_text("notice", "no mate in")
        window.wait_settled("White to move")
        window.move("g1f3")


if __name__ == "__main__":
    unittest.main()
