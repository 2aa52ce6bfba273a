"""Plays and records a game of 20 moves, and replays it on the firmwares of changes.c."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from program import PROGRAM, SOURCE
from scripting import ScriptTest

BUILD = SOURCE / "build"
CHANGED = Path(os.environ.get("CT800_CHANGED", BUILD / "tests/testing/replay/ct800-changed"))
IMAGES = Path(os.environ.get("CT800_IMAGES", BUILD / "arm"))

IDLE = {"wait_for": {"idle": True}}
ONE_SECOND_A_MOVE = {"keys": "MENU D4 B2 LEFT LEFT EN MENU EN"}


class Player:
    """Takes White against the device, through `run -`, with the moves of a short search."""

    def __init__(self, path, *options, program=PROGRAM):
        self.process = subprocess.Popen(
            [program, "run", "-", "--record", path, *options], encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.send(IDLE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.__exit__(*exception)

    def send(self, *steps):
        for step in steps:
            print(json.dumps(step), file=self.process.stdin, flush=True)
            self.state = json.loads(self.process.stdout.readline())
            assert self.state["ok"], self.state["error"]

    def type_move(self, depth=5):
        answer = subprocess.run([PROGRAM, "uci"], capture_output=True, encoding="utf-8",
                                input=f"position fen {self.state['fen']}\ngo depth {depth}\n")
        self.send({"move": answer.stdout.split("bestmove ")[1].split()[0]})

    def play(self, count, depth=5):
        for _ in range(count):
            self.type_move(depth)
            self.send(IDLE)

    def leave_the_book(self):
        self.send({"move": "a2a3"}, IDLE, {"move": "h2h3"}, IDLE)


def play_twenty_moves(player, depth=5):
    """With menu visits, a take-back, a search cut short by GO and a battery ramp."""
    player.send(ONE_SECOND_A_MOVE)
    player.play(7, depth)
    player.send({"wait": "3s"}, {"keys": "INFO EN EN"}, {"keys": "LEFT"})
    player.play(3, depth)
    player.type_move(depth)
    while player.state["idle"]:  # a reply from the book, or a forced one
        player.type_move(depth)
    player.send({"wait": "150ms"}, {"keys": "GO", "now": True}, IDLE)
    player.send({"keys": "MENU C3 A1 MENU"}, {"battery": {"cell_volts": 1.04, "over": "40s"}})
    player.play(4, depth)
    player.send({"wait_for": {"screen": "weak batteries"}}, {"keys": "EN"})
    while int(player.state["fen"].split()[-1]) <= 20:
        player.play(1, depth)
    player.send({"keys": "POS EN"})


class RecordedGameTest(ScriptTest):
    """Each test finds the game as game.json."""

    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "game.json"
            with Player(path) as player:
                play_twenty_moves(player)
            cls.game = path.read_text(encoding="utf-8")

    def setUp(self):
        super().setUp()
        self.write("game.json", self.game)

    def changed(self, change, *options, file="game.json", status=0):
        """Runs a script on the firmware with that change, and returns the message."""
        result = subprocess.run(
            [CHANGED, "run", file, *options], cwd=self.folder, capture_output=True,
            env={**self.env, "CT800_CHANGE": change}, encoding="utf-8", timeout=300)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr
