"""GDB and Rewind in the window, which share an image's snapshots."""

import json
import socket
import unittest

from gdb_client import Client
from planted import address, build
from window_test import WindowTest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class InTheWindow(WindowTest):
    def start(self):
        self.image = build("-O2")
        port = free_port()
        self.window = self.launch("play", "--image", self.image, "--gdb", port, "--record",
                                  "run.json", "--serial", "printed")
        client = Client(port)
        self.addCleanup(client.close)
        return client

    def test_after_rewinding_the_recording_and_the_debuggers_past_are_the_new_ones(self):
        client = self.start()
        client.send("c")
        self.window.wait_lcd("level 3")
        self.window.keys("h", "f")
        self.window.wait_lcd("level 0")
        self.window.click("Bench", "Rewind", "before F6")
        self.window.wait_shown("notice", "Rewound")
        self.window.wait_lcd("level 3")

        client.interrupt()
        client.receive()
        client.ask(f"Z0,{address(self.image, 'act'):x},2")
        client.send("c")
        self.window.keys("c")
        client.receive()
        pins = [client.register(0)]
        while "replaylog" not in client.ask("bc"):
            pins.append(client.register(0))
        self.assertEqual(pins, [0x081, 0x102])  # C3, and H8 before it

        self.close(self.window)  # at a stop
        self.assertEqual(self.pressed("run.json"), ["H8", "C3"])
        self.sim("run", "run.json", "--image", self.image)
        self.assertIn("by ITM", (self.folder / "printed").read_text())

    def test_the_window_lives_at_a_stop_and_outlasts_kill(self):
        client = self.start()
        self.window.click("Bench")
        self.window.wait_shown("Rewind", "")
        state = json.loads(client.monitor('{"print": "state"}'))
        self.assertEqual(state["time_ms"], 0)
        client.ask("k")
        self.window.wait_lcd("level 3")
        self.close(self.window)


if __name__ == "__main__":
    unittest.main()
