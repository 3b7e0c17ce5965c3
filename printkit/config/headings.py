"""What the headings and marks in a class list mean."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal, cast

from printkit.config import heading_words as known

Role = Literal[
    "name", "first", "middle", "prefix", "last", "second_last",
    "group", "level", "vague_level", "large_print", "language", "id", "personal", "standing",
]  # fmt: skip
"""A `vague_level` may be the school's own grade. `personal` tells namesakes apart, like an `id`.
`standing` says who is staff, or has left."""

_LONGEST_HEADING = 80
_STROKED = str.maketrans("ıłđ", "ild")


def plain(text: str) -> str:
    """Lower-case words, without accents or signs."""
    return " ".join(re.findall(r"[^\W_]+", _unaccented(text)))


def _unaccented(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c))


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """As `plain`, but Indic and Thai words keep their vowels, and Ukrainian ones stay whole."""
    letters = re.sub("(?<=[а-яі])['’ʼ`]", "", _unaccented(text)).translate(_STROKED)
    return tuple(re.findall(r"(?:[^\W_]|[\u0900-\u0e7f])+", letters))


def squeezed(text: str) -> str:
    return "".join(words_of(text))


@cache
def vocabulary(*written: str) -> frozenset[str]:
    """Words with spaces between them, each squeezed."""
    return frozenset(squeezed(word) for each in written for word in each.split())


def role_of(heading: str) -> Role | None:
    if len(heading) > _LONGEST_HEADING:
        return None
    # "Nom / Surname" and "姓名 Name" say one thing twice, but "Name / Parent" does not.
    halves = re.split(r"/|(?<=[\u0400-\uffef])[ (]*(?=[A-Za-z])", heading)
    roles = [_role_of(each) for each in halves]
    return _role_of(heading) or (roles[0] if all(roles) else None)


def _role_of(heading: str) -> Role | None:
    whole = squeezed(heading)
    for role, phrases in known.PHRASES.items():
        marks = role in ("group", "level", "vague_level", "large_print", "language")
        stem = re.sub("(number|no|id|yn|yesno|13)$", "", whole) if marks else whole
        if stem in vocabulary(phrases):
            return cast(Role, role)
    words = {*words_of(heading)}
    pupil, number = words & vocabulary(known.PUPIL), words & vocabulary(known.NUMBER)
    rest = words - pupil - vocabulary(known.FILLER, known.AND)
    if pupil and number and rest == number:
        return "id"
    name, first, last = (words & vocabulary(known.WORDS[n]) for n in ("name", "first", "last"))
    if rest - name - first - last - vocabulary(known.PREFERRED, known.LEGAL):
        return None  # such as "Parent's name"
    if bool(first) != bool(last) and not words & vocabulary(known.AND):
        return "first" if first else "last"
    return "name" if first or name or pupil else None


def may_be_a_name(heading: str) -> bool:
    return squeezed(heading) in vocabulary(known.ALSO_NAMES, known.RATHER_NAMES)


def is_rather_a_name(heading: str) -> bool:
    return heading.lower() in known.RATHER_NAMES.split()


def preference_of(heading: str) -> int:
    """1 for the name that a pupil goes by, -1 for a legal one, and otherwise 0."""
    words = {*words_of(heading)}
    preferred = words & vocabulary(known.PREFERRED) or squeezed(heading) in ("knownas", "goesby")
    return bool(preferred) - bool(words & vocabulary(known.LEGAL))


def group_of(text: str) -> str:
    """A group's label. A spreadsheet may write 1 as 1.0, and an empty cell as #N/A or nan."""
    if re.fullmatch(r"[0-9]{1,6}([.,]0+)?([eE]\+?0?[0-9])?", text):
        return str(int(float(text.replace(",", "."))))
    blank = re.fullmatch(r"#[A-Z/0]+[!?]?", text) or plain(text) in ("nan", "n a", "none", "null")
    return "" if blank else plain(text)


def level_of(text: str) -> int | None:
    lead, _, rest = re.sub(r"(?<=[^\W\d])(?=\d)", " ", plain(text)).partition(" ")
    labelled = rest[:1].isdigit() and (lead == "l" or role_of(lead) in ("level", "vague_level"))
    word = squeezed(re.sub(r"(?<=[0-9]) 0+$", "", rest if labelled else plain(text)))
    word = str(int(word)) if len(word) == 1 and word.isdecimal() else word
    return next((level for level, words in known.LEVELS.items() if word in vocabulary(words)), None)


def mark_of(text: str) -> bool | None:
    """A yes or a no, or None for anything else."""
    word = squeezed(re.sub(r"(?<=[0-9]) 0+$", "", plain(text)))
    if word in vocabulary(known.YES) or text.strip("\ufe0f") in ("✓", "✔", "☑", "✅", "*", "√"):
        return True
    return False if word in vocabulary(known.NO) or text in ("", "-", "–", "☐") else None
