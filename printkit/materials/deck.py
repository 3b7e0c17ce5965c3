"""The deck, for any game: its cards, imposed for the configured printer."""

from collections.abc import Iterator, Sequence
from typing import Any

from printkit.materials.job import CardKind, Job
from printkit.press.documents import Document
from printkit.press.imposition import Batch, Card, Sheet, impose, impose_tightly
from printkit.press.sheets import EDGE_TEXT_SIZE, Printshop


def deck(job: Job[Any]) -> Iterator[Document]:
    stem = "reprint" if job.config.deck.only else "deck"
    files = card_sheets(job)
    for suffix, sheets in zip(("", "-single"), files, strict=False):
        yield from printshop(job).documents(stem + suffix, job.title(stem), sheets)


def printshop(job: Job[Any]) -> Printshop:
    style = job.theme.style("text", EDGE_TEXT_SIZE, job.theme.color("muted"))
    return Printshop(job.press, job.words, style)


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


def _card(job: Job[Any], kind: CardKind) -> Card:
    bleed = job.config.deck.bleed
    backed = kind.two_faced or (job.config.deck.backs and job.press.duplex != "none")
    back = job.draw(kind.back, kind.size, bleed) if backed else None
    return Card(job.draw(kind.front, kind.size, bleed), back, kind.size_key)


def _whole_decks(job: Job[Any]) -> list[Batch]:
    cards = [
        card for kind in job.cards if kind.quantity for card in [_card(job, kind)] * kind.quantity
    ]
    return [Batch(job.words("game.title"), cards * job.config.deck.copies)]


def _reprints(job: Job[Any]) -> Batch:
    kinds = {name: kind for kind in job.cards for name in (kind.name, *kind.other_names)}
    wanted = job.config.deck.only
    cards = [card for name, quantity in wanted for card in [_card(job, kinds[name])] * quantity]
    return Batch(job.words("game.title"), cards)
