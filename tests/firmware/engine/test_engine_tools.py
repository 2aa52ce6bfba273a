"""The match runner, the suite solver and the tuner, each on a small job."""

import os
import shlex
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ProgramTest

TOOLS = Path(os.environ.get("CT800_TOOLS", PROGRAM.parent / "scripts"))
ENGINE = f"{shlex.quote(str(PROGRAM))} uci"
OPENINGS = """rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - id "closed";
"""


class ToolsTest(ProgramTest):
    def tool(self, name, *arguments, status=0):
        result = subprocess.run([TOOLS / name, *arguments], cwd=self.folder, env=self.env,
                                capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def match(self, *arguments, status=0):
        (self.folder / "openings.epd").write_text(OPENINGS)
        return self.tool("match/match", "openings.epd", *arguments, status=status)

    def test_the_engine_beats_1k(self):
        result = self.match(ENGINE, ENGINE, "--games=4", "--go1=nodes 2000", "--set2=Level=1K")
        self.assertIn("4 games: +4 =0 -0, 100.0%", result.stdout)

    def test_a_match_refuses_what_would_falsify_it(self):
        self.assertIn("too few openings", self.match(ENGINE, ENGINE, status=2).stderr)
        self.assertIn("has gone", self.match("true", "true", "--games=2", status=3).stderr)
        result = self.match(ENGINE, ENGINE, "--games=2", "--set1=Levle=1K", status=3)
        self.assertIn("no option 'Levle'", result.stderr)

    def test_a_suite_counts_listed_moves(self):
        mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
        (self.folder / "suite.epd").write_text(f"{mate} bm Kd2 Ra8#;\n{mate} bm Ra2; id Ra8;\n")
        result = self.tool("match/solve-suite", "suite.epd", ENGINE, "--go=depth 3")
        self.assertIn("solved 1 of 2", result.stdout)

    def test_tuning_follows_the_results(self):
        positions = self.tool("tuner/self-play", "--games=2", "--nodes=300").stdout.splitlines()
        self.assertGreater(len(positions), 20)
        fens = [line.split(maxsplit=2)[2] for line in positions]
        (self.folder / "won.txt").write_text("".join(f"2 900 {fen}\n" for fen in fens))
        result = self.tool("tuner/tune-weights", "won.txt", "--steps=20", "--into=fitted")
        words = result.stderr.split()
        self.assertLess(float(words[words.index("after") - 1]),
                        float(words[words.index("before,") - 1]))
        fitted = self.folder / "fitted"
        self.assertIn("[WEIGHT_KING_SQUARE] =", (fitted / "eval_weights.c").read_text())
        self.assertEqual((fitted / "network_weights.c").read_text().count("PAIR("), 768 * 16)


if __name__ == "__main__":
    unittest.main()
