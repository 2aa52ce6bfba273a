"""The layers are static libraries with flat include paths, so a name used twice can silently
mean the wrong thing."""

import subprocess
import unittest
from collections import Counter

from program import PROGRAM, SOURCE

PRODUCT = ("firmware", "hal_sdl", "sim")


def repeated(names):
    return sorted(name for name, count in Counter(names).items() if count > 1)


class LayoutTest(unittest.TestCase):
    def test_header_names_are_unique(self):
        headers = [path.name for top in PRODUCT for path in (SOURCE / top).rglob("*.h")]
        self.assertIn("hal.h", headers)
        self.assertEqual(repeated(headers), [])

    def test_global_symbols_are_unique(self):
        libraries = [path for top in PRODUCT for path in (PROGRAM.parent / top).rglob("lib*.a")]
        listing = subprocess.check_output(
            ["nm", "--extern-only", "--defined-only", "--portability", *libraries], text=True)
        rows = [line.split() for line in listing.splitlines()]
        # Names with an underscore in front are the compiler's.
        symbols = [row[0] for row in rows if len(row) > 2 and not row[0].startswith("_")]
        self.assertIn("firmware_main", symbols)
        self.assertEqual(repeated(symbols), [])


if __name__ == "__main__":
    unittest.main()
