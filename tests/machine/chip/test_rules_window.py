"""The window counts and lists the rules of the real hardware that an image has broken."""

import unittest

from rule_images import image_that_breaks
from window_test import WindowTest


class Warnings(WindowTest):
    def start(self, choice):
        (self.folder / "image.elf").write_bytes(image_that_breaks(choice))
        window = self.launch("play", "--image", "image.elf")
        window.wait_lcd("done")
        return window

    def test_a_warning_is_counted_and_listed_with_its_line(self):
        window = self.start("adc-off")
        window.click("1 hardware warning")
        frame = window.wait_text("adc-off", "The real ADC would not convert.")
        self.assertRegex(frame.text("place"),
                         r"^ADC1_CR2 .* measure_supply \(rule_breaker.c:\d+\)$")
        self.close(window)

    def test_a_note_shows_only_on_the_bench(self):
        window = self.start("overclock")
        self.assertFalse([item for item in window.frame()["items"] if "hardware" in item["name"]])
        window.keys("F8")
        window.click("1 hardware note")
        window.wait_text("overclock", "240 MHz")
        self.close(window)


if __name__ == "__main__":
    unittest.main()
