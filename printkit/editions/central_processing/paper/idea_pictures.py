"""The pictures that bring in a lesson's idea, on its slides."""

from dataclasses import replace
from functools import partial

from printkit.content.blocks import Figure, Item, Paragraph
from printkit.content.groups import Columns, Stack
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label
from printkit.editions.central_processing.paper import lookups
from printkit.editions.central_processing.paper.bit_pictures import tiles
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.question_aids import aid_for
from printkit.editions.central_processing.paper.working import place_sum
from printkit.games.central_processing.cards import OPERATORS, Deck
from printkit.games.exercises import Section
from printkit.style.page_style import PageStyle

_NUMBER = "00100101"


def idea_picture(names: Names, section: Section) -> Item:
    match section.topic:
        case "binary":
            row = _NUMBER[-names.width :]
            worth = Paragraph(place_sum(row), "strong", "center")
            return Stack([Figure(partial(_places, row), " ".join(row), align="center"), worth])
        case "apply":
            taught = Deck.of({each: int(each in section.scope.operators) for each in OPERATORS})
            (panels,) = lookups.operators(names, taught).items
            assert isinstance(panels, Columns)
            return replace(panels, most=2, ems=7)
        case "gates":
            return aid_for("gates", False, names, section.scope.operators)
    return ""


def _places(row: str, paper: PageStyle, width: float, height: float) -> Drawing:
    step = min(width / len(row), paper.em * 3.2)
    values = (flow.placed(label(str(1 << n), paper.bold), step) for n in range(len(row))[::-1])
    return flow.stack([flow.row(values), tiles(paper, row, step, step * 0.9)])
