"""What an SVG's elements are painted with, from attributes, style sheets and their parents."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2 import color4

from printkit.drawing.color import BLACK, Color
from printkit.drawing.elements import Stroke
from printkit.drawing.images.svg_values import FONT_SIZE, length_of

Style = Mapping[str, str]

_INHERITED = ("fill", "stroke", "color", "visibility", "paint-order", "font-size")
_ALL_BUT = 0.01
"""An opacity this near to 1 is an editor's rounding."""


class NotFlatError(Exception):
    """The picture needs something that a drawing cannot hold, such as transparency."""


class Styles:
    def __init__(self, root: Element) -> None:
        matcher = cssselect2.Matcher()
        for sheet in root.iter("style"):
            for selector, declarations in _rules(sheet.text or ""):
                matcher.add_selector(selector, declarations)
        self._own: dict[Element, Style] = {}
        for wrapped in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            element = wrapped.etree_element
            declared = [each for *_, payload in matcher.match(wrapped) for each in payload]
            declared += _declarations(element.get("style", ""))
            declared.sort(key=lambda declaration: declaration[2])
            self._own[element] = element.attrib | {name: value for name, value, _ in declared}

    def of(self, element: Element, parent: Style) -> Style:
        style = {name: value for name, value in parent.items() if name.startswith(_INHERITED)}
        for name, value in self._own[element].items():
            if name == "font-size":
                style[name] = str(length_of(value, em(parent), em(parent)) or em(parent))
            elif (value := value.strip()) != "inherit":
                style[name] = value
            elif name in parent:
                style[name] = parent[name]
        return style


def em(style: Style) -> float:
    return float(style.get("font-size", FONT_SIZE))


def opacity_of(style: Style, name: str) -> float:
    opacity = length_of(style.get(name), 1)
    return 1 if opacity is None else min(1, max(0, opacity))


def shows(opacity: float) -> bool:
    """Whether it is solid, and not unseen. A drawing has nothing in between."""
    if 0 < opacity < 1 - _ALL_BUT:
        raise NotFlatError
    return opacity > 0


def fill_of(style: Style) -> Color | None:
    return _paint(style, "fill", BLACK)


def stroke_of(style: Style, whole: float) -> Stroke | None:
    """`whole` is what a length of 100% stands for."""
    width = length_of(style.get("stroke-width"), whole, em(style))
    width = 1 if width is None else width
    if width <= 0 or not (color := _paint(style, "stroke", None)):
        return None
    words = style.get("stroke-dasharray", "").replace(",", " ").split()
    dash = tuple(length_of(word, whole, em(style)) or 0 for word in words)
    cap, join = style.get("stroke-linecap"), style.get("stroke-linejoin")
    return Stroke(
        color,
        width,
        dash if any(dash) and min(dash) >= 0 else (),
        "round" if cap == "round" else "square" if cap == "square" else "butt",
        "round" if join == "round" else "bevel" if join == "bevel" else "miter",
    )


def _paint(style: Style, part: str, default: Color | None) -> Color | None:
    text = style.get(part, "")
    if text.startswith("url("):  # to nothing, since a picture with a gradient is not flat
        text = text.partition(")")[2].strip() or "none"
    if text == "none":
        return None
    color, alpha = default, 1.0
    if text.lower() == "currentcolor":
        color, text = BLACK, style.get("color", "")
    parsed = color4.parse_color(text)
    if isinstance(parsed, color4.Color) and parsed.space in ("srgb", "hsl", "hwb"):
        channels = parsed.to("srgb").coordinates
        color = Color(*(round(255 * min(1, max(0, each or 0))) for each in channels))
        alpha = parsed.alpha
    return color if color and shows(alpha * opacity_of(style, f"{part}-opacity")) else None


def _rules(sheet: str) -> Iterator[tuple[Any, list[tuple[str, str, bool]]]]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            declarations = _declarations(rule.content)
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    if not selector.pseudo_element:
                        yield selector, declarations


def _declarations(block: Any) -> list[tuple[str, str, bool]]:
    """Each name and value, and whether it is important."""
    return [
        (each.lower_name, tinycss2.serialize(_without_comments(each.value)), each.important)
        for each in tinycss2.parse_blocks_contents(block)
        if each.type == "declaration"
    ]


def _without_comments(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type != "comment"]
