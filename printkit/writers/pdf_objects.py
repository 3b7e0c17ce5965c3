"""Small objects packed together in streams, and the saving of a file that has some.

reportlab has no object streams. Without them, a structure tree would outweigh its pages.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import accumulate, count
from typing import Any

from reportlab.pdfbase import pdfdoc

_IN_A_STREAM = 500
_ENTRY = struct.Struct(">BIH")
"""In the cross-reference stream: 1 and an offset, or 2, a stream's number and a place in it."""


class PackedObjects:
    """They take their numbers from one of reportlab's documents, which then cannot save itself."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._waiting: dict[int, str] = {}
        self._streams: list[tuple[int, bytes]] = []
        self._entries = bytearray(_ENTRY.pack(0, 0, 0xFFFF))

    def reserve(self) -> int:
        self._document.objectcounter += 1
        number: int = self._document.objectcounter
        return number

    def put(self, number: int, text: str) -> None:
        self._waiting[number] = text
        if len(self._waiting) == _IN_A_STREAM:
            self._pack()

    def add(self, text: str) -> int:
        self.put(number := self.reserve(), text)
        return number

    def saved(self) -> bytes:
        """Stands in for the document's own `format`."""
        document, file = self._document, pdfdoc.PDFFile(self._document._pdfVersion)
        if self._waiting:
            self._pack()
        for number, body in self._unpacked():
            self._make_room()
            _ENTRY.pack_into(self._entries, number * _ENTRY.size, 1, file.add(body), 0)
        number, start = self.reserve(), file.offset
        self._make_room()
        _ENTRY.pack_into(self._entries, number * _ENTRY.size, 1, start, 0)
        root, info = (
            document.Reference(each).format(document).decode()
            for each in (document.Catalog, document.info)
        )
        mark = f"<{document.signature.hexdigest()}>"
        entries = f"/Type /XRef /W [1 4 2] /Size {number + 1} /Root {root} /Info {info}"
        file.add(_stream(number, f"{entries} /ID [{mark} {mark}]", bytes(self._entries)))
        file.add(b"startxref\n%d\n%%%%EOF\n" % start)
        return bytes(file.format(document))

    def _unpacked(self) -> Iterator[tuple[int, bytes]]:
        """Writing one of reportlab's objects may give numbers to more."""
        document = self._document
        for number in count(1):
            if number > document.objectcounter:
                break
            if name := document.numberToId.get(number):
                stored = pdfdoc.PDFIndirectObject(name, document.idToObject[name])
                yield number, stored.format(document)
        yield from self._streams

    def _pack(self) -> None:
        stream, texts = self.reserve(), self._waiting.values()
        self._make_room()
        for index, number in enumerate(self._waiting):
            _ENTRY.pack_into(self._entries, number * _ENTRY.size, 2, stream, index)
        starts = accumulate([len(text) + 1 for text in texts], initial=0)
        contents = " ".join(map("{} {}".format, self._waiting, starts))
        entries = f"/Type /ObjStm /N {len(texts)} /First {len(contents) + 1}"
        data = "\n".join([contents, *texts]).encode("ascii")
        self._streams.append((stream, _stream(stream, entries, data)))
        self._waiting.clear()

    def _make_room(self) -> None:
        self._entries += bytes(
            (self._document.objectcounter + 1) * _ENTRY.size - len(self._entries)
        )


def _stream(number: int, entries: str, data: bytes) -> bytes:
    packed = zlib.compress(data)
    head = f"{number} 0 obj\n<< {entries} /Filter /FlateDecode /Length {len(packed)} >>"
    return b"%b\nstream\n%b\nendstream\nendobj\n" % (head.encode(), packed)
