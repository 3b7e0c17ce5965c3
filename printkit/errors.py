"""What can go wrong, in words for the person who can put it right."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake in the input: what to change and, where known, the place."""

    message: str
    key: str = ""
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


@dataclass(frozen=True, slots=True)
class Clash(Problem):
    """A problem with a setting that others can bring about. The one that was changed is blamed."""

    causes: tuple[str, ...] = ()
    """Likeliest first."""


class PrintkitError(Exception):
    """A failure that is not the input's fault, such as a full disk. Exit status 1."""


class InputError(PrintkitError):
    """The input is wrong. Carries every mistake that was found. Exit status 2."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(
            dict.fromkeys(Problem(each) if isinstance(each, str) else each for each in problems)
        )
        super().__init__("\n".join(map(str, self.problems)))


def quoted(text: object, limit: int = 60) -> str:
    """Someone's text, short enough for a message and free of control characters."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[: limit + 1])
    return f"'{shown[:limit]}...'" if len(shown) > limit else f"'{shown}'"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known word, or nothing when none is close."""
    close = get_close_matches(word[:80].lower(), list(known), n=1, cutoff=0.6)
    return f" Did you mean '{close[0]}'?" if close else ""


def expected_one_of(word: str, known: Iterable[str]) -> str:
    """The message for a word that is not among the choices."""
    choices = list(known)
    listed = ", ".join(choices)
    return f"expected one of {listed}, not {quoted(word)}.{did_you_mean(word, choices)}"
