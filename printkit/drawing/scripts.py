"""Scripts whose letters join, stack or run from right to left."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

_Font = TypeVar("_Font")
# Hebrew to the Indic and South-East Asian scripts, and their presentation forms.
_JOINING = (range(0x0590, 0x10A0), range(0x1780, 0x18B0), range(0xFB1D, 0xFF00))
_SIMPLE = re.compile("[\0-\xff]*")


@lru_cache(maxsize=4096)
def needs_shaping(text: str) -> bool:
    """Whether one glyph a character, left to right, would misprint this text."""
    return not _SIMPLE.fullmatch(text) and any(
        unicodedata.category(char)[0] == "M" or any(ord(char) in block for block in _JOINING)
        for char in text
    )


def right_to_left(text: str) -> bool:
    return not _SIMPLE.fullmatch(text) and any(
        unicodedata.bidirectional(char) in ("R", "AL") for char in text
    )


def in_visual_order(runs: Sequence[tuple[str, _Font]]) -> Iterator[tuple[str, _Font]]:
    """A line's runs from left to right, each of one direction and still in reading order."""
    from bidi import algorithm

    text = "".join(each for each, _ in runs)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(text, storage)
    fonts = (font for each, font in runs for _ in each)
    for char, font in zip(storage["chars"], fonts, strict=True):
        char["font"] = font
    for stage in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        stage(storage, False)
    for (level, font), chars in groupby(storage["chars"], lambda c: (c["level"], c["font"])):
        seen = "".join(char["ch"] for char in chars)
        if right_to_left(seen):
            yield seen[::-1], font  # shaping reverses it again
        else:
            yield "".join(algorithm.MIRRORED.get(c, c) if level % 2 else c for c in seen), font
