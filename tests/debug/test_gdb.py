"""The GDB server, with the real gdb-multiarch and with bare packets."""

import json
import re
import shlex
import subprocess
import unittest

from gdb_client import PC, Client, Server, frame
from planted import OURS, STARTED, address, build, line
from program import PROGRAM
from scripting import PRINT, READY, ScriptTest

CORRUPTING = (STARTED, {"keys": "H8 F6"}, {"wait": "3s"}, {"keys": "H8"}, PRINT)
ENDLESS = {"wait": "1000h"}
STOPPED = "T05thread:1;"


class ServerTest(ScriptTest):
    def serve(self, image, script, *options):
        server = Server("run", "--image", image, script, *options, cwd=self.folder, env=self.env)
        self.addCleanup(server.close)
        return server

    def connect(self, server):
        client = Client(server.port)
        self.addCleanup(client.close)
        return client

    def gdb(self, image, target, *commands):
        """Returns what GDB has printed for each command."""
        arguments = ["gdb-multiarch", "-nx", "-batch", image, "-ex", f"target {target}"]
        for command in commands:
            arguments += ["-ex", r"echo \n@@\n", "-ex", command]
        result = subprocess.run(arguments, cwd=self.folder, env=self.env, encoding="utf-8",
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, timeout=300)
        return result.stdout.split("\n@@\n")[1:]

    def debug(self, image, steps, *commands):
        server = self.serve(image, self.script(*steps))
        return self.gdb(image, f"remote 127.0.0.1:{server.port}", *commands)

    def assert_at(self, text, word):
        self.assertRegex(text, rf"(?m)^(0x\w+\t)?{line(word)}\t.*// {word}$")


class RealGdb(ServerTest):
    def test_a_watchpoint_leads_back_to_the_guilty_line_and_the_run_is_unchanged(self):
        for level in ("-O0", "-O2"):
            image = build(level)
            self.sim("run", "--image", image, self.script(*CORRUPTING), "--record", "run.json")
            recording = json.loads(self.read("run.json"))
            recording["steps"] += [PRINT, {"expect": {"row1": "level 3"}}]
            self.write("bug.json", json.dumps(recording))
            plain = self.sim("run", "--image", image, "bug.json", "--trace", "plain", status=1)

            server = self.serve(image, "bug.json", "--trace", "debugged")
            failure, value, _, back, stack, lcd, *_ = self.gdb(
                image, f"remote 127.0.0.1:{server.port}", "continue", "print settings.level",
                "watch settings.level", "reverse-continue", "backtrace", "monitor lcd",
                "reverse-finish", "detach")
            self.assertIn('row1: expected "level 3", actual "level 0', failure)
            self.assertIn("= 120", value)
            self.assertIn("Old value = 120\nNew value = 3\n", back)
            self.assert_at(back, "CORRUPT")
            self.assertRegex(stack, r"rename_player .*\n.* act .*\n.* start_from_reset ")
            self.assertIn("|level 3 ", lcd)
            self.assertEqual(server.finish(), (1, plain.stdout, plain.stderr))
            self.assertEqual(self.read("debugged"), self.read("plain"))

    def test_breakpoints_watchpoints_and_steps_go_both_ways(self):
        _, first, second, _, watched, _, before, stepped, returned, earlier, start, again = (
            self.debug(build("-O0"), CORRUPTING, "break act", "continue", "continue",
                       "watch settings.level", "continue", "delete 2", "reverse-continue", "next",
                       "reverse-next", "reverse-continue", "reverse-continue", "continue"))
        self.assertEqual([re.search(r"act \(pins=(\d+)\)", text)[1]
                          for text in (first, second, before, earlier, again)],
                         ["258", "66", "66", "258", "258"])
        self.assertIn("Old value = 3\nNew value = 120\nrename_player", watched)
        self.assertIn(f"{line('EVERY_KEY') + 1}\t", stepped)
        self.assert_at(returned, "EVERY_KEY")
        self.assertIn("No more reverse-execution history", start)

    def test_it_stops_before_a_faulting_instruction_and_in_a_hang(self):
        for flags, key, signal, words, word in [
            (["-O0"], "A1", "SIGSEGV", "a wild write to 0x30000004", "WILD"),
            (["-O2"], "D4", "SIGFPE", "a division by zero", None),
            (["-O0"], "D4", "SIGFPE", "a division by zero", "DIVIDE"),
            (["-O2", "-DWATCHDOG"], "C3", "SIGTRAP", "a watchdog reset in hang", "HANG"),
        ]:
            with self.subTest(flags=flags, key=key):
                stop, _, again = self.debug(build(*flags), [STARTED, {"keys": key}, {"wait": "2s"}],
                                            "continue", "reverse-stepi", "continue")
                for text in (stop, again):
                    self.assertIn(f"received signal {signal}", text)
                    self.assertIn(f"The image has had {words}", text)
                    if word is not None:
                        self.assert_at(text, word)

    def test_a_run_that_cannot_go_on_ends_with_its_status(self):
        fault, failure, end = self.debug(build("-O2"), [STARTED, {"keys": "B2"}], *["continue"] * 3)
        self.assertIn("a stack overflow in recurse", fault)
        self.assertIn("the image stopped at", failure)
        self.assertIn("exited with code 03", end)

    def test_a_change_takes_effect_and_is_part_of_the_history(self):
        steps = [STARTED, {"keys": "H8 H8"}, {"expect": {"row1": "level 7"}}]
        *_, call, _, back, refused, _, before, _, _, after, _, end = self.debug(
            build("-O0"), steps, "load", "break act", "continue", "print divide(1) == ticks",
            "set var settings.level = 7", "reverse-step", "set var settings.level = 9",
            "reverse-step", "print settings.level", "continue", "continue", "print settings.level",
            "delete", "continue")
        self.assertIn("= 1", call)
        self.assertIn("Cannot access memory", refused)
        self.assertIn("= 3", before)
        self.assertIn("= 7", after)
        self.assertIn("exited normally", end)

    def test_monitor_takes_steps(self):
        *_, queued, hit, state, wrong, faulty, unknown, _, failed = self.debug(
            build("-O0"), [STARTED, ENDLESS], "tbreak greet", "continue", "break rename_player",
            'monitor step {"keys": "F6"}', "continue", 'monitor {"print": "state"}',
            'monitor {"expect": {"row1": "other"}}', 'monitor {"kyes": "A1"}', "monitor lcdd",
            'monitor {"wait_for": {"row1": "other"}, "timeout": "1s"}', "continue", "kill")[:-1]
        self.assertIn("will run when you continue", queued)
        self.assertIn("Breakpoint 2, rename_player", hit)
        self.assertEqual(json.loads(state)["lcd"][0].strip(), "level 3")
        self.assertIn('expected "other", actual "level 3', wrong)
        self.assertRegex(faulty, r"monitor:1:\d+: .*kyes")
        self.assertIn("no command 'lcdd'", unknown)
        self.assertIn("timed out after 1s", failed)

    def test_it_works_on_standard_input_and_output_with_our_firmware(self):
        command = [PROGRAM, "run", "--image", OURS, self.script(READY, PRINT), "--gdb", "-"]
        halted, _, hit, _, end = self.gdb(  # it connects as Cortex-Debug does
            OURS, "extended-remote | " + shlex.join(map(str, command)), "monitor halt",
            "break hal_lcd_data", "continue", "delete", "continue")
        self.assertEqual(halted, "")
        self.assertRegex(hit, r"Breakpoint 1(\.\d+)?, .*hal_lcd_data")
        self.assertIn("exited normally", end)


class Packets(ServerTest):
    def start(self, *steps, flags=("-O2",)):
        self.image = build(*flags)
        self.server = self.serve(self.image, self.script(*steps))
        return self.connect(self.server)

    def test_it_waits_at_the_reset_vector_through_a_probe_of_the_port(self):
        self.start(STARTED).close()
        client = self.connect(self.server)
        self.assertEqual(client.ask("?"), STOPPED)
        self.assertEqual(client.register(PC), address(self.image, "start_from_reset"))
        self.assertEqual(client.ask("bs"), "T05replaylog:begin;thread:1;")
        self.assertEqual(client.ask("c"), "W00")

    def test_each_step_back_undoes_a_step_across_interrupts_and_sleep(self):
        client = self.start(STARTED, ENDLESS)
        client.ask(f"Z0,{address(self.image, 'tick'):x},2")
        for _ in range(3):
            client.ask("c")
        client.ask(f"z0,{address(self.image, 'tick'):x},2")
        client.ask("bs")
        states = []
        for _ in range(200):
            states.append((client.place(), client.ask("g"), client.ask("m20000000,40")))
            self.assertEqual(client.ask("s"), STOPPED)
        self.assertGreater(states[-1][0] - states[0][0], 2 * len(states))
        for state in reversed(states):
            self.assertEqual(client.ask("bs"), STOPPED)
            self.assertEqual((client.place(), client.ask("g"), client.ask("m20000000,40")), state)

    def test_watchpoints_tell_reads_from_writes(self):
        client = self.start(*CORRUPTING)
        level = address(self.image, "settings") + 4
        client.ask(f"Z3,{level:x},4")
        self.assertEqual(client.ask("c"), f"T05rwatch:{level:x};thread:1;")
        first_read = client.place()
        client.ask(f"z3,{level:x},4")
        client.ask(f"Z2,{level:x},4")
        self.assertEqual(client.ask("c"), f"T05watch:{level:x};thread:1;")
        self.assertEqual(client.word(level), 3)
        client.ask("s")
        self.assertEqual(client.word(level), ord("x"))
        client.ask(f"z2,{level:x},4")
        client.ask(f"Z4,{level + 1:x},1")
        while client.ask("bc") == f"T05awatch:{level + 1:x};thread:1;":
            if client.place() == first_read + 1:
                return
        self.fail("it did not come back to the first read")

    def test_going_back_from_a_fault_sees_the_access_just_before_it(self):
        client = self.start(STARTED, {"keys": "A1"}, flags=("-O0",))
        self.assertEqual(client.ask("c"), "T0bthread:1;")
        fault = client.place()
        client.ask("Z3,20000000,20000")
        self.assertIn("rwatch", client.ask("bc"))
        self.assertEqual(client.place(), fault)

    def test_ctrl_c_stops_a_sleep_and_a_hang_and_kill_ends_the_run(self):
        for steps in ([ENDLESS], [STARTED, {"keys": "C3"}, ENDLESS]):
            client = self.start(*steps)
            client.send("c")
            client.interrupt()
            self.assertEqual(client.receive(), "T02thread:1;")
            self.assertEqual(client.monitor("lcd"), client.monitor(""))
            self.assertEqual(client.ask("vKill;1"), "OK")
            self.assertIn("stopped before the end", self.server.finish()[2])

    def test_the_run_goes_on_when_the_debugger_is_lost_and_another_may_come(self):
        client = self.start(ENDLESS)
        client.ask(f"Z0,{address(self.image, 'tick'):x},2")
        client.ask("c")
        first_tick = client.place()
        client.close()
        self.connect(self.server).close()  # one that says nothing
        client = self.connect(self.server)
        self.assertEqual(client.ask("?"), STOPPED)
        self.assertGreater(client.place(), first_tick)
        client.monitor(f"goto {first_tick}")
        self.assertEqual(client.register(PC), address(self.image, "tick"))
        for place in ("", "-1", "12x", "9" * 30):
            self.assertIn("a count of instructions from 0 to", client.monitor(f"goto {place}"))
        client.monitor("reset halt")
        self.assertEqual(client.place(), 0)

    def test_looking_at_every_register_changes_nothing(self):
        self.image = build("-O2")
        script = self.script(*CORRUPTING)
        plain = self.sim("run", "--image", self.image, script, "--vcd", "plain.vcd")
        server = self.serve(self.image, script, "--vcd", "debugged.vcd")
        client = self.connect(server)
        client.ask(f"Z0,{address(self.image, 'act'):x},2")
        while client.ask("c") == STOPPED:
            for start in [*range(0x40000000, 0x40028000, 0x400), 0xE000E000, 0xE0001000]:
                client.ask(f"m{start:x},40")
        self.assertEqual(server.finish(), (0, plain.stdout, plain.stderr))
        self.assertEqual(self.read("debugged.vcd"), self.read("plain.vcd"))

    def test_registers_and_memory_can_be_written(self):
        client = self.start(STARTED)
        for number, value in ((0, "78563412"), (0x12, "00100020"), (0x17, "0011223344556677")):
            self.assertEqual(client.ask(f"P{number:x}={value}"), "OK")
            self.assertEqual(client.ask(f"p{number:x}"), value)
        registers = "aa" + client.ask("g")[2:]
        self.assertEqual((client.ask("G" + registers), client.ask("g")), ("OK", registers))
        self.assertEqual(client.ask("X20001001,3:a}\x03}]"), "OK")
        self.assertEqual(client.ask("M8080000,2:beef"), "OK")
        self.assertEqual(client.ask("m20001001,3"), "61237d")
        self.assertEqual(client.ask("m8080000,3"), "beefff")
        self.assertEqual(len(client.ask("m2001fffe,8")), 4)
        self.assertEqual((client.ask("m30000000,4"), client.ask("M30000000,1:00")), ("E01", "E01"))

    def test_malformed_packets_get_an_error_and_change_nothing(self):
        client = self.start(STARTED)
        malformed = ["m", "m20000000", "mxyz,4", "m100000000,4", "M20000000,4:00", "X20000000,1:}",
                     "M20000000,ffffffff:", "G00", "P0=1", "Z9,0,0", "Z0,8", "bx", "vCont;", "C",
                     "qRcmd,6", "qXfer:features:read:other.xml:0,10", "g\x1b"]
        for packet in [*malformed, "p99"]:
            self.assertEqual(client.ask(packet), "E01", packet)
        self.assertEqual(client.ask("qNeverHeardOf"), "")
        self.assertEqual(client.write(b"$g#00"), b"-")
        self.assertEqual(client.write(frame(b"m" * 20000)), b"-")
        self.assertEqual(client.write(b"noise$m0" + frame(b"c")), b"+")
        self.assertEqual(client.receive(), "W00")
        errors = self.server.finish()[2]
        self.assertEqual(errors.count("a packet from GDB is malformed: "), len(malformed))
        for words in ("malformed: g?\n", "no register 153", "wrong checksum",
                      "longer than the limit", "cut short", "PASS"):
            self.assertIn(words, errors)

    def test_mistakes_on_the_command_line_are_named(self):
        self.start(STARTED)
        image = ["--image", self.image]
        for arguments, words in [
            (["script.json", "--gdb", "0"], "--gdb needs --image"),
            (["script.json", *image, "--gdb", "65536"], "--gdb takes a port"),
            (["script.json", *image, "--gdb", self.server.port], "cannot listen on 127.0.0.1:"),
            (["script.json", "script.json", *image, "--gdb", "0"], "take one script"),
            (["-", *image, "--gdb", "-"], "cannot both have standard input"),
        ]:
            self.assertIn(words, self.sim("run", *arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
