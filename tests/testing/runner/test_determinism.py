"""A whole game does not depend on how the host slices time."""

import unittest

from program import SOURCE
from scripting import TWO_PLAYERS, ScriptTest, json_lines

# White starts a queen down, which keeps the game short.
GAME = [TWO_PLAYERS, {"move": "e2e4 g8f6 d1g4"},
        {"include": str(SOURCE / "tests/testing/runner/go-plays-both-sides.json")}]


class Slicing(ScriptTest):
    def play(self, *options):
        states = self.states(*GAME, options=("--trace", "trace.jsonl", *options))
        return states, json_lines(self.read("trace.jsonl"))

    def test_every_output_changes_at_the_same_time(self):
        states, trace = self.play()
        self.assertGreater(sum("fen" in line for line in trace), 10)
        for slicing in ("1ms", "16ms", "random"):
            with self.subTest(slicing):
                # Not assertEqual, whose diff of long lists takes minutes.
                self.assertTrue(self.play("--slice", slicing) == (states, trace))


if __name__ == "__main__":
    unittest.main()
