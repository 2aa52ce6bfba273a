"""stamp.py NAME.elf: writes NAME.bin and NAME.hex, padded to full size and with the checksum."""

import sys
import zlib
from pathlib import Path

import toolchain

FLASH = 0x08000000
IMAGE_BYTES = 393216
CHECKSUM_BYTES = 4


def main() -> None:
    elf = Path(sys.argv[1])
    binary = elf.with_suffix(".bin")
    toolchain.run("objcopy", "-O", "binary", elf, binary)
    body = binary.read_bytes().ljust(IMAGE_BYTES - CHECKSUM_BYTES, b"\xff")
    binary.write_bytes(body + zlib.crc32(body).to_bytes(CHECKSUM_BYTES, "big"))
    toolchain.run("objcopy", "-I", "binary", "-O", "ihex", "--change-addresses", FLASH,
                  binary, elf.with_suffix(".hex"))


if __name__ == "__main__":
    main()
