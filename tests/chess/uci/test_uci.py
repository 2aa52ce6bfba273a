"""`ct800-sim uci` and `ct800-sim bench`, from outside."""

import os
import re
import shutil
import subprocess
import unittest

from program import PROGRAM, ProgramTest

DEVICE = "setoption name DeviceMHz value 168"
BACK_RANK = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def last_number(name, output):
    return int(re.findall(rf" {name} (-?\d+)", output)[-1])


def best_moves(output):
    return re.findall(r"^bestmove (\S+)$", output, re.M)


class PipedTest(ProgramTest):
    def uci(self, *lines):
        return self.sim("uci", stdin="\n".join(lines) + "\n").stdout

    def test_lists_its_options(self):
        output = self.uci("uci")
        self.assertEqual(re.findall(r"option name (.+) type", output),
                         ["Hash", "MultiPV", "OwnBook", "Level", "DeviceMHz", "Threads",
                          "Move Overhead", "Ponder", "UCI_LimitStrength", "UCI_Elo"])
        self.assertIn("OwnBook type check default false\n", output)
        self.assertIn("default off var off var light var medium var strong var club var casual "
                      "var 1K\n", output)
        self.assertTrue(output.endswith("uciok\n"))

    def test_perft_is_finished_before_quitting(self):
        output = self.uci("position startpos moves e2e4", "go perft 3", "quit")
        self.assertIn("e7e5: 835\n", output)
        self.assertTrue(output.endswith("Nodes searched: 13160\n"))
        self.assertEqual(self.uci("go perft 0").strip(), "Nodes searched: 1")

    def test_limits(self):
        self.assertEqual(last_number("depth", self.uci("go depth 5")), 5)
        self.assertEqual(last_number("nodes", self.uci("go nodes 5000")), 5000)
        self.assertIn(last_number("time", self.uci(DEVICE, "go movetime 500")), range(495, 501))
        output = self.uci(DEVICE, "position startpos moves e2e4", "go wtime 999999 btime 2000")
        self.assertLess(last_number("time", output), 500)
        self.assertEqual(len(best_moves(self.uci("go wtime -5 btime -5 movestogo 1"))), 1)

    def test_device_time_is_repeatable_and_follows_the_clock(self):
        search = ("setoption name Level value medium", "ucinewgame", "go movetime 400")
        slow = self.uci(DEVICE, *search)
        self.assertEqual(self.uci("setoption name Hash value 1", DEVICE, *search), slow)
        fast = self.uci("setoption name DeviceMHz value 240", *search)
        self.assertAlmostEqual(last_number("nodes", fast) / last_number("nodes", slow), 240 / 168,
                               delta=0.1)

    def test_mates(self):
        for go in ("go depth 3", "go mate 1", "go mate 12 nodes 500"):
            output = self.uci(BACK_RANK, go)
            self.assertEqual((last_number("mate", output), best_moves(output)), (1, ["a1a8"]))
        self.assertEqual(self.uci(BACK_RANK + " moves a1a8", "go depth 3"),
                         "info depth 0 score mate 0\nbestmove 0000\n")
        self.assertEqual(len(best_moves(self.uci("go mate 2"))), 1)

    def test_several_lines_of_chosen_moves(self):
        output = self.uci("setoption name multipv value 5", "go searchmoves a2a3 h2h4 a2a3 depth 4")
        self.assertCountEqual(re.findall(r"depth 4 .* pv (\w+)", output)[-2:], ["a2a3", "h2h4"])
        self.assertNotIn("multipv 3", output)

    def test_the_book_is_used_only_if_asked_for(self):
        self.assertIn("info depth", self.uci("go depth 2"))
        self.assertRegex(self.uci("setoption name OwnBook value true", "go depth 2"), "^bestmove")

    def test_level_1k_ignores_the_book(self):
        output = self.uci("setoption name OwnBook value true", "setoption name Level value 1k",
                          "go movetime 1000")
        self.assertIn(best_moves(output)[0], ("e2e3", "d2d3"))

    def test_elo_counts_only_while_the_strength_is_limited(self):
        elo, go = "setoption name UCI_Elo value 1234", "go movetime 2000"
        limit = "setoption name UCI_LimitStrength value "
        full = self.uci(DEVICE, go)
        self.assertEqual(self.uci(DEVICE, elo, go), full)
        rated = self.uci(DEVICE, elo, limit + "true", go)
        self.assertLess(last_number("nodes", rated), last_number("nodes", full) / 20)
        self.assertEqual(self.uci(DEVICE, limit + "true", elo, "go wtime 900000 btime 1"), rated)
        self.assertEqual(self.uci(DEVICE, elo, limit + "true", go, limit + "false", go),
                         rated + full)

    def test_a_low_rating_soon_leaves_the_book(self):
        for elo, answer in (("600", "^info"), ("1500", "^bestmove")):
            output = self.uci("setoption name OwnBook value true",
                              "setoption name UCI_LimitStrength value true",
                              "setoption name UCI_Elo value " + elo,
                              "position startpos moves e2e4 e7e5 g1f3 b8c6", "go depth 2")
            self.assertRegex(output, answer)

    def test_the_moves_count_for_repetition(self):
        output = self.uci("position fen q3k1n1/pp6/8/8/8/8/PP6/4K1N1 w - - moves g1f3 g8f6 f3g1 "
                          "f6g8", "go depth 5")
        self.assertEqual((last_number("cp", output), best_moves(output)), (0, ["g1f3"]))

    def test_a_mistake_is_named_and_changes_nothing(self):
        for line, message in [
            ("setoption name Hash value 0", "Hash takes a number from 1 to 1024"),
            ("setoption name Level value easy", "Level has no value 'easy'"),
            ("setoption name Threads value 2", "Threads takes a number from 1 to 1"),
            ("setoption name UCI_Elo value 599", "UCI_Elo takes a number from 600 to 2600"),
            ("setoption name Hash", "expected 'setoption name"),
            ("position startpos" + " " * 70000, "line longer than 65536 bytes"),
        ]:
            with self.subTest(message):
                output = self.uci(BACK_RANK, line, "go depth 2")
                self.assertIn("info string error: " + message, output)
                self.assertEqual(best_moves(output), ["a1a8"])

    def test_a_go_that_cannot_be_carried_out_gets_the_null_move(self):
        for lines, message in [
            (["position startpos moves e2e4 e2e4", "go depth 2"], "illegal move 'e2e4'"),
            (["position fen 8/8/8/8/8/8/8/8 w - -", "go depth 2"], "bad position: no white king"),
            (["position startpos moves e2e4 Nf6", "go depth 2"], "illegal move 'Nf6'"),
            (["position startpos moves e2e9", "go depth 2"], "illegal move 'e2e9'"),
            (["position startpos e2e4", "go depth 2"], "bad position: expected"),
            (["position", "go depth 2"], "bad position: expected"),
            (["go depth x"], "'depth' needs a number"),
            (["go perft 99"], "'perft' takes a depth from 0 to 12"),
        ]:
            with self.subTest(message):
                output = self.uci(BACK_RANK, *lines, BACK_RANK, "go movetime 100.5")
                self.assertIn("info string error: " + message, output)
                self.assertEqual(best_moves(output), ["0000", "a1a8"])

    def test_more_commands_than_the_queue_holds(self):
        self.assertEqual(len(best_moves(self.uci("go infinite", *["go depth 1"] * 600))), 601)

    def test_quit_ends_long_work(self):
        output = self.uci("go perft 12", "ucinewgame", "go depth 40", "quit")
        self.assertIn("perft stopped", output)
        self.assertEqual(len(best_moves(output)), 1)

    def test_odd_spacing_and_unknown_words(self):
        output = self.sim("uci", stdin="\ufeffisready\r\n\r\n debug on\nwell\t isready").stdout
        self.assertEqual(output, "readyok\nreadyok\n")

    def test_unknown_words_are_skipped_within_commands(self):
        expected = self.uci("position startpos moves e2e4 e7e5", "go perft 1")
        for position in ("position now startpos please moves e2e4 then e7e5 thanks",
                         "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 "
                         "yes 7 moves e7e5"):
            self.assertEqual(self.uci(position, "go quickly perft 1"), expected)
        self.assertIn("multipv 2", self.uci("setoption x name MultiPV value 2 y", "go depth 1"))

    def test_unknown_commands_and_options_are_ignored(self):
        output = self.uci("hello", "setoption name Clear  Hash", "setoption name Style value a b",
                          "setoption name Threads value 1", "isready")
        self.assertEqual(output.splitlines(), ["info string ignored: unknown command 'hello'",
                                               "info string ignored: no option 'Clear Hash'",
                                               "info string ignored: no option 'Style'", "readyok"])

    def test_move_overhead_is_kept_in_hand(self):
        overhead = "setoption name move  overhead value 300"
        self.assertIn(last_number("time", self.uci(DEVICE, overhead, "go movetime 500")),
                      range(195, 201))
        self.assertLess(last_number("time", self.uci(DEVICE, overhead, "go movetime 100")), 10)
        clock = "go wtime 700 btime 700 movestogo 1"
        self.assertLess(last_number("time", self.uci(DEVICE, overhead, clock)), 400)
        self.assertEqual(self.uci(DEVICE, overhead, "go wtime 9000 winc 500"),
                         self.uci(DEVICE, "go wtime 8700 winc 200"))

    def test_a_line_to_a_mate_is_whole_or_marked_as_a_bound(self):
        for fen, depth in [("8/8/7p/3q2p1/K4n2/5k2/8/8 b - -", 6),
                           ("8/8/8/8/8/2k5/8/KQ6 w - -", 18), ("8/8/8/8/3k4/8/8/QQ2K3 b - -", 12)]:
            lines = re.findall(r"score mate (-?\d+) (\w+).* pv (.*)",
                               self.uci("position fen " + fen, f"go depth {depth}"))
            for moves, mark, line in lines:
                plies = 2 * int(moves) - 1 if int(moves) > 0 else -2 * int(moves)
                self.assertEqual(mark == "nodes", len(line.split()) == plies)
            moves, mark, line = lines[-1]
            after = self.uci(f"position fen {fen} moves {line}", "go depth 1")
            self.assertIn("score mate 0", after)

    def test_a_reply_to_ponder_on_is_named_if_asked_for(self):
        self.assertRegex(self.uci("setoption name Ponder value true", "go depth 4"),
                         r"\nbestmove \w+ ponder \w+\n$")

    def test_pondering_gives_no_move_when_the_input_ends(self):
        self.assertEqual(best_moves(self.uci("go ponder wtime 2000 btime 2000")), [])
        self.assertEqual(len(best_moves(self.uci("go ponder depth 3", "ponderhit"))), 1)

    def test_the_end_of_input_stops_an_endless_search(self):
        self.assertEqual(len(best_moves(self.uci("go infinite"))), 1)

    def test_bench_is_repeatable(self):
        outputs = [self.sim("bench", "--depth", depth).stdout for depth in (4, 4, 5)]
        signatures = [re.search(r"node signature: (\d+)", output) for output in outputs]
        self.assertEqual(signatures[0][1], signatures[1][1])
        self.assertLess(int(signatures[0][1]), int(signatures[2][1]))


class DialogueTest(ProgramTest):
    def start(self, *command):
        self.process = subprocess.Popen(command, cwd=self.folder, env=self.env, encoding="utf-8",
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(self.process.communicate)
        self.addCleanup(self.process.kill)

    def ask(self, lines, awaited):
        """Returns the output up to the first line that starts as awaited."""
        print(lines, file=self.process.stdin, flush=True)
        output = ""
        for line in self.process.stdout:
            output += line
            if line.startswith(awaited):
                return output
        self.fail(f"no '{awaited}' in:\n{output}")

    def test_answers_during_a_search(self):
        self.start(PROGRAM, "uci")
        for go in ("go infinite", "go depth 40", "go mate 8"):
            self.assertNotIn("bestmove", self.ask(go + "\nucinewgame\nisready", "readyok"))
            self.ask("stop", "bestmove")
        self.ask("go perft 10\nstop", "info string perft stopped")

    def test_an_infinite_search_keeps_its_move_until_stop(self):
        self.start(PROGRAM, "uci")
        self.ask(BACK_RANK + "\ngo infinite", "info depth 40")
        self.assertNotIn("bestmove", self.ask("isready", "readyok"))
        self.assertIn("bestmove a1a8", self.ask("stop", "bestmove"))

    def test_pondering_outlasts_its_time_and_its_depth(self):
        self.start(PROGRAM, "uci")
        for end in ("ponderhit", "stop"):
            self.ask(f"{DEVICE}\nucinewgame\ngo ponder wtime 2000 btime 2000", "info depth 11")
            self.assertNotIn("bestmove", self.ask("isready", "readyok"))
            self.ask(end, "bestmove")
            self.ask("go ponder depth 1", "info depth 1")
            self.assertNotIn("bestmove", self.ask("isready", "readyok"))
            self.ask(end, "bestmove")

    def test_a_program_of_its_own_needs_no_argument(self):
        self.start(os.path.join(os.path.dirname(PROGRAM), "ct800-uci"))
        self.assertIn("id name ct800-sim", self.ask("uci", "uciok"))
        self.assertIn("bestmove a1a8", self.ask(BACK_RANK + "\ngo depth 2", "bestmove"))

    def test_plays_through_polyglot(self):
        polyglot = shutil.which("polyglot", path=os.environ["PATH"] + ":/usr/games")
        self.assertIsNotNone(polyglot, "this test needs polyglot")
        self.start(polyglot, "-noini", "-ec", f"{PROGRAM} uci")
        self.ask("xboard\nprotover 2", "feature done=1")
        moves = "usermove f2f3\nusermove e7e5\nusermove g2g4"
        output = self.ask(f"new\nsd 4\nforce\n{moves}\ngo", "0-1")
        self.assertIn("move d8h4", output)
        print("quit", file=self.process.stdin, flush=True)
        self.process.wait()


if __name__ == "__main__":
    unittest.main()
