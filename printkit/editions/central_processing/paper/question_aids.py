"""What a pupil may look at while practising: what each operator does, and its gate symbol."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from printkit.content.blocks import Block, Figure, Item, Paragraph
from printkit.content.groups import Columns, Row, Stack
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper.card_pictures import operator_picture
from printkit.editions.central_processing.paper.gate_view import gate_symbol
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import BINARY_OPERATORS, OPERATORS, SHIFTS
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle


@lru_cache(maxsize=32)  # the same block for every pack, so that a PDF stores it once
def aid_for(topic: str, with_rules: bool, names: Names, operators: tuple[str, ...]) -> Item:
    aids = [_operator_rules(names, operators)] if with_rules else []
    if own := {"masks": _mask_rules, "gates": _gate_legend}.get(topic):
        aids.append(own(names, operators))
    return Stack(aids, "near") if aids else ""


def _operator_rules(names: Names, operators: Sequence[str]) -> Block:
    def named(operator: str) -> Phrase:
        """The rule keeps its bold, which what fills a placeholder would lose."""
        rule, spans = names.words(f"card.rule.{operator}"), []
        whole = names.words("reference.operator_rule", card=names.card(operator), rule="\0")
        for text, bold in whole.spans:
            before, found, after = text.partition("\0")
            spans += [(before, bold), *rule.spans * bool(found), (after, bold)]
        return Phrase(*spans)

    return _strip(names, {each: named(each) for each in operators})


def _mask_rules(names: Names, operators: Sequence[str]) -> Block:
    def rule(operator: str) -> Phrase:
        name = names.card(operator)  # which it has even if its label is blank
        said = names.words(
            f"guide.mask.{operator}", **{**names.operators(), operator.upper(): name}
        )
        before, label, after = said.partition(name) if name else (said, "", "")
        return Phrase(
            *(span for span in ((before, False), (label, True), (after, False)) if span[0])
        )

    return _strip(names, {each: rule(each) for each in operators if each in BINARY_OPERATORS})


def _strip(names: Names, rules: Mapping[str, Phrase]) -> Block:
    def sketch(operator: str, rule: str, paper: PageStyle, width: float, _: float) -> Drawing:
        side, gap = paper.em * 3.4, paper.space("tight")
        picture = operator_picture(paper, names, operator, Size(side, side))
        return paper.row([picture, paper.note(rule, max(side, width - side - gap))], gap, "middle")

    figures = [
        Figure(partial(sketch, operator, rule), rule, wording=rule)
        for operator, rule in rules.items()
    ]
    return Columns(figures, max(len(figures), 3), 9.5, gap="tight")


def _gate_legend(names: Names, operators: Sequence[str]) -> Block:
    def symbol(operator: str, paper: PageStyle, _width: float, _height: float) -> Drawing:
        box = Box(0, 0, paper.em * 3, paper.em * 1.6)
        return Drawing.of(box[2:], gate_symbol(paper, operator, box))

    keys = [
        Row(
            [
                Figure(partial(symbol, each), names.words("question.gate", gate=names.card(each))),
                Paragraph(names.card(each), "strong"),
            ]
        )
        for each in operators
        if each not in SHIFTS
    ]
    if len(keys) > len(OPERATORS):
        return Columns(keys, len(OPERATORS), 7, gap="tight")
    return Row(keys, "wide", "center")
