"""Reading an SVG file strictly, so that what renders it sees only what is in the file."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.drawing.fonts import BUNDLED, bundled_font
from printkit.drawing.images.svg_xml import MOST_ELEMENTS, TOO_MANY, Node, by_id, read_xml
from printkit.errors import quoted
from printkit.reading.files import MEGABYTE

MOST_BYTES = 10 * MEGABYTE
MOST_DEPTH = 60
_TOO_DEEP = f"refers to itself, or is over the limit of {MOST_DEPTH} levels. Ungroup it."

_INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,]|data:(font|application)/)", re.I)
_CSS_ADDRESS = re.compile(r"""url\(\s*["']?([^"')]*)|@import\s*["']([^"']*)""", re.I)


def parse_svg(data: bytes) -> Element:
    """The root element. Raises ValueError for a file that cannot be drawn faithfully and alone."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"is over the limit of {MOST_BYTES // MEGABYTE} MB for SVG. Export a PNG.")
    root = read_xml(data)
    _Expansion(root).size(root, 0)
    optional = {child for switch in root.iter("switch") for child in switch}
    for element in root.iter():
        # SVG's own elements, without the notes that editors keep beside them.
        if isinstance(element, Node) and not element.tag.startswith("{"):
            _check(element, element.tag == "foreignObject" and element in optional)
    return root


def _addresses(element: Element) -> Iterator[str]:
    styles = [element.text or ""] if element.tag == "style" else []
    for key, value in element.items():
        if key.rpartition("}")[2] == "href" and element.tag != "a":
            yield value
        else:
            styles.append(value)
    for style in styles:
        yield from (first or second for first, second in _CSS_ADDRESS.findall(style))


def _check(element: Node, optional: bool) -> None:
    name, where = element.tag, f"on line {element.line}"
    for address in _addresses(element):
        picture = name in ("image", "feImage", "use")
        if not _INSIDE.match(address) or (picture and not re.match(r"\s*(#|data:image)", address)):
            raise ValueError(
                f"refers to {quoted(address)} {where}, which is not part of it. Embed linked"
                " pictures as PNG or JPEG when you export it."
            )
    if name in ("foreignObject", "flowRoot", "meshgradient", "hatch") and not optional:
        raise ValueError(
            f"has a <{name}> {where}, which cannot be printed faithfully. Convert text to paths,"
            " or export a PNG."
        )
    if name == "text":
        for char in "".join("".join(element.itertext()).split()):
            if not any(bundled_font(font).covers(char) for font in BUNDLED):
                raise ValueError(
                    f"has {quoted(char)} {where}, which no font has. Convert text to paths."
                )


class _Expansion:
    """Counts elements as a renderer meets them: again for each reference to one."""

    def __init__(self, root: Element) -> None:
        self._by_id = by_id(root)
        self._sizes: dict[Element, tuple[int, int]] = {}

    def size(self, element: Element, depth: int) -> tuple[int, int]:
        """How many elements this one stands for, and how deep they go."""
        if depth + self._sizes.get(element, (0, 0))[1] > MOST_DEPTH:
            raise ValueError(_TOO_DEEP)
        if element not in self._sizes:
            targets = (self._by_id.get(address.strip()[1:]) for address in _addresses(element))
            parts = [
                self.size(part, depth + 1) for part in (*element, *targets) if part is not None
            ]
            total = 1 + sum(count for count, _ in parts)
            if total > MOST_ELEMENTS:
                raise ValueError(TOO_MANY)
            self._sizes[element] = total, 1 + max((height for _, height in parts), default=0)
        return self._sizes[element]
