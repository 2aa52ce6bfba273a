"""The list of a file's games and of the kept ones, and saving under a name."""

import unittest

from window_test import AFTER_E4, WindowTest

GAMES = 20000
WANTED = 17001


def game(number):
    white, moves = ("Müller, Jörg", "1. e4") if number == WANTED else (f"P{number % 97}", "1. d4")
    return (f'[Event "Open"]\n[Date "1997.05.11"]\n[White "{white}"]\n[Black "Q"]\n'
            f'[Result "1/2-1/2"]\n\n{moves} 1/2-1/2\n\n')


class GameList(WindowTest):
    def test_one_game_of_a_large_file_is_found_by_keyboard(self):
        (self.folder / "large.pgn").write_text("".join(map(game, range(1, GAMES + 1))), "utf-8")
        window = self.play()
        window.keys("ctrl+o")
        window.write("LAR\n")
        self.assertEqual(window.wait_text("count", "large.pgn").text("game 1"),
                         "P1 | Q | 1/2-1/2 | 1997.05.11 | Open")
        window.write("muller 1997")
        window.wait_text("count", f"1 of {GAMES} games")
        window.keys("Return")
        window.wait_position(AFTER_E4)
        window.keys("Next")
        window.wait(lambda frame: frame.items_named(f"Game {WANTED + 1}"))
        (self.folder / "other.pgn").write_text(game(1) + game(2))
        window.click("Open", "other.pgn")  # a look at another list
        window.wait_text("count", "other.pgn")
        window.keys("Escape")
        window.click(f"Game {WANTED + 1}")
        window.wait_text("count", f"{GAMES} games")
        window.keys("Tab", "End", "Up", "Return")
        window.wait(lambda frame: frame.items_named(f"Game {GAMES - 1}"))

    def test_kept_games_are_listed_with_the_newest_first(self):
        window = self.play()
        window.keys("ctrl+k")
        window.wait_shown("notice", "No game has been kept yet")
        (self.data / "games").mkdir()
        (self.data / "games/game-2001.pgn").write_text(game(WANTED), "utf-8")
        (self.data / "games/game-2002.pgn").write_text("1. e5 *")
        window.move("d2d4")
        window.click("Open", "Kept games")
        frame = window.wait_text("count", "3 games")
        self.assertRegex(frame.text("game 1"), r"^Player \| CT800 \| \*")
        window.click("game 2")
        window.wait_text("error", "game-2002.pgn:1")
        window.keys("F4", "Down", "Down", "Return")
        window.wait_position(AFTER_E4)

    def test_a_game_is_saved_under_a_name_or_added_and_nothing_is_replaced(self):
        (self.folder / "club").mkdir()
        (self.folder / "club/notes.pgn").write_bytes(b"\x89PNG")
        window = self.play_both_sides(speed=10)
        for move, typed, button in ("e2e4", "club/mine", "Save here"), ("e7e5", "", "Add to file"):
            window.move(move)
            window.keys("ctrl+s")
            if typed:
                window.write(typed)
            else:
                window.click("club", "mine.pgn")
            window.wait_text("name", "mine")
            window.click(button)
            window.wait(lambda frame: not frame.items_named("sheet"))
        self.assertRegex((self.folder / "club/mine.pgn").read_text(),
                         r'(?s)^\[Event .*1\. e4 \*\n\n\[Event .*1\. e4 e5 \*')
        window.keys("ctrl+s")
        window.write("notes\n")
        self.assertTrue(window.wait_text("error", "notes.pgn").items_named("sheet"))
        self.assertEqual((self.folder / "club/notes.pgn").read_bytes(), b"\x89PNG")

    def test_a_name_is_edited_in_its_field(self):
        window = self.play()
        window.keys("ctrl+s")
        self.display.set_clipboard("Jörg\nand a second line")
        window.write("ab")
        window.keys("Left", "ctrl+v", "Left", "Left", "BackSpace", "End", "c", "Home", "Delete")
        window.wait(lambda frame: frame.text("name") == "Jrgbc")
        window.keys("ctrl+a", "Delete", "Return")
        window.wait_shown("notice", "needs a name")


if __name__ == "__main__":
    unittest.main()
