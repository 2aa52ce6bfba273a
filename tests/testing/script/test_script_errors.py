"""A mistake in a script gives its place and its cause before anything runs."""

import os
import unittest

from scripting import PRINT, READY, ScriptTest

# The place that must be named follows the §. The steps stand on line 3 of their script.
BAD_STEPS = [
    ('{§"kyes": "EN"}', 'did you mean "keys"?'),
    ('{§"Keys": "EN"}', 'did you mean "keys"?'),
    ('{§"waitfor": {"red": true}}', 'did you mean "wait_for"?'),
    ('{§"zzzz": 1}', "known are: keys, move,"),
    ('{"keys": "EN", §"keys": "CL"}', '"keys" is repeated'),
    ('{"keys": "EN", §"wait": "1s"}', "a step has one verb"),
    ('§{"comment": "nothing"}', "no verb"),
    ('§"EN"', "expected an object"),
    ('{"keys": "A1  §MNEU"}', 'unknown key "MNEU"; did you mean "MENU"?'),
    ('{"keys": "§ENTER"}', 'did you mean "EN"?'),
    ('{"comment": "ä█", "keys": §7}', '"keys" takes text'),
    ('{"keys": §" "}', '"keys" is empty'),
    ('{"move": "e2e4 §Nf3"}', '"Nf3" is not a move'),
    ('{"move": "§e7e8k"}', "not a move"),
    ('{"wait": §5}', "a duration with a unit"),
    ('{"wait": §"5"}', "the unit is missing"),
    ('{"wait": §"5sec"}', 'unknown unit "sec"; did you mean "s"?'),
    ('{"wait": §"-5s"}', "from 0 up"),
    ('{"wait": §"4000d"}', "out of range"),
    ('{"wait": "1s", §"now": true}', 'only with "keys"'),
    ('{§"never": {"red": true}}', '"never" needs "for"'),
    ('{"expect": §{}}', "check nothing"),
    ('{"expect": §"new game"}', "takes a condition"),
    ('{"expect": {§"sceen": "a"}}', 'did you mean "screen"?'),
    ('{"expect": {"red": §"true"}}', "true or false"),
    ('{"expect": {"screen": ["a", §2]}}', "expected text"),
    ('{"expect": {"lcd": §["a"]}}', "4 rows, not 1"),
    ('{"expect": {"mhz": §8.5}}', "whole number"),
    ('{"power": §"batery"}', 'did you mean "battery"?'),
    ('{"battery": {"cell_volts": §-1}}', "out of range"),
    ('{"battery": {"cell_volts": §1e999}}', "out of range"),
    ('{"battery": {§"over": "1s"}}', '"over" needs "cell_volts"'),
    ('{"battery": {"cell_volts": 1, "for": §"0s"}}', "longer than 0"),
    ('{"fault": §"backup_bit", "bit": 1}', 'needs "offset" and "bit"'),
    ('{"fault": "rom", §"bit": 1}', 'only with the fault "backup_bit"'),
    ('{"fault": "backup_bit", "offset": §4096, "bit": 0}', "from 0 to 4095"),
    ('{"repair": §"hang"}', "unknown lasting fault"),
    ('{"position": §"8/8/8/8/8/8/8/8 w - -"}', "king"),
    ('{"position": §"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4"}', '"moves e2e4" is no part'),
    ('{"expect": {"row1": §"█23456789012345678901  "}}', "20 characters, not 21"),
    ('{"load": §"later.pgn"}, {"export": "later.pgn"}', "later.pgn"),
    ('{"export": §"./script.json"}', "would overwrite the script"),
    ('{"screenshot": §"script.json"}', "would overwrite the script"),
    ('{"load": §"missing.pgn"}', "missing.pgn"),
    ('{"include": §"missing.json"}', "cannot include missing.json"),
    ('{"include": §"script.json"}', "circle"),
    ('{"keys": "EN"§,}', "no comma before '}'"),
    ('{"keys": "EN" §"now": true}', "expected ',' or '}'"),
    ('{§keys: "EN"}', "double quotes"),
    ("{§'keys': 'EN'}", "not single ones"),
    ('{"keys": §“EN”}', "curly"),
    ('§// later', "no comments"),
    ('{"keys": §"EN}', "no closing quote"),
    ('{"keys": "EN§\\u0000CL"}', "cannot hold"),
    ('{"load": "C:§\\games"}', "unknown escape"),
    ('{"comment": "§\\ud800", "wait": "1s"}', "surrogate"),
    ('{"keys": "EN", "now": §True}', "small letters"),
    ('{"wait": §5s}', "not a number"),
    ('{"usb": {"volts": §05}}', "not a number"),
    ('{"usb": {"volts": 4§,5}}', "decimal point"),
]

BAD_SCRIPTS = [
    ("§", "the text ends here"),
    ('§[{"keys": "EN"}]', "expected a script"),
    ('§{"name": "a"}', '"steps" is missing'),
    ('{"steps": §{}}', "takes a list"),
    ('{"steps": []} §x', "nothing after"),
    ('{"steps": []}§\0', "nothing after"),
    ('{"steps": [§', "the text ends here"),
    ('{"new": 1, "version": §2, "steps": []}', "version 1, not 2"),
    ('{"setup": {"seed": §4294967296}, "steps": []}', "out of range"),
    ('{"setup": {"backup": §"AAAA"}, "steps": []}', "3 bytes, but the backup RAM has 4096"),
    ('{"setup": {"backup": §"A*"}, "steps": []}', "not base64"),
    ('{"steps": ' + "[" * 31 + "§" + "[" * 100000, "deeper than the limit of 32"),
]


class Mistakes(ScriptTest):
    def check_all(self, cases):
        """Runs the cases as one folder, which is much quicker than one by one."""
        for number, (text, _) in enumerate(cases):
            self.write(f"{number:02}/script.json", text.replace("§", ""))
        result = self.sim("run", ".", status=2)
        self.assertEqual(result.stdout, "")
        for number, (text, cause) in enumerate(cases):
            lines = text[:text.index("§")].split("\n")
            place = f"./{number:02}/script.json:{len(lines)}:{len(lines[-1]) + 1}: "
            with self.subTest(text[:200]):
                self.assertIn(place, result.stderr)
                message = result.stderr.split(place)[1].split("\n")[0]
                self.assertIn(cause, message.replace(f"./{number:02}/", ""))

    def test_bad_steps(self):
        self.check_all([('{"steps": [\r\n{"print": "state"},\n' + step + "\n]}", cause)
                        for step, cause in BAD_STEPS])

    def test_bad_scripts(self):
        self.check_all(BAD_SCRIPTS)

    def test_a_mistake_in_an_included_file_names_that_file(self):
        self.script({"keys": "X"}, file="parts/inner.json")
        self.assertIn("parts/inner.json:2:11: ",
                      self.failure({"include": "parts/inner.json"}, status=2))

    def test_a_missing_file(self):
        self.assertIn("none.json: No such file", self.sim("run", "none.json", status=2).stderr)


class Limits(ScriptTest):
    def test_file_size(self):
        os.truncate(self.folder / self.write("big.json", ""), (64 << 20) + 1)
        self.assertIn("limit of 64 MB", self.sim("run", "big.json", status=2).stderr)

    def test_includes_that_multiply(self):
        for depth in range(20):
            self.script(*[{"include": f"{depth + 1}.json"}] * 10, file=f"{depth}.json")
        self.script(PRINT, file="20.json")
        self.assertIn("more steps than the limit", self.sim("run", "0.json", status=2).stderr)

    def test_include_depth(self):
        for depth in range(33):
            self.script({"include": f"{depth + 1}.json"}, file=f"{depth}.json")
        self.script(PRINT, file="33.json")
        self.assertIn("time_ms", self.sim("run", "1.json").stdout)
        self.assertIn("deeper than the limit of 32", self.sim("run", "0.json", status=2).stderr)
        self.assertIn("deeper than the limit of 32",
                      self.failure({"include": "9.json"}, {"include": "1.json"}, status=2))

    def test_virtual_time(self):
        self.assertIn("virtual time ends",
                      self.failure({"power": "off"}, *[{"wait": "3650d"}] * 30, status=2))


class Spellings(ScriptTest):
    def test_encodings_and_line_ends(self):
        name = self.script(READY, {"keys": "MENU A1"}, {"expect": {"screen": "X"}}, PRINT)
        text = self.read(name).replace("X", "┌---")
        plain = self.sim("run", self.write("plain.json", text)).stdout
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
            with self.subTest(encoding):
                name = self.write("other.json", text.replace("\n", "\r\n").encode(encoding))
                self.assertEqual(self.sim("run", name).stdout, plain)

    def test_letter_case_and_spaces(self):
        self.assertEqual(
            self.states({"keys": " menu  Cl "}, {"move": " E2-E4 "}, {"wait": " 1 S "}, PRINT),
            self.states({"keys": "MENU CL"}, {"move": "e2e4"}, {"wait": "1s"}, PRINT))


if __name__ == "__main__":
    unittest.main()
