"""The files under exports/: the cards for screens, print services and print shops."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printkit.errors import Clash, InputError, Problem
from printkit.frozen import frozen
from printkit.plan.cards import CardKind, SizedFace, distinct_faces, in_deck
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.tabletop import plan_tabletop
from printkit.plan.planner import Planner
from printkit.reading.lengths import CARD_SIZES, INCH, MM, Size

_SERVICE_DPI = 300
_MOST_PIXELS = 100_000_000
_NEAR_ENOUGH = 1 * MM


class _Service(NamedTuple):
    bleed: float
    cuts: Mapping[str, Size]
    """What it cuts each of our named sizes to, upright."""


_COMMON_CUTS = {name: CARD_SIZES[name] for name in ("poker", "bridge", "tarot")} | {
    "mini": Size(1.75 * INCH, 2.5 * INCH)
}
_SERVICES = {
    "game-crafter": _Service(INCH / 8, _COMMON_CUTS | {"jumbo": Size(3.5 * INCH, 5.5 * INCH)}),
    "makeplayingcards": _Service(INCH * 0.12, _COMMON_CUTS | {"jumbo": Size(3.5 * INCH, 5 * INCH)}),
}


@frozen
class FaceFile(PlannedFile):
    """One face, as an SVG or a PNG."""

    face: SizedFace
    purpose: str
    """`svg`, `png` or `service`, which chooses the advice that goes with it."""
    dpi: int
    notices: tuple[Problem, ...] = ()
    turn: int = 0
    """Degrees clockwise."""


@frozen
class QuantitiesFile(PlannedFile):
    """How many of each card to order from a print service."""

    rows: tuple[tuple[str, int, str, str], ...]
    """A card's name, its quantity, and the files of its front and its back."""


@frozen
class PrintShopFile(PlannedFile):
    sides: tuple[SizedFace, ...]
    """A page each: every card's front, and then its back. All are of one size."""


def plan_exports(planner: Planner) -> Iterator[PlannedFile]:
    settings, bleed = planner.config.exports, planner.config.deck.bleed
    kinds = in_deck(planner.game.cards)
    for name in dict.fromkeys(settings.formats):
        if name in ("svg", "png"):
            for face in distinct_faces(kinds, bleed):
                yield FaceFile(f"exports/{name}/{face.name}.{name}", face, name, settings.dpi)
        elif name in _SERVICES:
            yield from _service(name, kinds)
        elif name == "print-shop":
            yield from _print_shop(kinds, planner.config.deck.size, bleed or INCH / 8)
        else:
            yield from plan_tabletop(kinds, settings.tabletop_url)


def check_pixel_limit(planner: Planner) -> None:
    settings = planner.config.exports
    area = max(
        (kind.size.width * kind.size.height for kind in in_deck(planner.game.cards)), default=0
    )
    if "png" in settings.formats and area * (settings.dpi / INCH) ** 2 > _MOST_PIXELS:
        message = f"a card would be over the limit of {_MOST_PIXELS:,} pixels. Lower it."
        raise InputError(Clash(message, "exports.dpi", causes=("deck.size", "deck.bit_size")))


def _service(service: str, kinds: Sequence[CardKind]) -> Iterator[PlannedFile]:
    rows, (bleed, cuts) = [], _SERVICES[service]
    for number, kind in enumerate(kinds, 1):
        cut = _cut_for(kind.size, cuts)
        message = f"{kind.size} is not a usual size of card. Check that {service} offers it."
        notices = () if cut else (Problem(message, kind.size_key),)
        size, turn = cut or kind.size, 0
        if cut and kind.size.width > kind.size.height:
            # Templates are upright. Turned opposite ways, both sides have their top at one edge.
            size, turn = cut.turned(), 90
        front, back = (f"{number:02}-{kind.name}-{side}.png" for side in ("front", "back"))
        for file, name, way in ((front, kind.front, turn), (back, kind.back, -turn)):
            path, face = f"exports/{service}/{file}", SizedFace(name, size, bleed)
            yield FaceFile(path, face, "service", _SERVICE_DPI, notices, way)
        rows.append((kind.name, kind.quantity, front, back))
    yield QuantitiesFile(f"exports/{service}/quantities.csv", tuple(rows))


def _cut_for(size: Size, cuts: Mapping[str, Size]) -> Size | None:
    """The service's size for a card that is near it, or near ours of that name, either way up."""
    for name, cut in cuts.items():
        for usual in (cut, CARD_SIZES[name]):
            if all(abs(a - b) <= _NEAR_ENOUGH for a, b in zip(sorted(size), usual, strict=True)):
                return cut
    return None


def _print_shop(kinds: Sequence[CardKind], usual: Size, bleed: float) -> Iterator[PlannedFile]:
    """A file for each size, since a shop imposes a file on one grid. The usual size comes first."""
    by_size: dict[str, list[SizedFace]] = {}
    for kind in sorted(kinds, key=lambda kind: kind.size != usual):
        sides = [SizedFace(name, kind.size, bleed) for name in (kind.front, kind.back)]
        by_size.setdefault(str(kind.size), []).extend(sides * kind.quantity)
    for number, (size, sides) in enumerate(by_size.items()):
        name = f"cards-{size}" if number else "cards"
        yield PrintShopFile(f"exports/print-shop/{name}.pdf", tuple(sides))
