"""The chessboard, its buttons and the analysis."""

import json
import re
import unittest

from window_test import AFTER_E4, WindowTest

# A set-up that hardly depends on what Black does, then waiting moves.
PLAN = "g1f3 g2g3 f1g2 e1g1 d2d3 b1d2 c2c3 a2a3 h2h3 d1c2 f1e1 a1b1 b2b3".split()


class Companion(WindowTest):
    def legal_moves(self, fen):
        answer = self.sim("uci", stdin=f"position fen {fen}\ngo perft 1\n").stdout
        return re.findall(r"^([a-h][1-8][a-h][1-8]): ", answer, re.MULTILINE)

    def test_a_new_users_first_game(self):
        window = self.play(speed=20)
        window.click("New game", "1s", "Start")
        window.wait(lambda frame: not frame.items_named("Start") and not frame["busy"])
        played, positions = [], []
        for number in range(10):
            positions.append(window.wait_settled("Your move")["fen"])
            legal = self.legal_moves(positions[-1])
            played.append(next((m for m in PLAN if m in legal and m not in played), legal[0]))
            window.move(played[-1], by_dragging=number % 2 == 1)
        self.assertIn("e1g1", played)
        window.wait_settled("Your move")
        window.click("Take back")
        window.wait_position(positions[-1])

        window.click("Hints")
        window.wait_text("badge", "1")
        window.click("Hints", "Study", "What if")
        window.wait_text("headline", "Try a move")
        window.click(played[-1][:2], played[-1][2:])
        self.assertIn("1", window.wait(lambda frame: "A" in frame.values("badge")
                                       and not frame["busy"]).values("badge"))
        self.assertEqual(self.close(window), "")

        window = self.play()
        window.click("Continue")
        window.wait_position(positions[-1])
        window.click("Save", "Copy PGN")
        window.wait_shown("notice", "Copied")
        pgn = self.display.clipboard()
        self.assertRegex(pgn, r'(?s)\[Black "CT800"\].*1\. Nf3 .*O-O.*9\.\s\S+\s\S+\s\*')

    def test_targets_check_flip_and_undo(self):
        window = self.play_both_sides()
        window.click("g1")
        frame = window.wait(lambda frame: frame.items_named("target"))
        self.assertEqual([target["box"] for target in frame.items_named("target")],
                         [frame.items_named(square)[0]["box"] for square in ("f3", "h3")])
        window.drag("g1", "g4")
        window.wait(lambda frame: not frame.items_named("target"))
        window.keys("a", "2")  # half a move on the keypad does not get in the way
        for move in "e2e4", "f7f5", "d1h5":
            window.move(move)
        frame = window.wait_settled("Black to move, in check")
        self.assertEqual(frame.items_named("check")[0]["box"], frame.items_named("e8")[0]["box"])
        corner = frame.items_named("a1")[0]["box"]
        window.click("Flip")
        window.wait(lambda frame: frame.items_named("h8")[0]["box"] == corner)
        window.keys("Left")
        self.assertEqual(window.wait_position(AFTER_E4).text("h5"), " ")
        window.move("d7d5")
        window.move("e4d5")
        self.assertEqual(window.wait_text("white lead", "+1").text("black lead"), "")

    def test_the_promotion_picker(self):
        (self.folder / "pawn.fen").write_text("7k/P7/8/8/8/8/7p/K7 w - - 0 1")
        window = self.play("pawn.fen")
        window.wait_text("notice", "Loaded")
        window.click("a7", "a8", "knight")
        window.wait_position("N6k/8/8/8/8/8/7p/K7 b")
        window.drag("h2", "h1")
        window.click("rook")
        window.wait_lcd("h2-h1R+")

    def test_the_board_says_why_it_cannot_act(self):
        window = self.play_both_sides()
        window.click("Take back")
        window.wait_shown("notice", "no full move to take back")
        window.keys("m")
        window.wait_text("headline", "menu")
        window.click("e2")
        window.wait_shown("notice", "in its menu")
        window.click("Leave")
        self.assertEqual(window.wait_settled("White to move").text("notice"), "")
        window.click("switch off", "New game", "Start")
        window.wait_shown("notice", "no power")

    def test_a_game_to_mate_and_a_new_one_as_black(self):
        window = self.play_both_sides(speed=10)
        window.type_moves("f2f3 e7e5 g2g4 d8h4")
        window.wait_settled("Black wins: checkmate")
        bottom = window.frame().items_named("a1")[0]["box"]
        window.click("New game", "Black", "Start")
        frame = window.wait(lambda frame: " b " in frame["fen"] and not frame["busy"])
        self.assertEqual(frame.text("headline"), "Your move")
        self.assertEqual(frame.items_named("h8")[0]["box"], bottom)
        self.assertEqual(self.kept_games(), ["1. f3 e5 2. g4 Qh4# 0-1"])

    def test_a_resignation_can_be_declined_or_accepted(self):
        (self.folder / "lost.fen").write_text("4k3/pp6/8/8/8/8/PP6/RQ2K2R b - - 0 30")
        for answer, headline in ("Play on", "Your move"), ("Accept", "You win: black resigns"):
            window = self.play("lost.fen", "--backup", f"{answer}.ct800")
            window.wait_text("notice", "Loaded")
            window.click("CT800 moves")
            window.wait_settled("The CT800 resigns")
            window.click(answer)
            window.wait_settled(headline)
            self.close(window)

    def test_playing_on_from_a_lost_game_keeps_the_opponent(self):
        (self.folder / "ladder.fen").write_text("7k/8/8/8/r7/1r6/8/7K b - - 0 1")
        window = self.play("ladder.fen")
        window.wait_text("notice", "Loaded")
        window.click("CT800 moves")
        fen = window.wait_settled("Your move")["fen"]
        window.move("h1g1")
        window.wait_settled("You lose: checkmate")
        window.click("CT800 moves")
        window.wait_shown("notice", "The game is over: white is mated.")
        window.click("◀", "◀", "Play on from here")
        self.assertEqual(window.wait_position(fen).text("headline"), "Your move")

    def test_a_new_game_keeps_a_saved_one_that_was_not_continued(self):
        window = self.play_both_sides(speed=10)
        window.move("e2e4")
        self.close(window)
        window = self.play_both_sides(speed=10)
        window.click("New game", "Start")
        window.wait_text("notice", "is kept in")
        [kept] = (self.data / "games").glob("*.pgn")
        self.assertIn("1. e4 *", kept.read_text())
        window.move("d2d4")
        window.wait(lambda frame: not frame.items_named("notice"))

    def test_each_analysis_function(self):
        (self.folder / "fork.fen").write_text("r3k3/8/8/3N4/8/8/1p5P/1N2K3 w - - 0 1")
        window = self.play("fork.fen")
        fen = window.wait_text("notice", "Loaded")["fen"]
        window.keys("F5")
        window.wait_text("state", "White")
        window.keys("alt+F5")
        self.assertGreater(len(window.wait_text("best line", "1. Nc7+").values("term")), 2)
        window.keys("ctrl+m")
        window.wait_text("territory", "black")
        window.keys("ctrl+m", "ctrl+m", "ctrl+h")
        frame = window.wait(lambda frame: frame.values("rated move")[:1] == ["Nc7+"])
        self.assertEqual(frame.values("territory"), [])
        window.keys("ctrl+h", "alt+m")
        window.wait_text("enquiry", "Nc7+")
        window.click("h2", "h3")
        window.wait(lambda frame: frame.text("enquiry").startswith("h3"))
        window.keys("alt+i")
        window.click("d5", "c7", "e8", "d7")
        frame = window.wait(lambda frame: "B" in frame.values("badge") and not frame["busy"])
        self.assertLessEqual(set(frame.values("badge")), set("AB123"))  # none like a square
        self.assertEqual((frame.values("rated move")[0], frame.text("d7")), ("Nxa8", "k"))
        window.click("Other move", "h2", "h4")
        self.assertEqual(window.wait_text("badge", "C").text("d5"), "N")
        places = {tuple(item["box"]) for frame in window.frames
                  for item in frame.items_named("Other move")}
        self.assertEqual(len(places), 1)
        self.assertEqual(window.frame()["fen"], fen)

    def test_a_recording_is_the_same_with_hints_and_what_if_on(self):
        # A script presses the keys, since no two runs by hand have the same timing.
        steps = [{"wait": "90s"}, {"move": "a2a3"}, {"wait": "3s"}, {"keys": "GO", "now": True},
                 {"wait": "20s"}]
        (self.folder / "game.json").write_text(json.dumps({"steps": steps}))

        def record(name, with_analysis):
            window = self.launch("run", "game.json", "--window", "--record", name)
            window.wait_settled("Your move")
            if with_analysis:
                window.keys("ctrl+p", "ctrl+h", "alt+i")
                window.wait_text("headline", "Try a move")
                window.click("d2", "d4")
                window.wait_text("what if", "1. d4")
                window.keys("ctrl+p")
            window.click("Bench", "100×")
            self.assertEqual(window.wait_for_exit()[0], 0)
            return (self.folder / name).read_text()

        self.assertEqual(record("with.json", True), record("without.json", False))
        self.assertIn("a2-a3", (self.folder / "with.json").read_text())
        self.sim("run", "with.json")


if __name__ == "__main__":
    unittest.main()
