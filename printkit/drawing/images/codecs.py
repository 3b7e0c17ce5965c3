"""The one door to whatever decodes pictures: Pillow and resvg, or a browser's own decoders."""

from typing import Protocol

from printkit.drawing.pixels import Pixels

MOST_PIXELS = 64_000_000
TOO_LARGE = f"is over the limit of {MOST_PIXELS:,} pixels. Scale it down."
UNREADABLE = "is not a picture that can be read. Save it again as PNG, JPEG, WebP or SVG."


class Bitmap(Protocol):
    """A decoded picture, upright and in sRGB."""

    width: int
    height: int
    photo: bool
    """Whether it came from a JPEG, and so loses nothing more by being stored as one."""

    def pixels(self, width: int) -> Pixels:
        """RGB, or RGBA if any of it is transparent, at this width or its own if that is less."""


class Codecs(Protocol):
    def decode(self, data: bytes) -> Bitmap:
        """Raises ValueError with TOO_LARGE or UNREADABLE."""

    def render_svg(self, markup: str, width: int, height: int) -> Pixels:
        """RGBA, as large as fits within this many pixels. Raises ValueError with the reason."""

    def jpeg(self, pixels: Pixels) -> bytes | None:
        """RGB pixels as a JPEG of print quality, or None to have them stored without loss."""


_installed: Codecs | None = None


def use(codecs: Codecs | None) -> None:
    """Installs other codecs for the whole process. None brings back the default ones."""
    global _installed
    _installed = codecs


def current() -> Codecs:
    if _installed is not None:
        return _installed
    from printkit.drawing.images.native_codecs import NativeCodecs

    return NativeCodecs(MOST_PIXELS, TOO_LARGE, UNREADABLE)
