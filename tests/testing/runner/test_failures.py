"""What a failure prints, the exit statuses, and folders."""

import unittest

from scripting import PRINT, READY, TWO_PLAYERS, ScriptTest, json_lines

UNDO = [TWO_PLAYERS, {"move": "e2e4 e7e5 g1f3 b8c6"}, {"keys": "LEFT"}]


class Message(ScriptTest):
    def test_a_wrong_expectation(self):
        step = {"at": "5s", "expect": {"row1": "main manu", "screen": "e: mask", "red": True}}
        self.assertEqual(self.failure({"keys": "MENU"}, step, name="A name"), """\
FAIL script.json - A name
script.json:3: step 2, at 0:05.000 (5000 ms): the expectation does not hold
    {"at": "5s", "expect": {"row1": "main manu", "screen": "e: mask", "red": true}}
    screen: no row has "e: mask"
    row1: expected "main manu", actual "main menu           "
    red: expected true, actual false
     expected                  actual
    +--------------------+    +--------------------+
    |main manu           |    |main menu           |
           ^                         ^
    |····················|    |a: new game  d: time|
    |·············e: mask|    |b: file      e: misc|
                      ^ ^                       ^ ^
    |····················|    |c: position  f: info|
    +--------------------+    +--------------------+

""")

    def test_an_included_step_names_both_files(self):
        self.script(READY, {"expect": {"not_screen": "new game"}}, file="parts/inner.json")
        message = self.failure(PRINT, PRINT, {"include": "parts/inner.json"})
        self.assertIn("parts/inner.json:3: step 2,", message)
        self.assertIn("included from script.json:4, step 3", message)
        self.assertIn('not_screen: a row has "new game"', message)
        self.assertIn("|new game            |", message)

    def test_text_that_must_not_be_there_is_marked(self):
        for step in ({"expect": {"not_screen": "game"}},
                     {"never": {"screen": "game"}, "for": "1s"}):
            self.assertIn("    |new game            |\n         ^^^^\n", self.failure(READY, step))

    def test_nothing_runs_after_a_failure(self):
        result = self.sim("run", self.script({"expect": {"red": True}}, PRINT), status=1)
        self.assertEqual(result.stdout, "")

    def test_a_script_cannot_steer_the_terminal(self):
        self.assertNotIn("\x1b", self.failure({"expect": {"row1": "\x1b[2J"}}, name="\x1b[2J"))

    def test_a_stalled_firmware(self):
        result = self.planted("stall", "run", self.script(*UNDO), status=3)
        self.assertIn("script.json:4: step 3,", result.stderr)
        self.assertIn("the firmware stalled", result.stderr)


class Folders(ScriptTest):
    def test_every_script_below_runs_in_order_whatever_the_jobs(self):
        names = ["all/a.json", "all/b/a.JSON", "all/b/z.json", "all/c.json"]
        for name, seconds in zip(names, (600, 3, 2, 1)):
            self.script({"wait": f"{seconds}s"}, PRINT, file=name)
        for name in ("all/notes.txt", "all/.hidden/a.json", "all/script.schema.json"):
            self.write(name, "no script")
        (self.folder / "all/b/loop").symlink_to("..")
        for jobs in (1, 3):
            result = self.sim("run", "all/", "--jobs", jobs)
            self.assertEqual([state["time_ms"] for state in json_lines(result.stdout)],
                             [600000, 3000, 2000, 1000])
            self.assertEqual(result.stderr.splitlines(),
                             [f"PASS {name}" for name in names] + ["4 passed, 0 failed"])

    def test_each_script_has_a_fresh_device(self):
        self.script(TWO_PLAYERS, file="a.json")
        self.script({"wait_for": {"screen": "defaults loaded"}, "timeout": "1s"}, file="b.json")
        self.sim("run", "a.json", "b.json")

    def test_the_worst_status_wins_and_all_scripts_run(self):
        self.script({"expect": {"red": True}}, file="a.json")
        self.script(PRINT, file="c.json")
        self.sim("run", ".", status=1)
        self.write("b.json", "{")
        self.assertIn("1 passed, 2 failed:", self.sim("run", ".", status=2).stderr)

    def test_a_crash_is_one_result_among_the_others(self):
        self.script(*UNDO, file="a.json")
        self.script(PRINT, file="b.json")
        message = self.planted("host crash", "run", ".", status=3).stderr
        self.assertIn("./a.json: the simulator failed", message)
        self.assertIn("PASS ./b.json", message)
        self.planted("host crash", "run", "a.json", "--junit", "out.xml", status=3)
        self.assertIn('<error type="BROKEN"', self.read("out.xml"))


class Usage(ScriptTest):
    def test_no_output_overwrites_an_input_or_another_output(self):
        inputs = [self.script({"include": "out/index.html"}, {"load": "game.pgn"}),
                  self.script(PRINT, file="out/index.html"), self.write("game.pgn", "1. e4 *")]
        before = list(map(self.read, inputs))
        (self.folder / "link").symlink_to("script.json")
        cases = [[option, path] for option in ("--trace", "--junit", "--record", "--backup")
                 for path in (*inputs, "./link")]
        for arguments in cases + [["--report", "out"], ["--trace", "new", "--junit", "./new"]]:
            with self.subTest(arguments):
                result = self.sim("run", "script.json", *arguments, status=2)
                self.assertIn("would overwrite", result.stderr)
                self.assertEqual(list(map(self.read, inputs)), before)

    def test_a_run_that_cannot_start_still_writes_junit(self):
        self.sim("run", self.script(PRINT), "--image", "none.bin", "--junit", "out.xml", status=2)
        self.assertRegex(self.read("out.xml"), "<error .*none.bin")

    def test_mistakes(self):
        name = self.script(PRINT)
        for arguments, cause in [
            ([], "missing SCRIPT"), ([name, "--jobs", "0"], "--jobs"), ([name, "-"], "'-'"),
            ([name, "--speed", "fast"], "fast"), ([name, "--slice", "0s"], "--slice"),
            ([name, name, "--until", "1"], "one script"), ([name, "--window"], "display"),
            ([name, "--trace", "none/x"], "none/x"), ([name, "--junit", "none/x"], "none/x"),
            ([name, "--record", "none/x"], "none/x"), ([name, "--report", name], "not a folder"),
            ([name, "--image", "none.bin"], "none.bin"), ([name, "--trace", "/dev/full"], "space"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.sim("run", *arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
