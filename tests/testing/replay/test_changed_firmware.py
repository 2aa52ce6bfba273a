"""A recording survives a change to the firmware, and fails on what has really changed."""

import json
import os
import re
import unittest
from pathlib import Path

from recorded_game import IDLE, IMAGES, ONE_SECOND_A_MOVE, Player, RecordedGameTest
from scripting import LOAD, READY, TWO_PLAYERS

DIFFERENT_MOVE = r"move \d+ \((White|Black)\): recorded [a-h1-8]{4}, now [a-h1-8]{4}"
MODES = ([], ["--exact"], ["--steer"])
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
OPEN_GAME = "rnbqkbnr/1ppp1pp1/p6p/4p3/4P3/7P/PPPP1PP1/RNBQKBNR w KQkq - 0 1"
LATE_START = {"wait": "3s"}  # as a person's first key


class Changes(RecordedGameTest):
    def record(self, *steps, options=(), **members):
        self.states(*steps, options=("--record", "game.json", *options), **members)

    def play(self):
        return Player(self.folder / "game.json")

    def write_as_the_release(self):
        """Its recordings name no engine and no position, and do not mark the end of a start."""
        recording = json.loads(self.read("game.json"))
        del recording["engine"]
        for step in recording["steps"]:
            for member in ("fen", "idle"):
                step.get("expect", {}).pop(member, None)
        self.write("game.json", json.dumps(recording, indent=1))

    def assert_refuses_to_update(self, change, cause, *options):
        before = self.read("game.json")
        message = self.changed(change, "--update", *options, status=1)
        self.assertRegex(message, r"game.json:\d+: step \d+, .* writes nothing, because " + cause)
        self.assertEqual(self.read("game.json"), before)


class TwentyMoves(Changes):
    def test_the_game_has_all_that_it_should(self):
        for part in ("main menu", '"LEFT"', '"GO"', '"over": "40s"', "weak batteries", " 20. "):
            self.assertIn(part, self.game)

    def test_another_name_alone_changes_no_time(self):
        self.assertEqual(self.changed("", "--record", "again.json"), "PASS game.json\n")
        again = json.loads(self.read("again.json"))
        self.assertEqual(again["steps"], json.loads(self.game)["steps"])

    def test_slower_start_up_and_drawing_pass(self):
        for change in ("slower", "sluggish"):
            self.changed(change)
            self.assertRegex(self.changed(change, "--exact", status=1), "step 1, ")

    def test_a_changed_engine_fails_naming_the_move(self):
        for change in ("shallow", "longer", "shallow slower"):
            message = self.changed(change, status=1)
            self.assertRegex(message, "a different computer move at " + DIFFERENT_MOVE)
            self.assertIn("--steer", message)

    def test_a_changed_engine_passes_with_steering(self):
        for change in ("shallow", "longer sluggish"):
            message = self.changed(change, "--steer", "--junit", "out.xml")
            count = int(re.search(r"steered back after (\d+) different", message)[1])
            self.assertEqual(len(re.findall(DIFFERENT_MOVE, message)), count)
            self.assertRegex(self.read("out.xml"), DIFFERENT_MOVE)

    def test_a_recording_of_the_release_names_the_same_moves(self):
        messages = [self.changed("shallow", "--steer")]
        self.write_as_the_release()
        messages.append(self.changed("shallow", "--steer"))
        self.assertEqual(*messages)
        self.assertRegex(self.changed("shallow", status=1), DIFFERENT_MOVE)

    def test_any_other_change_fails_in_every_mode_at_its_first_sign(self):
        steps = json.loads(self.game)["steps"]
        for change, sign in (("typo", "time menu"), ("two dots", " ... "), ("label", "eval:"),
                             ("refusal", '"  4. ...'), ("red", '"green": true')):
            first = next(number for number, step in enumerate(steps, 1) if sign in json.dumps(step))
            for mode in MODES:
                with self.subTest(change=change, mode=mode):
                    message = self.changed(change, *mode, status=1)
                    failed = int(re.search(r"step (\d+), .*does not hold", message)[1])
                    if change == "refusal":  # the reply to that move may come from the book
                        self.assertLessEqual(failed, first if sign in self.game else len(steps))
                        self.assertIn("fen: expected", message)
                    else:
                        self.assertEqual(failed, first)
            self.assertIn("does not hold", self.changed(change + " slower", status=1))

    def test_update_mends_a_text_and_no_other_byte(self):
        self.assertIn("updated", self.changed("typo slower", "--update"))
        self.assertEqual(self.read("game.json"), self.game.replace("time menu", "time manu"))
        self.changed("typo slower")

    def test_update_never_approves_another_game(self):
        for _ in ("with positions", "without"):
            self.assert_refuses_to_update("shallow", "of a different computer move")
            self.assert_refuses_to_update("refusal", "the (game has become|device is on) another")
            self.assert_refuses_to_update("longer", "", "--exact")
            self.assert_refuses_to_update("sluggish", "the device is still busy", "--exact")
            self.write_as_the_release() if "engine" in self.read("game.json") else None


class Cases(Changes):
    @classmethod
    def setUpClass(cls):
        cls.game = ""

    def test_one_key_after_a_longer_start(self):
        self.record({"keys": "MENU"})
        self.changed("slower")

    def test_a_key_that_the_start_screen_dropped(self):
        self.record({"wait": "1.9s"}, {"keys": "MENU", "now": True}, READY, {"keys": "POS"})
        self.changed("sluggish")

    def test_a_faster_firmware(self):
        name = self.script({"wait": "2.2s"}, {"keys": "MENU", "now": True}, READY, TWO_PLAYERS,
                           {"move": "e2e4 e7e5 e1e8"}, {"keys": "MENU A1 EN"}, {"wait": "0.5s"},
                           {"press": "POS"}, {"wait": "0.2s"}, {"release": "POS"}, {"wait": "3s"})
        self.changed("sluggish", "--record", "game.json", file=name)
        self.sim("run", "game.json")

    def test_pauses_are_kept_and_clock_digits_are_not_compared(self):
        self.record(LATE_START, {"keys": "MENU D4 A1 RIGHT EN MENU EN"}, {"move": "e2e4"}, IDLE,
                    {"wait": "59.9s"}, {"keys": "D4 B2"}, {"wait": "31min"},
                    {"expect": {"screen": "time"}}, {"keys": "EN"})
        self.changed("sluggish")

    def test_the_books_choice_follows_the_timing_of_the_start(self):
        self.record(LATE_START, {"move": "e2e4"}, IDLE, {"keys": "LEFT"}, {"move": "d2d4"}, IDLE,
                    {"keys": "LEFT"}, {"move": "c2c4"}, IDLE, {"keys": "LEFT GO"}, IDLE)
        other_luck = self.read("game.json").replace('"seed": 1', '"seed": 2')
        self.write("game.json", other_luck)
        self.assertRegex(self.changed("", status=1), DIFFERENT_MOVE)
        self.assertRegex(self.changed("slower"), DIFFERENT_MOVE + "; the engine is the same")
        self.write("game.json", other_luck.replace('"engine"', '"comment"'))
        self.assertRegex(self.changed("slower"), DIFFERENT_MOVE + "; the book's choice")

    def test_steering_the_computers_first_move(self):
        self.record({"keys": "MENU E5 A1 LEFT EN MENU EN MENU A1 EN"}, IDLE, {"move": "h7h6"}, IDLE)
        recording = self.read("game.json")
        steered = 0
        for seed in range(2, 6):
            self.write("game.json", recording.replace('"seed": 1', f'"seed": {seed}'))
            steered += "move 1 (White)" in self.changed("", "--steer")
        self.assertGreater(steered, 0)

    def test_go_is_left_out_if_the_search_is_over(self):
        with self.play() as player:
            player.leave_the_book()
            player.send({"move": "b2b3"}, {"wait": "1s"}, {"keys": "INFO MENU", "now": True},
                        {"wait": "1s"}, {"keys": "GO", "now": True}, IDLE, {"move": "c1b2"}, IDLE)
        self.changed("shallow", "--steer")

    def test_steering_a_game_on_the_clock(self):
        with self.play() as player:
            player.send({"keys": "MENU D4 A1 RIGHT EN B2 LEFT LEFT LEFT LEFT EN MENU EN"})
            player.leave_the_book()
            player.play(4)
        self.assertIn("were typed in", self.changed("shallow", "--steer"))

    def test_steering_in_analysis(self):
        with self.play() as player:
            player.send({"keys": "MENU D4 A1 RIGHT RIGHT RIGHT EN MENU EN"})
            for _ in range(4):
                player.send({"keys": "GO"}, {"wait": "1s"}, {"keys": "GO", "now": True}, IDLE)
        self.assertRegex(self.changed("shallow", "--steer"), DIFFERENT_MOVE)

    def test_steering_into_and_out_of_the_end_of_the_game(self):
        mate = self.script({"position": MATE_IN_ONE}, {"keys": "GO"}, IDLE, {"keys": "EN"})
        self.sim("run", mate, "--record", "game.json")
        self.assertIn("mated", self.read("game.json"))
        self.assertRegex(self.changed("contrary", status=1), DIFFERENT_MOVE)
        self.assertRegex(self.changed("contrary", "--steer"), DIFFERENT_MOVE)
        self.changed("contrary", "--record", "game.json", file=mate)
        self.assertIn("now a1a8", self.sim("run", "game.json", "--steer").stderr)

    def test_a_steered_game_is_saved_and_loaded(self):
        self.record(ONE_SECOND_A_MOVE, {"position": OPEN_GAME}, {"move": "g1f3"}, IDLE,
                    {"power": "usb"}, READY, LOAD, {"keys": "EN MENU E5 A1 MENU"},
                    {"move": "a2a3"}, IDLE)
        self.assertIn("after 2 different", self.changed("contrary", "--steer"))

    def test_a_manual_save_of_a_steered_game_is_loaded_later(self):
        self.record(ONE_SECOND_A_MOVE, {"position": OPEN_GAME}, {"move": "g1f3"}, IDLE,
                    {"keys": "MENU B2 B2 EN"}, *[{"move": "a2a3"}, IDLE, LOAD, {"keys": "EN"}] * 3)
        self.assertIn("after 4 different", self.changed("contrary", "--steer"))

    def test_steering_does_not_bring_a_battery_warning_forward(self):
        self.record(ONE_SECOND_A_MOVE, {"position": OPEN_GAME},
                    {"battery": {"cell_volts": 1.03, "over": "30s"}}, {"wait": "24s"},
                    {"move": "g1f3"}, IDLE, {"keys": "POS EN"},
                    {"wait_for": {"screen": "weak batteries"}}, {"keys": "EN"})
        self.assertRegex(self.changed("contrary", "--steer"), DIFFERENT_MOVE)

    def test_another_score_fails_only_without_steering(self):
        self.record(ONE_SECOND_A_MOVE, {"position": OPEN_GAME}, {"move": "f1a6"}, IDLE,
                    {"keys": "INFO EN"})
        message = self.changed("shallow", status=1)
        self.assertRegex(message, "(?s)depth: .*All moves are as recorded")
        self.assertEqual(self.changed("shallow", "--steer"), "PASS game.json\n")

    def test_update_sees_a_dropped_key(self):
        self.record(LATE_START, {"keys": "MENU D4"})
        self.write("game.json", self.read("game.json").replace('"D4"', '"G7"'))
        for mode in MODES:
            self.assert_refuses_to_update("", "a key was dropped", *mode)

    def test_update_sees_a_key_that_leads_elsewhere(self):
        self.record(LATE_START, {"keys": "MENU D4"})
        self.write("game.json", self.read("game.json").replace('"D4"', '"E5"'))
        self.assert_refuses_to_update("", "the device is on another screen")

    def test_update_of_a_script_sees_a_refused_move(self):
        moves = [TWO_PLAYERS, {"move": "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3"}]
        self.script(*moves, {"expect": {"row3": "  4.  c2-c3"}}, file="game.json")
        self.assert_refuses_to_update("refusal", "the device dropped a key or refused a move")
        self.script(*moves, {"expect": {"red": True, "row3": ""}}, file="game.json")
        self.assertIn("updated 1 ", self.changed("refusal", "--update"))

    def test_the_release_is_not_held_to_its_slips(self):
        recording = Path(__file__).with_name("recorded-by-1.0.0.json").read_text(encoding="utf-8")
        for slip in ("depth: 0", "settings loaded", '"RIGHT"'):
            self.assertIn(slip, recording)
        self.sim("run", self.write("game.json", recording))
        self.changed("slower")
        self.changed("label", status=1)
        self.sim("run", "game.json", "--exact", status=1)
        self.sim("run", self.write("game.json", recording.replace("b6ad4764", "0")), status=1)

    def test_exact_and_steer_exclude_each_other(self):
        self.assertIn("exclude", self.changed("", "--exact", "--steer", status=2))


class Images(Changes):
    @classmethod
    def setUpClass(cls):
        cls.game = ""

    def record_on(self, image, *moves):
        with Player(self.folder / "game.json", "--image", image) as player:
            player.send(*moves)

    @unittest.skipUnless((IMAGES / "slower.bin").exists(), "it needs the cross compiler")
    def test_our_own(self):
        self.record_on(IMAGES / "ct800.bin", {"keys": "MENU E5 B2 LEFT LEFT LEFT EN MENU EN"},
                       {"move": "a2a3 h2h3 b2b3 g2g3"}, IDLE, {"keys": "LEFT POS EN"})
        run = ("run", "game.json", "--image")
        self.sim(*run, IMAGES / "slower.bin")
        self.sim(*run, IMAGES / "slower.bin", "--exact", status=1)
        self.assertRegex(self.sim(*run, IMAGES / "shallow.bin", status=1).stderr, DIFFERENT_MOVE)
        self.assertRegex(self.sim(*run, IMAGES / "shallow.bin", "--steer").stderr, DIFFERENT_MOVE)

    @unittest.skipUnless("CT800_ORIGINAL_IMAGE" in os.environ, "CT800_ORIGINAL_IMAGE is not set")
    def test_the_original_with_other_luck(self):
        image = os.environ["CT800_ORIGINAL_IMAGE"]
        self.record_on(image, {"keys": "MENU D4 B2 LEFT LEFT EN MENU EN"},
                       *[{"move": "e2e4"}, IDLE, {"keys": "LEFT"}] * 3, {"move": "d2d4 a2a3"}, IDLE)
        recording = self.read("game.json").replace('"image ', '"image of old ')
        self.sim("run", self.write("game.json", recording), "--image", image)
        # Its luck comes from the time of the keys.
        later = re.sub(r'"at": "([\d.]+)s"', lambda at: f'"at": "{float(at[1]) + 0.377:.6f}s"',
                       recording)
        self.write("game.json", later)
        run = ("run", "game.json", "--image", image)
        self.assertRegex(self.sim(*run, status=1).stderr, DIFFERENT_MOVE)
        self.assertRegex(self.sim(*run, "--steer").stderr, DIFFERENT_MOVE)


if __name__ == "__main__":
    unittest.main()
