"""Digits, letters and signs as other keyboards type them, and as mirrored pages give them up."""

import unicodedata

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_ALIKE = _FULL_WIDTH | {0x3000: ord(" "), ord("\N{ARABIC DECIMAL SEPARATOR}"): ord(".")}


def plainly(text: str) -> str:
    """With Western digits, no full-width forms, and none of the unseen marks of direction."""
    if text.isascii():
        return text
    seen = (char for char in text.translate(_ALIKE) if unicodedata.category(char) != "Cf")
    return "".join(str(int(char)) if char.isdecimal() else char for char in seen)
