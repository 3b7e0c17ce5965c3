"""SVG, by way of svgwrite. Text is outlined, so it looks the same without our fonts."""

import base64
import io
from collections.abc import Iterable
from itertools import count
from typing import Any

import svgwrite

from printkit.drawing.elements import Drawing, Element, Group, Image, Outline, Path, Shared, Text
from printkit.drawing.geometry import Transform
from printkit.drawing.images.bitmap import as_jpeg
from printkit.drawing.pens import outlined
from printkit.drawing.shapes import rectangle
from printkit.reading.lengths import write_length


def write_svg(drawing: Drawing, title: str) -> bytes:
    box = drawing.bleed_box
    svg = svgwrite.Drawing(size=(write_length(box.width), write_length(box.height)), debug=False)
    svg.viewbox(*(round(number, 3) for number in box))
    svg.set_desc(title=_printable(title))
    svg.add(svg.rect(box[:2], box[2:], fill="#ffffff"))  # the paper
    _Writer(svg).add(svg, drawing.elements)
    svg.write(text := io.StringIO())
    return text.getvalue().encode()


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _data(outline: Outline) -> str:
    return "".join(
        step + " ".join(f"{round(n, 3):g}" for n in numbers) for step, numbers in outline
    )


class _Writer:
    def __init__(self, svg: Any) -> None:
        self._svg = svg
        self._clip_numbers = count()

    def add(self, parent: Any, elements: Iterable[Element]) -> None:
        for element in elements:
            match element:
                case Path():
                    parent.add(self._path(element))
                case Text() if outline := outlined(element):
                    shape = parent.add(self._path(Path(outline, element.color)))
                    shape["aria-label"] = _printable(element.text)
                case Image():
                    parent.add(self._image(element))
                case Group():
                    self.add(self._group(parent, element.transform, element.clip), element.elements)
                case Shared(drawing, transform):
                    group = self._group(parent, transform, rectangle(drawing.bleed_box))
                    self.add(group, drawing.elements)

    def _group(self, parent: Any, transform: Transform, clip: Outline | None) -> Any:
        group = parent.add(self._svg.g())
        group.matrix(*(round(number, 6) for number in transform))
        if clip:
            window = self._svg.defs.add(self._svg.clipPath(id=f"clip{next(self._clip_numbers)}"))
            window.add(self._svg.path(_data(clip)))
            group["clip-path"] = window.get_funciri()
        return group

    def _path(self, path: Path) -> Any:
        shape = self._svg.path(_data(path.outline), fill=str(path.fill or "none"))
        if path.even_odd:
            shape["fill-rule"] = "evenodd"
        if stroke := path.stroke:
            width = round(stroke.width, 3)
            shape.stroke(str(stroke.color), width, linecap=stroke.cap, linejoin=stroke.join)
            if stroke.dash:
                shape.dasharray([round(length, 3) for length in stroke.dash])
        return shape

    def _image(self, image: Image) -> Any:
        jpeg = as_jpeg(image.picture)
        kind, data = ("jpeg", jpeg) if jpeg else ("png", image.picture.pixels.png())
        address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        shape = self._svg.image(address, image.box[:2], image.box[2:])
        shape.stretch()
        return shape
