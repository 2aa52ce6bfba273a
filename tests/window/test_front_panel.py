"""The device in the window: keyboard, mouse, switch, sound and size."""

import array
import unittest

from desktop import wait_until
from window_test import AFTER_E4, AFTER_E5, WindowTest


class FrontPanel(WindowTest):
    def test_the_keyboard_types_a_move(self):
        window = self.play_both_sides()
        window.keys("e", "2", "e")
        window.wait_lcd("  1. e2-e ")
        window.keys("KP_Left", "KP_Enter")  # the number pad's 4, with Num Lock off
        self.assertTrue(window.wait_position(AFTER_E4).shows("  1.  e2-e4"))
        self.assertTrue(any(frame["green"] for frame in window.frames))

    def test_the_mouse_works_keys_and_switch(self):
        window = self.play_both_sides()
        window.click("key E5", "key B2", "key E5", "key D4", "key EN")
        window.wait_lcd("  1.  e2-e4")
        window.click("key MENU")
        window.wait_lcd("main menu")
        window.click("switch off")
        window.wait(lambda frame: not "".join(frame["lcd"]).strip())
        window.click("switch usb")
        window.wait_lcd("new game")

    def test_the_fastest_typing_loses_nothing(self):
        window = self.play_both_sides(speed=10)
        window.type_moves("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6")
        window.wait_position("r1bqk2r/2p1bppp/p1np1n2/1p2p3/4P3/1B3N2/PPPP1PPP/RNBQR1K1 w")

    def test_a_key_is_down_while_held_and_not_after_focus_is_lost(self):
        other = self.play("--backup", "other.ct800")
        window = self.play()
        window.xdotool("keydown", "a")
        self.addCleanup(window.xdotool, "keyup", "a")
        window.wait_text("key A1", "on")
        window.click("switch off", "switch battery")
        window.wait_lcd("KEY")  # the self-test finds it still down
        other.focus()
        window.wait_text("key A1", "off")

    def test_keys_typed_during_the_start_screen_wait(self):
        window = self.launch("play")
        window.type_moves("e2e4")
        window.wait_lcd("  1.  e2-e4")
        window.click("switch off", "switch battery")
        window.wait_text("headline", "starting")
        window.type_moves("d2d4")
        window.wait_lcd("  1.  d2-d4")

    def test_no_key_passes_through_a_sheet(self):
        window = self.play_both_sides(speed=10)
        window.move("e2e4")
        for opener in "F1", "ctrl+n", "F10", "ctrl+o", "ctrl+r", "ctrl+e":
            window.keys(opener, "d", "7", "d", "5", "ctrl+z", "ctrl+g", "Home", opener)
        window.type_moves("e7e5")
        window.wait_position(AFTER_E5)

    def test_layouts(self):
        # By the X codes of the physical keys: where a2a4 and M lie on each keyboard.
        layouts = {"us": (38, 58), "fr": (24, 47), "de": (38, 58), "ru": (38, 58)}
        self.addCleanup(self.display.run, "setxkbmap", "us")
        for layout, (a, m) in layouts.items():
            with self.subTest(layout):
                self.display.run("setxkbmap", layout)
                window = self.play("--backup", f"{layout}.ct800")
                window.keys(a, 11, a, 13)
                window.wait_lcd("  1. a2-a4")
                window.keys(m)
                window.wait_lcd("main menu")
                window.xdotool("keydown", 37, "key", 43, "keyup", 37)  # Ctrl+H
                window.wait_text("Hints", "on")
                window.kill()

    def test_a_search_leaves_the_window_alive_and_go_ends_it(self):
        window = self.play(speed=1)
        window.keys("m", "d", "a", "Right", "Right", "Right", "Return", "m", "BackSpace", "space")
        window.wait_text("headline", "thinking")  # analysis, which would go on for nine hours
        window.keys("F1")
        self.assertIn("Full state", window.wait_text("sheet", "Keyboard").text("Alt+F5"))
        window.keys("Escape", "space")
        window.wait_settled("Black to move")

    def test_the_buzzer_sounds_and_can_be_muted(self):
        sound = self.folder / "sound.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))

        def samples():
            data = sound.read_bytes()
            return array.array("h", data[:len(data) // 2 * 2])

        def wait_for_silence():
            start = len(samples())
            wait_until(lambda: len(now := samples()) > start + 15000 and not any(now[-15000:]),
                       lambda: "the sound goes on")
            return len(samples())

        window = self.play_both_sides()
        wait_for_silence()
        window.click("Options", "Sound")
        window.wait_text("Sound", "off")
        window.click("close sheet")
        muted_from = len(samples())
        window.type_moves("e2e4")
        window.wait_position(AFTER_E4)
        wait_for_silence()
        self.assertFalse(any(samples()[muted_from:]))
        window.keys("F9")
        window.type_moves("e7e5")
        window.wait_position(AFTER_E5)
        wait_until(lambda: max(samples()[muted_from:]) > 1000, lambda: "no click was heard")

    def test_hiding_the_board_leaves_the_device_alone(self):
        window = self.play()
        key = window.frame().items_named("key GO")[0]["box"]
        window.keys("F7")
        frame = window.wait(lambda frame: frame["size"][0] < 500)
        self.assertEqual(frame.items_named("e4"), [])
        self.assertEqual(frame.items_named("key GO")[0]["box"], key)
        window.click("key MENU")
        window.wait_lcd("main menu")

    def test_mistakes_on_the_command_line(self):
        self.assertIn("ct800-sim run", self.sim(status=2).stderr)  # there is no display
        self.assertIn("'max'", self.sim("play", "--speed", "0", status=2).stderr)
        self.assertIn("absent.pgn", self.sim("play", "absent.pgn", status=2).stderr)
        self.assertIn("absent.bin", self.sim("play", "--image", "absent.bin", status=2).stderr)
        self.assertFalse(self.data.exists())


class LargeScreen(WindowTest):
    screen = "3840x2160"

    def test_it_opens_at_twice_the_size_and_nothing_is_cut_off_at_any(self):
        window = self.play_both_sides()
        self.assertEqual(window.frame()["size"], [2560, 1440])
        names = [item["name"] for item in window.frame()["items"]]
        for width, height in (896, 504), (1024, 576), (1100, 900), (1900, 600):
            window.resize(width, height)
            self.assertEqual([item["name"] for item in window.frame()["items"]], names)
        window.move("e2e4")
        window.wait_lcd("e2-e4")


if __name__ == "__main__":
    unittest.main()
