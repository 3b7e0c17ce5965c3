"""The parts that questions are drawn from. An answer takes the same room shown or hidden."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path, Stroke, Text
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, rectangle
from printkit.drawing.text import Style, label, paragraph, text_width
from printkit.style.page_style import PageStyle

Mode = Literal["question", "example", "key"]
_PITCH, _CELL_HEIGHT = 1.5, 1.65


@dataclass(frozen=True)
class QuestionParts:
    """For one question, about `width` wide. Answers show unless the mode is `question`."""

    paper: PageStyle
    width: float
    mode: Mode

    @property
    def pitch(self) -> float:
        """The width of a digit's cell."""
        return _pitch(self.paper)

    def say(self, key: str, **values: object) -> str:
        return self.paper.words(f"question.{key}", **values)

    def text(self, text: str, width: float = 0) -> Drawing:
        return paragraph(text, self.paper.body, width or self.width)

    def lines(self, *blocks: Drawing) -> Drawing:
        return flow.stack(blocks, self.paper.em * 0.18)

    def digits(self, digits: str) -> Drawing:
        """Given digits, spaced as the cells are."""
        return _spaced(digits, self.paper.style("mono", 1.1), self.pitch, self.paper.em * 1.3)

    def cells(self, digits: str) -> Drawing:
        """A cell to write each digit in."""
        cells = _cells(self.paper, len(digits))
        if self.mode == "question":
            return cells
        written = _spaced(digits, _answer_style(self.paper), self.pitch, cells.height)
        return cells.with_elements(*written.elements)

    def blank(self, answer: str, ems: float = 3, tall: float = _CELL_HEIGHT) -> Drawing:
        """A box to write a number or a sign in."""
        box = Box(0, 0, self.paper.em * ems, self.paper.em * tall)
        elements: list[Element] = [Path(rectangle(box.inset(0.4)), WHITE, _edge(self.paper))]
        if self.mode != "question":
            style = _answer_style(self.paper).sized(max(self.paper.em, box.height * 0.66))
            elements.append(label(answer, style).centered_in(box))
        return Drawing.of(box[2:], elements)

    def ruled(self, answer: str) -> Drawing:
        """A line to write words on."""
        paper = self.paper
        words = paragraph(answer, paper.style("bold", 0.9, "answer"), self.width)
        room = flow.placed(self.hidden(words), 0, paper.em * 1.8, vertical="bottom")
        return flow.stack([room, flow.rule(self.width, _edge(paper))])

    def hidden(self, block: Drawing) -> Drawing:
        return flow.space(*block.size) if self.mode == "question" else block

    def ring(self, block: Drawing, right: bool) -> Drawing:
        """Something that a pupil may circle."""
        em = self.paper.em
        block = flow.padded(block, em * 0.36, em * 0.2 if block.height < em * 2 else em * 0.36)
        if not right or self.mode == "question":
            return block
        stroke = Stroke(self.paper.color("answer"), em / 8)
        return flow.framed(block, None, stroke, min(block.height / 2, em * 0.9))

    def choices(self, options: Sequence[str], right: Collection[str], width: float = 0) -> Drawing:
        rings = [self.ring(label(each, self.paper.bold), each in right) for each in options]
        return flow.wrapped(rings, width or self.width, self.paper.em * 0.3, 0)


@lru_cache(maxsize=16)
def _pitch(paper: PageStyle) -> float:
    """Wide enough for a three-digit heading, even where that cannot be set smaller."""
    return max(paper.em * _PITCH, text_width("128", paper.body.sized(paper.least)) * 1.15)


@lru_cache(maxsize=16)
def _answer_style(paper: PageStyle) -> Style:
    return paper.style("mono-bold", 1.1, "answer")


@lru_cache(maxsize=16)
def _edge(paper: PageStyle) -> Stroke:
    return Stroke(paper.color("muted"), 0.6)


@lru_cache(maxsize=64)
def _cells(paper: PageStyle, count: int) -> Drawing:
    pitch, height = _pitch(paper), paper.em * _CELL_HEIGHT
    boxes = joined(
        rectangle(Box(n * pitch, 0, pitch, height).inset(0.7, 0.4)) for n in range(count)
    )
    return Drawing(count * pitch, height, (Path(boxes, WHITE, _edge(paper)),), "cells")


@lru_cache(maxsize=2048)
def _spaced(digits: str, style: Style, pitch: float, height: float) -> Drawing:
    """One run of text, not one a digit, so that it can be read back as a row."""
    font = next(font for font in style.fonts if font.covers(digits))
    advance = font.measure(digits)[0] / len(digits) * style.size
    x, y = (pitch - advance) / 2, (height + style.cap_height) / 2
    run = Text(x, y, digits, font, style.size, style.color, tracking=pitch - advance)
    return Drawing(len(digits) * pitch, height, (run,))
