"""The monkey gets far, finds nothing in our firmware, and finds each kind of planted bug."""

import re
import unittest

from scripting import TWO_PLAYERS, ScriptTest


class Monkey(ScriptTest):
    def play(self, *options):
        text = self.sim("monkey", "--out", "last.json", *options).stdout
        return text, self.read("last.json")

    def test_it_gets_deep_into_games_and_menus(self):
        # Where a seed leads depends on the engine's moves, and about one in ten has no long game.
        for seed in range(1, 6):
            text, _ = self.play("--keys", 8000, "--seed", seed)
            longest = int(re.search(r"longest game (\d+) plies", text)[1])
            if longest > 100:
                break
        self.assertGreater(longest, 100)
        self.assertGreater(int(re.search(r"(\d+) screens reached", text)[1]), 40)
        for screen in ("menu: time menu", "option: ", "editor: black pawns", "thinking"):
            self.assertIn(screen, text)
        self.assertNotRegex(text, r"dialogue: [a-h][1-8]|eval: |option: .*=")

    def test_a_seed_does_the_same_whatever_the_jobs(self):
        text, script = self.play("--keys", 4200)
        self.assertIn("4200 keys in 2 rounds", text)
        self.assertNotRegex(script, r'{"(power|battery|fault)"')
        self.assertTrue(self.play("--keys", 4200, "--jobs", 2) == (text, script))

    def test_faults_are_mixed_in_and_the_script_replays(self):
        _, script = self.play("--keys", 3000, "--faults")
        for verbs in ("power|cut_power", "battery|usb", "fault"):
            self.assertRegex(script, f'{{"({verbs})":')
        self.sim("run", "last.json")

    def test_seeds_differ(self):
        steps = [self.play("--keys", 50, "--seed", seed)[1].split('"steps"')[1] for seed in (1, 2)]
        self.assertNotEqual(*steps)

    def check_finds(self, bug, cause, status=1, status_of_script=1):
        text = self.planted(bug, "monkey", status=status).stdout
        self.assertIn(cause, text)
        before, after = map(int, re.search(r"Shrunk from (\d+) actions to (\d+)", text).groups())
        self.assertLess(after, min(before, 20))
        result = self.planted(bug, "run", "monkey-failure.json", status=status_of_script)
        self.sim("run", "monkey-failure.json")
        return result.stderr

    def test_it_finds_a_broken_invariant_and_shrinks_it(self):
        cause = "the watchdog reset the device"
        self.assertRegex(self.check_finds("no kick", cause), rf"step \d+, at .*{cause}")

    def test_it_finds_a_crash(self):
        self.check_finds("host crash", "crashed: it was killed by signal 6", 3, 3)


class Invariants(ScriptTest):
    def test_each_can_fail(self):
        name = self.script(TWO_PLAYERS, {"move": "e2e4 e7e5 g1f3 b8c6"}, {"keys": "LEFT"},
                           {"move": "d7d5"}, {"wait": "3s"})
        self.sim("run", name, "--invariants")
        for bug, cause in [
            ("no kick", "the watchdog reset the device"),
            ("reset", "the firmware restarted unasked"),
            ("busy display", "wrote to the display while that was busy"),
            ("stale position", "illegal position or move"),
            ("bad index", "the save is damaged"),
        ]:
            with self.subTest(bug):
                self.planted(bug, "run", name, status=0)
                result = self.planted(bug, "run", name, "--invariants", status=1)
                self.assertIn(cause, result.stderr)

    def test_what_a_script_asks_for_is_no_finding(self):
        flips = [{"fault": "backup_bit", "offset": at, "bit": 0} for at in (60, 2108)]
        faults = [step for fault in ("hang", "crash", "reset_pin", "software_reset")
                  for step in ({"fault": fault}, {"wait": "5s"}, {"keys": "EN EN", "now": True},
                               {"wait": "3s"})]
        self.states(TWO_PLAYERS, {"move": "e2e4"}, *flips, *faults, {"keys": "MENU B2 E5 EN"},
                    {"wait_for": {"screen": "defaults loaded"}, "timeout": "3s"},
                    setup={"invariants": True})


if __name__ == "__main__":
    unittest.main()
