"""A menu item for which the display has no room stops the build, even with warnings off."""

import unittest

from compiler import compile_like
from program import SOURCE

MENU = "firmware/ui/menu.c"


def compile_with_one_more_item(title):
    code = (SOURCE / MENU).read_text().replace(
        f'"{title}",', f'"{title}", {{"more", .action = menu_credits}},')
    return compile_like(MENU, "-w", "-fsyntax-only", "-x", "c", "-", stdin=code)


class MenuLimitTest(unittest.TestCase):
    def test_a_sixth_item_compiles(self):
        result = compile_with_one_more_item("file menu")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_seventh_does_not(self):
        result = compile_with_one_more_item("main menu")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("main menu has too many items", result.stderr)


if __name__ == "__main__":
    unittest.main()
