"""assets/script.schema.json and the parser know the same words and accept the same scripts."""

import base64
import json
import re
import unittest

import jsonschema
from program import SOURCE
from scripting import ScriptTest

SCHEMA = json.loads((SOURCE / "assets/script.schema.json").read_text(encoding="utf-8"))
DEFINITIONS = SCHEMA["definitions"]
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
UNKNOWN = "zzzzzzzz"

BATTERY = {"type": "alkaline", "capacity_mah": 1000, "charge_percent": 5, "cell_ohms": 0.1,
           "cell_volts": 1.2, "over": "1s", "for": "2s", "noise_mv": 40, "reversed_cells": 1}
CONDITION = {"screen": "a", "not_screen": ["b"], "row1": "", "row2": "", "row3": "", "row4": "",
             "lcd": ["", "", "", ""], "red": True, "green": True, "backlight": True,
             "buzzer": True, "display": True, "powered": True, "idle": True, "mhz": 8,
             "contrast": 50, "fen": "r", "not_fen": "8"}
FLIP = {"fault": "backup_bit", "offset": 1, "bit": 1}
SETUP = {"seed": 1, "power": "usb", "battery": {}, "faults": ["rom", FLIP], "invariants": True,
         "backup": base64.b64encode(bytes(4096)).decode(), "key_bounce": "5ms"}
STEPS = [
    {"keys": "A1 en", "now": True, "comment": "a", "at": "1s", "timeout": "1min"},
    {"move": "e2e4 a7-A8q"}, {"press": "GO"}, {"release": "GO"}, {"wait": "1.5 h"},
    {"expect": CONDITION}, {"wait_for": {"red": True}}, {"never": {"red": True}, "for": "1s"},
    {"power": "off"}, {"battery": BATTERY}, {"usb": {"volts": 5}},
    {"cut_power": {"after_backup_bytes": 1}}, {"fault": "hang"}, FLIP, {"repair": "fuse"},
    {"allow_reset": "watchdog"},
    {"position": "4k3/8/8/8/8/8/8/4K2R w K -"},
    {"load": "../game.pgn", "game": 1, "language": "en"},
    {"export": "a.pgn"}, {"screenshot": "a.png"}, {"print": "state"}, {"include": "../part.json"},
]
# A short step needs a check before it.
SHORT_STEP = {"after": "1s", "press": "GO", "shows": {"red": True}}
FIRST_CHECK = {"at": "1s", "expect": {"red": False}}
SAMPLES = [{"$schema": "a", "version": 1, "name": "a", "comment": "a", "firmware": "a",
            "engine": "a", "setup": SETUP, "steps": []}] + [{"steps": [step]} for step in STEPS]

OTHER_TYPES = [None, True, 1, "", [], {}]
NUMBERS = [-1, 0, 0.5, 4, 5, 7, 8, 25, 26, 100, 101, 1000, 1001, 4095, 4096, 100000, 100001,
           2**32 - 1, 2**32]


def variations(value, name=None):
    """Yields the value with one part changed or left out."""
    yield from (other for other in OTHER_TYPES if type(other) is not type(value))
    if isinstance(value, dict):
        for member, inner in value.items():
            yield {other: value[other] for other in value if other != member}
            yield from ({**value, member: changed} for changed in variations(inner, member))
    elif isinstance(value, list):
        yield []
        for index, inner in enumerate(value):
            yield from (value[:index] + [changed] + value[index + 1:]
                        for changed in variations(inner))
    elif isinstance(value, str):
        # No schema can know which files exist, or judge a position.
        yield from [""] if name in ("position", "load", "include") else [
            "", "5", UNKNOWN, "z" * 20 + " ", "z" * 21]
    elif not isinstance(value, bool):
        yield from [0, 0.5] if name == "game" else NUMBERS


def members_of(name):
    return set(DEFINITIONS[name]["properties"])


class Schema(ScriptTest):
    def known_words(self, script):
        """The parser lists them when it meets a word that is like none of them."""
        message = self.sim("run", self.write("a.json", json.dumps(script)), status=2).stderr
        return set(re.search(r"known are: (.*)", message)[1].split(", "))

    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_both_know_the_same_words(self):
        unknown = {UNKNOWN: 1}
        self.assertEqual(self.known_words(unknown), set(SCHEMA["properties"]))
        self.assertEqual(self.known_words({"setup": unknown}), members_of("setup"))
        for step, words in [
            (unknown, members_of("step")),
            ({"expect": unknown}, members_of("condition")),
            ({"battery": unknown}, members_of("battery")),
            ({"usb": unknown}, members_of("usb")),
            ({"cut_power": unknown}, members_of("cut_power")),
            ({"fault": unknown}, members_of("fault_object")),
            ({"fault": UNKNOWN}, DEFINITIONS["fault_name"]["enum"]),
            ({"repair": UNKNOWN}, DEFINITIONS["step"]["properties"]["repair"]["enum"]),
            ({"allow_reset": UNKNOWN}, DEFINITIONS["step"]["properties"]["allow_reset"]["enum"]),
            ({"print": UNKNOWN}, DEFINITIONS["step"]["properties"]["print"]["enum"]),
            ({"power": UNKNOWN}, DEFINITIONS["power"]["enum"]),
            ({"battery": {"type": UNKNOWN}}, DEFINITIONS["battery"]["properties"]["type"]["enum"]),
            ({"keys": UNKNOWN}, DEFINITIONS["keys"]["examples"]),
        ]:
            with self.subTest(step):
                self.assertEqual(self.known_words({"steps": [step]}), set(words))

    def test_the_samples_use_every_member(self):
        self.assertEqual(set(SAMPLES[0]), set(SCHEMA["properties"]))
        self.assertEqual(set(SETUP), members_of("setup"))
        self.assertEqual(set().union(*STEPS, SHORT_STEP), members_of("step"))
        self.assertEqual(set(CONDITION), members_of("condition"))
        self.assertEqual(set(BATTERY), members_of("battery"))

    def test_both_accept_the_same_scripts(self):
        self.write("game.pgn", "1. e4 *")
        self.script(file="part.json")
        scripts = list(SAMPLES)
        scripts += [{"steps": [{"keys": " ".join(DEFINITIONS["keys"]["examples"]).lower()}]}]
        scripts += [{"steps": [{"wait": text}]} for text in DEFINITIONS["duration"]["examples"]]
        scripts += [{"steps": [FIRST_CHECK, SHORT_STEP]}]
        sound = len(scripts)
        scripts += [{"steps": [FIRST_CHECK, changed]} for changed in variations(SHORT_STEP)]
        scripts += variations(SAMPLES[0])
        scripts += [{"steps": [changed]} for step in STEPS for changed in variations(step)]
        scripts += [{"steps": [{**STEPS[4], **step}]} for step in STEPS]
        for number, script in enumerate(scripts):
            self.write(f"all/{number}.json", json.dumps(script))
        report = self.sim("run", "--check", "all", status=2).stderr
        accepted = {int(number) for number in re.findall(r"^PASS all/(\d+)", report, re.M)}
        self.assertLessEqual(set(range(sound)), accepted)
        self.assertEqual([script for number, script in enumerate(scripts)
                          if VALIDATOR.is_valid(script) != (number in accepted)], [])

    def test_the_examples_and_a_recording_follow_it(self):
        self.sim("run", SOURCE / "assets/examples/weak-battery.json", "--record", "made.json")
        for path in [self.folder / "made.json", *(SOURCE / "assets/examples").glob("*.json")]:
            with self.subTest(path.name):
                VALIDATOR.validate(json.loads(path.read_text(encoding="utf-8")))


if __name__ == "__main__":
    unittest.main()
