"""The bench, and scripts in the window."""

import json
import unittest

from window_test import AFTER_E4, AFTER_E5, WindowTest


class Bench(WindowTest):
    def open_bench(self, *arguments):
        window = self.play_both_sides(*arguments, speed=10)
        window.click("Bench")
        return window

    def test_the_slider_weakens_the_batteries_and_the_test_replays(self):
        window = self.open_bench()
        window.xdotool(*window.pointing_at("voltage", (1.04 - 0.8) / 0.7), "click", 1)
        window.wait_lcd("weak batteries")
        window.wait_text("V a cell", "1.040")
        window.wait_settled("has a message")
        window.click("OK")
        # The pack must not change while the key is still down.
        window.wait(lambda frame: not frame.shows("weak batteries") and not frame["busy"])
        window.click("Fresh pack")
        window.wait_lcd("good again")
        window.click("Save as test", "Save here")
        window.wait_text("notice", "Saved as")
        [test] = self.folder.glob("test-*.json")
        self.assertIn("weak batteries", test.read_text())
        self.sim("run", test)

        window.click("Save as test", "Tidy flow")
        window.click("Save here")
        window.wait(lambda frame: len(list(self.folder.glob("test-*.json"))) == 2)
        [flow] = set(self.folder.glob("test-*.json")) - {test}
        self.assertIn("weak batteries", flow.read_text())
        self.assertNotIn('"press"', flow.read_text())
        self.sim("run", flow)

    def test_old_recordings_are_measured_and_cleared(self):
        folder = self.data / "recordings"
        folder.mkdir(parents=True)
        for name in "recording-1.json", "recording-2.json", "my-bug.json":
            with open(folder / name, "wb") as file:
                file.truncate(35_000_000)
        window = self.play()
        window.wait_text("notice", "2 old recordings take 70.0 MB")
        window.click("Options")
        window.wait_text("recordings", "70.0 MB")
        window.click("Clear", "Delete")
        window.wait_text("notice", "deleted")
        window.click("Options")
        window.wait_text("recordings", "no old recordings")
        self.close(window)
        own, present = sorted(folder.iterdir())
        self.assertEqual(own.name, "my-bug.json")
        self.sim("run", present)

    def test_each_fault_and_the_power_cuts(self):
        window = self.open_bench("--record", "faults.json")
        for button, text in ("Hang", "WDG"), ("Pin", "PIN"), ("SWR", "SWR"), ("Crash", "addr 0x"):
            window.click(button)
            window.wait_lcd(text)
        window.click("ROM", "RAM", "Clock", "O/C", "Cut power", "switch battery")
        window.wait_lcd("RAM ROM CLK")
        window.click("ROM", "RAM", "Clock", "O/C", "Flip backup bit", "Cut power", "switch usb")
        window.wait_settled("White to move")
        window.click("Cut in next save")
        window.type_moves("e2e4")
        window.wait_text("switch off", "on")
        window.click("Lose backup", "switch battery")
        window.wait_settled("Your move")  # the factory's sides again
        self.close(window)
        self.sim("run", "faults.json")

    def test_pause_stops_time_and_keys_wait(self):
        window = self.open_bench()
        window.click("Pause")
        stopped = window.wait_text("flag", "paused").text("time")
        window.type_moves("e2e4")
        window.click("Screenshot")
        frame = window.wait_text("notice", "Saved as")
        self.assertEqual((frame.text("time"), frame.text("e2")), (stopped, "P"))
        [picture] = (self.data / "screenshots").glob("*.png")
        self.assertEqual(picture.read_bytes()[16:24], bytes.fromhex("00000500 000002d0"))
        window.click("Pause")  # its flag goes, and the button beside that stays in place
        self.assertEqual(window.wait_position(AFTER_E4).items_named("dismiss"),
                         frame.items_named("dismiss"))

    def test_after_rewinding_the_recording_stays_true(self):
        window = self.open_bench("--record", "rewound.json")
        window.type_moves("e2e4 c7c5")
        window.wait(lambda frame: frame.shows("c7-c5") and not frame["busy"])
        window.click("Rewind", "before C3")  # the list's last is the earliest
        window.wait_shown("notice", "Rewound")
        window.wait_position(AFTER_E4)
        window.type_moves("e7e5")
        window.wait_position(AFTER_E5)
        self.close(window)
        self.assertEqual(self.pressed("rewound.json"), "E5 B2 E5 D4 EN E5 G7 E5 E5 EN".split())
        self.sim("run", "rewound.json")
        self.assertIn("1. e4 e5", self.sim("inspect", "both.ct800").stdout)

    def test_rewinding_from_flat_batteries_keeps_the_plot_and_the_pause(self):
        window = self.open_bench()
        for volts, headline in (1.04, "has a message"), (0.85, "Flat batteries"):
            window.xdotool(*window.pointing_at("voltage", (volts - 0.8) / 0.7), "click", 1)
            window.wait_settled(headline)
        window.click("Fresh pack")
        window.wait(lambda frame: float(frame.text("V a cell")) > 1.2)
        window.click("Pause", "Rewind", "before another pack")
        window.wait_shown("notice", "Rewound")
        frame = window.wait_settled("Flat batteries")
        self.assertEqual((frame.text("Pause"), frame.text("plot")), ("on", "min 0.85 V"))

    def test_a_script_shows_its_steps_and_hands_over(self):
        steps = [{"keys": "MENU"}, {"press": "D4"}, {"wait": "1s"}, {"release": "D4"},
                 {"keys": "MENU"}]
        (self.folder / "menu.json").write_text(json.dumps({"steps": steps}))
        window = self.launch("run", "menu.json", "--until", 4)
        window.wait_shown("step", "step 3")
        window.wait_shown("key D4", "on")
        window.wait_shown("notice", "yours")
        window.wait_lcd("time menu")
        window.keys("BackSpace")
        window.wait_lcd("main menu")
        self.close(window)

    def test_the_window_says_when_the_host_cannot_keep_up(self):
        window = self.play(speed=10000)
        window.keys("m", "d", "a", "Right", "Right", "Right", "Return", "m", "BackSpace", "space")
        window.wait_text("flag", "time lags")


if __name__ == "__main__":
    unittest.main()
