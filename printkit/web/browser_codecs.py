"""Pictures in a browser, which has no Pillow: static/pictures.js does the decoding."""

from dataclasses import dataclass
from typing import Any

from printkit.drawing.images.codecs import MOST_PIXELS, TOO_LARGE, UNREADABLE
from printkit.drawing.pixels import Pixels


def _pixels(drawn: Any) -> Pixels:
    return Pixels(drawn.width, drawn.height, "RGBA", drawn.data.to_bytes())


@dataclass
class _Bitmap:
    pictures: Any
    image: Any
    width: int
    height: int
    photo: bool

    def pixels(self, width: int) -> Pixels:
        width = min(width, self.width)
        height = max(1, round(self.height * width / self.width))
        pixels = _pixels(self.pictures.scaled(self.image, width, height))
        opaque = pixels.channel("A").count(255) == width * height
        return pixels.without_alpha() if opaque else pixels


@dataclass
class BrowserCodecs:
    pictures: Any

    def decode(self, data: bytes) -> _Bitmap:
        if not (image := self.pictures.decoded(data)):
            raise ValueError(UNREADABLE)
        if image.width * image.height > MOST_PIXELS:
            raise ValueError(TOO_LARGE)
        return _Bitmap(self.pictures, image, image.width, image.height, data[:2] == b"\xff\xd8")

    def render_svg(self, markup: str, width: int, height: int) -> Pixels:
        drawn = self.pictures.rendered(markup, width, height)
        if isinstance(drawn, str):
            raise ValueError(drawn)
        return _pixels(drawn)

    def jpeg(self, pixels: Pixels) -> None:
        """A browser's encoder answers only later, and a build cannot wait. Photos stay lossless."""
