"""What a change to the engine's code must leave as it is."""

import graphlib
import subprocess
import unittest
from collections import defaultdict

from program import PROGRAM, ProgramTest

# It changes with any change to what the search does, and then recordings no longer replay.
NODE_SIGNATURE = 843686


def calls_between_files():
    """For each object file of the engine, those others whose symbols it needs."""
    libraries = (PROGRAM.parent / "firmware/engine").rglob("lib*.a")
    listing = subprocess.check_output(["nm", "-A", "-P", "-g", *libraries], text=True)
    homes, needs = {}, defaultdict(set)
    for line in listing.splitlines():
        place, _, symbol = line.rpartition("[")[2].partition("]: ")
        name, kind = symbol.split()[:2]
        if kind == "U":
            needs[place].add(name)
        elif not name.startswith("_"):  # those are the compiler's
            homes[name] = place
    return {place: {homes[name] for name in names & homes.keys()} for place, names in needs.items()}


class StructureTest(ProgramTest):
    def test_the_node_signature(self):
        self.assertIn(f"node signature: {NODE_SIGNATURE}\n", self.sim("bench").stdout)

    def test_calls_run_one_way(self):
        calls = calls_between_files()
        self.assertIn("quiescence.c.o", calls["search.c.o"])
        try:
            graphlib.TopologicalSorter(calls).prepare()
        except graphlib.CycleError as error:
            self.fail(f"these files call each other in a circle: {error.args[1]}")


if __name__ == "__main__":
    unittest.main()
