"""An SVG's flat shapes as our own elements, by way of svglib."""

import copy
import logging
from collections.abc import Iterator
from typing import Any

from reportlab.graphics import shapes as reportlab
from svglib.svglib import SvgRenderer

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Element, Group, Outline, Path, Stroke
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import ellipse, points_of, polyline, rectangle, transformed

# Whatever svglib passes over shows up when its result is compared with resvg's.
logging.getLogger("svglib").setLevel(logging.CRITICAL)


class NotFlatError(Exception):
    """The picture needs something that a drawing cannot hold, such as transparency."""


def as_drawing(root: Any) -> Drawing:
    parsed = SvgRenderer("").render(copy.deepcopy(root))
    upright = Transform(1, 0, 0, -1, 0, parsed.height)
    group = Group(tuple(_elements(parsed.contents)), upright)
    return Drawing(parsed.width, parsed.height, (group,), name="picture")


def _elements(nodes: list[Any]) -> Iterator[Element]:
    for index, node in enumerate(nodes):
        if isinstance(node, reportlab.Group):
            yield Group(tuple(_elements(node.contents)), Transform(*node.transform))
        elif getattr(node, "isClipPath", False):
            # A clipping path applies to whatever follows it in its group.
            yield Group(tuple(_elements(nodes[index + 1 :])), clip=_outline(node))
            return
        elif outline := _outline(node):
            yield _painted(outline, node.getProperties())


def _outline(node: Any) -> Outline:
    match node:
        case reportlab.Path():
            numbers = iter(node.points)
            steps = [(("M", 2), ("L", 2), ("C", 6), ("Z", 0))[op] for op in node.operators]
            return tuple((step, tuple(next(numbers) for _ in range(n))) for step, n in steps)
        case reportlab.Rect() if node.rx and node.ry:
            squash = node.ry / node.rx
            box = Box(node.x, node.y / squash, node.width, node.height / squash)
            return transformed(rectangle(box, node.rx), Transform(d=squash))
        case reportlab.Rect():
            return rectangle(Box(node.x, node.y, node.width, node.height))
        case reportlab.Circle():
            return ellipse(Box(node.cx, node.cy, 0, 0).inset(-node.r))
        case reportlab.Ellipse():
            return ellipse(Box(node.cx, node.cy, 0, 0).inset(-node.rx, -node.ry))
        case reportlab.Line():
            return polyline([(node.x1, node.y1), (node.x2, node.y2)])
        case reportlab.Polygon() | reportlab.PolyLine():
            return polyline(points_of(node.points), closed=isinstance(node, reportlab.Polygon))
    raise NotFlatError


def _painted(outline: Outline, style: dict[str, Any]) -> Path:
    stroke = None
    if color := _color(style, "stroke"):
        stroke = Stroke(
            color,
            style["strokeWidth"],
            tuple(style.get("strokeDashArray") or ()),
            ("butt", "round", "square")[style.get("strokeLineCap", 0)],
            ("miter", "round", "bevel")[style.get("strokeLineJoin", 0)],
        )
    return Path(outline, _color(style, "fill"), stroke, even_odd=style.get("fillMode") == 0)


def _color(style: dict[str, Any], part: str) -> Color | None:
    color = style.get(f"{part}Color")
    if color is None:
        return None
    opacity = style.get(f"{part}Opacity")
    opacity = color.alpha * (1 if opacity is None else opacity)
    if 0 < opacity < 1:
        raise NotFlatError
    return Color(*(round(channel * 255) for channel in color.rgb())) if opacity else None
