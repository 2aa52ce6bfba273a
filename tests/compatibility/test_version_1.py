"""Files of format version 1, which every later version must open. Never make them anew."""

import shutil
import unittest
from pathlib import Path

from scripting import LOAD, ScriptTest, json_lines

FEN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq"


class Version1(ScriptTest):
    def setUp(self):
        super().setUp()
        for path in Path(__file__).parent.glob("*-1.*"):
            shutil.copy(path, self.folder)

    def test_the_script(self):
        [state] = json_lines(self.sim("run", "script-1.json").stdout)
        self.assertIn("game loaded", state["lcd"][1])

    def test_the_recording(self):
        self.sim("run", "recording-1.json")

    def test_the_backup_file_can_be_inspected(self):
        text = self.sim("inspect", "backup-1.ct800").stdout
        for pattern in (r"disp +70%", r"mode +game in", r"7 played, 2 to redo",
                        r"1\. e4 e5 2\. Nf3 Nc6 3\. Bc4 Bc5 4\. O-O \*"):
            self.assertRegex(text, pattern)

    def test_the_backup_file_plays_on(self):
        self.states(LOAD, {"expect": {"screen": "game loaded", "contrast": 70, "fen": FEN}},
                    {"keys": "EN RIGHT"}, {"expect": {"screen": "5.  d2-d3"}},
                    options=("--backup", "backup-1.ct800"))


if __name__ == "__main__":
    unittest.main()
