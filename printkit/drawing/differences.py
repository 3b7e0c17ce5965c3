"""How two pictures differ, worked out for all their pixels at once.

Levels lie side by side in one big integer, 16 bits each, which leaves room for sums. Adding
0x8000 - n to every level then sets the top bit of just those that are at least n.
"""

from functools import lru_cache, reduce
from operator import and_

from printkit.drawing.pixels import Pixels

_BITS, _TOP = 16, 0x8000
_BAND = 2048


class Greys:
    """A picture in grey, made ready to be compared with many others."""

    def __init__(self, pixels: Pixels) -> None:
        self.size = pixels.size
        levels = pixels.grey().data
        self._bands = [_spread(levels[at : at + _BAND]) for at in range(0, len(levels), _BAND)]

    def resembles(self, other: "Greys", step: int, share: float) -> bool:
        """Whether less than this share of the pixels differ by this step of grey or more."""
        if self.size != other.size:
            return False
        allowed = share * self.size[0] * self.size[1]
        bias, tops = _each(_TOP - step, _BAND), _each(_TOP, _BAND)
        # Band by band, since most pairs are told apart by their first few.
        for ours, theirs in zip(self._bands, other._bands, strict=True):
            if ours != theirs:
                allowed -= ((bias + ours - theirs | bias + theirs - ours) & tops).bit_count()
                if allowed <= 0:
                    return False
        return True


def flaws(first: Pixels, second: Pixels, faint: int, strong: int) -> int:
    """Counts the 3 x 3 squares that differ `faint`ly all over, and those `strong`ly on average.

    The pictures are RGB, of one size. A pixel differs by as much as its worst channel does.
    """
    across = first.width + 2
    count = across * (first.height + 2)
    worst = 0
    for name in "RGB":
        a, b = (_spread(_bordered(each, name)) for each in (first, second))
        worst = _greater(worst, 2 * _greater(a, b, count) - a - b, count)
    # A square is counted at its top left corner.
    corners = _spread((b"\1" * first.width + b"\0\0") * first.height) * _TOP
    square = [(row * across + column) * _BITS for row in range(3) for column in range(3)]
    differing = worst + _each(_TOP - faint, count)
    patches = reduce(and_, (differing >> shift for shift in square), corners)
    lines = (sum(worst >> shift for shift in square) + _each(_TOP - 9 * strong, count)) & corners
    return patches.bit_count() + lines.bit_count()


def _bordered(pixels: Pixels, channel: str) -> bytes:
    """One channel, with its edges repeated once all round."""
    rows = Pixels(*pixels.size, "L", pixels.channel(channel)).rows()
    return b"".join([row[:1] + row + row[-1:] for row in (rows[0], *rows, rows[-1])])


def _spread(levels: bytes) -> int:
    wide = bytearray(2 * len(levels))
    wide[::2] = levels
    return int.from_bytes(wide, "little")


@lru_cache(maxsize=8)
def _each(level: int, count: int) -> int:
    return int.from_bytes(level.to_bytes(2, "little") * count, "little")


def _greater(first: int, second: int, count: int) -> int:
    tops = _each(_TOP, count)
    first_wins = (((first | tops) - second & tops) >> _BITS - 1) * 0xFF
    return second ^ ((first ^ second) & first_wins)
