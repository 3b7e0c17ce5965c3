"""The files of cards, and of what goes with them: boxes, a calibration sheet, a contact sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.plan.cards import CardKind, SizedFace, distinct_faces, in_deck
from printkit.plan.classroom import Kit
from printkit.plan.files.base import PlannedFile
from printkit.plan.planner import Planner
from printkit.reading.values import pick


class CardCopies(NamedTuple):
    kind: CardKind
    quantity: int
    backed: bool
    mark: Kit | None = None
    """The kit whose number and symbol they carry."""


class CardBatch(NamedTuple):
    """Cards that share no sheet with any others. Their sheets' edges name the class and the kit."""

    cards: tuple[CardCopies, ...]
    class_name: str = ""
    kit: Kit | None = None
    contents: tuple[CardKind, ...] = ()
    """All of the kit's cards, even those that another run prints."""


@frozen
class PrintRun:
    """Cards that all go through the printer in the same way."""

    batches: tuple[CardBatch, ...]
    bleed: float
    reprint: bool
    sparing: bool = False
    """Whether two sizes of card may share a batch's sheets."""


@frozen
class DeckFile(PlannedFile):
    cards: PrintRun
    backs_of: str = ""
    """For a printer that is fed by hand: the file whose sheets this one prints the backs of."""


@frozen
class CalibrationFile(PlannedFile):
    cards: PrintRun
    """The sheet lies as these cards' sheets do, since a printer's drift turns with the page."""
    backs_of: str = ""


@frozen
class ExtraFile(PlannedFile):
    """One of the game's things that are not cards, such as a die or a board."""

    name: str
    copies: int
    large_print: frozenset[int] = frozenset()
    """Which copies, from 0, are for a kit that needs it."""


@frozen
class BoxFile(PlannedFile):
    kits: tuple[Kit, ...]
    cards: tuple[CardKind, ...]
    card_thickness: float


@frozen
class LabelsFile(PlannedFile):
    kits: tuple[Kit, ...]
    cards: tuple[CardKind, ...]
    class_name: str


@frozen
class ContactSheetFile(PlannedFile):
    faces: tuple[SizedFace, ...]
    guides: bool


def plan_deck(planner: Planner) -> Iterator[PlannedFile]:
    config = planner.config
    stem = "reprint" if config.deck.only else "deck"
    for suffix, (run, two_sided) in zip(("", "-single"), _print_runs(planner), strict=False):
        for path, backs_of in _paths(stem + suffix, two_sided, config):
            yield DeckFile(path, run, backs_of)
    kits = planner.classroom.kits
    large_print = frozenset(index for index, kit in enumerate(kits) if kit.large_print)
    for name in () if config.deck.only else planner.game.extras:
        yield ExtraFile(f"{name}.pdf", name, len(kits), large_print)


def plan_calibration(planner: Planner) -> Iterator[PlannedFile]:
    run, _ = next(_print_runs(planner))
    for path, backs_of in _paths("calibration", True, planner.config):
        yield CalibrationFile(path, run, backs_of, optional=True)


def plan_box(planner: Planner) -> Iterator[PlannedFile]:
    classroom, cards = planner.classroom, planner.game.cards
    yield BoxFile("box.pdf", classroom.kits, cards, planner.config.deck.thickness, optional=True)
    yield LabelsFile("labels.pdf", classroom.kits, cards, classroom.name, optional=True)


def plan_contact_sheet(planner: Planner) -> Iterator[PlannedFile]:
    faces = distinct_faces(planner.game.cards, planner.config.deck.bleed)
    yield ContactSheetFile("proof.png", faces, planner.config.proof.guides, optional=True)


def _paths(stem: str, two_sided: bool, config: Config) -> list[tuple[str, str]]:
    """Each file's `path` and `backs_of`. Fed by hand, a printer needs a file for each side."""
    if two_sided and config.printer.duplex == "manual":
        return [(f"{stem}-fronts.pdf", ""), (f"{stem}-backs.pdf", f"{stem}-fronts.pdf")]
    return [(f"{stem}.pdf", "")]


def _print_runs(planner: Planner) -> Iterator[tuple[PrintRun, bool]]:
    """Each run, and whether it has backs. With backs turned off, the cards without one go apart."""
    settings, sparing = planner.config.deck, planner.config.printer.save_paper
    batches = (_reprints(planner),) if settings.only else _whole_decks(planner)
    found = {copies.backed for batch in batches for copies in batch.cards}
    if settings.backs:
        yield PrintRun(batches, settings.bleed, bool(settings.only), sparing), any(found)
    else:
        for backed in sorted(found, reverse=True):
            some = tuple(
                batch._replace(cards=tuple(each for each in batch.cards if each.backed == backed))
                for batch in batches
            )
            yield PrintRun(some, settings.bleed, bool(settings.only), sparing), backed


def _copies(config: Config, kind: CardKind, quantity: int, kit: Kit | None) -> CardCopies:
    backed = kind.two_faced or (config.deck.backs and config.printer.duplex != "none")
    return CardCopies(kind, quantity, backed, kit if kit and kit.marked else None)


def _whole_decks(planner: Planner) -> tuple[CardBatch, ...]:
    """A batch for each kit or, if nothing tells the kits apart, one for them all."""
    classroom, kinds = planner.classroom, in_deck(planner.game.cards)

    def deck(kit: Kit | None) -> tuple[CardCopies, ...]:
        return tuple(_copies(planner.config, kind, kind.quantity, kit) for kind in kinds)

    if any(kit.named for kit in classroom.kits):
        return tuple(
            CardBatch(deck(kit), classroom.name, kit, tuple(kinds)) for kit in classroom.kits
        )
    return (CardBatch(deck(None) * len(classroom.kits), classroom.name),)


def _reprints(planner: Planner) -> CardBatch:
    config = planner.config
    kinds = {name: kind for kind in planner.game.cards for name in (kind.name, *kind.other_names)}
    kit = Kit(config.deck.kit, marked=True) if config.deck.kit else None
    return CardBatch(
        tuple(
            _copies(config, kinds[pick(name, kinds)], quantity, kit)
            for name, quantity in config.deck.only
        )
    )
