#!/usr/bin/env python3
"""Renews the pictures in docs/images from the built program. Needs ImageMagick too."""

import subprocess
import tempfile
from pathlib import Path

from desktop import SOURCE, Display, open_window

IMAGES = SOURCE / "docs" / "images"
MOVES = "e2e4 g1f3 f1c4 d2d3 e1g1 b1c3 h2h3".split()
IMMORTAL_GAME = """[Event "London"] [Date "1851.06.21"] [White "Anderssen"] [Black "Kieseritzky"]
1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6
10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2
18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0"""
MORPHYS_PROBLEM = "Kc8 Ra1 Pb6 ka8 bb8 pa7 pb7"


def photograph(window, name):
    window.xdotool("mousemove", 0, 0)
    window.wait(lambda frame: not frame["busy"])
    with tempfile.NamedTemporaryFile(suffix=".png") as picture:
        window.photograph(picture.name)
        subprocess.run(["convert", picture.name, "-strip", "-quality", "95", IMAGES / name],
                       check=True)


def play(window):
    window.wait_settled("Your move")
    window.keys("ctrl+n", "Tab", "Home", *["Right"] * 9, "Tab", "Right", "Tab", "Home")
    window.click("5min")
    photograph(window, "new-game.png")
    window.click("Start")
    window.wait_text("black player", "1500")
    for move in MOVES:
        window.wait_settled("Your move")
        window.click(move[:2], move[2:])
        window.xdotool("sleep", 2)
    window.wait_settled("Your move")
    window.click("Hints")
    window.wait_text("badge", "1")
    photograph(window, "window.png")
    window.click("Hints")


def study(window):
    window.display.set_clipboard(IMMORTAL_GAME)
    window.keys("ctrl+v")
    window.wait_text("title", "Anderssen")
    window.click("dismiss", "Review")
    window.wait(lambda frame: frame.items_named("tally") and not frame["busy"])
    window.click("Previous mistake")
    photograph(window, "review.png")

    window.keys("ctrl+b", "ctrl+e", "Delete")
    window.write(MORPHYS_PROBLEM)
    window.click("Find mate")
    window.wait_text("mate", "Ra6")
    photograph(window, "mate.png")
    window.keys("ctrl+b")


def drain_the_batteries(window):
    window.keys("F8", "ctrl+n", "Return")
    window.wait_settled("Your move")
    window.click("dismiss", "Dip")
    for volts in 1.28, 1.2, 1.12, 1.04:  # the pauses give the plot its steps
        window.xdotool("sleep", 4, *window.pointing_at("voltage", (volts - 0.8) / 0.7), "click", 1)
    window.wait_lcd("weak batteries")
    window.xdotool("sleep", 3)
    photograph(window, "bench.png")


def main():
    IMAGES.mkdir(exist_ok=True)
    with (tempfile.TemporaryDirectory() as home, Display() as display,
          open_window(display, Path(home), "--seed", 1) as window):
        play(window)
        study(window)
        drain_the_batteries(window)


if __name__ == "__main__":
    main()
