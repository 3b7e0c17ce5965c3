"""Pictures as plain bytes. No loop here runs once a pixel: bytes, zlib and big integers do that."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import field
from functools import cache
from typing import Literal

from printkit.frozen import frozen

Mode = Literal["L", "RGB", "RGBA"]

_LUMA = {"R": 0.299, "G": 0.587, "B": 0.114}
_PNG_COLOR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_METRES_PER_INCH = 0.0254


@frozen
class Pixels:
    """Rows from the top, unpadded, at a byte a channel. Alpha is not premultiplied."""

    width: int
    height: int
    mode: Mode
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if len(self.data) != self.width * self.height * len(self.mode):
            raise ValueError(
                f"{len(self.data)} bytes are not {self.width} x {self.height} {self.mode} pixels"
            )

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def channel(self, name: str) -> bytes:
        """One letter of the mode, for every pixel."""
        return self.data[self.mode.index(name) :: len(self.mode)]

    def rows(self) -> list[bytes]:
        step = self.width * len(self.mode)
        return [self.data[row * step : (row + 1) * step] for row in range(self.height)]

    def without_alpha(self) -> "Pixels":
        if self.mode != "RGBA":
            return self
        colors = bytearray(self.data)
        del colors[3::4]
        return Pixels(self.width, self.height, "RGB", bytes(colors))

    def grey(self) -> "Pixels":
        """As a monochrome printer sees the colours. Alpha is ignored."""
        if self.mode == "L":
            return self
        parts = (self.channel(name).translate(_times(weight)) for name, weight in _LUMA.items())
        return Pixels(self.width, self.height, "L", _added(parts, self.width * self.height))

    def darkness(self) -> float:
        """How many pixels of solid black are as dark as all of these."""
        weights = {"L": 1.0} if self.mode == "L" else _LUMA
        light = sum(total(self.channel(name)) * weight for name, weight in weights.items())
        return max(0, self.width * self.height - light / 255)

    def cropped(self, left: int, top: int, right: int, bottom: int) -> "Pixels":
        """The part of this area that the picture covers, which may be nothing."""
        columns = range(self.width)[max(0, left) : max(0, right)]
        rows = range(self.height)[max(0, top) : max(0, bottom)]
        depth = len(self.mode)
        starts = ((row * self.width + columns.start) * depth for row in rows)
        data = b"".join([self.data[start : start + len(columns) * depth] for start in starts])
        return Pixels(len(columns), len(rows), self.mode, data)

    def reduced(self, factor: int) -> "Pixels":
        """Each square of this many pixels a side as its mean, less any left over at the edges."""
        factor = min(factor, self.width, self.height)
        if factor <= 1:
            return self
        width, height, depth = self.width // factor, self.height // factor, len(self.mode)
        rows = self.cropped(0, 0, width * factor, height * factor).rows()
        squat = _mean([b"".join(rows[phase::factor]) for phase in range(factor)])
        data = bytearray(width * height * depth)
        for channel in range(depth):
            plane = squat[channel::depth]
            data[channel::depth] = _mean([plane[phase::factor] for phase in range(factor)])
        return Pixels(width, height, self.mode, bytes(data))

    def png(self, dpi: float | None = None, quick: bool = False) -> bytes:
        """`quick` is for a picture that is shown once: a larger file, in less time."""
        header = struct.pack(">IIBBxxx", *self.size, 8, _PNG_COLOR_TYPES[self.mode])
        chunks = [(b"IHDR", header)]
        if dpi:
            per_metre = round(dpi / _METRES_PER_INCH)
            chunks.append((b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))
        packer = zlib.compressobj(1 if quick else 6)
        lines = (b"\0" + row for row in self.rows()) if quick else _predicted(self.rows())
        chunks += (
            (b"IDAT", b"".join([*map(packer.compress, lines), packer.flush()])),
            (b"IEND", b""),
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
            for name, body in chunks
        )


def total(levels: bytes) -> int:
    """The sum of some bytes. Adler-32's low half is that sum, for up to 256 of them."""
    return sum(
        [zlib.adler32(levels[at : at + 256], 0) & 0xFFFF for at in range(0, len(levels), 256)]
    )


def _predicted(rows: list[bytes]) -> Iterator[bytes]:
    """PNG's lines. Flat art packs best as it is, and a photograph as its change from above."""
    above = b""
    for row in rows:
        if row == above:
            yield b"\2" + bytes(len(row))
        elif above and len(set(sample := row[::17])) > min(len(sample) // 3, 96):
            yield b"\2" + _subtracted(row, above)
        else:
            yield b"\0" + row
        above = row


def _subtracted(first: bytes, second: bytes) -> bytes:
    """Byte by byte, modulo 256. The top bits are set aside, so that no byte borrows."""
    a, b, tops = map(int.from_bytes, (first, second, b"\x80" * len(first)))
    return (((a | tops) - (b & ~tops)) ^ (~(a ^ b) & tops)).to_bytes(len(first))


def _added(parts: Iterable[bytes], length: int) -> bytes:
    """Byte by byte, where no sum is over 255."""
    return sum(map(int.from_bytes, parts)).to_bytes(length)


def _mean(parts: list[bytes]) -> bytes:
    shares = (part.translate(_share(index, len(parts))) for index, part in enumerate(parts))
    return _added(shares, len(parts[0]))


@cache
def _times(weight: float) -> bytes:
    return bytes(round(level * weight) for level in range(256))


@cache
def _share(index: int, count: int) -> bytes:
    """Each share rounds its own way, so that the shares of one level add up to it exactly."""
    return bytes((level + index) // count for level in range(256))
