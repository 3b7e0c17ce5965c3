"""The back of the reference: what each card does, and which ordinary cards stand for them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_lowercase

from printkit.consecutive import consecutive
from printkit.content.blocks import Figure, Heading, Item, Paragraph
from printkit.content.groups import Columns, Panel, Section, Stack
from printkit.drawing import flow
from printkit.drawing.art import digits
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.central_processing.paper import rule_pictures
from printkit.editions.central_processing.paper.names import SYMBOLS, Names
from printkit.games.central_processing.cards import (
    BLACK,
    OPERATORS,
    RED,
    SHIFTS,
    STANDARD_DECK,
    Deck,
    apply,
    bits,
    colour_and_bit,
    family_of,
    is_own_immediate,
    shifted,
    truth_table,
)
from printkit.language.catalogue import sentences
from printkit.style.page_style import PageStyle

_MOST_ABREAST = 5
_ROW_TO_SHIFT = "1010011"
"""With a 1 at its other end too, a shift and a rotation give different results."""


def operators(names: Names, deck: Deck) -> Section:
    panels = [
        Panel(
            [
                rule_pictures.operator(names, card),
                (_shift_table if card in SHIFTS else _truth_table)(names, card),
                Paragraph(names.words(f"card.rule.{card}"), align="center"),
            ],
            names.color(card),
        )
        for card in deck.operators
    ]
    return Section(
        Heading(names.reference("operators")), [Columns(panels, _abreast(len(panels)), 9)]
    )


def _abreast(panels: int) -> int:
    """In rows that are about equally full."""
    return max(3, math.ceil(panels / math.ceil(panels / _MOST_ABREAST))) if panels else 3


def operator_rules(names: Names, deck: Deck, abreast: int = 2) -> Item:
    """The same in a line each."""
    rules = [
        names.reference(
            "operator_rule", card=names.card(card), rule=names.words(f"card.rule.{card}")
        )
        for card in deck.operators
    ]
    return Columns(rules, abreast, gap="hair")


def _truth_table(names: Names, card: str) -> Figure:
    """A sum for each row, such as `0 AND 1 = 0`, with the results that are 1 picked out."""

    def sums(name: str) -> list[str]:
        form = "{name} {} =" if card == "not" else "{} {name} {} ="
        return [form.format(*row, name=name) for row in truth_table(card)]

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        name, side = names.label(card).strip(), paper.small.line_height
        if not name or text_width(sums(name)[0], paper.small) + side * 1.5 > width:
            name = SYMBOLS[card]
        lines = []
        for text, (*_, result) in zip(sums(name), truth_table(card), strict=True):
            style = paper.type("bold", "small")
            digit = paper.tag("1", names.color(card), style=style) if result else label("0", style)
            parts = [label(text, paper.small), flow.placed(digit, side)]
            lines.append(flow.row(parts, paper.space("hair")))
        return flow.placed(flow.stack(lines, 1, "right"), 0, 4 * side + 3)

    rows = zip(sums(names.label(card)), truth_table(card), strict=True)
    return Figure(sketch, "; ".join(f"{text} {row[-1]}" for text, row in rows), align="center")


def _shift_table(names: Names, card: str) -> Figure:
    """Where every bit goes, in letters, and then the same on a row of bits."""
    letters, row = ascii_lowercase[: names.width], _ROW_TO_SHIFT[: names.width - 1] + "1"
    moved = bits(apply(card, int(row, 2), width=names.width), names.width)
    pairs = (letters, shifted(card, letters)), (row, moved)

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        plain, side = paper.type("mono", "small"), paper.small.line_height
        bold = paper.mono_bold.sized(plain.size).colored(names.color(card).darkened())
        lines = []
        for before, after in pairs:
            result = flow.row([label("→", paper.small), label(after, bold)], paper.space("hair"))
            lines.append(flow.stack([label(before, plain), result], 0, "right"))
        return flow.placed(flow.stack(lines, 3, "right"), 0, 4 * side + 3)

    return Figure(sketch, "; ".join(f"{old} → {new}" for old, new in pairs), align="center")


def immediates(names: Names, deck: Deck) -> Item:
    if not (cards := sorted(deck.immediates, key=lambda card: card not in BLACK)):
        return ""
    families = [list(family) for _, family in groupby(cards, family_of)]
    down = math.ceil(len(cards) / 4)
    # With shorter registers too, each colour starts a column, if four columns then hold them all.
    if len(families) != 2 or sum(math.ceil(len(each) / down) for each in families) > 4:
        families = [cards]
    columns = [
        Stack([_immediate(names, card) for card in family[n : n + down]], "hair", keep=True)
        for family in families
        for n in range(0, len(family), down)
    ]
    title, how = (names.reference(f"immediates.{part}") for part in ("title", "how"))
    return Section(Heading(title), [Columns(columns, 4, 10, gap="hair")], how)


def _immediate(names: Names, card: str) -> Figure:
    row, color = names.row(card), names.color(card)
    family = BLACK if card in BLACK else RED
    own, title = is_own_immediate(card), names.card(card)
    title = names.label(family_of(card)) if title == row else title

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        look = digits.Look(
            paper.mono.sized(paper.least),
            paper.small,
            color,
            None,
            None,
            paper.radius / 2,
        )
        style = paper.type("bold", "small").colored(color.darkened())
        widest = max(text_width(each, style) for each in (title, *map(names.card, family)))
        name = paragraph(title, style, min(widest + paper.space("tight"), width / 2))
        room = min(max(width - name.width, paper.least * 6), paper.least * 7)
        box = Box(0, 0, room, style.line_height)
        # With no odd bit to stand out, all the digits are as small as the others' even ones.
        odd, lower = (
            (0, box.height * digits.UNPICKED_INSET) if own else (colour_and_bit(card)[1], 0)
        )
        cells = digits.bit_row(row, odd, box.inset(0, lower), look, numbers=False)
        return paper.row([name, Drawing.of(box[2:], cells)], align="middle")

    return Figure(sketch, f"{names.card(card)}: {row}")


def playing_cards(names: Names, deck: Deck) -> Item:
    """Where one ordinary deck can stand in for this one."""
    names, say = replace(names, standard=False), names.reference
    if not STANDARD_DECK.holds(deck.cards):
        return ""
    ranks = {f"rank_{operator}": names.playing_card(operator) for operator in OPERATORS}
    colours = {colour: names.label(colour) for colour in ("black", "red")}
    taken = [
        say(
            "standard.operator",
            count=deck.counts[each],
            rank=names.playing_card(each),
            card=names.label(each),
        )
        for each in deck.operators
    ]
    listed = names.words.listed(taken)
    hands = [say("standard.hands", cards=len(deck.cards), operators=listed, **ranks, **colours)]
    for (colour, name), cards in zip(colours.items(), (BLACK, RED), strict=True):
        if held := [colour_and_bit(card)[1] for card in cards if deck.counts.get(card)]:
            spans = {"ranks": _spans(names, held, names.rank), "bits": _spans(names, held, str)}
            hands.append(say(f"standard.{colour}", colour=name, **spans))
    return Section(
        Heading(say("standard.title")), [say("standard.bits"), sentences(*hands)], gap="hair"
    )


def _spans(names: Names, numbers: Sequence[int], name: Callable[[int], str]) -> str:
    """`1–3, 5 and 8`."""
    runs = consecutive(numbers)
    return names.words.listed(["–".join(map(name, sorted({run[0], run[-1]}))) for run in runs])
