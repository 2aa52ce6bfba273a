"""The backup file, by way of `run --backup` and `inspect`."""

import os
import re
import shutil
import struct
import unittest
import zlib

from scripting import AFTER_E4_E5, LOAD, TWO_PLAYERS, ScriptTest

PLAY = [TWO_PLAYERS, {"move": "e2e4 e7e5"}]


def backup_file(contents, version=1):
    """As docs/backup-file.md describes it."""
    body = b"CT800BAK" + struct.pack("<I", version) + contents
    return body + struct.pack("<I", zlib.crc32(body))


class BackupTest(ScriptTest):
    def keep(self, *steps, file="kept", status=0):
        return self.sim("run", self.script(*steps), "--backup", file, status=status).stderr

    def bytes_of(self, name):
        return (self.folder / name).read_bytes()


class Keeping(BackupTest):
    def test_game_and_settings_come_back(self):
        self.keep(*PLAY)
        self.keep({"wait_for": {"screen": "settings loaded"}, "timeout": "1s"}, LOAD,
                  {"expect": {"fen": AFTER_E4_E5}})
        self.assertEqual(sorted(os.listdir(self.folder)), ["kept", "script.json"])

    def test_the_documented_format_with_the_clocks_registers(self):
        registers = bytes(range(80))
        self.write("kept", backup_file(bytes(4096) + registers))
        self.keep(*PLAY)
        kept = self.bytes_of("kept")
        self.assertNotEqual(kept[12:4108], bytes(4096))
        self.assertEqual(kept, backup_file(kept[12:4108] + registers))

    def test_a_bad_file_is_kept_aside_and_so_is_the_next(self):
        good = backup_file(bytes(4176))
        for contents, aside in [
            (good[:2000], "kept.damaged-1"), (good[:99] + b"\1" + good[100:], "kept.damaged-2"),
            (bytes(512) + good[512:], "kept.damaged-3"), (good[:5], "kept.damaged-4"),
            (backup_file(b"later", version=2), "kept.newer-1"),
        ]:
            with self.subTest(aside):
                self.write("kept", contents)
                self.assertIn(aside, self.keep(*PLAY))
                self.assertEqual(self.bytes_of(aside), contents)
                self.assertIn("1. e4 e5 *", self.sim("inspect", "kept").stdout)

    def test_an_empty_file_is_a_fresh_device(self):
        self.assertNotIn("damaged", self.keep(*PLAY, file=self.write("kept", "")))

    def test_a_second_program_gets_a_file_of_its_own(self):
        _, send = self.converse("--backup", "kept")
        for step in PLAY:
            send(step)
        message = self.keep(LOAD, {"keys": "EN"}, {"move": "g1f3"})
        self.assertIn("in use by another ct800-sim, so this one saves to kept.2", message)
        send({"move": "f2f4"})
        self.assertIn("1. e4 e5 2. f4 *", self.sim("inspect", "kept").stdout)
        self.assertIn("1. e4 e5 2. Nf3 *", self.sim("inspect", "kept.2").stdout)

    def test_a_second_program_passes_over_files_of_the_user(self):
        _, send = self.converse("--backup", "kept")
        send(TWO_PLAYERS)
        for name in ("kept.2", "kept.3.lock"):
            self.write(name, "notes")
        self.assertIn("saves to kept.3", self.keep(PLAY[1]))
        self.assertEqual([self.read("kept.2"), self.read("kept.3.lock")], ["notes"] * 2)

    def test_names_of_full_length_are_locked_and_kept_aside(self):
        for length in (252, 255):
            with self.subTest(length):
                name = self.write("é" * 125 + "x" * (length - 250), backup_file(bytes(4176))[:99])
                aside = re.search(r"kept as (.*\.damaged-1)", self.keep(*PLAY, file=name))[1]
                self.assertEqual(len(self.bytes_of(aside)), 99)
                _, send = self.converse("--backup", name)
                send(LOAD)
                message = self.keep(LOAD, {"keys": "EN"}, {"move": "g1f3"}, file=name)
                second = re.search(r"saves to (.*\.2)", message)[1]
                self.assertIn("2. Nf3", self.sim("inspect", second).stdout)

    def test_a_deleted_data_folder_is_made_again_with_file_and_lock(self):
        data = self.folder / ".local/share/ct800-sim"
        _, send = self.converse("--backup", str(data / "kept"))
        send(TWO_PLAYERS)
        shutil.rmtree(self.folder / ".local")
        send({"move": "e2e4"})
        self.assertIn("1. e4 *", self.sim("inspect", data / "kept").stdout)
        self.assertIn("in use", self.keep(file=data / "kept"))
        self.assertEqual({folder.stat().st_mode & 0o777 for folder in (data, data.parent)}, {0o700})

    def test_a_killed_program_holds_nothing(self):
        process, send = self.converse("--backup", "kept")
        send({"move": "e2e4"})
        process.kill()
        process.wait()
        self.assertNotIn("in use", self.keep(*PLAY))

    def test_play_goes_on_where_nothing_can_be_written(self):
        (self.folder / "folder").mkdir()
        for file in ("none/kept", "folder"):
            with self.subTest(file):
                message = self.keep(*PLAY, {"export": "out.pgn"}, file=file, status=2)
                self.assertIn("cannot save the backup RAM", message)
                self.assertIn("1. e4 e5 *", self.read("out.pgn"))
                os.remove(self.folder / "out.pgn")


class Inspect(BackupTest):
    def test_a_finished_game_against_a_clock(self):
        self.keep(TWO_PLAYERS, {"keys": "MENU D4 A1 RIGHT EN MENU CL"},
                  {"move": "f2f3 e7e5 g2g4 d8h4"})
        text = self.sim("inspect", "kept").stdout
        for pattern in (r"colour +none", r"mode +time per move\n", r"white's clock +0:30:",
                        r"mode +game in \(in this game only\)", r"1\. f3 e5 2\. g4 Qh4# 0-1"):
            self.assertRegex(text, pattern)

    def test_a_manual_save_from_the_editor_with_moves_to_redo(self):
        fen = "4k3/8/8/8/8/8/8/4K2R b K - 0 1"
        self.keep(TWO_PLAYERS, {"position": fen}, {"move": "e8d8 e1g1 d8c8"},
                  {"keys": "LEFT MENU B2 B2"})
        text = self.sim("inspect", "kept").stdout
        for part in ("saved manually", "1 played, 2 to redo", f'[FEN "{fen}"]', "1... Kd8 *"):
            self.assertIn(part, text)

    def test_no_game_and_a_damaged_one(self):
        self.keep()
        self.assertIn("no saved game", self.sim("inspect", "kept").stdout)
        self.keep(*PLAY, *[{"fault": "backup_bit", "offset": at, "bit": 0} for at in (60, 2108)])
        self.assertIn("save is damaged", self.sim("inspect", "kept", status=1).stdout)

    def test_a_bad_file_is_named_and_left_alone(self):
        for contents, cause in [(b"", "empty"), (b"hello", "not a backup file"),
                                (backup_file(bytes(4176))[:-1], "too short"),
                                (backup_file(b"", version=7), "newer version")]:
            self.assertIn(cause, self.sim("inspect", self.write("bad", contents), status=2).stderr)
            self.assertEqual(self.bytes_of("bad"), contents)
        self.assertIn("No such file", self.sim("inspect", "none", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
