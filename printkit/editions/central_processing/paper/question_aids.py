"""What a pupil may look at while practising: what each operator does, and its gate symbol."""

from collections.abc import Sequence
from functools import partial

from printkit.content.blocks import Block, Figure, Paragraph
from printkit.content.groups import Columns, Row
from printkit.drawing import flow
from printkit.drawing.art import gates
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper.card_pictures import operator_picture
from printkit.editions.central_processing.paper.names import Names
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle


def operator_rules(names: Names, operators: Sequence[str]) -> Block:
    def sketch(operator: str, rule: str, paper: PageStyle, width: float, _: float) -> Drawing:
        side, gap = paper.em * 3.4, paper.space("tight")
        picture = operator_picture(paper, names, operator, Size(side, side))
        return flow.row([picture, paper.note(rule, max(side, width - side - gap))], gap, "middle")

    rules = {
        each: Phrase((f"{names.card(each)}: ", True), *names.words(f"card.rule.{each}").spans)
        for each in operators
    }
    figures = [Figure(partial(sketch, operator, rule), rule) for operator, rule in rules.items()]
    return Columns(figures, 4, 9.5, gap="tight")


def gate_legend(names: Names, operators: Sequence[str]) -> Block:
    def symbol(operator: str, paper: PageStyle, _width: float, _height: float) -> Drawing:
        box = Box(0, 0, paper.em * 3, paper.em * 1.6)
        return Drawing.of(box[2:], gates.gate(operator, box, WHITE, paper.pen))

    keys = [
        Row(
            [
                Figure(partial(symbol, each), names.words("question.gate", gate=names.card(each))),
                Paragraph(names.card(each), "strong"),
            ]
        )
        for each in operators
    ]
    return Row(keys, "wide", "center")
