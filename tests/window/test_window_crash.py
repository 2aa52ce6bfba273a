"""The window outlives a crash of the firmware, and says where that was."""

import os
import unittest

from desktop import Window
from window_test import WindowTest


class Crash(WindowTest):
    def launch(self, *arguments, **options):
        window = Window(self.display, [os.environ["CT800_PLANTED"], *arguments], self.folder,
                        {**self.env, "CT800_BUG": "null write"}, **options)
        self.addCleanup(window.kill)
        return window.find()

    def test_the_notice_names_the_function(self):
        window = self.play_both_sides()
        window.type_moves("e2e4 e7e5 g1f3")
        window.wait_lcd("g1-f3")
        window.keys("Left")
        window.wait_text("error", "NULL pointer, in write_to_null (planted_bugs.c:")
        window.keys("ctrl+q")
        self.assertEqual(window.wait_for_exit()[0], 3)


if __name__ == "__main__":
    unittest.main()
