"""What makes a PDF a tagged one: pages in a structure tree, and a catalogue that says so."""

import html
import re
from typing import Any

from reportlab.pdfbase import pdfdoc

from printkit.drawing.elements import Drawing
from printkit.writers.pdf_content import Content
from printkit.writers.pdf_objects import PackedObjects
from printkit.writers.pdf_operators import Operators
from printkit.writers.pdf_pages import PageStore
from printkit.writers.pdf_structure import Structure

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_METADATA = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:language><rdf:Bag><rdf:li>{language}</rdf:li></rdf:Bag></dc:language>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


class Tagging:
    """Adds pages to one of reportlab's documents. Once finished, it saves them with their tree."""

    def __init__(self, document: Any, store: PageStore, operators: Operators) -> None:
        self._document, self._store, self._content = document, store, Content(operators)
        self._objects = PackedObjects(document)
        self._structure = Structure(self._objects)

    def add_page(self, page: Drawing) -> None:
        streams, nodes, numbers = self._content.of_page(page)
        self._structure.add_page(self._store.add_tagged_page(page, streams), nodes, numbers)

    def finish(self, title: str, language: str) -> None:
        catalogue = self._document.Catalog
        catalogue.StructTreeRoot = b"%d 0 R" % self._structure.finish()
        catalogue.MarkInfo = b"<< /Marked true >>"
        kind = {"Type": pdfdoc.PDFName("Metadata"), "Subtype": pdfdoc.PDFName("XML")}
        text = _METADATA.format(title=_escaped(title), language=_escaped(language))
        catalogue.Metadata = pdfdoc.PDFStream(pdfdoc.PDFDictionary(kind), text.encode(), [])
        self._document.format = self._objects.saved


def _escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("", text))
