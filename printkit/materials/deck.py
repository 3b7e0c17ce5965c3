"""The deck, for any game: its cards, imposed for the configured printer."""

from collections.abc import Iterator, Sequence
from typing import Any

from printkit.materials.classroom import Kit
from printkit.materials.cut_outs import cut_outs
from printkit.materials.job import Job
from printkit.materials.seam import CardKind
from printkit.press.documents import Document
from printkit.press.imposition import Batch, Card, Sheet, impose, impose_tightly
from printkit.press.sheets import EDGE_TEXT_SIZE, CardPrinter
from printkit.reading.values import pick
from printkit.themes.faces import Face


def deck(job: Job[Any]) -> Iterator[Document]:
    stem = "reprint" if job.config.deck.only else "deck"
    files = card_sheets(job)
    for suffix, sheets in zip(("", "-single"), files, strict=False):
        yield from printshop(job).documents(stem + suffix, job.title(stem), sheets)
    for name, drawing in () if job.config.deck.only else job.game.extras(job).items():
        yield cut_outs(job, name, [drawing] * len(job.classroom.kits))


def printshop(job: Job[Any]) -> CardPrinter:
    style = job.theme.style("text", EDGE_TEXT_SIZE, job.theme.color("muted"))
    return CardPrinter(job.press, job.words, style)


def card_sheets(job: Job[Any]) -> list[list[Sheet]]:
    """The sheets of each file. When backs are turned off, cards without one have their own."""
    settings = job.config.deck
    batches = [_reprints(job)] if settings.only else _whole_decks(job)
    files = (
        [batches] if settings.backs else [_having_backs(batches, each) for each in (True, False)]
    )
    return [
        impose_tightly(file[0], job.press) if settings.only else impose(file, job.press)
        for file in files
        if any(batch.cards for batch in file)
    ]


def _having_backs(batches: Sequence[Batch], backs: bool) -> list[Batch]:
    return [
        Batch(batch.name, [card for card in batch.cards if bool(card.back) == backs])
        for batch in batches
    ]


def _card(job: Job[Any], kind: CardKind, kit: Kit | None = None) -> Card:
    bleed = job.config.deck.bleed
    backed = kind.two_faced or (job.config.deck.backs and job.press.duplex != "none")
    front = job.draw(kind.front, kind.size, bleed)
    back = job.draw(kind.back, kind.size, bleed) if backed else None
    if kit:
        layout = "kit_mark_two_faced" if kind.two_faced else "kit_mark"
        face = Face(
            (f"{layout} {kit.number}", layout), {"number": kit.number, "symbol": kit.symbol}
        )
        mark = job.draw(face, kind.size, overlay=True).at(0, 0)
        front = front.with_elements(mark)
        back = back.with_elements(mark) if back and kind.two_faced else back
    return Card(front, back, kind.size_key)


def _whole_decks(job: Job[Any]) -> list[Batch]:
    def cards(kit: Kit | None) -> list[Card]:
        kinds = (kind for kind in job.cards if kind.quantity)
        return [card for kind in kinds for card in [_card(job, kind, kit)] * kind.quantity]

    kits, title = job.classroom.kits, job.config.class_.name or job.words("game.title")
    if not job.marks_kits and not job.classroom.pupils:
        return [Batch(title, cards(None) * len(kits))]
    return [
        Batch(f"{title} · {job.kit_name(kit)}", cards(kit if job.marks_kits else None))
        for kit in kits
    ]


def _reprints(job: Job[Any]) -> Batch:
    kinds = {name: kind for kind in job.cards for name in (kind.name, *kind.other_names)}
    wanted = job.config.deck.only
    kit = Kit(job.config.deck.kit) if job.config.deck.kit else None
    cards = [
        card
        for name, count in wanted
        for card in [_card(job, kinds[pick(name, kinds)], kit)] * count
    ]
    return Batch(job.words("game.title"), cards)
