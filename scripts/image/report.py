"""Reports the image's flash, RAM and worst-case stack, and fails if the stack does not fit.

The linker has already refused what does not fit the flash or the RAM.
"""

import argparse
import re
import sys
from pathlib import Path

import stack
import toolchain
from stamp import CHECKSUM_BYTES, IMAGE_BYTES

SRAM_BYTES = 128 * 1024
CCM_BYTES = 64 * 1024
EXCEPTION_FRAME_BYTES = 36  # eight registers and padding


def constant(header: str, name: str) -> int:
    text = (toolchain.SOURCE / "firmware" / header).read_text()
    return int(re.findall(rf"^#define {name} (\d+)", text, re.MULTILINE)[0])


def stack_rules() -> stack.Rules:
    return stack.Rules(
        pointers={
            "search/search_clock": "ui/(thinking|computer_turn|analysis_turn)",
            "mate/.*": "ui/mate_search",
            "chess/fen": "chess/fen",
            "ui/menu": "ui/menu",
            "ui/user_turn": "ui/user_turn",
        },
        recursion={
            "search/(search|quiescence)":
                constant("engine/search/engine_state.h", "SEARCH_MAX_PLY") + 1 +
                constant("engine/search/engine_state.h", "SEARCH_SINGULAR_PLIES"),
            "mate/mate_search": constant("engine/mate/mate_state.h", "MATE_DEPTH_MAX"),
            "chess/fen": 10,  # a digit a round
        })


def worst_stack(build: Path) -> stack.Chain:
    objects = toolchain.objects(build, "core") + toolchain.objects(build, "hal")
    graph = stack.CallGraph(objects, stack_rules())
    program = graph.deepest("start_from_reset")
    tick = EXCEPTION_FRAME_BYTES + graph.deepest("timing_count_millisecond").size
    return stack.Chain(program.size + tick, (*program.steps, f"{tick:6} the timer's interrupt"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder in which the image is built")
    parser.add_argument("--chain", action="store_true", help="list the heaviest chain of calls")
    options = parser.parse_args()
    size = toolchain.section_sizes(options.build / "arm/ct800.elf")
    try:
        chain = worst_stack(options.build)
    except stack.Unbounded as reason:
        sys.exit(f"The stack has no bound: {reason}. See stack_rules() in {__file__}.")
    stack_room = CCM_BYTES - size[".core_ccm"]
    for name, used, limit in [
        ("flash", size[".text"] + size[".rodata"] + CHECKSUM_BYTES, IMAGE_BYTES),
        ("SRAM", size[".core_sram"] + size[".noinit"] + size[".bss"], SRAM_BYTES),
        ("core-coupled RAM", size[".core_ccm"] + chain.size, CCM_BYTES),
        ("of which stack", chain.size, stack_room),
    ]:
        print(f"{name:16} {used:7} of {limit:6} bytes {used / limit:6.1%}")
    if options.chain or chain.size > stack_room:
        print(*chain.steps, sep="\n")
    if chain.size > stack_room:
        sys.exit("The stack can overflow.")


if __name__ == "__main__":
    main()
