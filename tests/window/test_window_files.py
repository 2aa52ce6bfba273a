"""Chess files into the window and out of it."""

import gzip
import unittest

from window_test import AFTER_E4, AFTER_E5, START, WindowTest

GAMES = """[Event "Club night"]
[White "North"]
[Black "South"]
[Result "1-0"]

1. e4 {The king's pawn.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[Event "Second"]

1. d4 d5 *
"""
MATED = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b"
QUEENS_PAWNS = "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w"


class ChessFiles(WindowTest):
    def setUp(self):
        super().setUp()
        (self.folder / "games.pgn").write_text(GAMES)

    def paste(self, window, text):
        self.display.set_clipboard(text)
        window.click("Open", "Paste")

    def test_stepping_through_a_game_and_playing_on(self):
        window = self.play_first_game("games.pgn")
        self.assertIn("North", window.wait_position(MATED).text("title"))
        window.click("|◀", "▶")
        frame = window.wait_text("comment", "The king's pawn.")
        self.assertEqual((frame.text("e4"), frame.text("e5")), ("P", " "))
        self.assertTrue(frame["fen"].startswith(MATED))
        window.click("Play on from here")
        window.wait_position(AFTER_E4)
        window.click("3. Qh5", "g7", "g6")  # a move at a later ply of the file plays on there
        window.wait_position("r1bqkbnr/pppp1p1p/2n3p1/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w")
        window.click("Next")
        window.wait_position(QUEENS_PAWNS)
        self.close(window)
        self.assertEqual(self.kept_games(), ["1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 *"])
        self.assertRegex(self.sim("inspect", self.data / "backup.ct800").stdout, r"colour\W+black")

    def test_a_faulty_game_does_not_hide_those_after_it(self):
        (self.folder / "games.pgn").write_text(GAMES.replace(
            '[Event "Second"]', '[Event "Faulty"]\n\n1. e5 *\n\n[Event "Third"]'))
        window = self.play_first_game("games.pgn")
        window.wait_position(MATED)
        for button, position in ("Next", QUEENS_PAWNS), ("Previous", MATED):
            window.click(button)
            window.wait_text("error", "1. e5")
            window.click(button)
            window.wait_position(position)

    def test_a_faulty_first_game_can_be_skipped(self):
        (self.folder / "games.pgn").write_text(GAMES.replace("2. Bc4", "2. Bc5"))
        window = self.play()
        window.click("Open", "games.pgn", "game 1")
        window.wait_text("error", "2. Bc5")
        window.wait_position(START)
        window.keys("alt+Return")
        window.wait_position(QUEENS_PAWNS)

    def test_any_number_of_faulty_games_can_be_passed(self):
        faulty = '[Event "Faulty"]\n\n1. e5 *\n\n'
        (self.folder / "bad.pgn").write_text(faulty + GAMES + "\n" + faulty * 70 + GAMES)
        window = self.play_first_game("bad.pgn")
        self.assertRegex(window.wait_text("error", "game 2").text("error"), r"bad.pgn:3: .*1\. e5")
        window.click("Skip it")
        window.wait_position(MATED)
        window.click("Next")
        window.wait_position(QUEENS_PAWNS)
        for button, offered in ("Next", "game 54"), ("Skip it", "game 74"):
            window.click(button)
            window.wait_text("error", offered)
        window.click("Skip it")
        window.wait_position(MATED)
        self.paste(window, faulty + '[Event "Sound"]\n\n1. e4 *')
        window.click("Skip it")
        window.wait_position(AFTER_E4)
        self.assertEqual(self.kept_games(), ["1. e4 *"])

    def test_a_file_with_one_game_that_is_faulty_is_refused_on_the_command_line(self):
        (self.folder / "bad.pgn").write_text("1. e5 *")
        self.assertIn("1. e5", self.sim("play", "bad.pgn", status=2).stderr)

    def test_a_packed_file_can_be_chosen(self):
        (self.folder / "games.pgn.gz").write_bytes(gzip.compress(GAMES.encode()))
        window = self.play()
        window.click("Open", "games.pgn.gz", "game 1")
        window.wait_position(MATED)

    def test_the_language_can_be_named(self):
        window = self.play("games.pgn", "--language", "German")
        window.wait_text("error", "Bc4")

    def test_a_long_title_takes_a_second_line(self):
        (self.folder / "long.pgn").write_text(GAMES.replace("night", "night, " * 9))
        heights = [self.play(name).wait_text("title", "North").items_named("title")[0]["box"][3]
                   for name in ("games.pgn", "long.pgn")]
        self.assertAlmostEqual(heights[1], 2 * heights[0], delta=1)

    def test_the_file_chooser_and_saving(self):
        (self.folder / "out").mkdir()
        window = self.play()
        window.click("Open", "games.pgn", "game 1")
        window.wait_position(MATED)
        window.click("Save", "out")
        window.wait_text("folder", "/out")
        window.click("Save here")
        window.wait_text("notice", "Saved as")
        [saved] = (self.folder / "out").glob("game-*.pgn")
        self.assertRegex(saved.read_text(), r'(?s)"North".*king\'s pawn.*Qxf7# 1-0')

    def test_pasting_keeps_the_unfinished_game_and_says_where(self):
        window = self.play_both_sides(speed=10)
        window.type_moves("e2e4 e7e5")
        window.wait_position(AFTER_E5)
        self.paste(window, "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40")
        notice = window.wait_text("notice", "Loaded").text("notice")
        [kept] = (path for path in self.data.glob("games/*") if str(path) in notice)
        self.assertIn("1. e4 e5 *", kept.read_text())
        window.click("Save", "Copy FEN")
        window.wait_shown("notice", "Copied")
        self.assertEqual(self.display.clipboard(), "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40")
        window.click("Play", "New game", "Start")  # pasted text is in no file, so it is kept too
        [pasted] = set(self.data.glob("games/*")) - {kept}
        window.wait_text("notice", f"is kept in {pasted}")
        self.assertIn('[FEN "4k3/', pasted.read_text())

    def test_a_pasted_game_is_seen_from_white_and_a_position_from_the_mover(self):
        window = self.play()
        window.click("Study")
        bottom = window.wait_text("Study", "on").items_named("a1")[0]["box"]
        self.paste(window, "4k3/8/8/8/8/8/4P3/4K3 b - -")
        self.assertEqual(window.wait_text("notice", "Loaded").items_named("h8")[0]["box"], bottom)
        self.paste(window, GAMES)
        frame = window.wait_text("notice", "Only its first game")
        self.assertEqual(frame.items_named("a1")[0]["box"], bottom)

    def test_a_file_at_the_start_keeps_the_saved_game(self):
        window = self.play_both_sides(speed=10)
        window.type_moves("e2e4")
        window.wait_position(AFTER_E4)
        self.close(window)
        self.play("--backup", "both.ct800", "games.pgn").wait_text("notice", "is kept in")
        self.assertRegex(self.kept_games()[0], r"1\. e4 \*")

    def test_an_error_names_line_and_move_and_changes_nothing(self):
        window = self.play("--record", "session.json")
        self.paste(window, "1. e4 e5\n2. Ke3 *")
        self.assertRegex(window.wait_text("error", "clipboard:2").text("error"), r"2\. Ke3")
        self.assertTrue(window.frame()["fen"].startswith(START))
        self.assertEqual(self.pressed("session.json"), [])

    def test_the_device_may_end_a_game_before_the_file_does(self):
        window = self.play()
        self.paste(window, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *")
        window.wait_text("notice", "4... Ng8 (repetition)")
        window.click("▶|")
        window.wait_text("e4", "P")

    def test_a_chess_replay_file_shows_its_changing_title(self):
        (self.folder / "OLD.CHX").write_bytes(
            b">First\r\n1 e4 e5\r\n>Second\r\n2 Nf3 Nc6 caf\x82\r\n\x1a")
        window = self.play("OLD.CHX")
        self.assertEqual(window.wait_text("title", "Second").text("comment"), "café")
        window.keys("Home")
        window.wait_text("title", "First")


if __name__ == "__main__":
    unittest.main()
