"""The real window of the Windows program, under Wine."""

import json
import shutil
import subprocess
import time
import unittest

from desktop import PATIENCE, Frame, Window, wait_until
from dropping import drop_file
from program import PROGRAM, SOURCE
from window_test import AFTER_E4, AFTER_E5, WindowTest
from wine import DRIVE_C, IMAGE, UNPACKED, restart_wine, windows_path

[APPLICATION_DATA] = (path for path in DRIVE_C.glob("users/*/AppData/Roaming")
                      if "Public" not in path.parts)


class WineWindow(Window):
    """Windows has no /dev/stdout, so the frames come through a file."""

    def __init__(self, display, command, folder, env):
        self.watch_path = folder / f"watch-{time.monotonic_ns()}.jsonl"
        self.watch_path.touch()
        super().__init__(display, command, folder, env)

    def read_frames(self):
        with self.watch_path.open("rb") as file:
            line = b""
            while (more := file.readline()) or self.process.poll() is None:
                line += more
                if line.endswith(b"\n"):
                    self.frames.append(Frame(json.loads(line)))
                    line = b""
                elif not more:
                    time.sleep(0.005)


class UnderWine(WindowTest):
    data = APPLICATION_DATA / "ct800-sim"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        restart_wine(DISPLAY=cls.display.name)
        cls.addClassCleanup(restart_wine)

    def setUp(self):
        super().setUp()
        shutil.rmtree(self.data, ignore_errors=True)

    def launch(self, *arguments):
        window = WineWindow(self.display, [PROGRAM, *arguments], self.folder, self.env)
        self.addCleanup(window.kill)
        return window.find()

    def test_a_move_is_answered_and_kept_in_the_users_folder(self):
        window = self.play()
        window.move("e2e4", by_dragging=True)
        window.wait(lambda frame: frame["fen"].split()[1::4] == ["w", "2"] and not frame["busy"])
        self.close(window)
        self.assertRegex(self.kept_games()[0], r"^1\. e4 \w+ \*")
        self.assertIn("1. e4", self.sim("inspect", self.data / "backup.ct800").stdout)
        [recording] = self.data.glob("recordings/*.json")
        self.sim("run", recording)

    def test_the_backup_file_of_format_1(self):
        shutil.copy(SOURCE / "tests/compatibility/backup-1.ct800", self.folder)
        window = self.play("--backup", "backup-1.ct800")
        window.keys("m", "b", "a")
        window.wait_position("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b")

    def test_a_flash_image(self):
        window = self.play("--image", IMAGE)
        window.type_moves("e2e4")
        window.wait(lambda frame: frame["fen"].split()[1::4] == ["w", "2"])

    def test_two_windows_keep_their_own_files(self):
        first = self.play_both_sides()
        first.move("e2e4")
        second = self.play("--backup", "both.ct800")
        second.wait_text("error", "in use")
        second.keys("ctrl+l")
        second.wait_position(AFTER_E4)
        second.move("e7e5")
        self.close(second)
        first.kill()
        self.assertIn("1. e4 *", self.sim("inspect", "both.ct800").stdout)
        self.assertIn("1. e4 e5 *", self.sim("inspect", "both.ct800.2").stdout)

        third = self.play("--backup", "both.ct800")
        self.assertEqual(third.frame().text("error"), "")
        self.close(third)
        self.assertEqual(list(self.folder.glob("*.lock")), [])

    def test_a_dropped_file(self):
        path = self.folder / "Eröffnung 象棋.pgn"
        path.write_text("1. e4 e5 *")
        window = self.play()
        drop_file(self.display.name, window.id, path)
        window.wait_position(AFTER_E5)

    def test_a_path_as_explorer_copies_it(self):
        (self.folder / "my game.pgn").write_text("1. e4 e5 *")
        window = self.play()
        window.click("Open")
        window.write(f'"{windows_path(self.folder)}\\my game.pgn"\n')
        window.wait_position(AFTER_E5)

    def test_the_clipboard(self):
        window = self.play_both_sides()
        self.display.set_clipboard('[White "Zoë"]\n\n1. e4 *\n')

        def has_pasted():  # Wine fetches X's clipboard in its own time
            window.keys("ctrl+v")
            time.sleep(0.5)
            return window.frame()["fen"].startswith(AFTER_E4)

        wait_until(has_pasted, window.describe)
        self.assertIn("Zoë", window.wait_position(AFTER_E4).text("title"))
        window.click("Save", "Copy FEN")
        wait_until(lambda: self.display.clipboard().startswith(AFTER_E4), self.display.clipboard)

    def test_the_file_chooser_reaches_another_drive_and_adds_to_a_file(self):
        folder = DRIVE_C / "Meine Züge"
        folder.mkdir(exist_ok=True)
        self.addCleanup(shutil.rmtree, folder)
        (folder / "Club.pgn").write_text("1. e4 *\n")
        window = self.play_both_sides()
        window.click("Open")
        while (shown := window.wait_text("folder", "Z:\\").text("folder")) != "Z:\\":
            window.click("Up")
            window.wait(lambda frame: frame.text("folder") != shown)
        window.click("C:\\", "Meine Züge")
        window.wait_text("folder", "C:\\Meine Züge")
        window.click("Club.pgn")
        window.wait_position(AFTER_E4)
        window.move("e7e5")
        window.click("Save", "Club.pgn", "Add to file")
        window.wait_text("notice", "Added to C:\\Meine Züge\\Club.pgn")
        self.assertRegex((folder / "Club.pgn").read_text(), r"(?s)^1\. e4 \*\n\n\[.*1\. e4 e5 \*")

    def double_click(self, arguments):
        """Returns the process, and the only window that it shows."""
        process = subprocess.Popen(
            [PROGRAM.with_name("double-click"), f"ct800-sim.exe {arguments}"], cwd=self.folder,
            env={**self.env, "DISPLAY": self.display.name, "WINEPATH": windows_path(UNPACKED)},
            stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        [window] = wait_until(
            lambda: self.display.run("xdotool", "search", "--onlyvisible", "--name", ".",
                                     check=False).split(), lambda: "no window has opened")
        self.assertEqual(self.display.run("xdotool", "getwindowname", window), "CT800\n")
        return process, window

    def strike_until_it_ends(self, process, window, key):
        def has_ended():
            self.display.run("xdotool", "windowfocus", window, "key", key, "sleep", 0.2,
                             check=False, stderr=subprocess.DEVNULL)
            return process.poll() is not None
        wait_until(has_ended, lambda: f"{key} did not end it")
        return process.wait(PATIENCE)

    def test_a_double_click_opens_the_window_alone(self):
        self.assertEqual(self.strike_until_it_ends(*self.double_click(""), "ctrl+q"), 0)
        self.assertEqual(len(list(self.data.glob("recordings/*.json"))), 1)

    def test_after_a_double_click_a_refusal_is_shown_in_a_box(self):
        process, box = self.double_click("missing.pgn")
        self.assertEqual(self.strike_until_it_ends(process, box, "Return"), 2)
        self.assertFalse(self.data.exists())


if __name__ == "__main__":
    unittest.main()
