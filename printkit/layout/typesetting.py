"""What sets each kind of block."""

from collections.abc import Callable
from typing import Any

from printkit.content import blocks, groups, questions
from printkit.content.blocks import Block, Direction, Item
from printkit.content.fingerprints import Fingerprint, fingerprint
from printkit.drawing.elements import Drawing
from printkit.layout import (
    abreast,
    answer_spaces,
    exercises,
    figures,
    flaps,
    grouping,
    prose,
    sums,
    tables,
)
from printkit.layout.frame import Frame
from printkit.layout.pieces import Piece, shrunk
from printkit.recent import Recent
from printkit.style.page_style import PageStyle

_SETTERS: dict[type[Block], Callable[[Any, Frame], list[Piece]]] = {
    blocks.Heading: prose.heading,
    blocks.Paragraph: prose.running_text,
    blocks.Figure: figures.figure,
    blocks.Bits: figures.bits,
    blocks.Table: tables.table,
    groups.Stack: grouping.stack,
    groups.Common: grouping.common,
    groups.Section: grouping.section,
    groups.Step: grouping.step,
    groups.Panel: grouping.panel,
    groups.Columns: abreast.columns,
    groups.Row: abreast.row,
    groups.Flaps: flaps.flaps,
    questions.Exercise: exercises.exercise,
    questions.Question: exercises.question,
    questions.Sum: sums.sum_,
    questions.Digits: answer_spaces.digits,
    questions.Places: answer_spaces.places,
    questions.Cells: answer_spaces.cells,
    questions.AnswerBox: answer_spaces.box,
    questions.AnswerLine: answer_spaces.line,
    questions.Choice: answer_spaces.choice,
    questions.Remark: answer_spaces.remark,
    questions.Diagram: answer_spaces.diagram,
    questions.NameLine: answer_spaces.name_line,
}


_remembered: Recent[tuple[Fingerprint, Frame], list[Piece]] = Recent(2048)


def _typeset(block: Block, frame: Frame) -> list[Piece]:
    # Bits are the same in a frame of any width, and have their own cache.
    if type(block) is blocks.Bits or (known_by := fingerprint(block)) is None:
        return _set(block, frame)
    if (pieces := _remembered[known_by, frame]) is None:
        pieces = _remembered[known_by, frame] = _set(block, frame)
        _remembered.trim()
    return pieces.copy()


def _set(block: Block, frame: Frame) -> list[Piece]:
    if not block.language and not block.direction:
        return _SETTERS[type(block)](block, frame)
    language, direction = block.language or frame.language, block.direction or frame.direction
    own = frame._replace(language=language, direction=direction)
    pieces = _SETTERS[type(block)](block, own)
    return pieces if frame.hug else [piece.changed(own.placed) for piece in pieces]


def frame_for(
    style: PageStyle, height: float, answers: bool = False, direction: Direction | None = None
) -> Frame:
    """As wide as the page's margins allow. By default it runs as the style's language does."""
    direction = direction or style.words.direction
    return Frame(style, style.width, height, _typeset, direction=direction, answers=answers)


def drawn(style: PageStyle, item: Item, width: float, height: float = 0) -> Drawing:
    """One item on its own, for a place that is not a page. Given a height, it is made to suit."""
    piece = frame_for(style, height or style.body_height).within(width).piece(item)
    return shrunk(piece.at_most(height), width, height) if height else piece.drawing
