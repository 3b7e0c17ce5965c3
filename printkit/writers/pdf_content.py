"""A tagged page's operators, in which all that is painted is either content or an artifact."""

from collections.abc import Sequence
from itertools import count, groupby
from typing import NamedTuple

from printkit.drawing.elements import Drawing, Element, Group, Shared, Tag, Text
from printkit.drawing.shapes import rectangle
from printkit.recent import Recent
from printkit.writers.pdf_operators import (
    LONGEST_REMEMBERED,
    MOST_REMEMBERED,
    Operators,
    marked,
    placed,
    upright,
)
from printkit.writers.pdf_roles import FURNITURE, PICTURES, Node

# A part's operators do not depend on where it is, so these stand in until its page is known.
_NUMBER, _SEAM = "\0", "\1"
_SHORTEST_STREAM = 6000
"""A shared part with fewer operators costs less to repeat than to store apart."""


class _Part(NamedTuple):
    operators: str
    nodes: tuple[Node | None, ...] = ()


class PageContent(NamedTuple):
    streams: list[str]
    """The page's own operators and those that it shares with other pages, by turns."""
    nodes: tuple[Node | None, ...]
    numbers: list[int]
    """The MCID of each item of content, in the order of painting."""


class Content:
    """What is painted first is read first. Words are content, and so is a picture with a text."""

    def __init__(self, plain: Operators) -> None:
        self._plain = plain
        self._written: Recent[int, tuple[_Part, Sequence[Element]]] = Recent(MOST_REMEMBERED)
        self._shared: Recent[Drawing, _Part] = Recent(256)

    def of_page(self, page: Drawing) -> PageContent:
        for cache in (self._plain, self._written, self._shared):
            cache.trim()
        operators, nodes = self._of((page.at(0, 0),))
        streams, numbers = f"{upright(page)}\n{operators}".split(_SEAM), count()
        taken: list[list[int]] = [[] for _ in streams]
        # Shared parts are numbered first, so that what a page has of its own cannot change them.
        for index in (*range(1, len(streams), 2), *range(0, len(streams), 2)):
            first, *rest = streams[index].split(_NUMBER)
            taken[index] = [next(numbers) for _ in rest]
            streams[index] = first + "".join(map("{}{}".format, taken[index], rest))
        return PageContent(streams, nodes, [number for each in taken for number in each])

    def _of(self, elements: Sequence[Element]) -> _Part:
        if known := self._written[id(elements)]:
            return known[0]
        parts: list[_Part] = []
        for kind, alike in groupby(elements, type):
            if kind is Group or kind is Shared:
                parts += map(self._holder, alike)
            else:
                painted = "\n".join(map(self._plain.leaf, alike))
                parts.append(_words(painted) if kind is Text else _artifact(painted))
        if len(parts) == 1:
            (whole,) = parts
        else:
            nodes = tuple([node for part in parts for node in part.nodes])
            whole = _Part("\n".join([part.operators for part in parts]), nodes)
        if len(whole.operators) <= LONGEST_REMEMBERED:
            self._written[id(elements)] = whole, elements
        return whole

    def _holder(self, element: Element) -> _Part:
        if type(element) is Shared:
            return self._placed_again(element)
        assert type(element) is Group
        elements, transform, clip, tag = element
        operators, nodes = self._tagged(elements, tag) if tag else self._of(elements)
        return _Part(operators and placed(operators, transform, clip), nodes)

    def _tagged(self, elements: Sequence[Element], tag: Tag) -> _Part:
        if tag.role in PICTURES and tag.text:
            operators = f"{marked(tag, f'/MCID {_NUMBER}')}\n{self._plain.of(elements)}\nEMC"
            return _Part(operators, (Node(tag, (None,)),))
        if tag.role in PICTURES or tag.role in FURNITURE:
            opening = FURNITURE.get(tag.role, "/Artifact BMC")
            return _Part(f"{opening} {marked(tag)}\n{self._plain.of(elements)}\nEMC EMC")
        inside, nodes = self._of(elements)
        one_run = len(elements) == 1 and type(elements[0]) is Text
        return _Part(f"{marked(tag)}\n{inside}\nEMC", (_node(tag, nodes, one_run),))

    def _placed_again(self, shared: Shared) -> _Part:
        """A form that is painted twice can be one item of content, but cannot hold several.

        So a drawing with tags in it is written out on each page, and a long one is left to the
        pages to share as a stream.
        """
        drawing = shared.drawing
        if (part := self._shared[drawing]) is None:
            inside, nodes = self._of(drawing.elements)
            inside = inside.replace(_SEAM, "")
            seam = _SEAM * (len(inside) >= _SHORTEST_STREAM)
            part = self._shared[drawing] = _Part(f"/Common BMC\n{seam}{inside}{seam}\nEMC", nodes)
        if any(part.nodes):
            cut = rectangle(drawing.bleed_box)
            return _Part(placed(part.operators, shared.transform, cut), part.nodes)
        return (_words if part.nodes else _artifact)(self._plain.leaf(shared))


def _node(tag: Tag, kids: tuple[Node | None, ...], one_run: bool) -> Node:
    """A tag's words stand for its own runs, and not for a code or a translation after them."""
    if not (tag.words and any(kids)):
        return Node(tag, kids, one_run)
    own = next(index for index, kid in enumerate(kids) if kid)
    words = Node(Tag("span", words=tag.words), kids[:own])
    return Node(tag._replace(words=""), (words, *kids[own:]))


def _words(operators: str) -> _Part:
    return _Part(f"/Span <</MCID {_NUMBER}>> BDC\n{operators}\nEMC", (None,))


def _artifact(operators: str) -> _Part:
    return _Part(f"/Artifact BMC\n{operators}\nEMC")
