"""Text as a PDF holds it outside its pages' own words: for pictures, languages and titles."""

import re

_PLAIN = re.compile(r"[ -'*-\[\]-~]*")
# Any shorter, and it could as well be ten or a hundred. No register is.
_ROW_OF_BITS = re.compile("(?<![0-9A-Za-z])[01]{4,}(?![0-9A-Za-z])")


def string(text: str) -> str:
    """In hex, unless it is ASCII with nothing that could end it."""
    if _PLAIN.fullmatch(text):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def spelled(text: str) -> str:
    """With its rows of bits spaced out, or a voice would say 1010 as a thousand and ten."""
    return _ROW_OF_BITS.sub(lambda row: " ".join(row[0]), text)
