"""The one screen that no fixed flow can reach whatever the engine's tuning: soft extra time comes
only when a search is surprised. So this lets GO play both sides until it happens."""

import json
import subprocess
import unittest

from program import PROGRAM, ProgramTest

MOST_MOVES = 2000


class ExtraTimeTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.device = self.enterContext(subprocess.Popen(
            [PROGRAM, "run", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.env,
            encoding="utf-8"))

    def step(self, **step):
        print(json.dumps(step), file=self.device.stdin, flush=True)
        return json.loads(self.device.stdout.readline())

    def test_extra_time_shows_after_the_time_per_move_and_lasts_at_most_as_long_again(self):
        self.assertTrue(self.step(keys="MENU D4 B2 LEFT LEFT EN MENU EN")["ok"])  # 1 s a move
        for _ in range(MOST_MOVES):
            # Once a game is over, EN leads on to the next.
            state = self.step(wait_for={"idle": True})
            self.step(keys="GO" if ":" in state["lcd"][3] else "EN")
            extra = self.step(wait_for={"screen": ".oO"}, timeout="1s")
            if extra["ok"]:
                break
        self.assertTrue(extra["ok"])
        self.assertGreater(extra["time_ms"] - state["time_ms"], 950)
        self.assertTrue(self.step(wait_for={"not_screen": ".oO"}, timeout="1050ms")["ok"])


if __name__ == "__main__":
    unittest.main()
