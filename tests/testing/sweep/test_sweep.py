"""--sweep-power-cuts passes our firmware, and catches planted bugs."""

import re
import unittest

from scripting import LOAD, TWO_PLAYERS, ScriptTest

COUNTS = re.compile(r"(\d+) power cuts in (\d+) backup writes: (\d+) left the old contents, "
                    r"(\d+) the new, (\d+) failed")
GAME = [TWO_PLAYERS, {"move": "e2e4"}]


def counts(result):
    return [int(count) for count in COUNTS.search(result.stderr).groups()]


class Sweep(ScriptTest):
    def test_settings_moves_erasing_and_a_factory_reset_are_safe(self):
        name = self.script(TWO_PLAYERS, {"move": "e2e4"}, {"keys": "MENU B2 C3 EN MENU B2 E5 EN"},
                           {"wait": "3s"})
        cuts, writes, old, new, failed = counts(self.sim("run", name, "--sweep-power-cuts"))
        self.assertGreaterEqual(writes, 4)
        self.assertEqual((old + new, failed), (cuts, 0))
        self.assertGreater(min(old, new), 100)

    def test_it_cuts_at_each_byte_that_a_script_can_cut_at(self):
        name = self.script(TWO_PLAYERS)
        cuts, _, old, _, _ = counts(self.sim("run", name, "--sweep-power-cuts", "--jobs", 2))

        def cut(after, *steps):
            self.states({"cut_power": {"after_backup_bytes": after}},
                        {"keys": "MENU E5 A1 LEFT LEFT EN MENU EN"}, *steps)

        cut(cuts - 1, {"expect": {"powered": False}})
        cut(cuts, {"expect": {"powered": True}})
        for after, text in ((old - 1, "defaults loaded"), (old, "settings loaded")):
            cut(after, {"power": "battery"}, {"wait_for": {"screen": text}, "timeout": "1s"})

    def test_a_script_that_fails_is_not_swept(self):
        name = self.script(*GAME, {"expect": {"red": True}})
        self.assertNotRegex(self.sim("run", name, "--sweep-power-cuts", status=1).stderr, COUNTS)

    def check_finds(self, bug):
        """The script alone passes; each script that the sweep writes fails only with the bug."""
        name = self.script(*GAME, LOAD, {"expect": {"screen": "game loaded"}})
        self.planted(bug, "run", name, status=0)
        result = self.planted(bug, "run", name, "--sweep-power-cuts", status=1)
        self.assertGreater(counts(result)[-1], 0)
        scripts = re.findall(r"see (script\.cut-\d+\.json)", result.stderr)
        messages = [self.planted(bug, "run", script, status=1).stderr for script in scripts]
        self.sim("run", *scripts)
        return messages

    def test_it_finds_copies_that_are_written_in_step(self):
        self.assertIn("save is damaged", self.check_finds("copies in step")[0])

    def test_it_finds_a_load_that_takes_the_torn_copy(self):
        self.assertIn("not_screen: a row has", self.check_finds("wrong copy")[-1])


if __name__ == "__main__":
    unittest.main()
