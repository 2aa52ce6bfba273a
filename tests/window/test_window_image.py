"""Flash images in the window."""

import json
import shutil
import struct
import unittest
import zlib

from program import PROGRAM
from window_test import WindowTest

OUR_IMAGE = PROGRAM.parent / "arm" / "ct800.bin"
IMAGE_BYTES = 393216


class Images(WindowTest):
    def test_our_image_plays_by_the_board_and_keeps_its_own_backup(self):
        window = self.play("--image", OUR_IMAGE, "--record", "game.json")
        window.wait_settled("Your move")
        window.move("e2e4")
        self.assertTrue(window.wait_settled("Your move").shows("  1.  e2-e4"))
        self.close(window)
        self.assertEqual([path.name[:6] for path in self.data.glob("*.ct800")], ["image-"])
        self.sim("run", "game.json", "--image", OUR_IMAGE)

    def test_a_firmware_is_chosen_by_mouse_and_remembered(self):
        shutil.copy(OUR_IMAGE, self.folder / "mine.bin")
        (self.folder / "cut.bin").write_bytes(b"\0" * 3)
        window = self.play("--record", "first.json")
        window.click("Options", "Firmware", "cut.bin")
        window.wait_text("error", "cut.bin")
        window.keys("ctrl+shift+o")
        window.click("mine.bin")
        window.wait_shown("notice", "now runs mine.bin")
        self.close(window)
        self.sim("run", "first.json")

        def firmware_at_next_start(*clicks):
            window = self.play("--record", "next.json")
            for name in clicks:
                window.keys("ctrl+shift+o")
                window.click(name)
                window.wait_shown("notice", "now runs")
            errors = self.close(window)
            return json.loads((self.folder / "next.json").read_text())["firmware"], errors

        built_in = json.loads((self.folder / "first.json").read_text())["firmware"]
        self.assertNotEqual(firmware_at_next_start()[0], built_in)
        (self.folder / "mine.bin").rename(self.folder / "away")
        firmware, errors = firmware_at_next_start("Built-in firmware")
        self.assertEqual(firmware, built_in)
        self.assertRegex(errors, "mine.bin.*runs instead")
        self.assertEqual(firmware_at_next_start(), (built_in, ""))

    def test_the_board_says_when_an_image_announces_nothing(self):
        stack, start, sleep, loop_back = 0x20010000, 0x08000009, 0xBF30, 0xE7FD
        body = struct.pack("<IIHH", stack, start, sleep, loop_back).ljust(IMAGE_BYTES - 4, b"\xFF")
        (self.folder / "mute.bin").write_bytes(body + struct.pack(">I", zlib.crc32(body)))
        window = self.launch("play", "--image", "mute.bin", "--speed", 10)
        window.wait_text("headline", "cannot be followed")
        window.click("New game", "Start")
        window.wait_shown("notice", "cannot be followed")
        self.close(window)


if __name__ == "__main__":
    unittest.main()
