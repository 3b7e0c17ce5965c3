"""SVG's XML, to a tree and back. Nothing outside the file is ever read."""

import codecs
import re
from functools import cache
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printkit.reading.files import MEGABYTE

SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
MOST_ELEMENTS = 20_000
TOO_MANY = f"is over the limit of {MOST_ELEMENTS:,} elements. Export a PNG."
_NOT_SVG = "is XML, but not SVG. Export it again as SVG."
_MOST_FROM_ENTITIES = 10 * MEGABYTE

_PREFIXES = {"": "", f"{{{XLINK}": "xlink:", "{http://www.w3.org/XML/1998/namespace": "xml:"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_ENCODING = re.compile(rb"""<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")
_REFERENCE = re.compile(r"&([^\s&;]+);")


class Node(Element):
    """SVG's own elements have bare names, and any other has its {namespace} in front."""

    line = 0


def read_xml(data: bytes) -> Node:
    try:
        root = _Reader(_decoded(data)).read()
    except (expat.ExpatError, UnicodeError, LookupError) as error:
        raise ValueError(f"is not well-formed SVG ({error}). Export it again.") from None
    if root.tag != "svg":
        raise ValueError(_NOT_SVG)
    return root


def by_id(root: Element) -> dict[str, Element]:
    """Of two with one id, renderers take the first."""
    return {name: each for each in reversed(list(root.iter())) if (name := each.get("id"))}


def write_xml(root: Element) -> str:
    """Only what is drawn: without editors' notes, or the HTML that has a stand-in in SVG."""
    return _written(root, f' xmlns="{SVG}" xmlns:xlink="{XLINK}"')


def _written(element: Element, attributes: str = "") -> str:
    if element.tag.startswith("{") or element.tag == "foreignObject":
        return ""
    for key, value in element.items():
        namespace, _, name = key.rpartition("}")
        if namespace in _PREFIXES:
            attributes += f' {_PREFIXES[namespace]}{name}="{_escaped(value)}"'
    inner = "".join([_written(child) + _escaped(child.tail) for child in element])
    return f"<{element.tag}{attributes}>{_escaped(element.text)}{inner}</{element.tag}>"


def _escaped(text: str | None) -> str:
    return (text or "").translate(_ESCAPES)


def _decoded(data: bytes) -> str:
    """expat itself cannot read an encoding such as Shift JIS."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    declared = _ENCODING.match(data.lstrip())
    return data.decode(declared[1].decode() if declared else "utf-8-sig")


def _qualified(name: str) -> str:
    return f"{{{name}" if "}" in name else name


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text.lstrip()
        self._blank_lines = text.count("\n", 0, len(text) - len(self._text))
        self._tree = TreeBuilder(Node)
        self._nodes: list[Node] = []
        self._entities: dict[str, str] = {}
        self._parser = expat.ParserCreate(namespace_separator="}")

    def read(self) -> Node:
        parser = self._parser
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._tree.end
        parser.CharacterDataHandler = self._tree.data
        # Illustrator declares its namespaces as entities, so internal ones must be resolved.
        parser.EntityDeclHandler = self._declare
        parser.EndDoctypeDeclHandler = self._check_entities
        parser.ExternalEntityRefHandler = lambda *_: self._refuse("an entity from another file")
        parser.SkippedEntityHandler = lambda name, _: self._refuse(f"undefined entity &{name};")
        parser.Parse(self._text, True)
        self._tree.close()
        return self._nodes[0]

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._nodes) == MOST_ELEMENTS:
            raise ValueError(TOO_MANY if self._nodes[0].tag == "svg" else _NOT_SVG)
        tag = _qualified(name.removeprefix(f"{SVG}}}"))
        node = self._tree.start(tag, {_qualified(key): value for key, value in attributes.items()})
        assert isinstance(node, Node)
        node.line = self._parser.CurrentLineNumber + self._blank_lines
        self._nodes.append(node)

    def _declare(self, name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        if not is_parameter:
            self._entities.setdefault(name, value or "")

    def _check_entities(self) -> None:
        """expat's own limit lets a file grow a hundredfold."""

        @cache
        def length(name: str) -> int:
            value = self._entities.get(name, "")
            return len(value) + sum(map(length, _REFERENCE.findall(value)))

        try:
            if sum(map(length, _REFERENCE.findall(self._text))) > _MOST_FROM_ENTITIES:
                self._refuse("entities that stand for too much text")
        except RecursionError:
            self._refuse("entities that refer to themselves")

    def _refuse(self, reason: str) -> NoReturn:
        raise expat.ExpatError(f"{reason}: line {self._parser.CurrentLineNumber}")
