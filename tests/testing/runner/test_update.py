"""--update rewrites wrong expected values, and no other byte."""

import re
import unittest

from scripting import READY, ScriptTest

# Each <before|after> is a value that must change.
TEMPLATE = """{ "name":"Gr\\u00fc\\u00dfe, größer",\r
\t"steps" :[ {"keys":"menu"} , {"wait": "3s"},\r
 {"expect":{"row1":<"mein menu"|"main menu">,  "red" :<true|false>,"green":false,\r
     "mhz": <1.68e2|8>, "contrast": 5e1, "fen": <"8/8 b"|"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w">}},
 {"expect": {"lcd": [
     <"mein menu           "|"main menu           ">,
     "a: \\u006eew game  d: time",
     <"?: fill      ?: misc"|"?: file      ?: misc">,
     <"what?"|"c: position  f: info">], "screen": "main"}, "comment": "true"}
]}"""  # noqa: E501
BEFORE, AFTER = (re.sub(r"<(.*?)\|(.*?)>", side, TEMPLATE) for side in (r"\1", r"\2"))


class Update(ScriptTest):
    def test_only_the_wrong_values_change(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "latin-1"):
            with self.subTest(encoding):
                name = self.write("a.json", BEFORE.encode(encoding))
                self.assertIn("updated 7 expected values", self.sim("run", name, "--update").stderr)
                self.assertEqual((self.folder / name).read_bytes(), AFTER.encode(encoding))
                self.sim("run", name)

    def test_a_latin_1_file_gets_escapes_for_what_it_cannot_hold(self):
        text = '{"name": "ä", "steps": [{"keys": "MENU A1"}, {"expect": {"row1": ""}}]}'
        self.sim("run", self.write("a.json", text.encode("latin-1")), "--update")
        self.assertIn(b'"\\u250c------SELECT------\\u2510"', (self.folder / "a.json").read_bytes())

    def test_a_script_that_passes_is_not_written(self):
        path = self.folder / self.write("a.json", AFTER)
        before = path.stat()
        self.sim("run", path, "--update")
        self.assertEqual(path.stat().st_ino, before.st_ino)

    def test_what_it_cannot_mend_fails_and_leaves_the_file_alone(self):
        for step, cause in [({"expect": {"screen": "x"}}, "--update cannot tell"),
                            ({"wait_for": {"row1": "x"}, "timeout": "1s"}, "timed out")]:
            before = self.read(self.script(READY, {"expect": {"row1": "x"}}, step))
            self.assertIn(cause, self.sim("run", "script.json", "--update", status=1).stderr)
            self.assertEqual(self.read("script.json"), before)

    def test_an_included_file_is_updated_if_each_inclusion_agrees(self):
        check = {"include": "check.json"}
        self.script({"expect": {"row1": "x"}}, file="check.json")
        self.sim("run", self.script(READY, check, check), "--update")
        self.assertIn('{"row1": "new game"}', self.read("check.json"))
        result = self.sim("run", self.script(READY, check, {"keys": "MENU"}, check), "--update",
                          status=2)
        self.assertIn("check.json:2:21: cannot update", result.stderr)
        self.assertIn('{"row1": "new game"}', self.read("check.json"))


if __name__ == "__main__":
    unittest.main()
