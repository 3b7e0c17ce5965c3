"""Reading Big, Small, Same's pages as a child does: by the cards, their edges and their marks."""

from typing import NamedTuple

from support import planned

from printkit.drawing.elements import Path, Shared, Text, leaves
from printkit.drawing.geometry import Box
from printkit.pipeline.drawing import draw
from printkit.press.crowding import bare_share
from printkit.press.inspection import marks_of


class Card(NamedTuple):
    value: int
    role: str
    marked: bool
    box: Box


class Page:
    def __init__(self, drawing, paper):
        self.marks = list(_opened(drawing.elements))
        self.bare = bare_share(
            self.marks, paper.content if drawing.size == paper.page else drawing.box
        )
        answer = paper.color("answer")
        paths = [m for m in self.marks if isinstance(m.element, Path) and m.element.stroke]
        self.changes = [m.box for m in paths if m.element.stroke.color == answer and m.element.fill]
        self.cards = [self._card(mark) for mark in self.named("number")]

    def named(self, *names):
        shared = (mark for mark in self.marks if isinstance(mark.element, Shared))
        return [mark for mark in shared if mark.element.drawing.name in names]

    def marked(self, mark):
        return any(box.contains(mark.box) for box in self.changes)

    def _card(self, mark):
        edge, numeral, *_ = leaves([mark.element])
        thick = edge.stroke.width > mark.box.width / 17
        role = "waiting" if edge.stroke.dash else "test" if thick else "plain"
        return Card(int(numeral.text), role, self.marked(mark), mark.box)

    def words(self, footer=False):
        marks = (mark for mark in self.marks if mark.in_footer == footer)
        runs = leaves(mark.element for mark in marks)
        return " ".join(run.text for run in runs if isinstance(run, Text))


def _opened(elements):
    for mark in marks_of(elements):
        whole_page = isinstance(mark.element, Shared) and mark.element.drawing.name == "reference"
        yield from marks_of(mark.element.drawing.elements) if whole_page else [mark]


def pages_of(path, *settings):
    """The planned file, and its pages."""
    plan, tools = planned(*settings, source="big-small-same")
    file = next(file for file in plan.files if file.path == path)
    return file, [Page(page, tools.paper) for page in draw(file, tools).pages]


def holds(found, run):
    return any(found[n : n + len(run)] == run for n in range(len(found)))
