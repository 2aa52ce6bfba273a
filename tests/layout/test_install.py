"""What `cmake --install` puts in place works away from the source tree."""

import re
import subprocess
import unittest

from program import PROGRAM, ProgramTest


class InstallTest(ProgramTest):
    def setUp(self):
        super().setUp()
        subprocess.run(["cmake", "--install", PROGRAM.parent, "--prefix", self.folder],
                       check=True, capture_output=True)
        self.share = self.folder / "share"

    def test_the_installed_program_runs_the_installed_examples(self):
        result = subprocess.run(
            [self.folder / "bin/ct800-sim", "run", "ct800-sim/examples"], cwd=self.share,
            env=self.env, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_desktop_entry_icon_schema_and_manual_are_there(self):
        for name in ("applications/ct800-sim.desktop", "icons/hicolor/scalable/apps/ct800-sim.svg",
                     "ct800-sim/script.schema.json", "doc/ct800-sim/docs/playing.md"):
            self.assertTrue((self.share / name).is_file(), name)

    def test_the_man_page_has_each_command_and_only_real_options(self):
        page = (self.share / "man/man1/ct800-sim.1").read_text().replace("\\-", "-")
        helps = self.sim("--help").stdout
        commands = re.findall(r"^  ([a-z]+) ", helps, re.MULTILINE)
        self.assertIn("run", commands)
        for command in commands:
            self.assertRegex(page, rf"\.TP\n\.BR? {command}\b")
            helps += self.sim(command, "--help").stdout
        for option in re.findall(r"--[a-z-]+", page):
            self.assertIn(option, helps)


if __name__ == "__main__":
    unittest.main()
