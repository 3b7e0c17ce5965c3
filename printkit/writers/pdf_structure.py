"""A tagged PDF's structure tree. Each element is written as soon as nothing more can join it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from printkit.drawing.elements import Tag
from printkit.writers.pdf_objects import PackedObjects
from printkit.writers.pdf_roles import ATTRIBUTES, HEADINGS, ITEMS, PICTURES, TYPES, Node
from printkit.writers.pdf_strings import spelled, string

_LINES = frozenset(("P", "Span", "Lbl", *(f"H{n}" for n in range(1, 7))))
_CELLS = frozenset(("TH", "TD"))
_HOLD_WORDS = _LINES | _CELLS | {"Figure"}
_PARAGRAPH, _BODY = Tag("paragraph"), Tag("body", continues=True)
_LISTS = {role: Tag(role, continues=True) for role in ITEMS.values()}
_PAGES_IN_A_LEAF = 64


class _Page(NamedTuple):
    number: int
    """Of its object."""
    owners: list[int]
    """The element that holds each item of its content, by MCID."""


class _Place(NamedTuple):
    """Where some nodes' content is: its page, and the MCIDs that are yet to be taken."""

    page: _Page
    numbers: Iterator[int]


@dataclass(slots=True)
class _Element:
    role: str
    kind: str
    number: int
    entries: str
    kids: list[str] = field(default_factory=list)
    page: int = 0
    last: "_Element | None" = None
    """Its latest kid, which the next page may go on with."""


class Structure:
    def __init__(self, objects: PackedObjects) -> None:
        self._objects, self._root = objects, objects.reserve()
        entries = f"/S /Document /P {self._root} 0 R"
        self._document = _Element("document", "Document", objects.reserve(), entries)
        self._levels: list[int] = []
        self._unfinished: list[_Page] = []
        self._owners: list[int] = []
        self._folded: dict[int, tuple[Sequence[Node | None], _Place]] = {}
        self._next_folded = 0

    def add_page(self, number: int, nodes: Sequence[Node | None], numbers: Sequence[int]) -> None:
        """The nth page that is added must have n as its /StructParents."""
        page = _Page(number, [0] * len(numbers))
        self._unfinished.append(page)
        self._add(self._document, nodes, _Place(page, iter(numbers)))
        while self._next_folded in self._folded:
            self._add(self._document, *self._folded.pop(self._next_folded))
            self._next_folded += 1
        # A booklet's last page is on its first sheet, so something waits until all of it is read.
        if not self._folded:
            self._next_folded = 0
            self._owners += (self._objects.add(_array(each.owners)) for each in self._unfinished)
            self._unfinished.clear()

    def finish(self) -> int:
        """The number of the tree's root."""
        if self._folded:
            raise ValueError(f"a booklet lacks its page {self._next_folded + 1}")
        self._close(self._document)
        self._objects.put(
            self._root,
            f"<</Type /StructTreeRoot /K {self._document.number} 0 R"
            f" /ParentTree {self._parent_tree()} 0 R /ParentTreeNextKey {len(self._owners)}>>",
        )
        return self._root

    def _parent_tree(self) -> int:
        def pairs(keys: range) -> str:
            return " ".join(f"{key} {self._owners[key]} 0 R" for key in keys)

        keys, step = range(len(self._owners)), _PAGES_IN_A_LEAF
        if len(keys) <= step:
            return self._objects.add(f"<</Nums [{pairs(keys)}]>>")
        leaves = [
            self._objects.add(f"<</Limits [{some[0]} {some[-1]}] /Nums [{pairs(some)}]>>")
            for some in (keys[start : start + step] for start in keys[::step])
        ]
        return self._objects.add(f"<</Kids {_array(leaves)}>>")

    def _add(self, parent: _Element, nodes: Iterable[Node | None], place: _Place) -> None:
        for node in nodes:
            if node is None:
                self._add_content(parent, place)
                continue
            tag, kids, one_run = node
            role = tag.role
            if role == "page":
                own = list(islice(place.numbers, _items_in(kids)))
                self._folded[tag.rank] = kids, _Place(place.page, iter(own))
            elif role not in TYPES and role not in HEADINGS:
                self._add(parent, kids, place)
            elif kids or TYPES.get(role) in _CELLS:
                holder = parent if role == "marker" else self._inside(parent)
                if role in ITEMS:
                    starts = tag.text == "1" and not tag.continues
                    holder = self._element(
                        holder, Tag(ITEMS[role]) if starts else _LISTS[ITEMS[role]]
                    )
                if role == "answer":  # only a Form may be a printed field
                    holder = self._element(holder, Tag("field", continues=tag.continues))
                self._add(self._element(holder, tag, one_run), kids, place)

    def _add_content(self, parent: _Element, place: _Place) -> None:
        """Words that no tag claims make a paragraph of their own."""
        if parent.kind not in _HOLD_WORDS:
            parent = self._element(self._inside(parent), _PARAGRAPH)
        page, number = place.page, next(place.numbers)
        page.owners[number] = parent.number
        parent.page = parent.page or page.number
        if parent.page == page.number:
            parent.kids.append(str(number))
        else:
            parent.kids.append(f"<</Type /MCR /Pg {page.number} 0 R /MCID {number}>>")

    def _inside(self, parent: _Element) -> _Element:
        return self._element(parent, _BODY) if parent.kind == "LI" else parent

    def _element(self, parent: _Element, tag: Tag, one_run: bool = False) -> _Element:
        """The parent's next kid or, for a tag that continues, the one that it has begun."""
        if last := parent.last:
            if tag.continues and last.role == tag.role:
                return last
            self._close(last)
        kind = self._heading(tag.rank) if tag.role in HEADINGS else TYPES[tag.role]
        if kind == "P" and parent.kind in _LINES:
            kind = "Span"
        entries = f"/S /{kind} /P {parent.number} 0 R{_described(tag, one_run)}"
        element = parent.last = _Element(tag.role, kind, self._objects.reserve(), entries)
        parent.kids.append(f"{element.number} 0 R")
        return element

    def _heading(self, level: int) -> str:
        """No level is skipped: a panel's heading right under the title is the second."""
        self._levels = [*(each for each in self._levels if each < level), level]
        return f"H{len(self._levels)}"

    def _close(self, element: _Element) -> None:
        if element.last:
            self._close(element.last)
        page = f" /Pg {element.page} 0 R" if element.page else ""
        kids = " ".join(element.kids)
        self._objects.put(element.number, f"<<{element.entries}{page} /K [{kids}]>>")


@lru_cache(maxsize=2048)
def _described(tag: Tag, one_run: bool) -> str:
    """Words are given whole where the page has them in lines, or in the order of their glyphs."""
    entries, words = {"Lang": tag.language}, str(tag.words)
    if tag.role in PICTURES:
        entries["Alt"] = spelled(tag.text)
    elif (said := spelled(words)) != words:
        entries["Alt"] = said
    elif not (one_run and words.isascii()):
        entries["ActualText"] = words
    attributes = f" /A <<{ATTRIBUTES[tag.role]}>>" if tag.role in ATTRIBUTES else ""
    return attributes + "".join(f" /{key} {string(text)}" for key, text in entries.items() if text)


def _items_in(nodes: Iterable[Node | None]) -> int:
    return sum(_items_in(node.kids) if node else 1 for node in nodes)


def _array(numbers: Iterable[int]) -> str:
    return f"[{' '.join([f'{number} 0 R' for number in numbers])}]"
