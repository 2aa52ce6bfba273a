"""pgn-extract, an independent reader, agrees with ours and takes what we write."""

import os
import re
import shutil
import subprocess
import unittest

from program import SOURCE, ProgramTest

SEEDS = SOURCE / "tests" / "fuzz" / "seeds"
REFEREE = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")


class RefereeTest(ProgramTest):
    def rewrite(self, path, number):
        """Our export of the game, and the last position that we read."""
        result = subprocess.run([os.environ["REWRITE_PGN"], path, str(number)],
                                capture_output=True, encoding="utf-8", check=True)
        return result.stdout, result.stderr.strip()

    def referee(self, pgn):
        """The last position of each game. Any complaint fails the test."""
        self.assertIsNotNone(REFEREE, "pgn-extract is not installed")
        result = subprocess.run([REFEREE, "-s", "-C", "-F", "-w1000", "--nofauxep"], input=pgn,
                                capture_output=True, encoding="utf-8", check=True)
        self.assertEqual(result.stderr, "")
        return re.findall(r'\{ "([^"]*)" \}', result.stdout)

    def test_both_reach_the_same_positions(self):
        path = SEEDS / "pgn" / "games.pgn"
        ours = [self.rewrite(path, number)[1] for number in (1, 2)]
        self.assertEqual(ours, self.referee(path.read_text(encoding="utf-8")))

    def test_our_exports_are_read_without_complaint(self):
        for name, number in [("pgn/games.pgn", 1), ("pgn/games.pgn", 2), ("chx/study.chx", 1)]:
            with self.subTest(name=name, number=number):
                pgn, fen = self.rewrite(SEEDS / name, number)
                self.assertEqual(self.referee(pgn), [fen])

    def test_an_export_has_the_annotations_of_the_original(self):
        path = self.folder / "annotated.pgn"
        path.write_text("1. e4! {a} (1. d4 d5?! (1... Nf6 $14) 2. c4) e5 2. Nf3 $146 (2. f4) *")
        tidied = [subprocess.run([REFEREE, "-s"], input=pgn, capture_output=True, encoding="utf-8",
                                 check=True)
                  for pgn in (path.read_text(), self.rewrite(path, 1)[0])]
        self.assertIn("Nf6 $14", tidied[0].stdout)
        self.assertEqual((tidied[1].stdout, tidied[1].stderr), (tidied[0].stdout, ""))


if __name__ == "__main__":
    unittest.main()
