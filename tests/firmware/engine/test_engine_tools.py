"""The match runner, the suite solver and the tuner, each on a small job."""

import math
import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from compiler import compile_like
from program import EMULATOR, PROGRAM, SOURCE, ProgramTest

TOOLS = Path(os.environ.get("CT800_TOOLS", PROGRAM.parent / "scripts"))
ENGINE = f"{shlex.quote(str(PROGRAM))} uci"
OPENINGS = """rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - id "closed";
"""
MIDDLEGAME = "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 0 11"
CENTIPAWNS_PER_LOGIT = 140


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

    def tune(self, lines, *options):
        """The error on the last lines, which the tuner holds out, before and after the fit."""
        (self.folder / "samples.txt").write_text("".join(f"{line}\n" for line in lines))
        result = self.tool("tuner/tune-weights", "samples.txt", "--into=fitted", *options)
        return map(float, re.search(r"(\S+) before, (\S+) after", result.stderr).groups())

    def evaluate_with_fitted_weights(self, fen):
        source = "tests/firmware/engine/print_evaluation.c"
        libraries = [PROGRAM.parent / "firmware" / name for name in
                     ("engine/eval/libeval.a", "engine/kpk/libkpk.a", "chess/libchess.a")]
        # The linker takes from a library only what is still missing, so the fitted files win.
        fitted = [self.folder / "fitted" / name for name in ("eval_weights.c", "network_weights.c")]
        program = self.folder / "print_evaluation"
        result = compile_like(source, SOURCE / source, *fitted, *libraries, "-o", program)
        self.assertEqual(result.returncode, 0, result.stderr)
        return int(subprocess.check_output([*EMULATOR, program, fen]))

    def test_tuning_follows_the_results(self):
        positions = self.tool("tuner/self-play", "--games=2", "--nodes=300").stdout.splitlines()
        self.assertGreater(len(positions), 20)
        before, after = self.tune((f"2 900 {line.split(maxsplit=2)[2]}" for line in positions),
                                  "--steps=20")
        self.assertLess(after, before)

    def test_the_engine_evaluates_with_the_written_weights_as_the_tuner_did(self):
        # Every sample is the same won game, so the error tells what the tuner makes of it.
        before, after = (CENTIPAWNS_PER_LOGIT * math.log(1 / math.sqrt(error) - 1) for error in
                         self.tune([f"2 0 {MIDDLEGAME}"] * 100, "--result=100", "--steps=60"))
        self.assertGreater(after, before + 50)
        # The written weights are rounded.
        self.assertAlmostEqual(self.evaluate_with_fitted_weights(MIDDLEGAME), after, delta=25)


if __name__ == "__main__":
    unittest.main()
