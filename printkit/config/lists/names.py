"""One name, from the cells that hold it."""

import re
import unicodedata
from collections.abc import Sequence

from printkit.config.headings import plain

LONGEST_NAME = 100
SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_EAST_ASIAN = "[\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U0003ffff]+"
_BULLET = (
    r"^(?:\(?\d{1,3}(?:[.)、．）]+-?| ?[-–:] )|[a-z][.)] (?=[A-Z])|[-*–—+] "
    r"|[•·◦▪■●○‣⁃➢➤►☐✓\uf0a7\uf0b7①-⑳]) *(?=\D)"
)
_ADDRESS = r" *(?:[<(\[][^<>()\[\]@]{0,80}@[^<>()\[\]]{0,160}[>)\]]| [-–:]? ?[^ @]{1,80}@[^ @]+$)"


def like_a_name(text: str) -> bool:
    text = without_address(text)
    letters = sum(map(str.isalpha, text))
    return "@" not in text and letters > max(text.isascii(), 2 * sum(map(str.isdigit, text)))


def is_east_asian(text: str) -> bool:
    return bool(re.fullmatch(_EAST_ASIAN, text))


def without_bullet(text: str) -> str:
    return re.sub(_BULLET, "", text)


def without_counting(cells: Sequence[str]) -> list[str]:
    """A bare number counts the rows only if most have one. Otherwise it is part of a name."""
    bare = [re.sub(r"^\d{1,3} (?=[^\W\d])", "", cell) for cell in cells]
    counted = sum(map(str.__ne__, cells, map(without_bullet, bare)))
    return bare if counted > 1 and counted * 2 > sum(map(bool, cells)) else list(cells)


def without_address(text: str) -> str:
    """`"Ada" <ada@example.org>` gives `Ada`."""
    if "@" not in text[: 4 * LONGEST_NAME] or len(text) > 4 * LONGEST_NAME:
        return text
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", re.sub(_ADDRESS, "", text))


def joined(parts: Sequence[str]) -> str:
    """Chinese, Japanese and Korean have no space between them, and nor does `d'` + `Arc`."""
    parts = [unicodedata.normalize("NFC", part) for part in parts if part]
    gap = "" if all(map(is_east_asian, parts)) else " "
    return without_bullet(re.sub(r"(?<=\b[dl]['’]) ", "", gap.join(parts)))


def in_speaking_order(cell: str) -> str:
    """`Lovelace, Ada` and `3. Ada Lovelace` both give `Ada Lovelace`."""
    name = without_address(joined([cell]))
    surname, comma, rest = (part.strip() for part in re.sub("[，،]", ",", name).partition(","))
    if not comma or plain(rest) in SUFFIXES:
        return name
    first, _, suffix = (part.strip() for part in rest.partition(","))
    return joined([surname, first] if is_east_asian(surname + first) else [first, surname, suffix])


def may_be_several(written: str) -> bool:
    words = written.split()
    return len(words) > (2 if is_east_asian("".join(words)) else 3)


def looks_damaged(name: str) -> bool:
    """Whether a program has lost some of its letters, or saved UTF-8 as if it were not."""
    try:
        twice_encoded = name.encode("cp1252").decode() != name
    except UnicodeError:
        twice_encoded = False
    return twice_encoded or bool(re.search(r"\ufffd|\?[^\W\d]", name))
