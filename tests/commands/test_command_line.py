"""What all commands have in common."""

import unittest

from program import ProgramTest

COMMANDS = ("play", "run", "monkey", "analyse", "inspect", "uci", "bench")


class CommandLineTest(ProgramTest):
    def test_version(self):
        self.assertRegex(self.sim("--version").stdout, r"^ct800-sim \d+\.\d+\.\d+\n$")

    def test_help_works_everywhere_without_a_display(self):
        overview = self.sim("--help").stdout
        for command in COMMANDS:
            self.assertIn(f"  {command} ", overview)
            self.assertIn(f"Usage: ct800-sim {command}", self.sim(command, "--help").stdout)

    def test_an_unknown_option_is_bad_usage(self):
        for command in COMMANDS:
            result = self.sim(command, "--no-such-option", status=2)
            self.assertIn("unknown option '--no-such-option'", result.stderr)

    def test_mistakes_are_named(self):
        for arguments, message in [
            (["rnu"], "'rnu' is neither a command nor a file"),
            (["run"], "missing SCRIPT"),
            (["monkey", "--seed"], "--seed needs a value"),
            (["monkey", "--seed=-1"], "--seed takes a whole number"),
            (["monkey", "--seed", "4294967296"], "--seed takes a whole number"),
            (["monkey", "--faults=yes"], "--faults takes no value"),
            (["uci", "extra"], "unexpected argument 'extra'"),
        ]:
            self.assertIn(message, self.sim(*arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
