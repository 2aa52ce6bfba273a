"""--coverage, --flame, --vcd and --serial, judged by the programs that read them."""

import re
import subprocess
import unittest

from planted import CODE, OURS, STARTED, build, line
from scripting import READY, ScriptTest

ALL = ("--coverage", "lines.info", "--flame", "stacks", "--vcd", "pins.vcd", "--serial", "printed")


class MeasuringTest(ScriptTest):
    def tool(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True,
                              encoding="utf-8").stdout

    def two_scripts(self):
        self.script(STARTED, {"keys": "H8 H8"}, file="flows/a.json")
        self.script(STARTED, {"keys": "F6"}, file="flows/b.json")
        return "flows"


class Coverage(MeasuringTest):
    def record(self):
        return re.search(rf"SF:{re.escape(str(CODE.resolve()))}\n(.*?)end_of_record",
                         self.read("lines.info"), re.DOTALL)[1]

    def test_lines_and_functions_are_counted_over_a_folder(self):
        for level, jobs in (("-O0", 1), ("-O2", 2)):
            self.sim("run", "--image", build(level), self.two_scripts(), "--jobs", jobs,
                     "--coverage", "lines.info")
            counts = dict(re.findall(r"^DA:(\d+),(\d+)$", self.record(), re.MULTILINE))
            self.assertEqual(
                [counts[str(line(word))] for word in ("EVERY_KEY", "CORRUPT", "WILD", "HANG")],
                ["3", "5", "0", "0"])
            for function in ("3,act", "1,rename_player", "0,hang", "2,start_from_reset"):
                self.assertIn(f"FNDA:{function}\n", self.record())
            summary = self.tool("genhtml", "-o", "html", "lines.info")
            found, hit = re.search(r"LF:(\d+)\nLH:(\d+)", self.record()).groups()
            self.assertEqual((int(found), int(hit)),
                             (len(counts), sum(count != "0" for count in counts.values())))
            self.assertRegex(summary, r"lines\.+: [5-9]\d\.\d%")

    def test_a_count_ends_at_its_limit_and_what_follows_is_still_seen(self):
        script = self.script(STARTED, {"wait": "30s"}, {"keys": "H8 F6"})
        records = []
        for options in ((), ("--interpret",)):
            self.sim("run", "--image", build("-O2"), script, "--coverage", "lines.info", *options)
            records.append(self.record())
        self.assertEqual(records[0], records[1])
        for word, count in (("TICK", 1000), ("EVERY_KEY", 2), ("CORRUPT", 5)):
            self.assertIn(f"DA:{line(word)},{count}\n", records[0])

    def test_a_failing_script_counts_too(self):
        self.sim("run", "--image", build("-O2"), self.script(STARTED, {"keys": "A1"}),
                 "--coverage", "lines.info", status=3)
        self.assertIn(f"DA:{line('WILD')},1\n", self.record())


class Flame(MeasuringTest):
    def stacks(self, *arguments):
        self.sim("run", "--image", build("-O2"), *arguments, "--flame", "stacks")
        rows = map(str.split, self.read("stacks").splitlines())
        return {names: int(count) for names, count in rows}

    def test_the_weights_are_instructions(self):
        stacks = self.stacks(self.script(STARTED, {"press": "C3"}, {"wait": "1s"}))
        a_second = 16e6 / 1.7
        self.assertAlmostEqual(stacks["start_from_reset;act;hang"] / a_second, 0.99, delta=0.02)
        self.assertAlmostEqual(stacks["start_from_reset;start_chip;delay_us"] / a_second, 0.0594,
                               delta=0.001)
        self.assertIn("[SysTick];tick;low_pins;delay_us", stacks)

    def test_scripts_add_up_however_they_are_run(self):
        both = self.stacks(self.two_scripts(), "--jobs", 2)
        a, b = self.stacks("flows/a.json", "--slice", "random"), self.stacks("flows/b.json")
        self.assertEqual(both, {names: a.get(names, 0) + b.get(names, 0) for names in {*a, *b}})


class Waveform(MeasuringTest):
    def changes(self, name):
        """Of one signal, as (seconds, value) pairs."""
        head, body = self.read("pins.vcd").split("$enddefinitions $end\n")
        code = re.search(rf"\$var \w+ \d+ (\S) {name} \$end", head)[1]
        changes = []
        for row in body.splitlines():
            if row.startswith("#"):
                time = int(row[1:]) / 1e7
            elif row.endswith(code):
                changes.append((time, float(row[:-1].lstrip("r"))))
        return changes

    def test_sigrok_reads_the_text_from_the_lcd_bus(self):
        self.sim("run", "--image", build("-O2"), self.script(STARTED), "--vcd", "pins.vcd")
        channels = ["PB6_lcd_e"] + [f"PB{7 + bit}_lcd_d{bit}" for bit in range(8)]
        samples = self.tool("sigrok-cli", "-I", "vcd:compress=2", "-i", "pins.vcd", "-O", "csv")
        names = re.search(r"; Channels.*: (.*)", samples)[1].split(", ")
        rows = [row.split(",") for row in samples.splitlines() if re.match("[01],", row)]
        bus = [[int(row[names.index(name)]) for name in channels] for row in rows]
        latched = bytes(sum(level << bit for bit, level in enumerate(before[1:]))
                        for before, after in zip(bus, bus[1:]) if before[0] and not after[0])
        self.assertEqual(latched, b"888\x0c\x01\x80level 3")

    def test_it_has_the_clock_the_supply_and_the_keys(self):
        ramp = {"battery": {"cell_volts": 1.2, "over": "100ms"}}
        self.sim("run", "--image", OURS, "--vcd", "pins.vcd", self.script(
            READY, {"keys": "LIGHT"}, ramp, {"wait": "200ms"}, {"power": "off"}, {"wait": "48h"}))
        clocks = [mhz for _, mhz in self.changes("clock_mhz")]
        self.assertEqual((clocks[0], max(clocks), clocks[-1]), (16, 168, 0))
        self.assertEqual([level for _, level in self.changes("powered")], [1, 0])
        self.assertEqual(self.changes("supply_volts")[-1][1], 4.8)
        self.assertGreaterEqual(len(self.changes("supply_volts")), 10)
        (down, _), (up, _), _ = self.changes("PA1_light_key")[-3:]
        self.assertAlmostEqual(up - down, 0.06, places=6)


class Serial(MeasuringTest):
    def test_it_has_the_itm_and_semihosting_of_each_script(self):
        self.sim("run", "--image", build("-O2"), self.two_scripts(), "--jobs", 2, "--serial", "log")
        self.assertEqual(self.read("log"), "".join(
            f"# ct800-sim serial output of flows/{name}.json\nby ITM\nby semihosting\n"
            for name in "ab"))

    def test_it_has_the_usart_of_our_firmware_built_in_or_not(self):
        logs = []
        for options in ((), ("--image", OURS)):
            self.sim("run", self.script(READY), *options, "--serial", "log")
            logs.append(self.read("log"))
        self.assertIn("RNBQKBNR", logs[0])
        self.assertEqual(logs[0], logs[1])


class Files(MeasuringTest):
    def test_together_they_change_no_result_and_may_be_written_again(self):
        arguments = ["run", "--image", build("-O2"), self.script(STARTED, {"keys": "F6"})]
        self.sim(*arguments, "--trace", "plain")
        for _ in range(2):
            self.sim(*arguments, "--trace", "measured", *ALL)
        self.assertEqual(self.read("measured"), self.read("plain"))
        for option, other in zip(ALL[::2], [*ALL[3::2], ALL[1]]):
            for victim in (self.write("notes.txt", "Moves; and ideas 2\nmine\n"), other):
                before = self.read(victim)
                refusal = self.sim(*arguments, option, victim, status=2).stderr
                self.assertIn("would overwrite", refusal)
                self.assertEqual(self.read(victim), before)
            self.assertIn("/dev/full", self.sim(*arguments, option, "/dev/full", status=2).stderr)

    def test_a_tool_that_cannot_look_says_so(self):
        script = self.script(STARTED)
        bare = ["--image", build("-O2").with_suffix(".bin")]
        for options, words in [
            (["--vcd", "out"], "--vcd needs --image"),
            (["--coverage", "out"], "--coverage needs --image"),
            ([*bare, "--coverage", "out"], "built with -g"),
            ([*bare, "--flame", "out"], "needs the functions"),
            ([*bare, script, "--vcd", "out"], "take one script"),
        ]:
            self.assertIn(words, self.sim("run", script, *options, status=2).stderr)
            self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    unittest.main()
