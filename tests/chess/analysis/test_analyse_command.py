"""`ct800-sim analyse`, from outside."""

import bz2
import gzip
import json
import lzma
import os
import pty
import select
import subprocess
import unittest
import zipfile

from program import PROGRAM, ProgramTest

INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
GAMES = '1. d4 *\n\n[White "A \\"B\\""]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


class AnalyseTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "games.pgn").write_text(GAMES)

    def analyse(self, *arguments, **options):
        return self.sim("analyse", "--depth", 5, *arguments, **options)

    def json(self, *arguments):
        return json.loads(self.analyse("--json", *arguments).stdout)

    def test_the_text_has_all_six_functions_and_repeats(self):
        text = self.analyse(INITIAL, "--what-if", "e2e4").stdout
        for name in ("Brief state", "Full state", "Territory", "Hints", "Enquire", "What if"):
            self.assertIn(f"\n\n{name}\n", text)
        self.assertRegex(text, r"\n  A  After 1\. e4 .*\n     a1  ")
        self.assertLess(max(map(len, text.splitlines())), 80)
        self.assertEqual(self.analyse(*INITIAL.split(), "--what-if=e4").stdout, text)

    def test_a_review_as_json_and_as_text(self):
        result = self.json("games.pgn", "--game", 2, "--review")
        moves = result["review"]
        self.assertEqual([(move["ply"], move["san"]) for move in moves],
                         [(1, "f3"), (2, "e5"), (3, "g4"), (4, "Qh4#")])
        self.assertEqual((moves[3]["quality"], moves[3]["best"]), ("best", "Qh4#"))
        self.assertEqual(moves[2]["quality"], "blunder")
        self.assertEqual(moves[2]["best"], moves[2]["better"]["san"])
        self.assertNotEqual(moves[2]["best"], "g4")
        self.assertEqual(result["summary"]["white"]["blunder"], 1)
        text = self.analyse("games.pgn", "--game", 2, "--review")
        self.assertRegex(text.stdout, r"\n  2\. g4\?\? +#-1  g4 \(#-1\) is a blunder")
        self.assertLess(max(map(len, text.stdout.splitlines())), 80)
        self.assertEqual(text.stderr, "")
        part = self.json("games.pgn", "--game", 2, "--review", "--ply", 3)
        self.assertEqual(len(part["review"]), 3)

    def test_a_review_shows_its_progress_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([PROGRAM, "analyse", "games.pgn", "--game", "2", "--review", "--depth", "2"],
                       cwd=self.folder, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        shown = b""
        while b"Reviewing: 75%" not in shown:
            self.assertTrue(select.select([screen], [], [], 10)[0], shown)
            shown += os.read(screen, 1000)

    def test_a_saved_review_replaces_only_a_review(self):
        saving = ("games.pgn", "--game", 2, "--review", "--pgn")
        for _ in range(2):
            self.analyse(*saving, "out.pgn")
        saved = (self.folder / "out.pgn").read_text()
        self.assertIn("g4 $4 {[%eval #-1]", saved.replace("\n", " "))
        plain = saved.replace('[Annotator "ct800-sim"]\n', "")
        (self.folder / "plain.pgn").write_text(plain)
        for name, contents in (("plain.pgn", plain), ("games.pgn", GAMES)):
            self.assertIn("would overwrite", self.analyse(*saving, name, status=2).stderr)
            self.assertEqual((self.folder / name).read_text(), contents)

    def test_what_cannot_be_reviewed(self):
        for arguments, words in (([INITIAL, "--review"], "no move to review"),
                                 (["games.pgn", "--review", "--enquire", "e4"], "leave out"),
                                 (["games.pgn", "--pgn", "out.pgn"], "needs --review")):
            self.assertIn(words, self.analyse(*arguments, status=2).stderr)

    def test_within_a_game_the_next_move_is_explained(self):
        result = self.json("games.pgn", "--game", 2, "--ply", 2)
        self.assertEqual(result["title"], 'A "B"')
        enquiry = result["enquire"]
        self.assertEqual((enquiry["move"], enquiry["quality"]), ("g2g4", "blunder"))
        self.assertEqual(enquiry["reasons"], ["allows mate by Qh4#"])
        self.assertEqual(enquiry["score"], {"mate_in": 1, "winner": "black"})
        state = result["full_state"]
        self.assertEqual(sum(term["white"] - term["black"] for term in state["terms"]),
                         state["evaluation"])
        self.assertEqual(state["best_line"], result["hints"][0]["line"])

    def test_a_finished_game_has_only_its_result(self):
        result = self.json("games.pgn", "--game", 2)
        self.assertEqual(result["brief_state"]["ending"], "checkmate")
        self.assertEqual((result["hints"], result["enquire"]), ([], None))
        text = self.analyse("-", "--game", 2, stdin=GAMES).stdout
        self.assertIn("Black has won by checkmate (0-1).", text)
        self.assertNotIn("Hints", text)

    def test_what_if_takes_alternatives_and_lines(self):
        moves = ("d4", "e4", "e5", "Nf3")
        tried = self.json(INITIAL, *(f"--what-if={move}" for move in moves))["what_if"]
        self.assertEqual([(move["label"], move["continues"]) for move in tried],
                         [("A", False), ("B", False), ("C", True), ("D", True)])
        self.assertEqual(tried[3]["replies"][0]["label"], "d1")

    def test_the_language_is_told_or_asked_for(self):
        (self.folder / "fr.pgn").write_text("1. d4 Cf6 2. Ff4")
        self.assertIn("read as French", self.analyse("fr.pgn").stderr)
        (self.folder / "s.pgn").write_text('[FEN "7k/8/8/8/8/8/3B4/1N2K3 w"] 1. Sc3')
        self.assertIn("--language", self.analyse("s.pgn", status=2).stderr)
        self.assertIn("after 1. Bc3", self.analyse("s.pgn", "--language", "cs").stdout)
        self.assertIn("after 1. Nc3", self.analyse("s.pgn", "--language", "Polish").stdout)
        self.assertIn("Dutch (nl)", self.analyse("s.pgn", "--language", "Latin", status=2).stderr)

    def test_a_script_names_the_language_and_exports_the_annotations(self):
        (self.folder / "s.pgn").write_text(
            '[FEN "7k/7p/8/8/8/8/3B4/1N2K3 w"] 1. Sc3! (1. Jc3) Kg8 2. Jd2 h6')
        steps = [{"load": "s.pgn", "language": "Czech"}, {"export": "whole.pgn"},
                 {"keys": "LEFT"}, {"export": "part.pgn"}]
        (self.folder / "load.json").write_text(json.dumps({"steps": steps}))
        self.sim("run", "load.json")
        for name in ("whole.pgn", "part.pgn"):
            self.assertIn("1. Bc3+ $1 (1. Nc3) 1... Kg8", (self.folder / name).read_text())
        self.assertNotIn("h6", (self.folder / "part.pgn").read_text())

    def test_gzip_is_read_as_far_as_it_is_sound(self):
        packed = gzip.compress((GAMES + "\n1. a3 *\n" * 9).encode(), compresslevel=0)
        path = self.folder / "games.pgn.gz"
        path.write_bytes(packed)
        self.assertEqual(self.json(path, "--game", 2), self.json("games.pgn", "--game", 2))
        path.write_bytes(packed[:-12])
        self.assertEqual(self.json(path, "--game", 2)["ply"], 4)
        self.assertIn("cut short", self.analyse(path, "--game", 11, status=2).stderr)
        path.write_bytes(packed.replace(b"d4", b"e4"))
        self.assertIn("damaged", self.analyse(path, status=2).stderr)

    def test_other_archives_are_named_by_their_content(self):
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr("games.pgn", GAMES)
        for name, packed in [
            ("zip", (self.folder / "a.zip").read_bytes()),
            ("bz2", bz2.compress(GAMES.encode())),
            ("xz", lzma.compress(GAMES.encode())),
            ("zst", b"\x28\xb5\x2f\xfd\x20\x07\x39\x00\x001. d4 *"),
            ("7z", b"7z\xbc\xaf\x27\x1c\x00\x04"),
        ]:
            with self.subTest(name):
                (self.folder / "packed.pgn").write_bytes(packed)
                self.assertIn(f"{name} format: unpack it",
                              self.analyse("packed.pgn", status=2).stderr)

    def test_bad_input_is_named_and_nothing_is_analysed(self):
        (self.folder / "bad.pgn").write_text("1. e4 e5\n2. Ke3")
        for arguments, message in [
            (["bad.pgn"], "bad.pgn:2: move 2. Ke3: no white king can move to e3"),
            (["none.pgn"], "none.pgn: No such file"),
            (["8/8/8/8/8/8/8/8 w - -"], "not a valid position"),
            (["games.pgn", "bad.pgn"], "unexpected argument 'bad.pgn'"),
            (["games.pgn", "--game", 3], "there is no game 3 in it, only 2"),
            (["games.pgn", "--ply", 2], "the game ends at ply 1"),
            (["games.pgn", "--game", 2, "--what-if", "a3"], "the game is over"),
            ([INITIAL, "--what-if", "e5"], "--what-if e5: no white pawn can move to e5"),
            ([INITIAL, "--enquire", ""], "this is not a move"),
            ([INITIAL] + ["--what-if=e4"] * 9, "at most 8 times"),
            ([], "missing FEN|FILE"),
        ]:
            with self.subTest(arguments=arguments):
                result = self.analyse(*arguments, status=2)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
