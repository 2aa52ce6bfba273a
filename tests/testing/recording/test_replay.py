"""Recordings replay exactly, and stop at the first difference."""

import json
import unittest

from scripting import AFTER_E4_E5, LOAD, PRINT, TWO_PLAYERS, ScriptTest

# A search that GO interrupts, a noisy battery, a torn save and a power cycle.
EVENTFUL = [
    TWO_PLAYERS, {"battery": {"cell_volts": 1.2, "over": "7s", "noise_mv": 30}},
    {"move": "a2a3 h7h6 h2h3 a7a6 a1a2"}, {"keys": "GO"}, {"wait": "123.456789ms"},
    {"keys": "GO", "now": True}, {"cut_power": {"after_backup_bytes": 9}}, {"move": "b2b3"},
    {"power": "usb"}, LOAD, {"keys": "EN POS"},
]


class Replay(ScriptTest):
    def record(self, *steps, options=()):
        self.states(*steps, options=("--record", "made.json", *options), setup={"seed": 9})
        return self.read("made.json")

    def test_the_form(self):
        text = self.record({"keys": "MENU"})
        recording = json.loads(text)
        self.assertEqual(list(recording["setup"]), ["seed", "power", "backup"])
        self.assertRegex(recording["firmware"], r"ct800-sim \S+ [0-9a-f]{8}")
        self.assertEqual([list(step) for step in recording["steps"]],
                         [["at", verb] for verb in "expect press expect release expect".split()])
        self.assertEqual([json.loads(line.rstrip(",")) for line in text.splitlines()[5:-2]],
                         recording["steps"])

    def test_a_replay_records_the_same_again(self):
        text = self.record(*EVENTFUL)
        for options in ([], ["--slice", "random"], ["--speed", "1000"]):
            self.sim("run", "made.json", "--record", "again.json", *options)
            self.assertEqual(self.read("again.json"), text)

    def test_a_long_recording_is_short_and_checks_as_much(self):
        steps = [TWO_PLAYERS, *[{"move": "e2e4 e7e5"}, {"keys": "LEFT"}] * 150, {"keys": "POS"}]
        text = self.record(*steps)
        short = [line for line in text.splitlines() if '"after"' in line]
        self.assertGreater(len(short), 2000)
        self.assertLess(sum(map(len, short)) / len(short), 90)
        self.sim("run", "made.json", "--record", "again.json")
        self.assertEqual(self.read("again.json"), text)
        # The last step that names the green LED, or a row, is as binding as the first.
        for old, new in (('"green": true', '"green": false'), ("e7-e5", "e7-e6")):
            head, _, rest = text.rpartition(old)
            self.write("changed.json", head + new + rest)
            line = head.count("\n") + 1
            message = self.sim("run", "changed.json", status=1).stderr
            self.assertIn(f"changed.json:{line}: ", message)

    def test_a_short_step_also_expects_what_it_does_not_name(self):
        first = {"at": "3s", "expect": {"row1": "new game", "red": False}}
        press = {"after": "0s", "press": "MENU"}
        release = {"after": "60ms", "release": "MENU"}
        self.states(first, press, {**release, "shows": {"row1": "main menu"}})
        self.assertIn('step 3, at 0:03.060 (3060 ms): the expectation does not hold',
                      self.failure(first, press, release))
        for steps, cause in (([press], 'needs an earlier "expect"'),
                             ([first, {"after": "1s", "keys": "EN"}], "inputs of a recording"),
                             ([{"press": "EN", "shows": {"red": True}}], 'needs "after"')):
            self.assertIn(cause, self.failure(*steps, status=2))

    def test_it_brings_its_own_backup_ram(self):
        self.states(TWO_PLAYERS, {"move": "e2e4 e7e5"}, options=("--backup", "first"))
        self.states(TWO_PLAYERS, {"move": "d2d4"}, options=("--backup", "other"))
        other = (self.folder / "other").read_bytes()
        self.record(LOAD, {"expect": {"fen": AFTER_E4_E5}}, {"keys": "EN"},
                    options=("--backup", "first"))
        self.sim("run", "made.json")
        self.assertIn("other.replaced-1", self.sim("run", "made.json", "--backup", "other").stderr)
        self.assertEqual((self.folder / "other.replaced-1").read_bytes(), other)

    def test_one_changed_character_in_the_firmware(self):
        before = self.record({"press": "MENU"}, {"wait": "3s"}, {"release": "MENU"},
                             {"keys": "EN MENU"}, {"press": "B2"}, {"wait": "1s"}).splitlines()
        [line] = [number for number, text in enumerate(before) if "file menu" in text]
        message = self.planted("typo", "run", "made.json", status=1).stderr
        self.assertIn(f"made.json:{line + 1}: ", message)
        self.assertIn("    |file menu           |    |file manu           |\n"
                      "           ^                         ^\n", message)
        self.planted("typo", "run", "made.json", "--update", status=0)
        before[line] = before[line].replace("file menu", "file manu")
        self.assertEqual(self.read("made.json").splitlines(), before)

    def test_a_failure_says_if_the_firmware_has_changed(self):
        text = self.record({"keys": "MENU"})
        older = text.replace('"firmware": "', '"firmware": "older ')
        self.sim("run", self.write("made.json", older))
        for recording, changed in ((text, False), (older, True)):
            self.write("made.json", recording.replace("main menu", "old menu"))
            message = self.sim("run", "made.json", status=1).stderr
            self.assertEqual("The firmware has changed" in message, changed)

    def test_kill_9_loses_neither_the_recording_nor_the_last_move(self):
        process, send = self.converse("--record", "made.json", "--backup", "kept")
        for step in (TWO_PLAYERS, {"move": "e2e4 e7e5"}):
            self.assertTrue(send(step)["ok"])
        process.kill()
        process.wait()
        recording = json.loads(self.read("made.json"))
        [state] = self.states(*recording["steps"], PRINT, setup=recording["setup"])
        self.assertTrue(state["fen"].startswith(AFTER_E4_E5))
        self.assertIn("1. e4 e5 *", self.sim("inspect", "kept").stdout)

    def test_a_crash_leaves_a_recording_that_crashes_again(self):
        name = self.script(TWO_PLAYERS, {"move": "e2e4 e7e5 g1f3 b8c6"}, {"keys": "LEFT"})
        self.planted("crash", "run", name, "--record", "made.json", status=3)
        self.planted("crash", "run", "made.json", status=3)
        self.sim("run", "made.json")


if __name__ == "__main__":
    unittest.main()
