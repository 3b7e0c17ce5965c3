"""Finding the pupils whose pages are to be printed again."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from printkit.config.lists.names import LONGEST_NAME
from printkit.config.roster import Pupil
from printkit.errors import InputError, Problem, quoted


def chosen_numbers(wanted: Sequence[str], pupils: Sequence[Pupil]) -> list[int]:
    """Their places in the class list, from 1. Raises InputError unless each is one pupil."""
    return sorted({_number_of(each, pupils) for text in wanted for each in _apart(text)})


def _apart(text: str) -> list[str]:
    """A setting's list is not split at a comma between digits, which `3,12` is."""
    return text.split(",") if re.fullmatch("[0-9]+(,[0-9]+)+", text) else [text]


def _number_of(text: str, pupils: Sequence[Pupil]) -> int:
    if re.fullmatch("[0-9]{1,6}", text) and 1 <= int(text) <= len(pupils):
        return int(text)
    names = [pupil.name or pupil.unprintable_name for pupil in pupils]
    words = _words(text)
    found = (
        [n for n, name in enumerate(names, 1) if name.casefold() == text.casefold()]
        or [n for n, name in enumerate(names, 1) if words and words == _words(name)]
        or [n for n, name in enumerate(names, 1) if words and words <= _words(name)]
    )
    if len(found) == 1:
        return found[0]
    if found:
        listed = ", ".join(f"{names[n - 1]} (number {n})" for n in found[:5])
        message = f"{quoted(text)} could be {listed}. Give the whole name, or the number."
    elif any(names):
        known = {part: name for name in names for part in (name, *name.split())}
        close = get_close_matches(text[:LONGEST_NAME].title(), known, n=1)
        hint = f" Did you mean {quoted(known[close[0]])}?" if close else ""
        message = (
            f"{quoted(text)} is not in the class.{hint}"
            f" Give a name from the class list, or a number from 1 to {len(pupils)}."
        )
    else:
        message = (
            f"{quoted(text)} is not in the class, which has a size and no names."
            f" Give a number from 1 to {len(pupils)}, or set class.roster."
        )
    raise InputError(Problem(message, "class.only"))


def _words(name: str) -> set[str]:
    """In any order, and without accents, which a keyboard may lack."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return {*re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))}
