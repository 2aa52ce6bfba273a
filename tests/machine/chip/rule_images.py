"""The images that rule_breaker.c gives."""

from program import PROGRAM

CHOICE_BYTES = 32


def image_that_breaks(choice):
    """An ELF file. With an empty choice, it is the twin that breaks nothing."""
    twin = (PROGRAM.parent / "arm/rule_breaker.elf").read_bytes()
    return twin.replace(b"(the choice)".ljust(CHOICE_BYTES, b"\0"),
                        choice.encode().ljust(CHOICE_BYTES, b"\0"))
