"""Finding fonts for the letters that a theme's fonts lack.

They come from the computer, unless `use` names another source, as a browser must.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from printkit.drawing.font_offers import Offer
from printkit.drawing.fonts import BOLD, REGULAR, Font, FontChain, noto_font
from printkit.drawing.scripts import script_of

# The plain sans-serif families that come with Linux, Windows, macOS and ChromeOS.
_PLAIN_FAMILIES = re.compile(
    "Noto Sans|Source Han Sans|Segoe UI|Nirmala UI|Leelawadee|Ebrima|Gadugi|Myanmar Text|MV Boli"
    "|Microsoft (YaHei|JhengHei|Himalaya)|Yu Gothic|Meiryo|Malgun Gothic|PingFang|Hiragino Sans"
    "|Heiti|Apple SD Gothic|Kohinoor|Mukta|Thonburi|Kefa|.* Sangam MN|Lohit|WenQuanYi"
)
# China, Taiwan, Japan and Korea draw many ideographs differently.
_CHINA = re.compile(r"\b(SC|CN|GB|YaHei)\b")
_TAIWAN = re.compile(r"\b(TC|TW|JhengHei)\b")
_JAPAN = re.compile(r"\b(JP|Yu Gothic|Meiryo|Hiragino Sans(?! GB| CNS))\b")
_KOREA = re.compile(r"\b(KR|Malgun|Apple SD)\b")
_LONGEST_CHINESE_NAME = 3
_KANA = re.compile("[\u3040-\u30ff]")
_NOTO_NAMES = {"Han": "CJK", "Hangul": "CJK", "Canadian": "Canadian Aboriginal", "Ol": "Ol Chiki"}

Source = Callable[[], Iterable[Offer]]


def _installed() -> Iterable[Offer]:
    from printkit.drawing.installed_fonts import installed

    return installed()


_source: Source = _installed
_advice = ""


def use(source: Source, advice: str) -> None:
    """`advice` is for letters that this source fails to find."""
    global _source, _advice
    _source, _advice = source, advice
    _found.cache_clear()


def completed(fonts: FontChain, text: str) -> FontChain:
    """With fonts for the rest of the text's letters: one for each script, if any has them all."""
    if fonts[0].covers(text):
        return fonts
    lacking: dict[str, str] = {}
    for char in dict.fromkeys(text):
        if char not in " \n" and not any(font.covers(char) for font in fonts):
            script = script_of(char)
            lacking[script] = lacking.get(script, "") + char
    more = (font for letters in lacking.values() for font in _fonts_for(letters, fonts[0].bold))
    return (*fonts, *more)


def what_to_install(letters: str) -> str:
    """Advice for letters that no font has."""
    script = script_of(letters[0])
    package = "fonts-noto-cjk" if _NOTO_NAMES.get(script) == "CJK" else "fonts-noto-core"
    if not letters[0].isalpha() or script == "Unknown":
        return "Remove the sign, or name a font that has it in art.fonts.fallback."
    return _advice or (
        f"Install a font for this script, such as Noto Sans {_NOTO_NAMES.get(script, script)}"
        f" (in Debian and Ubuntu, {package}), or name its file in art.fonts.fallback."
    )


def _fonts_for(letters: str, bold: bool) -> Iterator[Font]:
    if script_of(letters[0]) == "Han" and (chinese := noto_font("SC", bold)).covers(letters):
        yield chinese
        return
    try:
        yield _found(letters, bold)
    except LookupError:
        for letter in letters if len(letters) > 1 else "":
            yield from _fonts_for(letter, bold)


@lru_cache(maxsize=1024)
def _found(letters: str, bold: bool) -> Font:
    """A failure is not remembered, so a font that is installed meanwhile is found."""
    weight, region = BOLD if bold else REGULAR, _region_of(letters)

    def rank(offer: Offer) -> tuple[object, ...]:
        lightest, heaviest = offer.weights
        return (
            offer.unusual or "Mono" in offer.family,
            not _PLAIN_FAMILIES.match(offer.family),
            bool(region and not region.search(offer.family)),
            max(lightest - weight, weight - heaviest, 0),
            script_of(letters[0]) not in offer.family,
            len(offer.family),
            offer.family,
        )

    for offer in sorted((each for each in _source() if each.covers(letters)), key=rank):
        if font := offer.load(weight):
            return font
    raise LookupError(letters)


def _region_of(letters: str) -> re.Pattern[str] | None:
    """A name does not say where it is from, but which old encodings can hold it is a clue."""
    if (script := script_of(letters[0])) != "Han":
        return _KOREA if script == "Hangul" else None
    china, taiwan, japan = (
        b"?" not in letters.encode(encoding, "replace") for encoding in ("gb2312", "big5", "cp932")
    )
    if _KANA.search(letters) or (japan and not china and len(letters) > _LONGEST_CHINESE_NAME):
        return _JAPAN
    return _TAIWAN if taiwan and not china else _CHINA
