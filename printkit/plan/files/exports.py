"""The files under exports/: the cards for screens, print services and print shops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.errors import InputError, Problem
from printkit.plan.cards import CardKind, SizedFace, distinct_faces, in_deck
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.tabletop import plan_tabletop
from printkit.plan.planner import Planner
from printkit.reading.lengths import CARD_SIZES, INCH, Size

_SERVICE_DPI = 300
_SERVICE_BLEEDS = {"game-crafter": INCH / 8, "makeplayingcards": INCH * 0.12}
# Both services cut their mini cards to inches.
_SERVICE_SIZES = {CARD_SIZES["mini"]: Size(1.75 * INCH, 2.5 * INCH)}
_STOCK_SIZES = {CARD_SIZES[name] for name in ("poker", "bridge", "mini", "tarot", "jumbo")}
_MOST_PIXELS = 100_000_000


@dataclass(frozen=True)
class FaceFile(PlannedFile):
    """One face, as an SVG or a PNG."""

    face: SizedFace
    purpose: str
    """`svg`, `png` or `service`, which chooses the advice that goes with it."""
    dpi: int
    notices: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class QuantitiesFile(PlannedFile):
    """How many of each card to order from a print service."""

    rows: tuple[tuple[str, int, str, str], ...]
    """A card's name, its quantity, and the files of its front and its back."""


@dataclass(frozen=True)
class PrintShopFile(PlannedFile):
    sides: tuple[SizedFace, ...]
    """A page each: every card's front, and then its back."""


def plan_exports(planner: Planner) -> Iterator[PlannedFile]:
    settings, bleed = planner.config.exports, planner.config.deck.bleed
    kinds = in_deck(planner.game.cards)
    for name in dict.fromkeys(settings.formats):
        if name in ("svg", "png"):
            for face in distinct_faces(kinds, bleed):
                yield FaceFile(f"exports/{name}/{face.name}.{name}", face, name, settings.dpi)
        elif name in _SERVICE_BLEEDS:
            yield from _service(name, kinds)
        elif name == "print-shop":
            yield _print_shop(kinds, bleed or INCH / 8)
        else:
            yield from plan_tabletop(kinds)


def check_pixel_limit(planner: Planner) -> None:
    settings = planner.config.exports
    area = max(
        (kind.size.width * kind.size.height for kind in in_deck(planner.game.cards)), default=0
    )
    if "png" in settings.formats and area * (settings.dpi / INCH) ** 2 > _MOST_PIXELS:
        message = f"a card would be over the limit of {_MOST_PIXELS:,} pixels. Lower it."
        raise InputError(Problem(message, "exports.dpi"))


def _service(service: str, kinds: Sequence[CardKind]) -> Iterator[PlannedFile]:
    rows = []
    for number, kind in enumerate(kinds, 1):
        size = _SERVICE_SIZES.get(kind.size, kind.size)
        message = f"{kind.size} is not a usual size of card. Check that {service} offers it."
        notices = () if kind.size in _STOCK_SIZES else (Problem(message, kind.size_key),)
        front, back = (f"{number:02}-{kind.name}-{side}.png" for side in ("front", "back"))
        for file, name in ((front, kind.front), (back, kind.back)):
            face = SizedFace(name, size, _SERVICE_BLEEDS[service])
            yield FaceFile(f"exports/{service}/{file}", face, "service", _SERVICE_DPI, notices)
        rows.append((kind.name, kind.quantity, front, back))
    yield QuantitiesFile(f"exports/{service}/quantities.csv", tuple(rows))


def _print_shop(kinds: Sequence[CardKind], bleed: float) -> PrintShopFile:
    sides = (
        SizedFace(name, kind.size, bleed)
        for kind in kinds
        for name in (kind.front, kind.back) * kind.quantity
    )
    return PrintShopFile("exports/print-shop/cards.pdf", tuple(sides))
