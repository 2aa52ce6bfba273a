"""The base of the window's tests: one X server for a class, and a fresh home for each test."""

import json
from pathlib import Path

from desktop import Display, Window
from program import PROGRAM, ProgramTest

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"
AFTER_E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w"


class WindowTest(ProgramTest):
    screen = "1280x720"

    @classmethod
    def setUpClass(cls):
        cls.display = Display(cls.screen)
        cls.addClassCleanup(cls.display.close)

    def setUp(self):
        super().setUp()
        leaks = Path(__file__).resolve().with_name("library_leaks.txt")
        self.env["LSAN_OPTIONS"] = f"suppressions={leaks}:print_suppressions=0"

    @property
    def data(self):
        return self.folder / ".local/share/ct800-sim"

    def launch(self, *arguments, **options):
        window = Window(self.display, [PROGRAM, *arguments], self.folder, self.env, **options)
        self.addCleanup(window.kill)
        return window.find()

    def play(self, *arguments, speed="max", **options):
        """Opens the window, and waits until the device has started."""
        window = self.launch("play", "--seed", 1, "--speed", speed, *arguments, **options)
        window.wait(lambda frame: frame["fen"] and not frame["busy"])
        return window

    def play_both_sides(self, *arguments, **options):
        """No test with two players depends on what the engine would choose."""
        if not (self.folder / "both.ct800").exists():
            keys = "MENU E5 A1 RIGHT RIGHT EN MENU EN"
            (self.folder / "both.json").write_text(json.dumps({"steps": [{"keys": keys}]}))
            self.sim("run", "both.json", "--backup", "both.ct800")
        window = self.play("--backup", "both.ct800", *arguments, **options)
        window.wait_settled("White to move")
        return window

    def play_first_game(self, *arguments):
        """Of a file with several, whose list is in the way."""
        window = self.play(*arguments)
        window.click("close sheet")
        return window

    def close(self, window):
        """Closes it as a user does, and returns what it printed."""
        window.keys("ctrl+q")
        status, errors = window.wait_for_exit()
        self.assertEqual(status, 0, errors)
        return errors

    def kept_games(self):
        """The moves of each file in games/."""
        return sorted(path.read_text().split("\n\n")[1] for path in self.data.glob("games/*"))

    def steps(self, name):
        return json.loads((self.folder / name).read_text())["steps"]

    def pressed(self, name):
        return [step["press"] for step in self.steps(name) if "press" in step]
