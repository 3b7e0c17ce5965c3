"""Reading a tagged PDF as a screen reader would, with pypdf, and checking its wiring on the way."""

import io
import re
from dataclasses import dataclass, field

import pypdf
from pypdf.generic import ArrayObject, DictionaryObject

_PAINTING = {b"Tj", b"TJ", b"Do", b"S", b"f", b"f*", b"B", b"B*"}


@dataclass
class Element:
    kind: str
    alt: str | None
    actual: str | None
    language: str | None
    attributes: dict
    kids: list = field(default_factory=list)
    """Elements, and the text of items of content."""
    pages: set = field(default_factory=set)
    """Those that it has content on, itself or by its kids."""

    @property
    def elements(self):
        return [kid for kid in self.kids if isinstance(kid, Element)]

    def all(self, *kinds):
        """Itself and all under it, in the order of reading."""
        found = [self] if not kinds or self.kind in kinds else []
        return found + [each for kid in self.elements for each in kid.all(*kinds)]

    @property
    def speech(self):
        """What is said, a string for each thing."""
        if said := self.alt or self.actual:
            return [str(said)]
        return [s for kid in self.kids for s in (kid.speech if isinstance(kid, Element) else [kid])]

    @property
    def said(self):
        return " ".join(self.speech)


def structure_of(pdf):
    """The tree. It fails unless each item of content has one place in it, and knows which."""
    document = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    catalogue = document.trailer["/Root"]
    assert catalogue["/MarkInfo"]["/Marked"].value
    root = catalogue["/StructTreeRoot"]
    owners = dict(_pairs(root["/ParentTree"]))
    assert list(owners) == [page["/StructParents"] for page in document.pages]
    assert root["/ParentTreeNextKey"] > max(owners)
    indices = {page.indirect_reference.idnum: n for n, page in enumerate(document.pages)}
    unread = [_content_of(page) for page in document.pages]
    owners = [[each.idnum for each in array.get_object()] for array in owners.values()]
    assert list(map(len, owners)) == list(map(len, unread))

    def read(reference, parent):
        entries = reference.get_object()
        assert entries.raw_get("/P").idnum == parent.idnum
        texts = (entries.get(key) for key in ("/Alt", "/ActualText", "/Lang"))
        element = Element(entries["/S"][1:], *texts, dict(entries.get("/A", {})))
        for kid in entries["/K"]:
            if isinstance(kid, int | DictionaryObject):
                holder, number = (entries, kid) if isinstance(kid, int) else (kid, kid["/MCID"])
                page = indices[holder.raw_get("/Pg").idnum]
                assert owners[page][number] == reference.idnum
                element.kids.append(unread[page].pop(number))
                element.pages.add(page)
            else:
                element.kids.append(inner := read(kid, reference))
                element.pages |= inner.pages
        return element

    tree = read(root.raw_get("/K"), catalogue.raw_get("/StructTreeRoot"))
    assert not any(unread), "some content is not in the tree"
    return tree


def _pairs(node):
    numbers = node.get("/Nums", ArrayObject())
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    pairs += [pair for kid in node.get("/Kids", ()) for pair in _pairs(kid.get_object())]
    assert node.get("/Limits") in (None, [pairs[0][0], pairs[-1][0]])
    return pairs


def _content_of(page):
    """Each item's text, by its MCID. It fails if anything painted is both or neither."""
    items, opened, letters = {}, [], {}
    for operands, operator in page.get_contents().operations:
        if operator in (b"BMC", b"BDC"):
            number = operands[1].get("/MCID") if operands[1:] else None
            assert number not in items
            if number is not None:
                items[number] = ""
            opened.append("artifact" if operands[0] == "/Artifact" else number)
        elif operator == b"EMC":
            opened.pop()
        elif operator == b"Tf":
            letters = _letters(page["/Resources"]["/Font"][operands[0]])
        elif operator in _PAINTING:
            (place,) = (each for each in opened if each is not None)
            if operator == b"Do":
                form = page["/Resources"]["/XObject"][operands[0]]
                assert form["/Subtype"] == "/Image" or b"/MCID" not in form.get_data()
            elif operator == b"Tj" and place != "artifact":
                items[place] += "".join(
                    letters.get(code, "") for code in operands[0].original_bytes
                )
    assert not opened
    return items


def _letters(font):
    """Of a simple font. What is in any other must come with its actual text."""
    if font["/Subtype"] != "/TrueType":
        return {}
    if not hasattr(font, "letters"):
        table = font["/ToUnicode"].get_data().decode()
        pairs = re.findall(r"^<(\w\w)> <(\w{4})>", table, re.MULTILINE)
        font.letters = {int(code, 16): chr(int(letter, 16)) for code, letter in pairs}
    return font.letters
