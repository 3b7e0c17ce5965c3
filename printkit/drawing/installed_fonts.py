"""The computer's own fonts. They are read in place, since one may be a hundred megabytes."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import uharfbuzz
from uharfbuzz import OTNameIdPredefined, StyleTag

from printkit.drawing.font_files import may_be_subset
from printkit.drawing.font_offers import Offer
from printkit.drawing.fonts import Font
from printkit.drawing.scripts import UNSEEN, script_of

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_PICTURES = {"CBDT", "COLR", "sbix", "SVG "}
_MISPRINTED_WITHOUT_RULES = (
    "Arabic Bengali Devanagari Gujarati Gurmukhi Kannada Khmer Malayalam Mongolian Myanmar Oriya"
    " Sinhala Syriac Tamil Telugu Tibetan"
)


class FaceFont(Font):
    """One font of a file of any kind, at one weight. Only its shapes reach a PDF."""

    plain = False

    def __init__(self, face: Any, weight: int) -> None:
        super().__init__(b"")
        self._font = uharfbuzz.Font(face)
        self._font.set_variations({"wght": weight})
        # The head has the file's checksum and dates.
        known_by = face.reference_table("head").data + f"{self.name} {weight}".encode()
        self.digest = hashlib.sha256(known_by).hexdigest()[:16]

    def covers(self, text: str) -> bool:
        return _has(self._font, text)


def folders() -> list[Path]:
    """PRINTKIT_FONTS lists others to search instead, or is `off`."""
    if chosen := os.environ.get("PRINTKIT_FONTS"):
        return [] if chosen.lower() == "off" else list(map(Path, chosen.split(os.pathsep)))
    if sys.platform == "win32":
        usual = ["$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        usual = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
        usual += map(str, Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
    else:
        shared = f"{os.environ.get('XDG_DATA_DIRS', '')}:/usr/local/share:/usr/share".split(":")
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        usual = ["~/.fonts", *(f"{each}/fonts" for each in (own, *shared) if each)]
    expanded = (os.path.expandvars(os.path.expanduser(each)) for each in usual)  # noqa: PTH111
    return list(map(Path, dict.fromkeys(expanded)))


def installed() -> Iterator[Offer]:
    for file in sorted({*_files()}):
        with suppress(OSError):
            yield from _offers_in(file, Path(file).stat().st_mtime)


def offers_of(blob: Any) -> Iterator[Offer]:
    """Each font of a file that has outlines, and a licence that lets a PDF hold some of them."""
    for index in range(uharfbuzz.Face(blob).count):
        face = uharfbuzz.Face(blob, index)
        tables, font = {*face.table_tags}, uharfbuzz.Font(face)
        names = OTNameIdPredefined.TYPOGRAPHIC_FAMILY, OTNameIdPredefined.FONT_FAMILY
        family = next(filter(None, (face.get_name(name, "en") for name in names)), "")
        # Apple's has a box for every character there is.
        boxes = "lastresort" in family.replace(" ", "").lower()
        rights = {b"OS/2": face.reference_table("OS/2").data} if "OS/2" in tables else {}
        if boxes or tables & _PICTURES or not tables & _OUTLINES or not may_be_subset(rights):
            continue
        weight = font.get_style_value(StyleTag.WEIGHT)
        axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
        yield Offer(
            family,
            axes.get("wght", (weight, weight)),
            partial(_can_set, font, not tables.isdisjoint({"GSUB", "morx"})),
            lru_cache(maxsize=2)(partial(FaceFont, face)),
            bool(font.get_style_value(StyleTag.ITALIC))
            or font.get_style_value(StyleTag.WIDTH) != 100,
        )


def _files() -> Iterator[str]:
    for folder in folders():
        for home, _, names in os.walk(folder):
            yield from (str(Path(home, name)) for name in names if name.lower().endswith(_ENDINGS))


@lru_cache(maxsize=8192)
def _offers_in(file: str, changed: float) -> tuple[Offer, ...]:
    try:
        return tuple(offers_of(uharfbuzz.Blob.from_file_path(file)))
    except (uharfbuzz.HarfBuzzError, ValueError, MemoryError):  # a damaged font is passed over
        return ()


def _has(font: Any, text: str) -> bool:
    return all(char in UNSEEN or font.get_nominal_glyph(ord(char)) for char in text)


def _can_set(font: Any, has_rules: bool, letters: str) -> bool:
    """Some fonts have a script's letters, but not the rules that join them."""
    return _has(font, letters) and (
        has_rules or script_of(letters[0]) not in _MISPRINTED_WITHOUT_RULES.split()
    )
