"""What the window remembers, and how it fits a small screen."""

import json
import unittest

from window_test import WindowTest


def box(frame, name):
    return frame.items_named(name)[-1]["box"]


class Remembering(WindowTest):
    screen = "1024x600"

    def test_every_view_and_sheet_lies_within_a_small_screen(self):
        window = self.play()
        width, height = window.frame()["size"]
        self.assertTrue(1000 < width <= 1024 and height <= 600 - 32, (width, height))
        for keys, name in (("F3", "Find mate"), ("ctrl+b F2", "Resign"), ("F8", "voltage"),
                           ("F1", "Ctrl+Q"), ("F1 ctrl+n", "Start"), ("Escape F10", "Firmware"),
                           ("Escape ctrl+s", "Save here"), ("Escape ctrl+e", "Done")):
            window.keys(*keys.split())
            frame = window.wait(lambda frame: frame.items_named(name))
            self.assertTrue(frame.items_named("key GO"))
            x, y, w, h = box(frame, name)
            self.assertTrue(x + w < width and y + h < height and h >= 15, (name, x, y, w, h))

    def test_size_view_sound_colours_and_name_last(self):
        window = self.play()
        small_square = box(window.frame(), "e4")[2]
        window.keys("F3", "F10")
        window.write("Anna")
        window.keys("Tab", "Right", "Right", "Tab", "space", *["Tab"] * 3, "Return", "Escape")
        window.resize(980, 540)
        self.close(window)
        self.assertTrue(json.loads((self.data / "window.json").read_text())["muted"])
        window = self.play()
        window.keys("F10")
        frame = window.wait_text("player", "Anna")
        self.assertEqual([frame["size"], *map(frame.text, ("Study", "Blue", "Large board"))],
                         [[980, 540], "on", "on", "on"])
        self.assertGreater(box(frame, "e4")[2], 1.25 * small_square)

    def test_a_faulty_file_is_named_and_left_alone(self):
        self.data.mkdir(parents=True)
        for text, cause in (('{"view": "stduy"}', r"window.json:1:10: .*study"),
                            ('{"player": "%s"}' % ("x" * 256), "longer than 255")):
            (self.data / "window.json").write_text(text)
            window = self.play()
            window.keys("F8")
            self.assertRegex(self.close(window), cause)
            self.assertEqual((self.data / "window.json").read_text(), text)


if __name__ == "__main__":
    unittest.main()
