"""A PDF's pages and forms, each packed as soon as it is drawn.

reportlab's canvas would hold every page's text unpacked, with its own list of resources, until
the file is saved.
"""

import hashlib
import re
import sys
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from printkit.drawing.elements import Drawing

_PLACED_FORM = re.compile(r"/(FormXob\.\d+) Do")


class PageStore:
    """Adds pages and forms, given their operators, to one of reportlab's documents."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._resources: dict[tuple[str, ...], str] = {}
        self._streams: dict[bytes, str] = {}

    def placing(self, name: str) -> str:
        """The operator that paints a form or a picture. Its name is a number."""
        return f"/{self._document.getXObjectName(name)} Do"

    def add_page(self, page: Drawing, operators: str) -> None:
        self._add_page(page, operators, "/Contents {}", [self._named(_Stream(operators))])

    def add_tagged_page(self, page: Drawing, streams: Sequence[str]) -> int:
        """Every second stream is one that other pages may have. Gives the page's object number."""
        names = [self._stream(each, shared=index % 2 == 1) for index, each in enumerate(streams)]
        earlier = len(self._document.Pages.pages)
        entries = f"/Contents [{' '.join(['{}'] * len(names))}] /StructParents {earlier} /Tabs /S"
        self._add_page(page, "".join(streams), entries, names)
        return int(self._document.objectcounter)

    def _stream(self, operators: str, shared: bool) -> str:
        if not shared:
            return self._named(_Stream(operators))
        digest = hashlib.sha256(operators.encode()).digest()
        if digest not in self._streams:
            self._streams[digest] = self._named(_Stream(operators))
        return self._streams[digest]

    def _add_page(self, page: Drawing, operators: str, own: str, streams: Sequence[str]) -> None:
        """A page with bleed grows by that much, and its TrimBox says where to cut."""
        document, bleed, (_, _, width, height) = self._document, page.bleed, page.bleed_box
        boxes = f"/MediaBox {_box(0, 0, width, height)}"
        if bleed:
            boxes += f" /BleedBox {_box(0, 0, width, height)}"
            boxes += f" /TrimBox {_box(bleed, bleed, width - bleed, height - bleed)}"
        parent, resources = self._named(document.Pages), self._resources_of(operators)
        entries = f"/Type /Page {boxes} /Parent {{}} /Resources {{}} {own}"
        document.addPage(_Dictionary(entries, parent, resources, *streams))

    def add_form(self, name: str, shared: Drawing, operators: str) -> None:
        box = shared.bleed_box
        entries = f"/Type /XObject /Subtype /Form /BBox {_box(box.x, box.y, box.right, box.bottom)}"
        form = _Stream(operators, f"{entries} /Resources {{}}", self._resources_of(operators))
        self._document.Reference(form, self._document.getXObjectName(name))

    def _resources_of(self, operators: str) -> str:
        """Pages that place the same forms share one list of them."""
        forms = tuple(sorted(set(map(sys.intern, _PLACED_FORM.findall(operators)))))
        if forms not in self._resources:
            self._resources[forms] = self._named(_Resources(forms))
        return self._resources[forms]

    def _named(self, stored: Any) -> str:
        return str(self._document.Reference(stored).name)


def _references(document: Any, names: Iterable[str]) -> list[str]:
    """Only when the file is saved does every object have its number."""
    return [f"{document.idToObjectNumberAndVersion[name][0]} 0 R" for name in names]


class _Dictionary(pdfdoc.PDFObject):  # type: ignore[misc]
    """Entries with a `{}` for each named object. Far smaller than reportlab's own."""

    def __init__(self, entries: str, *names: str) -> None:
        self._entries, self._names = sys.intern(entries), names

    def format(self, document: Any) -> bytes:
        return f"<< {self._entries.format(*_references(document, self._names))} >>".encode()


class _Stream(_Dictionary):
    """It can be saved once, and then lets go of its bytes, so that they are never held thrice."""

    def __init__(self, operators: str, entries: str = "", *names: str) -> None:
        self._packed = zlib.compress(f"{operators}\n".encode())
        super().__init__(f"{entries} /Filter /FlateDecode /Length {len(self._packed)}", *names)

    def format(self, document: Any) -> bytes:
        saved = b"%b\nstream\n%b\nendstream" % (super().format(document), self._packed)
        del self._packed
        return saved


class _Resources(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, forms: tuple[str, ...]) -> None:
        self._forms = forms

    def format(self, document: Any) -> bytes:
        fonts, *forms = _references(document, (pdfdoc.BasicFonts, *self._forms))
        listed = " ".join(map("/{} {}".format, self._forms, forms))
        return f"<< /Font {fonts} {f'/XObject << {listed} >> ' if forms else ''}>>".encode()


@lru_cache(maxsize=64)
def _box(*edges: float) -> str:
    return f"[{pdfdoc.fp_str(*edges)}]"
