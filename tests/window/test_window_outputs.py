"""The window's own files: its log, and a data folder that is deleted under it."""

import json
import shutil
import unittest

from window_test import WindowTest


class WindowOutputs(WindowTest):
    def test_a_log_replaces_an_earlier_log(self):
        (self.folder / "script.json").write_text(json.dumps({"steps": [{"wait": "1s"}]}))
        self.env.update(DISPLAY=self.display.name, SDL_AUDIODRIVER="none")
        for _ in range(2):
            self.sim("run", "script.json", "--window", "--speed", 10, "--watch", "log")
        self.assertIn("a log of", self.sim("run", "script.json", "--trace", "log", status=2).stderr)

    def test_a_deleted_data_folder_is_made_again(self):
        window = self.play()
        shutil.rmtree(self.folder / ".local")
        window.move("e2e4")
        window.wait_lcd("e2-e4")
        self.close(window)
        self.assertIn("1. e4", self.sim("inspect", self.data / "backup.ct800").stdout)
        [recording] = (self.data / "recordings").iterdir()
        self.sim("run", recording)
        self.assertEqual({path.stat().st_mode & 0o777 for path in (self.data, recording.parent)},
                         {0o700})


if __name__ == "__main__":
    unittest.main()
