"""Pictures for a file of pixels, which may be finer than print."""

import math
from dataclasses import replace
from operator import is_

from printkit.drawing.elements import Drawing, Element, Group, Image, Shared
from printkit.reading.lengths import INCH


def sharpened(drawing: Drawing, dpi: float) -> Drawing:
    """A drawing whose pictures are sharp at this resolution: the same one, if they are already."""
    elements = _all(drawing.elements, dpi)
    return drawing if elements is drawing.elements else replace(drawing, elements=elements)


def _all(elements: tuple[Element, ...], dpi: float) -> tuple[Element, ...]:
    finer = tuple(_one(element, dpi) for element in elements)
    return elements if all(map(is_, finer, elements)) else finer


def _one(element: Element, dpi: float) -> Element:
    if isinstance(element, Image):
        width = math.ceil(element.box.width / INCH * dpi)
        if width > element.picture.width:
            return element._replace(picture=replace(element.picture, width=width))
    elif isinstance(element, Group):
        inner = _all(element.elements, dpi * element.transform.scale)
        if inner is not element.elements:
            return element._replace(elements=inner)
    elif isinstance(element, Shared):
        drawing = sharpened(element.drawing, dpi * element.transform.scale)
        if drawing is not element.drawing:
            return element._replace(drawing=drawing)
    return element
