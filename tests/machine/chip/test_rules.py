"""The rules of the real hardware, from outside: an image for each that breaks only it."""

import json
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from program import SOURCE, ProgramTest
from rule_images import image_that_breaks

CODE = Path(__file__).with_name("rule_breaker.c").read_text()
CHOICES = sorted(set(re.findall(r'breaks\("([a-z][^"]+)"\)', CODE)))
TOLERATED = {"adc-waking", "overclock", "stray-write"}

STEPS = [{"wait_for": {"row1": "done"}, "timeout": "1s"}, {"wait": "50ms"}]
REPORT = re.compile(r"^    (warning|note) \[(\S+)\] (.+) \(0x[0-9A-F]{8}\) in (.+) at \S+: (.+)$",
                    re.MULTILINE)


def rule_of(choice):
    return choice.partition("/")[0]


class Rules(ProgramTest):
    def play(self, choice, *options, steps=STEPS, status=0):
        (self.folder / "image.elf").write_bytes(image_that_breaks(choice))
        (self.folder / "script.json").write_text(json.dumps({"steps": steps}))
        return self.sim("run", "--image", "image.elf", *options, "script.json",
                        status=status).stderr

    def test_the_twin_is_clean(self):
        self.assertEqual(self.play("", "--strict"), "PASS script.json\n")

    def test_each_image_is_caught_for_its_rule_alone_and_at_its_line(self):
        for choice in CHOICES:
            with self.subTest(choice):
                rule = rule_of(choice)
                output = self.play(choice, "--strict", status=0 if rule in TOLERATED else 1)
                [(kind, name, _, place, _)] = REPORT.findall(output)
                self.assertEqual((kind, name), ("note" if rule in TOLERATED else "warning", rule))
                self.assertNotIn("timed out", output)
                number = int(re.fullmatch(r"\w+ \(rule_breaker\.c:(\d+)\)", place)[1])
                self.assertIn(choice, CODE.splitlines()[number - 1].partition("// ")[2].split())

    def test_every_rule_has_an_image_and_a_row_in_the_manual(self):
        table = (SOURCE / "sim/machine/chip/chip_rules.c").read_text()
        rules = set(re.findall(r'\[RULE_\w+\] =\s+\{"(\S+)",', table))
        manual = (SOURCE / "docs/hardware-rules.md").read_text().partition("## The rules")[2]
        self.assertEqual(rules, set(map(rule_of, CHOICES)))
        self.assertEqual(rules, set(re.findall(r"^\| `([a-z0-9-]+)` \|", manual, re.MULTILINE)))

    def test_without_strict_it_passes_and_names_register_figures_and_outcome(self):
        for choice, register, text in [
            ("wait-states/late", "RCC_CFGR",
             "At 168 MHz the flash needs 5 wait states, but FLASH_ACR has 4. "
             "The real chip would fetch wrong instructions and crash."),
            ("clock-gate/timer", "TIM2_CR1",
             "TIM2 is used while its clock is off. The real part ignores writes and reads as 0."),
            ("not-modelled/part", "SPI1",
             "SPI1 is not modelled. The real chip would act on it; here nothing happens."),
        ]:
            [report] = REPORT.findall(self.play(choice))
            self.assertEqual((report[2], report[4]), (register, text))

    def test_a_rule_is_reported_once_over_all_resets(self):
        steps = STEPS + [{"power": "off"}, {"power": "usb"}] + STEPS
        self.assertEqual(len(REPORT.findall(self.play("adc-pin", steps=steps))), 1)

    def test_a_failure_comes_with_the_warnings(self):
        output = self.play("not-modelled/part", steps=STEPS + [{"expect": {"red": True}}], status=1)
        self.assertIn("SPI1 is not modelled", output)

    def test_the_monkey_is_strict_only_if_asked(self):
        self.play("adc-off")
        monkey = ["monkey", "--image", "image.elf", "--keys", 3]
        self.sim(*monkey)
        self.assertIn("adc-off (ADC1_CR2)", self.sim(*monkey, "--strict", status=1).stdout)
        self.sim("run", "--strict", "--image", "image.elf", "monkey-failure.json", status=1)

    def test_junit_and_the_report_hold_them(self):
        self.play("adc-off", "--junit", "results.xml", "--report", "report")
        results = ElementTree.parse(self.folder / "results.xml")
        self.assertIn("[adc-off]", results.find(".//testcase/system-err").text)
        self.assertIsNone(results.find(".//failure"))
        self.assertIn("[adc-off]", (self.folder / "report/index.html").read_text())


if __name__ == "__main__":
    unittest.main()
