"""--junit, --report and --trace."""

import os
import unittest
from html.parser import HTMLParser
from xml.etree import ElementTree

from scripting import PRINT, READY, ScriptTest, json_lines

NASTY = "<script>alert(1)</script> ]]> & \"' ä"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


class JUnit(ScriptTest):
    def suite(self, *arguments, status):
        self.sim("run", *arguments, "--junit", "out.xml", status=status)
        return ElementTree.parse(self.folder / "out.xml").find("testsuite")

    def test_each_outcome_gives_its_status_and_its_element(self):
        (self.folder / "empty").mkdir()
        for path, status, element, message in [
            (self.script(READY, file="good.json"), 0, None, None),
            (self.script({"expect": {"red": True}}, file="wrong.json"), 1, "failure", "not hold"),
            (self.script({"wait_for": {"mhz": 1}, "timeout": "5s"}, file="slow.json"), 1,
             "failure", "timed out after 5s"),
            (self.write("malformed.json", "{]"), 2, "error", "malformed.json:1:2: "),
            ("empty", 2, "error", "no script found"),
        ]:
            with self.subTest(path):
                suite = self.suite(path, status=status)
                self.assertEqual([suite.get(count) for count in ("tests", "failures", "errors")],
                                 ["1", str(int(status == 1)), str(int(status == 2))])
                self.assertEqual([child.tag for child in suite[0]], [element] if element else [])
                if element:
                    self.assertIn(message, suite[0][0].get("message"))

    def test_text_stays_text(self):
        self.script({"expect": {"screen": NASTY}}, name=NASTY + "\x01\uffff", file="a/<&>.json")
        self.write(os.fsdecode(b"a/\xff.json"), "\x01")
        cases = self.suite("a", status=2)
        self.assertEqual(cases[0].get("name"), NASTY + "??")
        self.assertEqual([case.get("classname") for case in cases], ["a/<&>.json", "a/?.json"])
        self.assertIn("<script>alert(1)</script> ]]> &", cases[0][0].text)


class Report(ScriptTest):
    def page(self, *arguments, status):
        self.sim("run", *arguments, "--report", "out/report", status=status)
        self.assertEqual(os.listdir(self.folder / "out/report"), ["index.html"])
        return Page(self.read("out/report/index.html"))

    def test_failures_come_first_and_each_script_has_its_screens(self):
        self.script({"keys": "MENU B2"}, name="the good one", file="a.json")
        self.script({"keys": "MENU E5"}, {"expect": {"row1": "mist menu"}}, name="the bad one",
                    file="b.json")
        page = self.page("a.json", "b.json", status=1)
        order = ["1 of 2 scripts failed", "the bad one", "mist menu", "misc menu", "the good one",
                 "file menu"]
        places = [page.text.index(text) for text in order]
        self.assertEqual(places, sorted(places))
        self.assertEqual(page.tags.count("mark"), 2)

    def test_it_needs_nothing_else_and_text_stays_text(self):
        self.script({"keys": "MENU", "comment": NASTY}, {"expect": {"row1": "<img src=x>"}},
                    name=NASTY)
        page = self.page("script.json", status=1)
        self.assertIn(NASTY, page.text)
        self.assertFalse({"script", "img", "link"} & set(page.tags))
        self.assertNotIn("url(", page.text)
        for name, value in page.attributes:
            self.assertTrue(name != "src" and (name != "href" or value.startswith("#")))

    def test_a_ticking_clock_makes_no_pictures_and_a_long_run_is_cut(self):
        self.script({"move": "e2e4"}, {"wait": "11min"})
        self.assertLess(self.page("script.json", status=0).tags.count("figure"), 15)
        self.script({"keys": "MENU " * 300 + "POS"})
        page = self.page("script.json", status=0)
        self.assertEqual(page.tags.count("figure"), 120)
        self.assertIn("screens left out", page.text)
        self.assertIn("RNBQKBNR", page.text)


class Trace(ScriptTest):
    def test_the_changes_add_up_to_the_state_and_every_input_is_there(self):
        [final] = self.states({"keys": "MENU"}, {"usb": {"volts": 4.75}}, {"power": "usb"}, READY,
                              PRINT, options=("--trace", "trace.jsonl"))
        state, inputs = {}, []
        for line in json_lines(self.read("trace.jsonl")):
            time = line.pop("time_ms")
            self.assertGreaterEqual(time, state.get("time_ms", 0))
            if set(line) <= set(final):
                self.assertTrue(all(state.get(name) != value for name, value in line.items()))
                state.update(line, time_ms=time)
            else:
                inputs.append(line)
        self.assertEqual(state, final)
        self.assertEqual(inputs, [{"press": "MENU"}, {"release": "MENU"}, {"usb": {"volts": 4.75}},
                                  {"power": "usb"}])

    def test_several_scripts_follow_each_other(self):
        names = [self.script({"keys": key}, file=f"{key}.json") for key in ("A1", "B2")]
        self.sim("run", *names, "--jobs", 2, "--trace", "trace.jsonl")
        lines = json_lines(self.read("trace.jsonl"))
        self.assertEqual([line.get("script") or line["press"] for line in lines
                          if "script" in line or "press" in line],
                         ["A1.json", "A1", "B2.json", "B2"])


if __name__ == "__main__":
    unittest.main()
