"""A player's hand: as small cards where there is room, and otherwise by their names."""

from collections.abc import Sequence

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.central_processing.paper.card_pictures import name_tag, named_card
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.plays import Player
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_HAND, _CARD_EMS, _WIDEST_COLUMN_EMS = 6, 3.9, 10


def hand_figure(names: Names, player: Player, hand: Sequence[str], pictured: bool) -> Figure:
    title = names.words("setup.hand", player=player.upper())

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        gap, hair = paper.space("tight"), paper.space("hair")
        if pictured and not paper.large_print:
            size = Size(flow.columns(width, _HAND, gap), paper.em * _CARD_EMS)
            cards = [each for card in hand if (each := named_card(paper, names, card, size))]
            if len(cards) == len(hand):
                return flow.stack(
                    [paper.text(title, width), paper.row(cards, gap)], hair, paper.start
                )
        tags = [name_tag(paper, names, card, width) for card in hand]
        if width < paper.em * _WIDEST_COLUMN_EMS:
            name = names.words("table.own", player=player.upper())
            head = paragraph(name, paper.bold, min(width, text_width(name, paper.bold) + 0.01))
            return flow.stack([head, *tags], gap, paper.start)
        if (line := paper.row([label(title, paper.body), *tags], gap, "middle")).width <= width:
            return line
        wrapped = flow.wrapped(tags, width, gap, hair, paper.rtl)
        return flow.stack([paper.text(title, width), wrapped], hair, paper.start)

    return Figure(sketch, f"{title}: {', '.join(map(names.card, hand))}")
