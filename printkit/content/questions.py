"""Blocks that ask something. Each answer is in the tree, and only a key or an example shows it."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from printkit.content.blocks import Block, Item
from printkit.content.groups import Row
from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.style.page_style import PageStyle


@frozen(eq=False)
class Question(Block):
    """`items` are what a pupil works on. One with no number is a worked example."""

    role = "question"
    items: Sequence[Item]
    prompts: Sequence[str] = ()
    """What it asks in words, beyond its topic's instruction."""
    number: int | None = None
    worth: str = ""
    """In a test, its marks, in words."""


@frozen(eq=False)
class Exercise(Block):
    """Questions, as many abreast as there is room for, up to `most`."""

    questions: Sequence[Question]
    aid: Item = ""
    """Something to look at while answering, such as a legend."""
    most: int = 4


@frozen(eq=False)
class Answer(Block):
    """It takes the same room shown or hidden, so that a key is laid out like its sheet."""

    role = "answer"


@frozen(eq=False)
class Cells(Answer):
    """A cell for each digit, left to right in any language."""

    digits: str


@frozen(eq=False)
class AnswerBox(Answer):
    """For a number or a sign. A `large` one is for a small child's hand."""

    text: str
    large: bool = False


@frozen(eq=False)
class AnswerLine(Answer):
    """For a few words."""

    text: str


@frozen(eq=False)
class Choice(Answer):
    """Something that a pupil may circle."""

    role = "choice"
    item: Item
    right: bool


@frozen(eq=False)
class Remark(Answer):
    """What a key says of an answer."""

    role = "remark"
    text: str


@frozen(eq=False)
class Diagram(Block):
    """A picture with answers in it, which `sketch` is given ready drawn. `text` tells none."""

    role = "figure"
    sketch: Callable[[PageStyle, Sequence[Drawing]], Drawing]
    text: str
    answers: Sequence[Answer]
    captions: Sequence[str]
    """For each answer, what it is the answer to, for someone who cannot see where it lies."""


@frozen(eq=False)
class Digits(Block):
    """Given digits or letters, spaced as cells are, and left to right in any language."""

    role = "bits"
    digits: str


@frozen(eq=False)
class Places(Block):
    """A small number over each of a row's cells."""

    role = "places"
    numbers: Sequence[int]


class Line(NamedTuple):
    caption: Item
    value: Item
    ruled: bool = False
    """Whether a rule parts it from the lines above, as it does a total."""


@frozen(eq=False)
class Sum(Block):
    """Captioned rows, one under another, so that their digits make columns."""

    lines: Sequence[Line]


@frozen(eq=False)
class NameLine(Block):
    """A line to write a name on, unless `name` is printed there. `after` ends the line."""

    role = "name"
    caption: str
    name: str = ""
    after: str = ""


def choices(options: Sequence[tuple[Item, object]], right: Collection[object]) -> Row:
    """Each option is what is shown and what it stands for."""
    return Row([Choice(item, value in right) for item, value in options], "near")
