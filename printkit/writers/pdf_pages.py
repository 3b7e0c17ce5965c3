"""A PDF's pages and forms, each packed as soon as it is drawn.

reportlab's canvas would hold every page's text unpacked, with its own list of resources, until
the file is saved.
"""

import re
import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from printkit.drawing.elements import Drawing

_PLACED_FORM = re.compile(r"/(FormXob\.\d+) Do")


class PageStore:
    """Adds pages and forms, given their operators, to one of reportlab's documents."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._resources: dict[frozenset[str], Any] = {}

    def placing(self, name: str) -> str:
        """The operator that paints a form or a picture. Its name is a number."""
        return f"/{self._document.getXObjectName(name)} Do"

    def add_page(self, page: Drawing, operators: str) -> None:
        """A page with bleed grows by that much, and its TrimBox says where to cut."""
        document, bleed, (_, _, width, height) = self._document, page.bleed, page.bleed_box
        entries = {
            "Type": "/Page",
            "Parent": document.Reference(document.Pages),
            "MediaBox": _box(0, 0, width, height),
            "Resources": self._resources_of(operators),
            "Contents": document.Reference(_packed(operators)),
        }
        if bleed:
            entries["BleedBox"] = entries["MediaBox"]
            entries["TrimBox"] = _box(bleed, bleed, width - bleed, height - bleed)
        document.addPage(pdfdoc.PDFDictionary(entries))

    def add_form(self, name: str, shared: Drawing, operators: str) -> None:
        box = shared.bleed_box
        form = _packed(
            operators,
            Type="/XObject",
            Subtype="/Form",
            BBox=_box(box.x, box.y, box.right, box.bottom),
            Resources=self._resources_of(operators),
        )
        self._document.Reference(form, self._document.getXObjectName(name))

    def _resources_of(self, operators: str) -> Any:
        """Pages that place the same forms share one list of them."""
        forms = frozenset(_PLACED_FORM.findall(operators))
        if forms not in self._resources:
            entries = {"Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)}
            if forms:
                entries["XObject"] = _Forms(sorted(forms))
            self._resources[forms] = self._document.Reference(pdfdoc.PDFDictionary(entries))
        return self._resources[forms]


class _Forms(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary of forms by name, which get their numbers only after the pages do."""

    def __init__(self, names: list[str]) -> None:
        self._names = " ".join(names)

    def format(self, document: Any) -> bytes:
        numbers = document.idToObjectNumberAndVersion
        entries = [f"/{name} {numbers[name][0]} 0 R" for name in self._names.split()]
        return f"<< {' '.join(entries)} >>".encode()


def _box(*edges: float) -> str:
    return f"[{pdfdoc.fp_str(*edges)}]"


def _packed(operators: str, **entries: Any) -> Any:
    dictionary = pdfdoc.PDFDictionary(entries | {"Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(f"{operators}\n".encode()))
