"""The flags that give a position as it lies. Each game reads its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from printkit.cli.options import Command
from printkit.errors import InputError

_REPEATABLE = ("--goal", "--count")
_FLAGS = {
    "--goal": ("BITS", "Central Processing: the goal, as A reads it. Repeat for up to three."),
    "--center --centre": ("BITS", "The center, as A reads it. Rows have 4 to 8 bits."),
    "--a": ("BITS", "A's register, as A reads it."),
    "--b": ("BITS", "B's register, as B reads it. Likewise --c and --d."),
    **dict.fromkeys(("--c", "--d"), ("BITS", "")),
    "--hand-a": ("CARDS", "A's hand, such as 'xor red2 black6'. With no hands, any card counts."),
    "--hand-b": ("CARDS", "B's hand. Likewise --hand-c and --hand-d."),
    **dict.fromkeys(("--hand-c", "--hand-d"), ("CARDS", "")),
    "--seating": ("SEATS", "facing (the default) or side-by-side."),
    "--rules": ("RULES", "beginner (the default) or advanced."),
    "--count": ("CARD=N", "Change the deck, such as nand=2 or 11110000=1. Repeatable."),
    "--tests --test": ("NUMBERS", "Big, Small, Same: the test cards, the next one first."),
    "--pile-1": ("NUMBERS", "A challenge's pile, top card first. Likewise --pile-2 and --pile-3."),
    **dict.fromkeys(("--pile-2", "--pile-3"), ("NUMBERS", "")),
    "--showing": ("NUMBERS", "In an ordinary game, the play cards that are face up."),
    "--hand": ("CARDS", "The hand or the die's faces, such as 'greater less not'."),
    "--collect": (
        "NUMBERS",
        "What is still to be collected, unless the aim is to clear the table.",
    ),
    "--set-a": ("NUMBERS", "Set A's two members. Likewise --set-b to --set-e."),
    **dict.fromkeys(("--set-b", "--set-c", "--set-d", "--set-e"), ("NUMBERS", "")),
    "--level": ("LEVEL", "By default the lowest, from basic up, that has the hand's cards."),
}
"""One with no help is described by the flag before it."""


def position_options(command: Command) -> Command:
    for names, (metavar, text) in reversed(_FLAGS.items()):
        repeats = names in _REPEATABLE
        command = click.option(
            *names.split(), metavar=metavar, multiple=repeats, help=text, hidden=not text
        )(command)
    return command


@contextmanager
def naming_flags() -> Iterator[None]:
    """A problem's key becomes the flag that was typed."""
    try:
        yield
    except InputError as error:
        raise InputError(
            *(
                replace(each, key=each.key and f"--{each.key.replace('_', '-')}")
                for each in error.problems
            )
        ) from None
