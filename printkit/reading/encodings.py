"""The encodings that a table may be saved in, and telling the older ones apart."""

import codecs
from typing import NamedTuple

from printkit.errors import expected_one_of
from printkit.reading.files import plain_lines
from printkit.reading.values import pick


class Encoding(NamedTuple):
    codec: str
    languages: str = ""
    rarity: int = 0
    """How much evidence it takes to prefer it to Windows-1252, in the units of `spelling`."""


_WESTERN = "fr es pt it de nl sv da is ga sq et"
_CENTRAL = "pl cs sk hu hr ro de"
ENCODINGS = {
    "utf-8": Encoding("utf-8"),
    "utf-16": Encoding("utf-16"),
    "windows-1252": Encoding("cp1252", _WESTERN),
    "windows-1250": Encoding("cp1250", _CENTRAL, 3),
    "windows-1251": Encoding("cp1251", "ru uk sr", 4),
    "windows-1253": Encoding("cp1253", "el", 5),
    "windows-1254": Encoding("cp1254", "tr", 3),
    "windows-1255": Encoding("cp1255", "he", 5),
    "windows-1256": Encoding("cp1256", "ar", 4),
    "windows-1257": Encoding("cp1257", "lt lv et", 5),
    "windows-1258": Encoding("cp1258", "vi", 6),
    "windows-874": Encoding("cp874", "th", 6),
    "mac-roman": Encoding("mac-roman", _WESTERN, 4),
    "mac-central-european": Encoding("mac-latin2", "pl cs sk hu", 7),
    "mac-cyrillic": Encoding("mac-cyrillic", "ru uk sr", 8),
    "koi8": Encoding("koi8-u", "ru uk", 8),
    "iso-8859-2": Encoding("iso8859-2", _CENTRAL, 7),
    "dos-850": Encoding("cp850", _WESTERN, 8),
    "dos-866": Encoding("cp866", "ru", 9),
    "gbk": Encoding("gb18030", "zh", 4),
    "big5": Encoding("cp950", "zh-hant", 5),
    "shift-jis": Encoding("cp932", "ja", 5),
    "euc-jp": Encoding("euc_jp", "ja", 9),
    "euc-kr": Encoding("cp949", "ko", 5),
}
_ALIASES = {
    "iso8859-1": "windows-1252",
    "gb2312": "gbk",
    "euc_kr": "euc-kr",
    "koi8-r": "koi8",
    "shift_jis": "shift-jis",
}
_SAMPLE_LINES = 60
_CLOSE_CALL = 3


class Guess(NamedTuple):
    text: str
    encoding: str
    example: str
    """A word that depends on the guess."""
    rival: tuple[str, str] | None = None
    """An encoding that is nearly as likely, and its spelling of that word."""


def parse_encoding(text: str) -> str:
    """One of `ENCODINGS` or "auto", from any of its usual names."""
    try:
        return pick(text, ["auto", *ENCODINGS])
    except ValueError:
        pass
    try:
        codec = codecs.lookup(text.strip()).name
    except (LookupError, ValueError):
        codec = ""
    names = _ALIASES | {each.codec: name for name, each in ENCODINGS.items()}
    if codec not in names:
        raise ValueError(expected_one_of(text, ["auto", *ENCODINGS]))
    return names[codec]


def decode_as(data: bytes, encoding: str) -> str | None:
    try:
        return plain_lines(data.decode(ENCODINGS[encoding].codec))
    except UnicodeError:
        return None


def guess(data: bytes) -> Guess | None:
    """For bytes that are not Unicode: the reading that is spelt most like names."""
    from printkit.reading.spelling import oddness, telling_words

    lines = [line for line in data.splitlines() if not line.isascii()]
    sample = b"\n".join(lines[:_SAMPLE_LINES])
    scored = []
    for name, encoding in ENCODINGS.items():
        if encoding.languages and (text := decode_as(sample, name)):
            words = telling_words(text)
            scored.append((encoding.rarity + oddness(words, encoding.languages), name, words))
    scored.sort(key=lambda each: each[0])
    for rank, (score, name, words) in enumerate(scored):
        if (text := decode_as(data, name)) is None:
            continue
        for other_score, other, spellings in scored[rank + 1 :]:
            differing = [pair for pair in zip(words, spellings, strict=False) if pair[0] != pair[1]]
            if differing and other_score - score < _CLOSE_CALL:
                return Guess(text, name, differing[0][0], (other, differing[0][1]))
        return Guess(text, name, max(words[:8], key=len, default=""))
    return None
