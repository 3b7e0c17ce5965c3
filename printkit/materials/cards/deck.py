"""The deck, for any game: its cards, imposed for the configured printer."""

from functools import partial

from printkit.materials.captions import kit_name
from printkit.materials.tools import Tools
from printkit.plan.cards import SizedFace
from printkit.plan.files.cards import CardBatch, CardCopies, DeckFile, PrintRun
from printkit.press.documents import Document
from printkit.press.imposition import Batch, Card, Sheet, impose, impose_sparing, impose_tightly
from printkit.press.sheets import EDGE_TEXT_SIZE, CardPrinter
from printkit.themes.faces import Face


def draw_deck(file: DeckFile, tools: Tools) -> Document:
    title = tools.title("reprint" if file.cards.reprint else "deck")
    sheets = card_sheets(file.cards, tools)
    return card_printer(tools).document(file.path, title, sheets, file.backs_of)


def card_printer(tools: Tools) -> CardPrinter:
    style = tools.theme.style("text", EDGE_TEXT_SIZE, tools.theme.color("muted"))
    return CardPrinter(tools.press, tools.words, style)


def card_sheets(run: PrintRun, tools: Tools) -> list[Sheet]:
    batches = [_batch(batch, run, tools) for batch in run.batches]
    if run.reprint:
        return impose_tightly(batches[0], tools.press)
    return (impose_sparing if run.sparing else impose)(batches, tools.press)


def _batch(batch: CardBatch, run: PrintRun, tools: Tools) -> Batch:
    name = batch.class_name or tools.words("game.title")
    if batch.kit:
        name = f"{name} · {kit_name(tools.words, batch.kit)}"
    cards = []
    for copies in batch.cards:
        cards += [_card(copies, run.bleed, tools)] * copies.quantity
    if not batch.kit:
        return Batch(name, cards)
    from printkit.materials.cards.labels import Label  # late, since it needs the layout engine

    label = Label.of(batch.kit, batch.class_name, batch.contents, tools)
    backed = tools.press.duplex not in ("fold", "none") and batch.cards[0].backed
    return Batch(name, cards, partial(label.slip, tools.paper, backed))


def _card(copies: CardCopies, bleed: float, tools: Tools) -> Card:
    kind, kit = copies.kind, copies.mark
    front = tools.face(SizedFace(kind.front, kind.size, bleed))
    back = tools.face(SizedFace(kind.back, kind.size, bleed)) if copies.backed else None
    if kit:
        layout = "kit_mark_two_faced" if kind.two_faced else "kit_mark"
        name = tools.words("kit.name", number=kit.number, symbol="").strip()
        values = {"number": kit.number, "symbol": kit.symbol, "kit": name if kind.two_faced else ""}
        face = Face((f"{layout} {kit.number}", layout), values)
        mark = tools.painter.draw(face, kind.size, overlay=True, size_key=kind.size_key).at(0, 0)
        front = front.with_elements(mark)
        back = back.with_elements(mark) if back and kind.two_faced else back
    return Card(front, back, kind.size_key)
