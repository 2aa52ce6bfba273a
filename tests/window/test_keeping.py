"""What the window keeps on disk: the recording, the backup file and the games."""

import resource
import shutil
import signal
import subprocess
import sys
import unittest

from desktop import Display
from window_test import AFTER_E4, AFTER_E5, START, WindowTest


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


class Keeping(WindowTest):
    def trace_of_replay(self, *arguments):
        self.sim("run", "game.json", "--trace", "trace.jsonl", *arguments)
        return (self.folder / "trace.jsonl").read_text()

    def test_a_recorded_game_replays_alike_everywhere(self):
        window = self.play("--record", "game.json", speed=4)
        window.keys("m", "d", "b", "Left", "Left", "Left", "Return", "m", "Return")  # 180 s a move
        while not window.wait(lambda frame: not frame["busy"]).shows("..."):
            fen = window.wait_settled("Your move")["fen"]
            file = next(file for file in "ahbgcf" if window.frame().text(f"{file}2") == "P")
            window.type_moves(f"{file}2{file}3")
            window.wait(lambda frame: frame["fen"] != fen and not frame["busy"]
                        and (frame.shows("...") or frame.text("headline") == "Your move"))
        window.keys("space")
        fen = window.wait_settled("Your move")["fen"]
        for _ in range(2):  # each start offers the saved game anew
            window.click("switch off", "switch battery", "Continue")
            window.wait_position(fen)
        self.close(window)
        self.assertIn("GO", self.pressed("game.json"))

        plain = self.trace_of_replay()
        self.assertIn(fen, plain)
        window = self.play()  # another saved game in the user's folder
        window.move("d2d4")
        self.close(window)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as load:
            try:
                self.assertEqual(self.trace_of_replay(), plain)
                self.env.update(DISPLAY=self.display.name, SDL_AUDIODRIVER="none")
                self.assertEqual(self.trace_of_replay("--window", "--speed", 30), plain)
            finally:
                load.kill()

    def test_after_kill_9_the_move_is_saved_and_the_recording_replays(self):
        window = self.play_both_sides()
        window.type_moves("e2e4")
        window.wait_lcd("  1.  e2-e4")
        window.kill()
        self.assertIn("1. e4", self.sim("inspect", "both.ct800").stdout)
        [recording] = (self.data / "recordings").glob("*.json")
        self.assertEqual(self.pressed(recording), "E5 B2 E5 D4 EN".split())
        self.sim("run", recording)

    def test_two_windows_keep_their_own_files(self):
        first = self.play_both_sides()
        second = self.play_both_sides()
        second.wait_text("error", "in use")
        second.move("d2d4")
        first.focus()
        first.move("e2e4")
        self.close(first)
        second.focus()
        self.close(second)
        self.assertIn("1. e4", self.sim("inspect", "both.ct800").stdout)
        self.assertIn("1. d4", self.sim("inspect", "both.ct800.2").stdout)
        self.assertEqual(len(list((self.data / "recordings").glob("*.json"))), 2)

    def test_a_damaged_backup_file_is_kept_aside(self):
        (self.folder / "bad.ct800").write_text("CT800BAK")
        window = self.play("--backup", "bad.ct800")
        window.wait_text("error", "kept as")
        window.move("e2e4")
        self.close(window)
        self.assertEqual((self.folder / "bad.ct800.damaged-1").read_text(), "CT800BAK")

    def test_a_manual_save_is_shown_and_closing_asks(self):
        window = self.play_both_sides(speed=10)
        window.keys("m", "b", "b", "Return")
        window.wait_text("flag", "auto-save is off")
        window.keys("ctrl+q")
        window.click("Stay")
        window.wait(lambda frame: not frame.items_named("sheet"))
        window.type_moves("e2e4")
        window.wait_position(AFTER_E4)
        window.keys("ctrl+q")
        window.click("Close anyway")
        self.assertEqual(window.wait_for_exit(), (0, ""))

    def test_a_signal_keeps_the_moves_that_a_manual_save_blocks(self):
        window = self.play_both_sides(speed=10)
        window.keys("m", "b", "b", "Return")
        window.type_moves("e2e4")
        window.wait_position(AFTER_E4)
        window.process.terminate()
        status, errors = window.wait_for_exit()
        [kept] = (self.data / "games").glob("*.pgn")
        self.assertEqual(status, 0)
        self.assertIn(str(kept), errors)

    def test_a_full_disk_is_reported_and_play_goes_on(self):
        window = self.play_both_sides(speed=10, preexec_fn=fill_the_disk)
        window.wait_text("error", "recording is not on the disk")
        window.type_moves("e2e4 e7e5")
        window.wait_text("error", "game is not on the disk")
        window.wait_position(AFTER_E5)
        window.click("New game", "Start")
        window.wait_text("error", "cannot be kept")
        window.click("Replace it anyway")
        window.wait_position(START)
        self.close(window)
        self.sim("inspect", "both.ct800")
        self.assertEqual([path for path in self.data.rglob("*") if path.is_file()], [])

    def test_a_data_folder_that_cannot_be_made_is_reported_and_play_goes_on(self):
        (self.folder / ".local").write_text("in the way, even for root")
        window = self.play()
        window.wait_text("error", ".local")
        window.move("e2e4")
        window.wait_text("error", "cannot be kept")
        window.wait_settled("Your move")
        window.keys("m", "a", "Return")
        window.wait_position(START)
        window.keys("ctrl+q")
        window.click("Save first", "Save here")
        window.wait_text("notice", "Saved as")
        self.close(window)
        [saved] = self.folder.glob("game-*.pgn")
        self.assertIn("1. e4 ", saved.read_text())

    def test_closing_with_a_full_disk_asks_and_leaves_no_empty_file(self):
        window = self.play_both_sides(speed=10, preexec_fn=fill_the_disk)
        window.type_moves("e2e4 e7e5")
        window.wait_position(AFTER_E5)
        window.keys("F12", "ctrl+q")
        window.click("Close anyway")
        self.assertIn("1. e4 e5 *", window.wait_for_exit()[1])
        self.assertEqual([path for path in self.data.rglob("*") if path.is_file()], [])

    def test_a_deleted_data_folder_is_made_again(self):
        window = self.play_both_sides(speed=10)
        window.type_moves("e2e4 e7e5")
        window.wait_position(AFTER_E5)
        shutil.rmtree(self.data)
        self.assertEqual(self.close(window), "")
        self.assertEqual(self.kept_games(), ["1. e4 e5 *"])

    def test_a_game_has_one_file_over_several_starts_until_its_moves_part(self):
        for move in "e2e4", "e7e5", "g1f3":
            window = self.play_both_sides(speed=20)
            if move != "e2e4":
                window.click("Continue")
                window.wait(lambda frame: not frame["fen"].startswith(START))
            window.move(move)
            self.close(window)
        self.assertEqual(self.kept_games(), ["1. e4 e5 2. Nf3 *"])
        window = self.play_both_sides(speed=20)
        window.move("d2d4")  # instead of Continue
        window.wait_shown("notice", "The previous game is kept in")
        self.assertEqual(self.kept_games(), ["1. d4 *", "1. e4 e5 2. Nf3 *"])

    def test_a_kept_game_that_the_user_has_edited_is_left_alone(self):
        window = self.play_both_sides(speed=10)
        window.move("e2e4")
        [kept] = self.data.glob("games/*")
        kept.write_text(kept.read_text().replace("e4", "e4 {mine}"))
        window.move("e7e5")
        self.assertEqual(self.kept_games(), ["1. e4 e5 *", "1. e4 {mine} *"])

    def test_a_hangup_or_a_lost_display_loses_no_move_after_a_manual_save(self):
        with Display() as self.display:
            for moves, end in (("d2d4 d7d5", lambda: window.process.send_signal(signal.SIGHUP)),
                               ("e2e4 e7e5", self.display.close)):
                (self.folder / "both.ct800").unlink(missing_ok=True)
                window = self.play_both_sides(speed=10)
                window.keys("m", "b", "b", "Return")
                window.wait_text("flag", "auto-save is off")
                window.type_moves(moves)
                window.wait(lambda frame: frame["fen"].endswith(" 2"))
                end()
                window.wait_for_exit()
        self.assertEqual(self.kept_games(), ["1. d4 d5 *", "1. e4 e5 *"])


if __name__ == "__main__":
    unittest.main()
