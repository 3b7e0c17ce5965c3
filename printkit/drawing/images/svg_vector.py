"""An SVG's flat shapes as our own elements.

Whatever this passes over or gets wrong shows up when its result is compared with the rendered file.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element as Node

from printkit.drawing.elements import Drawing, Element, Group, Outline, Path
from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.images.svg_shapes import SHAPES, Lengths, diagonal, outline_of
from printkit.drawing.images.svg_styles import (
    Style,
    Styles,
    em,
    fill_of,
    opacity_of,
    shows,
    stroke_of,
)
from printkit.drawing.images.svg_values import fitting, length_of, transform_of, view_box_of
from printkit.drawing.images.svg_xml import XLINK, by_id
from printkit.drawing.shapes import bounds, joined, rectangle, transformed
from printkit.reading.lengths import Size

_DRAWN = (*SHAPES, "g", "a", "switch", "use", "svg")
_POINTS_PER_PIXEL = 0.75
_UNSIZED = Box(0, 0, 100, 100)
_ORIGINS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def as_drawing(root: Node) -> Drawing:
    """Raises NotFlatError for a picture that a drawing cannot hold."""
    reader = _Reader(root)
    style = reader.styles.of(root, {})
    view_box = view_box_of(root.get("viewBox", ""))
    whole = Size(*(view_box or _UNSIZED)[2:])
    width, height = map(Lengths(root, whole, em(style)).get, ("width", "height"))
    if view_box and width and not height:
        height = width * whole.height / whole.width
    if view_box and height and not width:
        width = height * whole.width / whole.height
    page = Box(0, 0, width or whole.width, height or whole.height)
    elements = reader.finished(root, reader.in_viewport(root, style, page), style, whole)
    if not view_box and any(root.get(side, "%").endswith("%") for side in ("width", "height")):
        ink = bounds(joined(_outlines(elements)))  # with no size, it ends where its art does
        page = Box(0, 0, ink.right, ink.bottom)
    scale = Transform(a=_POINTS_PER_PIXEL, d=_POINTS_PER_PIXEL)
    return Drawing(*scale.box(page)[2:], (Group(elements, scale),), name="picture")


class _Reader:
    def __init__(self, root: Node) -> None:
        self.styles = Styles(root)
        self._by_id = by_id(root)

    def in_viewport(self, node: Node, style: Style, viewport: Box) -> tuple[Element, ...]:
        """What an <svg> or a <symbol> holds."""
        view_box = view_box_of(node.get("viewBox", "")) or viewport._replace(x=0, y=0)
        place = fitting(view_box, viewport, node.get("preserveAspectRatio", ""))
        return _grouped(self._all(node, style, Size(*view_box[2:])), place)

    def finished(
        self, node: Node, elements: tuple[Element, ...], style: Style, viewport: Size
    ) -> tuple[Element, ...]:
        """One node's elements, under its own opacity, clip and transform."""
        if not elements or not shows(opacity_of(style, "opacity")):
            return ()
        return _grouped(self._clipped(elements, style, viewport), _placing(node, style, viewport))

    def _all(self, nodes: Iterable[Node], parent: Style, viewport: Size) -> tuple[Element, ...]:
        elements: list[Element] = []
        for node in nodes:
            if node.tag in _DRAWN and _applies(node):
                style = self.styles.of(node, parent)
                if style.get("display") != "none" and opacity_of(style, "opacity"):
                    held = self._held(node, style, viewport)
                    elements += self.finished(node, held, style, viewport)
        return tuple(elements)

    def _held(self, node: Node, style: Style, viewport: Size) -> tuple[Element, ...]:
        lengths = Lengths(node, viewport, em(style))
        match node.tag:
            case "g" | "a":
                return self._all(node, style, viewport)
            case "switch":
                choices = [each for each in node if each.tag in _DRAWN and _applies(each)]
                return self._all(choices[:1], style, viewport)
            case "svg":
                return self._nested(lengths, style)
            case "use":
                return self._used(lengths, style)
        return _painted(outline_of(lengths), style, viewport)

    def _used(self, use: Lengths, style: Style) -> tuple[Element, ...]:
        if (target := self._target(use.element)) is None:
            return ()
        if target.tag not in ("symbol", "svg"):
            return self._all([target], style, use.viewport)
        style = self.styles.of(target, style)
        inner = self._nested(use._replace(element=target), style, use)
        return self.finished(target, inner, style, use.viewport)

    def _nested(
        self, own: Lengths, style: Style, use: Lengths | None = None
    ) -> tuple[Element, ...]:
        """An <svg> or a <symbol>, which takes its size from the <use> that shows it, if any."""
        width, height = (
            (use and use.get(side)) or own.get(side) or whole
            for side, whole in zip(("width", "height"), own.viewport, strict=True)
        )
        x, y = own.each("x", "y")
        viewport = Box(x, y, width, height)
        inner = self.in_viewport(own.element, style, viewport)
        if style.get("overflow") in ("visible", "auto"):
            return inner
        return (Group(inner, clip=rectangle(viewport)),)

    def _clipped(
        self, elements: tuple[Element, ...], style: Style, viewport: Size
    ) -> tuple[Element, ...]:
        found = re.match(r"""url\(\s*["']?#([^"')\s]+)""", style.get("clip-path", ""))
        node = self._by_id.get(found[1]) if found else None
        if node is None or node.tag != "clipPath":
            return elements
        own = self.styles.of(node, {})
        place = _placing(node, own, viewport)
        if node.get("clipPathUnits") == "objectBoundingBox":
            around = bounds(joined(_outlines(elements)))
            place = Transform.mapping(Box(0, 0, 1, 1), around).then(place)
        window = transformed(joined(self._windows(node, own, viewport)), place)
        return self._clipped((Group(elements, clip=window),), own, viewport) if window else ()

    def _windows(self, nodes: Iterable[Node], parent: Style, viewport: Size) -> Iterator[Outline]:
        """A clip's shapes, however they are painted."""
        for node in nodes:
            style = self.styles.of(node, parent)
            if style.get("display") == "none" or _hidden(style):
                continue
            place = _placing(node, style, viewport)
            if node.tag in SHAPES:
                yield transformed(outline_of(Lengths(node, viewport, em(style))), place)
            elif node.tag == "use" and (target := self._target(node)) is not None:
                yield transformed(joined(self._windows([target], style, viewport)), place)

    def _target(self, use: Node) -> Node | None:
        address = use.get("href") or use.get(f"{{{XLINK}}}href", "")
        return self._by_id.get(address.strip()[1:])


def _applies(node: Node) -> bool:
    """Whether a renderer that reads English, and has no extensions, would draw it."""
    languages = re.findall(r"(?:^|,)\s*(\w+)", node.get("systemLanguage", "en"))
    return "requiredExtensions" not in node.attrib and "en" in languages


def _hidden(style: Style) -> bool:
    return style.get("visibility") in ("hidden", "collapse")


def _placing(node: Node, style: Style, viewport: Size) -> Transform:
    shift = Lengths(node, viewport, em(style)).each("x", "y") if node.tag == "use" else (0, 0)
    return Transform.move(*shift).then(_transform(style, viewport))


def _transform(style: Style, viewport: Size) -> Transform:
    if (transform := transform_of(style.get("transform", ""))) == IDENTITY:
        return IDENTITY
    words = [*(style.get("transform-origin", "").split() or ["0", "0"]), "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    x, y = (
        length_of(_ORIGINS.get(word, word), whole, em(style)) or 0
        for word, whole in zip(words, viewport, strict=True)
    )
    return Transform.move(-x, -y).then(transform).then(Transform.move(x, y))


def _painted(outline: Outline, style: Style, viewport: Size) -> tuple[Element, ...]:
    if not outline or _hidden(style):
        return ()
    # A PDF would fill a bare line with a hairline.
    bare = sum(len(numbers) for _, numbers in outline) <= 4
    fill, stroke = None if bare else fill_of(style), stroke_of(style, diagonal(viewport))
    path = Path(outline, fill, stroke, even_odd=style.get("fill-rule") == "evenodd")
    if fill and stroke and "stroke" in style.get("paint-order", "").partition("fill")[0]:
        return path._replace(fill=None), path._replace(stroke=None)
    return (path,) if fill or stroke else ()


def _grouped(elements: tuple[Element, ...], transform: Transform) -> tuple[Element, ...]:
    if transform == IDENTITY:
        return elements
    return (Group(elements, transform),) if elements and transform.scale else ()


def _outlines(elements: Iterable[Element], place: Transform = IDENTITY) -> Iterator[Outline]:
    for element in elements:
        if isinstance(element, Group):
            yield from _outlines(element.elements, element.transform.then(place))
        elif isinstance(element, Path):
            yield transformed(element.outline, place)
