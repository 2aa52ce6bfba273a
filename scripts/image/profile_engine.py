"""Shows where the engine spends its Cortex-M4 instructions, by sampling the emulated chip.

A function that is inlined counts as part of its caller.
"""

import argparse
import bisect
from collections import Counter

import toolchain
import workload


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--group", choices=["opening", "middlegame", "endgame"])
    parser.add_argument("--deeper", type=int, default=0, metavar="PLIES")
    parser.add_argument("--inlined", action="store_true", help="count inlined functions apart")
    workload.add_build_option(parser)
    options = parser.parse_args()
    workload.rebuild(options.build)

    addresses: Counter[int] = Counter()
    nodes = instructions = 0.0
    for job in workload.jobs("search"):
        if options.group in (None, job.group):
            depth = job.depth + options.deeper
            lines = workload.run(options.build, job._replace(kind="profile", depth=depth))
            addresses.update(int(line.numbers[0]) for line in lines if line.word == "pc")
            nodes += workload.result_of(lines)[1]
            instructions += lines[-1].cycles / workload.CYCLES_PER_INSTRUCTION

    elf = options.build / "arm/workload.elf"
    if options.inlined:
        names = toolchain.run("addr2line", "-f", "-e", elf, *map(hex, addresses)).splitlines()[::2]
    else:
        code = [symbol for symbol in toolchain.symbols(elf) if symbol.kind in "tT"]
        starts = [symbol.address & ~1 for symbol in code]
        names = [code[bisect.bisect_right(starts, address) - 1].name for address in addresses]
    functions: Counter[str] = Counter()
    for name, count in zip(names, addresses.values()):
        functions[name] += count

    samples = sum(functions.values())
    print(f"{nodes:.0f} nodes, {instructions / nodes:.0f} instructions a node\n\n share  a node")
    for name, count in functions.most_common():
        if count * 1000 >= samples:
            print(f"{count / samples:6.1%} {count / samples * instructions / nodes:7.0f}  {name}")


if __name__ == "__main__":
    main()
