"""The checks in scripts/image pass on the firmware, and each of them can fail."""

import subprocess
import sys
import unittest

import check_core
import stack
import toolchain
from program import PROGRAM, SOURCE, ProgramTest

TOOLS = SOURCE / "scripts/image"

BIG = "void keep(char *); void big(void) { char room[1000]; keep(room); }\n"


class ToolTest(ProgramTest):
    def compile(self, code):
        source = self.folder / "unit.c"
        source.write_text(code)
        toolchain.run("gcc", "-mcpu=cortex-m4", "-mthumb", "-O1", "-fno-inline",
                      "-fcallgraph-info=su", "-c", source, "-o", source.with_suffix(".o"))
        return source, source.with_suffix(".o")


class CoreRules(ToolTest):
    def findings(self, code):
        source, unit = self.compile(code)
        return "\n".join(check_core.source_findings(source) + check_core.object_findings([unit]))

    def test_the_firmware_keeps_them_and_fits(self):
        for tool in ("check_core.py", "report.py"):
            subprocess.run([sys.executable, "-B", TOOLS / tool, PROGRAM.parent], check=True)

    def test_each_breach_is_found(self):
        for code, finding in [
            ("\n#ifdef __arm__\n#endif\n", "unit.c:2: conditional compilation"),
            ("  #  if 1\n#endif\n", "unit.c:1: conditional compilation"),
            ("int counter;", "writable global counter"),
            ("int next(void) { static int n = 1; return n++; }", "writable global n"),
            ("const int half = 0.5 * 8;", "unit.c:1: floating point"),
            ("int scale(int n) { return n * 1e-3; }", "floating point, by way of __aeabi_"),
            ("#include <stdlib.h>\nvoid *room(void) { return malloc(4); }", "library call malloc"),
        ]:
            self.assertIn(finding, self.findings(code))

    def test_what_is_allowed_passes(self):
        self.assertEqual("", self.findings("""
            #include <string.h>
            // #if in a comment, a float in 1.5 lines
            const char title[] = "double V1.0";
            void hal_work(unsigned long long);
            void copy(char *to, unsigned long long n) { memcpy(to, title, n); hal_work(99 / n); }
            """))


class Stack(ToolTest):
    def worst(self, code, pointers=None, recursion=None):
        rules = stack.Rules(pointers or {}, recursion or {})
        return stack.CallGraph([self.compile(code)[1]], rules).deepest("top").size

    def test_the_heavier_branch_counts(self):
        code = BIG + "void small(void) { keep(0); } void top(void) { small(); big(); small(); }"
        self.assertIn(self.worst(code), range(1000 + stack.LIBRARY_BYTES, 1100))

    def test_a_pointer_needs_a_rule(self):
        code = BIG + "void (*table[])(void) = {big}; void top(int i) { table[i](); }"
        self.assertRaisesRegex(stack.Unbounded, "top .* through a pointer", self.worst, code)
        self.assertGreater(self.worst(code, pointers={".*": ".*"}), 1000)

    def test_recursion_needs_a_bound(self):
        code = """void keep(char *); void top(int n);
            void back(int n) { char room[400]; keep(room); top(n - 1); }
            void top(int n) { char room[600]; keep(room); if (n) back(n); }"""
        self.assertRaisesRegex(stack.Unbounded, "recursive", self.worst, code)
        self.assertIn(self.worst(code, recursion={".*": 10}), range(10000, 10500))

    def test_a_frame_must_have_a_fixed_size(self):
        code = "void keep(char *); void top(int n) { char room[n]; keep(room); }"
        self.assertRaisesRegex(stack.Unbounded, "variable size", self.worst, code)


if __name__ == "__main__":
    unittest.main()
