"""A player's opening hand, as small cards or as a line of names."""

from collections.abc import Sequence

from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import Style, fitted, label, paragraph, text_width
from printkit.editions.central_processing.paper.names import SYMBOLS, Names
from printkit.games.central_processing.cards import IMMEDIATES, bits
from printkit.games.central_processing.plays import Player
from printkit.layout import flow
from printkit.layout.page_style import PageStyle


def hand_view(
    paper: PageStyle, names: Names, player: Player, hand: Sequence[str], width: float, tall: bool
) -> Drawing:
    """A player's opening hand under its heading, in as many rows as the width needs."""
    words = paper.words
    title = words("setup.hand", player=player.upper())
    gap = paper.em * 0.45
    if tall:
        count = min(len(hand), max(1, int(width / (paper.em * 6.2))))
        each = flow.columns(width, count, gap)
        chips = [_small_card(paper, names, card, each) for card in hand]
    else:
        style = paper.style("bold", 0.95)
        chips = [_name_tag(paper, names, card, style, width) for card in hand]
        if (line := flow.row([label(title, paper.body), *chips], gap, "middle")).width <= width:
            return line
    heading = paragraph(title, paper.body, width)
    return flow.stack([heading, flow.wrapped(chips, width, gap, gap)], gap * 0.7)


def _name_tag(paper: PageStyle, names: Names, card: str, style: Style, width: float) -> Drawing:
    name = names.card(card)
    if text_width(name, style) + style.size > width:
        return paragraph(name, style, width)
    return paper.tag(name, names.color(card), style=style)


def _small_card(paper: PageStyle, names: Names, card: str, width: float) -> Drawing:
    """A card's name over its symbol or its bits."""
    color, solid = names.color(card), paper.theme.sheets.solid
    box = Box(0, 0, width, paper.em * 4.2).inset(0.5)
    head = box._replace(height=box.height * 0.5)
    foot = head._replace(y=head.bottom)
    name = names.playing_card(card) if names.standard else names.card(card)
    if card in IMMEDIATES:
        detail, style = bits(IMMEDIATES[card]), paper.mono_bold
    else:
        detail = names.label(card) if names.standard else SYMBOLS[card]
        style = paper.style("bold", 1.3).colored(color.darkened())
    radius, ink = paper.radius, color.readable_on() if solid else color.darkened()
    return Drawing.of(
        (width, box.height + 1),
        [
            Path(rectangle(head, (radius, radius, 0, 0)), color if solid else None),
            Path(rectangle(box, radius), stroke=Stroke(color, 1)),
            *fitted(
                name, paper.style("display", 1.25).colored(ink), head.inset(2, 0.5), paper.least
            ),
            *fitted(detail, style, foot.inset(2, 0.5), paper.least),
        ],
    )
