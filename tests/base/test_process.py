"""The program as a process: killed, or started without its standard streams."""

import os
import select
import signal
import subprocess
import unittest

from program import PROGRAM
from scripting import PRINT, ScriptTest, json_lines


class Process(ScriptTest):
    def test_workers_end_with_a_killed_run(self):
        for number in (signal.SIGTERM, signal.SIGKILL):
            names = []
            for index in range(2):
                os.mkfifo(self.folder / f"{number}-{index}")
                names.append(self.script({"screenshot": f"{number}-{index}"}, {"wait": "1h"},
                                         file=f"{index}.json"))
            # Every worker inherits this pipe, so it closes when the last one has ended.
            ended, alive = os.pipe()
            self.addCleanup(os.close, ended)
            with subprocess.Popen([PROGRAM, "run", "--jobs", "2", "--speed", "1", *names],
                                  cwd=self.folder, pass_fds=[alive]) as process:
                os.close(alive)
                for index in range(2):
                    self.assertIn(b"PNG", (self.folder / f"{number}-{index}").read_bytes())
                process.send_signal(number)
            self.assertEqual(select.select([ended], [], [], 60)[0], [ended])

    def test_no_file_takes_the_place_of_a_closed_stream(self):
        name = self.script(*[PRINT] * 30)
        self.sim("run", name, name, "--trace", "wanted")
        self.assertIn("script", json_lines(self.read("wanted"))[0])
        for closed, status in (((0,), 0), ((1,), 3), ((2,), 0), ((0, 1, 2), 3)):
            with self.subTest(closed):
                result = subprocess.run(
                    [PROGRAM, "run", name, name, "--trace", "trace"], cwd=self.folder,
                    preexec_fn=lambda: list(map(os.close, closed)), capture_output=True)
                self.assertEqual(result.returncode, status)
                self.assertEqual(self.read("trace"), self.read("wanted"))


if __name__ == "__main__":
    unittest.main()
