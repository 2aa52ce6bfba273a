"""`--image` from outside: our own image, a stranger, and files that are no image."""

import json
import random
import struct
import sys
import unittest
import zlib
from pathlib import Path

from program import PROGRAM, SOURCE, ProgramTest

IMAGES = PROGRAM.parent / "arm"
OURS = IMAGES / "ct800.bin"
STRANGER = IMAGES / "stranger.bin"

# One for each part of the HAL. .ci/run runs all flows on the image.
FLOWS = ["power-on/self-test-all", "power-on/processor-fault", "power-on/watchdog",
         "turbo/fails-when-chosen", "files/cut-in-the-first-copy"]


class ImageTest(ProgramTest):
    def play(self, image, steps, *options, status=0):
        if isinstance(image, bytes):
            (self.folder / "image.bin").write_bytes(image)
            image = "image.bin"
        (self.folder / "script.json").write_text(json.dumps({"steps": steps}))
        result = self.sim("run", "--image", image, *options, "script.json", status=status)
        return result.stdout + result.stderr


class OurImage(ImageTest):
    def test_size_and_checksum(self):
        image = OURS.read_bytes()
        self.assertEqual(len(image), 393216)
        self.assertEqual(image[-4:], struct.pack(">I", zlib.crc32(image[:-4])))

    def test_flows_pass_on_the_hex_file(self):
        flows = [SOURCE / "tests/flows" / f"{name}.json" for name in FLOWS]
        self.sim("run", "--strict", "--image", OURS.with_suffix(".hex"), *flows)

    def test_each_kind_of_file_is_the_same_image_and_passes_the_rom_test(self):
        image = OURS.read_bytes()
        steps = [{"wait_for": {"screen": "defaults loaded"}, "timeout": "1s"}]
        for file in (OURS.with_suffix(".elf"), image[:-4].rstrip(b"\xff"), image[:-4],
                     image.ljust(1 << 20, b"\xff")):
            self.play(file, steps, "--record", "record.json")
            self.assertIn(f'"image {image[-4:].hex()}"', (self.folder / "record.json").read_text())
            (self.folder / "record.json").unlink()

    def test_a_flipped_bit_is_a_rom_fault(self):
        image = bytearray(OURS.read_bytes())
        image[-5] ^= 1
        steps = [{"wait_for": {"screen": ["system fault", "ROM"]}, "timeout": "1s"}]
        self.play(bytes(image), steps)


class Stranger(ImageTest):
    def test_keys_restart_and_idleness(self):
        self.play(STRANGER, [
            {"keys": "EN"},
            {"expect": {"lcd": ["boots 00000001", "reset 0E000000", "key   00000108", ""]}},
            {"never": {"idle": False}, "for": "10s"},
            {"keys": "D4"},
            {"wait_for": {"row1": "boots 00000002", "row2": "reset 24000000"}, "timeout": "1s"},
        ])

    def test_rtc_registers_are_kept_in_the_backup_file(self):
        for boots in (1, 2):
            self.play(STRANGER, [{"wait_for": {"row1": f"boots 0000000{boots}"}, "timeout": "1s"}],
                      "--backup", "stranger.backup")

    def test_faults_reach_its_own_screen(self):
        for key, status in [("A1", "02000000"), ("B2", "00008200")]:
            self.play(STRANGER, [{"keys": key}, {"expect": {"row4": f"fault {status}"}}])

    def test_an_unknown_instruction_stops_with_address_and_opcode(self):
        address = 0x08000000 + STRANGER.read_bytes().index(bytes.fromhex("30EE010B"))
        self.assertIn(f"at 0x{address:08X}: undefined or unsupported instruction 0xEE300B01",
                      self.play(STRANGER, [{"keys": "C3"}], status=3))


class NoImage(ImageTest):
    def test_files_are_refused(self):
        elf = STRANGER.with_suffix(".elf").read_bytes()
        for contents, message in [
            (OURS.with_suffix(".hex").read_bytes()[:100000], "image.bin:"),
            (elf[:40], "the ELF file is cut short"),
            (elf[:len(elf) // 2], "the ELF file is cut short"),
            (elf[:-1], "the ELF file is cut short"),
            (elf[:18] + b"\xF3" + elf[19:], "the ELF file is for RISC-V, not for the STM32F405"),
            (Path(sys.executable).read_bytes()[:4096], "not for the STM32F405's 32-bit ARM"),
            ((IMAGES / "stranger/stranger.o").read_bytes(), "the ELF file is no linked program"),
            (random.Random(1).randbytes(393216), "is not in the RAM"),
            (bytes(2 << 20), "the flash holds only 1048576"),
        ]:
            self.assertIn(message, self.play(contents, [], status=2))
        self.assertIn("missing.bin", self.play("missing.bin", [], status=2))

    def test_random_code_behind_good_vectors_stops_with_a_message(self):
        vectors = struct.pack("<II", 0x20020000, 0x08000101)
        for seed in range(20):
            image = vectors + random.Random(seed).randbytes(393208)
            self.assertIn("the image stopped at 0x", self.play(image, [{"wait": "1s"}], status=3))


if __name__ == "__main__":
    unittest.main()
