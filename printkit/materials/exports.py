"""The cards for print services, print shops and virtual tables, from the same drawings."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.errors import InputError, Problem
from printkit.materials.job import Job
from printkit.materials.seam import CardKind
from printkit.materials.tabletop import tabletop
from printkit.press.documents import Attachment, Document
from printkit.reading.lengths import CARD_SIZES, INCH, Size

_Files = Iterator[Document | Attachment]

_SERVICE_DPI = 300
_SERVICE_BLEEDS = {"game-crafter": INCH / 8, "makeplayingcards": INCH * 0.12}
# Both services cut their mini cards to inches.
_SERVICE_SIZES = {CARD_SIZES["mini"]: Size(1.75 * INCH, 2.5 * INCH)}
_STOCK_SIZES = {CARD_SIZES[name] for name in ("poker", "bridge", "mini", "tarot", "jumbo")}
_MOST_PIXELS = 100_000_000


def exports(job: Job[Any]) -> _Files:
    kinds = [kind for kind in job.cards if kind.quantity]
    for name in dict.fromkeys(job.config.exports.formats):
        if name in ("svg", "png"):
            yield from _faces(job, name)
        elif name in _SERVICE_BLEEDS:
            yield from _service(job, name, kinds)
        elif name == "print-shop":
            yield from _print_shop(job, kinds)
        else:
            yield from tabletop(job, kinds)


def _picture(
    path: str, face: Drawing, advice: str, dpi: float, notices: Sequence[Problem] = ()
) -> Document:
    return Document(
        f"exports/{path}",
        face.name,
        [face],
        advice,
        for_printer=False,
        faces={face: 1},
        dpi=dpi,
        notices=notices,
    )


def _faces(job: Job[Any], ending: str) -> _Files:
    dpi = job.config.exports.dpi
    for face in job.distinct_faces(job.config.deck.bleed):
        if ending == "png" and face.width * face.height * (dpi / INCH) ** 2 > _MOST_PIXELS:
            message = f"a card would be over the limit of {_MOST_PIXELS:,} pixels. Lower it."
            raise InputError(Problem(message, "exports.dpi"))
        yield _picture(
            f"{ending}/{face.name}.{ending}", face, job.words(f"advice.{ending}", dpi=dpi), dpi
        )


def _service(job: Job[Any], service: str, kinds: Sequence[CardKind]) -> _Files:
    rows: list[Sequence[object]] = [("card", "quantity", "front", "back")]
    for number, kind in enumerate(kinds, 1):
        size = _SERVICE_SIZES.get(kind.size, kind.size)
        message = f"{kind.size} is not a usual size of card. Check that {service} offers it."
        notices = [] if kind.size in _STOCK_SIZES else [Problem(message, kind.size_key)]
        files = [f"{number:02}-{kind.name}-{side}.png" for side in ("front", "back")]
        for file, face in zip(files, (kind.front, kind.back), strict=True):
            drawing = job.draw(face, size, _SERVICE_BLEEDS[service])
            yield _picture(
                f"{service}/{file}", drawing, job.words("advice.service"), _SERVICE_DPI, notices
            )
        rows.append((kind.name, kind.quantity, *files))
    csv.writer(text := io.StringIO()).writerows(rows)
    yield Attachment(f"exports/{service}/quantities.csv", text.getvalue())


def _print_shop(job: Job[Any], kinds: Sequence[CardKind]) -> _Files:
    bleed = job.config.deck.bleed or INCH / 8
    sides = [
        job.draw(face, kind.size, bleed)
        for kind in kinds
        for _ in range(kind.quantity)
        for face in (kind.front, kind.back)
    ]
    yield Document(
        "exports/print-shop/cards.pdf",
        job.title("deck"),
        sides,
        job.words("advice.print_shop"),
        "long-edge",
        for_printer=False,
        faces=dict.fromkeys(sides, 1),
    )
