"""The reference's pictures: the table, the steps of setting up, a play and the two seats."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.drawing.shapes import arrow
from printkit.drawing.text import label, least_width, paragraph
from printkit.editions.central_processing.paper import bit_pictures, card_pictures
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.table_view import Position, TableView
from printkit.games.central_processing.cards import HAND_SIZE, bits
from printkit.games.central_processing.plays import Play, Table
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_WIDE_EMS = 40


def laid_out(names: Names, position: Position, hand: Sequence[str]) -> Figure:
    """The whole table from your seat, which is the position's."""
    words, players = names.words, position.table.players
    titles = dict.fromkeys(players, words("reference.table.partner"))
    titles[position.seat] = words("reference.plays.own")
    alone = len(players) == 1

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        wide = width >= paper.em * _WIDE_EMS
        room = paper.span(8, width) if wide else width
        view = TableView(paper, names, position, room, False, titles)
        if not wide:
            things = _around_table(paper, names, hand, paper.span(4, width), False, alone)
            under = flow.justified(things, width, "top")
            return flow.stack(
                [view.within(height - under.height - paper.padding), under], paper.padding
            )
        table = view.within(height)
        things = _around_table(paper, names, hand, paper.span(4, width), True, alone)
        gap = (table.height - sum(each.height for each in things)) / 2
        return flow.row([table, flow.stack(things, max(gap, 0))], paper.gutter, "middle")

    return Figure(sketch, words("reference.table.shows"), "picture")


def _around_table(
    paper: PageStyle, names: Names, hand: Sequence[str], width: float, beside: bool, alone: bool
) -> list[Drawing]:
    """The hands and the pile, each with its name beside or under it."""
    card = min(paper.em * 1.7, width / 3.4)
    fronts = [card_pictures.tiny_card(paper, names, each, card) for each in hand]
    held = {
        "partner_hand": card_pictures.fan([card_pictures.card_back(paper, card)] * len(hand)),
        "pile": card_pictures.pile(paper, card),
        "hand": card_pictures.fan(fronts),
    }
    if alone:
        del held["partner_hand"]
    widest, tallest = map(max, zip(*(each.size for each in held.values()), strict=True))
    style, gap, things = paper.type("bold", "small", "heading"), paper.space("tight"), []
    for key, picture in held.items():
        text = paper.words(f"reference.table.{key}")
        if beside:
            name = paragraph(text, style, width - widest - gap)
            things.append(paper.row([flow.placed(picture, widest), name], gap, "middle"))
        else:
            name = paragraph(
                text, style, max(width * 0.85, least_width(text, style) + 0.01), "center"
            )
            things.append(flow.stack([flow.placed(picture, 0, tallest), name], 0, "center"))
    return things


def setting_up(names: Names, step: str, position: Position, hand: Sequence[str]) -> Figure:
    """The picture for one step: `copy`, `pick`, `deal` or `pile`. The step's words say it all."""

    def backs(paper: PageStyle, height: float, count: int) -> Drawing:
        return card_pictures.fan([card_pictures.card_back(paper, height * 0.5)] * count)

    def parts(paper: PageStyle, height: float) -> list[Drawing]:
        match step:
            case "copy":
                rows = _registers(paper, position, height / (len(position.owners) + 0.5))
                return [_sheet(paper, position, height), _arrow(paper), rows]
            case "pick":
                cards = [card_pictures.tiny_card(paper, names, each, height * 0.5) for each in hand]
                return [card_pictures.player(paper, height), card_pictures.fan(cards)]
            case "deal":
                first, *others = [backs(paper, height, HAND_SIZE) for _ in position.table.players]
                return [first, card_pictures.pile(paper, height * 0.5), *others]
        return [backs(paper, height, 3), _arrow(paper), card_pictures.pile(paper, height * 0.56)]

    return Figure(_in_a_row(parts), "", "picture", "center")


def _in_a_row(
    parts: Callable[[PageStyle, float], list[Drawing]],
) -> Callable[[PageStyle, float, float], Drawing]:
    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        height = min(max(height, paper.em * 3.2), paper.em * 4.6) // 1
        row = flow.row(parts(paper, height), paper.space("tight"), "middle", height)
        whole = Drawing(min(row.width, width), height)
        return whole.with_elements(row.scaled_into(whole.box))

    return sketch


def _arrow(paper: PageStyle) -> Drawing:
    em, pen = paper.em, paper.pen._replace(width=paper.em / 8)
    return Drawing(em, em, (arrow((0, em / 2), (em, em / 2), pen, em * 0.45),))


def _registers(paper: PageStyle, position: Position, side: float) -> Drawing:
    """As the picture of the whole table has them."""
    rows = (
        bit_pictures.tiles(paper, position.row(owner), side * 1.1, side).turned(
            180 * (owner in position.far)
        )
        for owner in position.owners
    )
    return flow.stack(rows, side * 0.25)


def _sheet(paper: PageStyle, position: Position, height: float) -> Drawing:
    rows = _registers(paper, position, height / 15)
    inside = flow.stack([bit_pictures.flag(paper, height * 0.3), rows], height * 0.1, "center")
    return flow.framed(flow.placed(inside, height * 0.74, height), WHITE, paper.pen)


def one_play(names: Names, play: Play, table: Table) -> Figure:
    """The operator's card beside its rows, set out like a sum, with the bits that change marked."""
    words, places = names.words, table.width
    rows = {"target": (before := bits(table.read(play.player, play.target), places))}
    rows |= {"source": bits(table.read(play.player, play.source), places)} if play.source else {}
    rows["result"] = after = bits(table.after(play).read(play.player, play.target), places)

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        gap, hair = paper.space("tight"), paper.space("hair")
        titles = [label(words(f"term.{term}"), paper.small) for term in rows]
        margin = max(title.width for title in titles) + gap
        size = paper.em * (1.8 if play.cards[1:] else 2.5)
        card = flow.stack(
            (card_pictures.tiny_card(paper, names, c, size) for c in play.cards), hair
        )
        card = card if width - margin - card.width > paper.em * 11 else flow.space(-gap)
        step = min((width - margin - card.width - gap) / places, paper.em * 2.2)
        side = min(step * 0.8, max(paper.em * 1.3, (height - paper.em * 1.8) // 3 - hair))
        lines = [
            flow.row(
                [
                    flow.placed(title, margin, align="left"),
                    bit_pictures.tiles(
                        paper, value, step, side, before if term == "result" else ""
                    ),
                ],
                align="middle",
            )
            for title, (term, value) in zip(titles, rows.items(), strict=True)
        ]
        rule = flow.padded(flow.rule(step * places, paper.pen), 0, hair * 1.6)
        marks = bit_pictures.pointers(paper, after, before, step)
        sum_ = flow.stack([flow.stack(lines[:-1], hair), rule, lines[-1], marks], 0, "right")
        return flow.row([card, sum_], gap, "middle")

    text = ". ".join(f"{words(f'term.{term}')}: {value}" for term, value in rows.items())
    return Figure(sketch, text, "picture", "center")


def operator(names: Names, card: str) -> Figure:
    """Its picture, over its name."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        name = card_pictures.name_tag(paper, replace(names, standard=False), card, width)
        tall = min(max(height - name.height - 2, paper.em * 2.8), paper.em * 5, width * 0.75) // 1
        picture = card_pictures.operator_picture(paper, names, card, Size(tall / 0.75, tall))
        return flow.stack([picture, name], 2, "center")

    return Figure(sketch, names.label(card), "picture", "center")


def both_seats(row: str, text: str) -> Figure:
    """One row of bits, numbered from each side of the table."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        step = min(width / (len(row) + 2), paper.em * 1.9)

        def numbers(letter: str) -> Drawing:
            name = flow.placed(label(letter, paper.bold), step)
            return flow.row(
                [name, bit_pictures.place_numbers(paper, step, len(row)), flow.space(step)]
            )

        tiles = bit_pictures.tiles(paper, row, step, step * bit_pictures.TILE_SHARE)
        return flow.stack([numbers("B").turned(180), tiles, numbers("A")], align="center")

    return Figure(sketch, text, align="center")
