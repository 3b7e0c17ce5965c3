"""PNG, JPEG and WebP files."""

from printkit.drawing.elements import Drawing, Picture
from printkit.drawing.images import codecs
from printkit.drawing.pixels import Pixels


class BitmapFile:
    vector: Drawing | None = None
    notice = ""

    def __init__(self, data: bytes) -> None:
        self._bitmap = codecs.current().decode(data)
        self.width: float = self._bitmap.width
        self.height: float = self._bitmap.height
        self.photo = self._bitmap.photo

    def pixels(self, width: int) -> Pixels:
        return self._bitmap.pixels(width)


def as_jpeg(picture: Picture) -> bytes | None:
    """A photograph as a JPEG. None for a picture that is to be stored without loss."""
    if picture.source.photo and picture.pixels.mode == "RGB":
        return codecs.current().jpeg(picture.pixels)
    return None
