"""Setup codes: numbers written so that a child can copy them from paper.

A code is one tag character, a payload and two check characters, in Crockford's base 32. The tag
names the game and the format. The last tag is an escape: the character after it counts on from
there. Printed codes must decode for ever, so nothing here may change.
"""

from collections.abc import Sequence

from printkit.errors import InputError, quoted
from printkit.typed import plainly

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_SEPARATORS = "-_.‐‑‒–—−"
# A prime below 32 * 32: any one wrong character, or two swapped, changes the remainder.
_CHECK_MODULUS = 1021
_LONGEST = 120
_ESCAPE = len(ALPHABET) - 1


class CodeWriter:
    """Packs small numbers, each with a known number of choices, into a code."""

    def __init__(self, tag: int) -> None:
        self._tag = min(tag, _ESCAPE)
        self._value = 0
        self._capacity = 1
        if tag >= _ESCAPE:
            self.put(tag - _ESCAPE, len(ALPHABET))

    def put(self, value: int, choices: int) -> None:
        if not 0 <= value < choices:
            raise ValueError(f"{value} is not one of {choices} choices")
        self._value += value * self._capacity
        self._capacity *= choices

    def code(self) -> str:
        length = ((self._capacity - 1).bit_length() + 4) // 5
        digits = [self._tag, *(self._value >> 5 * place & 31 for place in range(length))]
        text = "".join(ALPHABET[digit] for digit in (*digits, *divmod(_check(digits), 32)))
        return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


class CodeReader:
    """Gives back what a CodeWriter was given, when asked in the same order."""

    def __init__(self, code: str) -> None:
        self._code = code
        digits = _digits(code)
        if len(digits) < 4 or _check(digits[:-2]) != digits[-2] * 32 + digits[-1]:
            raise self.mistyped()
        self._value = sum(digit << 5 * place for place, digit in enumerate(digits[1:-2]))
        self.tag = digits[0] + (self.take(len(ALPHABET)) if digits[0] == _ESCAPE else 0)

    def take(self, choices: int) -> int:
        if choices < 1:
            raise self.mistyped()
        self._value, value = divmod(self._value, choices)
        return value

    def confirm(self, rewritten: str) -> None:
        """Refuse a code that passed the check by chance but is not how its setup is written."""
        if _digits(rewritten) != _digits(self._code):
            raise self.mistyped()

    def mistyped(self) -> InputError:
        return InputError(
            f"{quoted(self._code)} is not a setup code: a character is wrong, missing or extra."
            " Compare it with the sheet."
        )


def _digits(code: str) -> list[int]:
    if len(code) > 2 * _LONGEST:
        raise InputError(f"{quoted(code)} is too long to be a setup code.")
    text = "".join(char for char in plainly(code) if not char.isspace() and char not in _SEPARATORS)
    text = text.upper().translate(_LOOK_ALIKES)
    for char in text:
        if char not in ALPHABET:
            raise InputError(
                f"{quoted(code)} is not a setup code: codes hold only letters and digits,"
                f" never {quoted(char)}."
            )
    return [ALPHABET.index(char) for char in text]


def _check(digits: Sequence[int]) -> int:
    remainder = 1  # not 0, so that leading zeros count
    for digit in (*digits, 0, 0):
        remainder = (remainder * 32 + digit) % _CHECK_MODULUS
    return -remainder % _CHECK_MODULUS
