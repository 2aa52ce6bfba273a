#!/usr/bin/env python3
"""Renews the pictures in docs/images from the built program. Needs ImageMagick too."""

import subprocess
import tempfile
from pathlib import Path

from desktop import SOURCE, Display, open_window

IMAGES = SOURCE / "docs" / "images"
OPENING = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Nxe4 6. d4 b5 7. Bb3 d5 8. dxe5 *"


def photograph(window, name):
    window.xdotool("mousemove", 0, 0)
    window.wait(lambda frame: not frame["busy"])
    with tempfile.NamedTemporaryFile(suffix=".png") as picture:
        window.photograph(picture.name)
        subprocess.run(["convert", picture.name, "-strip", "-quality", "95", IMAGES / name],
                       check=True)


def main():
    IMAGES.mkdir(exist_ok=True)
    with (tempfile.TemporaryDirectory() as home, Display() as display,
          open_window(display, Path(home), "--seed", 1) as window):
        window.wait_settled("Your move")
        display.set_clipboard(OPENING)
        window.click("Paste", "dismiss", "CT800 moves")
        window.wait_settled("Your move")
        window.click("Hints")
        window.wait_text("badge", "1")
        window.wait_settled("Your move")
        photograph(window, "window.png")

        window.click("Hints", "Bench", "Dip")
        for volts in 1.28, 1.2, 1.12, 1.04:  # the pauses give the plot its steps
            window.xdotool("sleep", 4, *window.pointing_at("voltage", (volts - 0.8) / 0.7),
                           "click", 1)
        window.wait_lcd("weak batteries")
        window.xdotool("sleep", 3)
        photograph(window, "bench.png")


if __name__ == "__main__":
    main()
