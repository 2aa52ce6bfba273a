"""The most stack that a program can use, from the call graphs that GCC leaves beside its objects.

Two things are not in a call graph. A call through a pointer is taken to reach every function whose
address is taken in certain files, and recursion needs a stated bound. Without either it fails.
"""

import functools
import re
from pathlib import Path
from typing import NamedTuple

import toolchain

INDIRECT = "__indirect_call"
LIBRARY_BYTES = 64  # for mem* and the division helpers, which have no call graph

NODE = re.compile(r'node: { title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([a-z,]+)\)')
EDGE = re.compile(r'edge: { sourcename: "([^"]+)" targetname: "([^"]+)"')
ADDRESS_TAKEN = re.compile(r"R_ARM_(?:ABS32|THM_MOVW_ABS_NC) +(\w[\w.]*)$", re.MULTILINE)


class Unbounded(Exception):
    pass


class Rules(NamedTuple):
    """The keys and `pointers`' values are patterns for an object's "folder/name"."""
    pointers: dict[str, str]  # where the caller is: where its targets' addresses are taken
    recursion: dict[str, int]  # where the functions are: how often they can go round


class Function(NamedTuple):
    unit: str
    frame: int
    callees: set[str]


class Chain(NamedTuple):
    size: int
    steps: tuple[str, ...]


def short(name: str) -> str:
    """A static function's name starts with its file."""
    return name.rpartition(":")[2]


def read_unit(file: Path) -> dict[str, Function]:
    text = file.with_suffix(".ci").read_text()
    functions = {}
    for name, frame, kind in NODE.findall(text):
        if kind == "dynamic":
            raise Unbounded(f"{short(name)} has a frame of variable size")
        functions[name] = Function(f"{file.parent.name}/{file.stem}", int(frame), set())
    for caller, callee in EDGE.findall(text):
        functions[caller].callees.add(callee)
    return functions


def addresses_taken(file: Path, unit: dict[str, Function]) -> set[str]:
    """By the names that the call graph uses. Those of data are among them."""
    own = {short(name): name for name in unit}
    sections = toolchain.run("objdump", "-r", file).split("RELOCATION RECORDS FOR ")
    return {own.get(name, name) for section in sections if not section.startswith("[.debug")
            for name in ADDRESS_TAKEN.findall(section)}


class CallGraph:
    def __init__(self, objects: list[Path], rules: Rules) -> None:
        self.rules = rules
        self.functions: dict[str, Function] = {}
        self.taken: dict[str, set[str]] = {}
        for file in objects:
            unit = read_unit(file)
            self.functions.update(unit)
            self.taken[f"{file.parent.name}/{file.stem}"] = addresses_taken(file, unit)
        for name, function in self.functions.items():
            if INDIRECT in function.callees:
                function.callees.remove(INDIRECT)
                function.callees.update(self.pointer_targets(name))
        self.deepest = functools.cache(self.find_deepest)
        self.open_calls: list[str] = []

    def pointer_targets(self, caller: str) -> set[str]:
        for callers, holders in self.rules.pointers.items():
            if re.fullmatch(callers, self.functions[caller].unit):
                return {name for unit, names in self.taken.items() if re.fullmatch(holders, unit)
                        for name in names if name in self.functions}
        unit = self.functions[caller].unit
        raise Unbounded(f"{short(caller)} in {unit} calls through a pointer, with no rule for it")

    def family(self, name: str) -> str | None:
        if name not in self.functions:
            return None
        unit = self.functions[name].unit
        return next((key for key in self.rules.recursion if re.fullmatch(key, unit)), None)

    def find_deepest(self, name: str) -> Chain:
        """The heaviest chain of calls from this function on."""
        if name not in self.functions:
            return Chain(LIBRARY_BYTES, (f"{LIBRARY_BYTES:6} {name}",))
        if name in self.open_calls:
            raise Unbounded(f"{short(name)} is recursive, with no bound for it")
        self.open_calls.append(name)
        rounds: list[int] = []
        chain = self.walk((name,), rounds)
        self.open_calls.pop()
        if not rounds:
            return chain
        # The chain itself stands for the last round.
        count = self.rules.recursion[self.family(name) or ""] - 1
        step = f"{count * max(rounds):6} {count} rounds of recursion, {max(rounds)} bytes each"
        return Chain(chain.size + count * max(rounds), (step, *chain.steps))

    def walk(self, path: tuple[str, ...], rounds: list[int]) -> Chain:
        """Follows calls within one family without repeating any, and notes each cycle's size."""
        function, family = self.functions[path[-1]], self.family(path[-1])
        chains = [Chain(0, ())]
        for callee in function.callees:
            if family is None or self.family(callee) != family:
                chains.append(self.deepest(callee))
            elif callee in path:
                rounds.append(sum(self.functions[name].frame for name in path[path.index(callee):]))
            else:
                chains.append(self.walk((*path, callee), rounds))
        size, steps = max(chains)
        return Chain(function.frame + size, (f"{function.frame:6} {short(path[-1])}", *steps))
