"""What each verb and condition does."""

import os
import time
import unittest

from scripting import AFTER_E4_E5, PRINT, READY, TWO_PLAYERS, ScriptTest, json_lines

# Out of any book, so the computer has to think.
THINKING = [TWO_PLAYERS, {"move": "a2a3 h7h6 h2h3 a7a6 a1a2"}, {"keys": "GO"}]


class Time(ScriptTest):
    def elapsed(self, *steps, before=(READY,)):
        first, last = self.states(*before, PRINT, *steps, PRINT)
        return last["time_ms"] - first["time_ms"]

    def test_the_state_line(self):
        [state] = self.states(READY, {"wait": "100ms"}, PRINT)
        self.assertEqual(list(state), [
            "time_ms", "lcd", "red", "green", "backlight", "buzzer", "display", "powered", "idle",
            "mhz", "contrast", "cell_volts", "fen"])
        self.assertEqual(state["lcd"][0], "new game            ")
        self.assertEqual((state["idle"], state["mhz"], state["contrast"]), (True, 8, 50))
        self.assertAlmostEqual(state["cell_volts"], 1.35, delta=0.01)
        self.assertEqual(state["fen"], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")

    def test_a_tap_takes_210_ms_and_a_press_no_time(self):
        self.assertEqual(self.elapsed({"keys": "E5 B2 CL"}), 630)
        self.assertEqual(self.elapsed({"press": "E5"}, {"release": "E5"}), 0)

    def test_wait_and_at(self):
        self.assertEqual(self.elapsed({"wait": "1.5min"}), 90000)
        states = self.states({"at": "7s", **PRINT}, {"at": "1s", **PRINT})
        self.assertEqual([state["time_ms"] for state in states], [7000, 7000])

    def test_taps_wait_for_idle_unless_told_not_to(self):
        self.assertGreater(self.elapsed({"keys": "CL"}, before=()), 2000)
        self.assertEqual(self.elapsed({"keys": "CL CL", "now": True}, before=()), 420)
        self.assertEqual(self.elapsed({"keys": "CL CL", "at": "1s"}, before=()), 1420)
        self.assertGreater(self.elapsed({"move": "e2e4", "at": "1s"}, before=()), 3000)
        self.assertEqual(self.elapsed({"power": "off"}, {"keys": "CL"}), 210)

    def test_the_timeout_limits_each_open_ended_wait_and_nothing_else(self):
        self.assertEqual(self.elapsed({"wait": "2s", "timeout": "1ms"},
                                      {"never": {"screen": "x"}, "for": "2s", "timeout": "1ms"},
                                      {"keys": "CL " * 10, "timeout": "100ms"}), 6100)
        self.assertIn("timed out after 300ms of waiting for the device to be idle",
                      self.failure(*THINKING, {"keys": "CL", "timeout": "300ms"}))
        self.assertIn("at 10:00.000", self.failure({"wait_for": {"screen": "nowhere"}}))

    def test_time_goes_on_over_a_power_cycle(self):
        self.assertEqual(self.elapsed({"power": "off"}, {"wait": "1d"}, {"power": "usb"}), 86400000)

    def test_speed_without_a_window_holds_the_run_back(self):
        start = time.monotonic()
        paced = self.states({"wait": "4s"}, PRINT, options=("--speed", "20"))
        self.assertGreater(time.monotonic() - start, 0.15)
        self.assertEqual(paced, self.states({"wait": "4s"}, PRINT, options=("--speed", "max")))


class Conditions(ScriptTest):
    def test_each_member_can_hold_and_fail(self):
        _, send = self.converse()
        for step in (READY, {"wait": "2.5s"}, {"keys": "MENU"}):
            rows = send(step)["lcd"]
        for member, right, wrong in [
            ("screen", "b: file", "b: File"), ("screen", ["main", "misc"], ["main", "none"]),
            ("screen", "main", "ma?n"), ("not_screen", "none", "main"),
            ("not_screen", ["none", "x"], ["none", "misc"]), ("row1", "ma?n menu", "main"),
            ("row2", rows[1], rows[0]), ("row3", rows[2], rows[2][:-1] + "!"),
            ("row4", rows[3], ""),
            ("lcd", rows, rows[:3] + [""]), ("red", False, True), ("green", False, True),
            ("backlight", True, False), ("buzzer", False, True), ("display", True, False),
            ("powered", True, False), ("idle", True, False), ("mhz", 8, 168), ("contrast", 50, 0),
            ("fen", "rnbqkbnr/ppp", "pppppppp"), ("not_fen", "8/8", "rnb"),
        ]:
            with self.subTest(member):
                self.assertTrue(send({"expect": {member: right}})["ok"])
                self.assertFalse(send({"expect": {member: wrong}})["ok"])
        self.assertFalse(send({"expect": {"powered": True, "red": True}})["ok"])

    def test_the_shortest_state_is_caught(self):
        outage = [READY, {"battery": {"cell_volts": 0, "over": "1ms", "for": "1ms"}}]
        [state] = self.states(*outage, {"wait_for": {"mhz": 16}, "timeout": "1s"}, PRINT)
        self.assertEqual(state["mhz"], 16)
        self.assertIn("came true", self.failure(*outage, {"never": {"mhz": 16}, "for": "1s"}))

    def test_never_includes_the_present_moment(self):
        self.assertIn("after 0s", self.failure({"never": {"powered": True}, "for": "1s"}))


class Setup(ScriptTest):
    def test_power_battery_and_faults_come_before_the_first_power_on(self):
        [state] = self.states({"wait": "1s"}, PRINT, setup={"power": "off"})
        self.assertFalse(state["powered"])
        [state] = self.states(PRINT, setup={"power": "usb", "battery": {"cell_volts": 0}})
        self.assertEqual((state["powered"], state["cell_volts"]), (True, 1.25))
        self.states({"wait_for": {"screen": "RAM CLK"}, "timeout": "1s"},
                    setup={"faults": ["ram", "clock"]})

    def test_the_seed_decides_the_opening(self):
        def opening(seed):
            return self.states({"keys": "GO"}, PRINT, setup={"seed": seed})[0]["fen"]
        self.assertEqual(opening(5), opening(5))
        self.assertGreater(len({opening(seed) for seed in range(12)}), 1)

    def test_no_user_state_is_touched(self):
        self.states({"move": "e2e4"})
        self.assertEqual(os.listdir(self.folder), ["script.json"])


class Files(ScriptTest):
    def test_paths_are_relative_to_the_script_that_has_them(self):
        self.script({"include": "b/inner.json"}, {"include": "b/inner.json"}, file="a/outer.json")
        self.script({"keys": "MENU"}, PRINT, {"screenshot": "panel.png"}, file="a/b/inner.json")
        states = json_lines(self.sim("run", "a/outer.json").stdout)
        self.assertEqual([state["lcd"][0].strip() for state in states], ["main menu", "new game"])
        self.assertTrue((self.folder / "a/b/panel.png").read_bytes().startswith(b"\x89PNG"))

    def test_an_include_passes_its_timeout_on(self):
        self.script({"wait_for": {"screen": "nowhere"}}, file="inner.json")
        self.assertIn("after 3s", self.failure({"include": "inner.json", "timeout": "3s"}))

    def test_position_and_promotion(self):
        [state] = self.states(
            TWO_PLAYERS, {"position": "r3k3/4P1P1/8/3pP3/8/8/8/4K2R w Kq d6 7 40"},
            {"expect": {"fen": "r3k3/4P1P1/8/3pP3/8/8/8/4K2R w Kq d6 0 1"}},
            {"move": "g7g8n"}, PRINT)
        self.assertTrue(state["fen"].startswith("r3k1N1/4P3"))

    def test_load_picks_a_game_and_export_writes_it(self):
        self.write("games.pgn", '1. d4 *\n\n[White "Ada"]\n\n1. f3 {Weak.} e5 2. g4 0-1\n')
        self.states({"load": "games.pgn", "game": 2}, {"export": "same.pgn"}, {"move": "d8h4"},
                    {"export": "out.pgn"}, name='say "\\" {x}')
        for part in ('[White "Ada"]', "{Weak.}", "2. g4 0-1"):
            self.assertIn(part, self.read("same.pgn"))
        self.assertIn('[Date "????.??.??"]', self.read("out.pgn"))
        self.assertIn('[Event "say \\"\\\\\\" {x}"]', self.read("out.pgn"))
        self.assertIn("2. g4 Qh4# 0-1", self.read("out.pgn"))

    def test_a_script_can_load_what_it_has_exported(self):
        self.states(TWO_PLAYERS, {"move": "e2e4 e7e5"}, {"export": "out.pgn"}, {"move": "g1f3"},
                    {"load": "./out.pgn"}, {"expect": {"fen": AFTER_E4_E5}})

    def test_load_says_where_the_device_ends_the_game(self):
        self.write("long.pgn", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 *")
        self.assertIn("(repetition) before move 5. e4",
                      self.sim("run", self.script({"load": "long.pgn"})).stderr)

    def test_a_file_that_cannot_be_written(self):
        for verb in ("export", "screenshot"):
            self.assertIn("none/x", self.failure({verb: "none/x"}, status=2))


class StandardInput(ScriptTest):
    def test_each_line_gets_one_answer_and_a_bad_one_ends_nothing(self):
        lines = ['{"keys": "MENU"}\r', "", '{"print": "state"}', '{"kyes": 1}',
                 '{"expect": {"row1": "x"}}', "[" * (2 << 20), '{"keys": "B2"}']
        answers = json_lines(self.sim("run", "-", stdin="\n".join(lines), status=2).stdout)
        self.assertEqual([answer["ok"] for answer in answers],
                         [True, True, True, False, False, False, True])
        self.assertNotIn("error", answers[0])
        self.assertIn('stdin:4:2: unknown member "kyes"', answers[3]["error"])
        self.assertIn('row1: expected "x", actual "main menu', answers[4]["error"])
        self.assertIn("limit of 1 MB", answers[5]["error"])
        self.assertEqual(answers[6]["lcd"][0].strip(), "file menu")

    def test_the_status_is_the_worst_of_the_steps(self):
        self.sim("run", "-", stdin='{"wait": "1s"}\n')
        self.sim("run", "-", stdin='{"expect": {"mhz": 1}}\n{"wait": "1s"}\n', status=1)


if __name__ == "__main__":
    unittest.main()
