"""Reading an SVG file strictly, so that what renders it sees only what is in the file."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from printkit.drawing.fonts import BUNDLED, bundled_font
from printkit.errors import quoted
from printkit.reading.files import MEGABYTE

MOST_BYTES = 10 * MEGABYTE
MOST_ELEMENTS = 20_000
MOST_DEPTH = 60
_TOO_MANY = f"is over the limit of {MOST_ELEMENTS:,} elements. Export a PNG."
_TOO_DEEP = f"refers to itself, or is over the limit of {MOST_DEPTH} levels. Ungroup it."

_SVG = "http://www.w3.org/2000/svg"
_INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,]|data:(font|application)/)", re.I)
_CSS_ADDRESS = re.compile(r"""url\(\s*["']?([^"')]*)|@import\s*["']([^"']*)""", re.I)


def parse_svg(data: bytes) -> Any:
    """The root element. Raises ValueError for a file that cannot be drawn faithfully and alone."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"is over the limit of {MOST_BYTES // MEGABYTE} MB for SVG. Export a PNG.")
    # Illustrator declares its namespaces as entities, so internal ones must be resolved.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            raise ValueError(_TOO_DEEP) from None
        raise ValueError(f"is not well-formed SVG ({error.msg}). Export it again.") from None
    if root.tag == "svg":
        root.set("xmlns", _SVG)
        root = etree.fromstring(etree.tostring(root), parser)
    if root.tag != f"{{{_SVG}}}svg":
        raise ValueError("is XML, but not SVG. Export it again as SVG.")
    if root.xpath("count(//*)") > MOST_ELEMENTS:
        raise ValueError(_TOO_MANY)
    _Expansion(root).size(root, 0)
    for element in drawn_elements(root):
        _check(element)
    return root


def name_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def drawn_elements(root: Any) -> Iterator[Any]:
    """SVG's own elements, without the notes that editors keep beside them."""
    yield from root.iter(f"{{{_SVG}}}*")


def _addresses(element: Any) -> Iterator[str]:
    styles = [element.text or ""] if name_of(element) == "style" else []
    for key, value in element.items():
        if key.rpartition("}")[2] == "href" and name_of(element) != "a":
            yield value
        else:
            styles.append(value)
    for style in styles:
        yield from (first or second for first, second in _CSS_ADDRESS.findall(style))


def _check(element: Any) -> None:
    name, where = name_of(element), f"on line {element.sourceline}"
    for address in _addresses(element):
        picture = name in ("image", "feImage", "use")
        if not _INSIDE.match(address) or (picture and not re.match(r"\s*(#|data:image)", address)):
            raise ValueError(
                f"refers to {quoted(address)} {where}, which is not part of it. Embed linked"
                " pictures as PNG or JPEG when you export it."
            )
    optional = name == "foreignObject" and name_of(element.getparent()) == "switch"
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

    def __init__(self, root: Any) -> None:
        self._by_id = {element.get("id"): element for element in root.iter() if element.get("id")}
        self._sizes: dict[Any, tuple[int, int]] = {}

    def size(self, element: Any, depth: int) -> tuple[int, int]:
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
                raise ValueError(_TOO_MANY)
            self._sizes[element] = total, 1 + max((height for _, height in parts), default=0)
        return self._sizes[element]
