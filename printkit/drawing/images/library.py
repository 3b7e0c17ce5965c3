"""The pictures of one build, each read once and scaled down to what print needs."""

import math
from typing import Protocol

from printkit.drawing.elements import (
    Drawing,
    Element,
    Group,
    Image,
    Picture,
    PixelSource,
    Rasteriser,
)
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import rectangle
from printkit.errors import Problem
from printkit.reading.files import MEGABYTE, NamedFile
from printkit.reading.lengths import INCH

MOST_BYTES = 50 * MEGABYTE
PRINT_DPI = 300


class Source(PixelSource, Protocol):
    """A picture file that has been read. One with a `vector` never needs pixels."""

    width: float
    height: float
    vector: Drawing | None
    notice: str


class ImageLibrary:
    def __init__(self, rasterise: Rasteriser) -> None:
        self._rasterise = rasterise
        self.notices: list[Problem] = []
        self._sources: dict[NamedFile, Source] = {}
        self._pictures: dict[tuple[NamedFile, int, str], Picture] = {}

    def placed(self, file: NamedFile, box: Box, cover: bool, setting: str) -> Element:
        source = self.read(file)
        target = box.fitted(source.width, source.height, cover)
        element: Element
        if source.vector:
            element = source.vector.under(Transform.mapping(source.vector.box, target))
        else:
            width = math.ceil(target.width / INCH * PRINT_DPI)
            element = Image(self._picture(file, width, setting), target)
        return Group((element,), clip=rectangle(box)) if cover else element

    def read(self, file: NamedFile) -> Source:
        if file not in self._sources:
            try:
                source = self._sources[file] = _open(file, self._rasterise)
            except ValueError as error:
                raise file.error(str(error)) from None
            if source.notice:
                self.notices += file.error(source.notice).problems
        return self._sources[file]

    def _picture(self, file: NamedFile, width: int, setting: str) -> Picture:
        picture = Picture(self._sources[file], width, file.portable, setting)
        return self._pictures.setdefault((file, width, setting), picture)


def _open(file: NamedFile, rasterise: Rasteriser) -> Source:
    data = file.read(MOST_BYTES)
    if file.path.suffix.lower() == ".svg" or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        from printkit.drawing.images.svg import SvgFile

        return SvgFile(data, rasterise)
    from printkit.drawing.images.bitmap import BitmapFile

    return BitmapFile(data)
