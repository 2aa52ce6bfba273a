"""The compiler of the opening book, on texts of its own."""

import os
import re
import subprocess
import unittest

from program import ProgramTest

LINES = "Open: 1.e4 e5 2.Nf3\nSicilian: 1...c5 2.Nf3\n"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
PROMOTION = "1.a4 b5 2.axb5 a6 3.bxa6 Bb7 4.axb7 Nc6 5.bxa8="


def move_name(code):
    return "".join("abcdefgh"[square & 7] + str((square >> 3 & 7) + 1)
                   for square in (code, code >> 6))


class BookCompilerTest(ProgramTest):
    def run_compiler(self, *arguments):
        return subprocess.run([os.environ["COMPILE_BOOK"], *arguments], cwd=self.folder,
                              capture_output=True, encoding="utf-8", timeout=60)

    def compile(self, text):
        (self.folder / "lines.txt").write_bytes(text.encode())
        return self.run_compiler("book.c", "lines.txt")

    def entries(self, text):
        """Each position's moves, as sorted pairs of move and weight."""
        result = self.compile(text)
        self.assertEqual(result.returncode, 0, result.stderr)
        entries = []
        for row in re.findall(r"^ +(?:\d+, ){3}(.*),$", (self.folder / "book.c").read_text(), re.M):
            data = [int(byte) for byte in row.split(",")]
            codes = [low | high << 8 for low, high in zip(data[::2], data[1::2])]
            entries.append(sorted((move_name(code), 1 << (code >> 12 & 7)) for code in codes))
        return sorted(entries)

    def test_a_line_branches_off_the_one_above(self):
        self.assertEqual(self.entries(LINES), [
            [("c7c5", 128), ("e7e5", 128)], [("e2e4", 128)], [("g1f3", 128)], [("g1f3", 128)]])

    def test_named_lines_give_weight(self):
        entries = self.entries("A: 1.e4 e5\nB: 1...c5\nC: 1.d4\n1.c4\n1.c4\n")
        self.assertIn([("c2c4", 8), ("d2d4", 64), ("e2e4", 128)], entries)

    def test_a_mark_in_any_line_keeps_a_move_out_but_not_its_answer(self):
        self.assertEqual(self.entries("1.g4 d5\n1.g4?\n"), [[("d7d5", 128)]])

    def test_a_promotion_to_a_queen_is_taken(self):
        self.assertIn([("b7a8", 128)], self.entries(PROMOTION + "Q"))

    def test_the_way_of_saving_makes_no_difference(self):
        expected = self.entries(LINES)
        for text in ("\ufeff" + LINES, LINES.replace("\n", "\r\n"), LINES.rstrip(),
                     LINES.replace("\n", "\r"), LINES.replace(" ", " \t"),
                     "# note: 1.d4\n\n  " + LINES):
            with self.subTest(text):
                self.assertEqual(self.entries(text), expected)

    def test_a_fault_is_named_and_nothing_is_written(self):
        for text, message in (
            ("1.e4\n1...e4", "lines.txt:2: 1...e4: not a legal move"),
            ("1.e4 e5 3.Nf3", "3.Nf3: wrong move number"),
            ("1.e4 1.d4", "wrong move number"),
            ("2.Nf3", "wrong move number"),
            ("1.e4\n1..e5", "wrong move number"),
            ("9" * 30 + ".e4", "wrong move number"),
            ("e4", "a line starts with a move number"),
            ("Nothing:", "a name without moves"),
            ("1.Nf3 d5 2.d3 e6 3.Nd2", "more than one piece"),
            (PROMOTION + "N", "promotes to a queen"),
            ("1." + SHUFFLE * 21, "longer than 80 plies"),
            ("#" * 1001, "longer than 1000 bytes"),
            ("1\0.\0", "not UTF-8 text"),
            ("1." + SHUFFLE * 20 + "\n40...Ng8" * 12500, "more than 1,000,000 plies"),
            ("1.Nf3\n" + "".join(f"1.{f}{r}\n" for f in "abcdefgh" for r in "34"), "than 16 moves"),
            ("", "there is no move to play"),
        ):
            with self.subTest(message):
                result = self.compile(text)
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)
                self.assertFalse((self.folder / "book.c").exists())

    def test_files_that_cannot_be_used_are_named(self):
        self.compile(LINES)
        for arguments, message in (
            (["book.c", "missing.txt"], "missing.txt: "),
            (["book.c", "."], "cannot be read"),
            (["missing/book.c", "lines.txt"], "missing/book.c: "),
            (["book.c"], "usage: "),
        ):
            with self.subTest(message):
                result = self.run_compiler(*arguments)
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)


if __name__ == "__main__":
    unittest.main()
