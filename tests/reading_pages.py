"""Plain blocks to lay out, and reading back where they went."""

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Path, Text
from printkit.layout.pages import PageRun, compose
from printkit.press.inspection import marks_of


def slab(share, grows="no", most=1):
    """A picture as tall as a share of the page, which may grow to a larger one."""

    def sketch(style, width, height):
        least, largest = (style.body_height * each for each in (share, most))
        return flow.framed(flow.space(width, min(max(least, height), largest)), style.color("line"))

    return Figure(sketch, "a slab", grows)


def pages_of(paper, *items, **options):
    return list(compose(paper, PageRun(items, **options)))


def runs(page, footer=False):
    marks = marks_of(page.elements)
    return [m for m in marks if isinstance(m.element, Text) and m.in_footer == footer]


def words(page):
    return [mark.element.text for mark in runs(page)]


def box_of(page, text):
    return next(mark.box for mark in runs(page) if mark.element.text == text)


def slabs(page, paper):
    paths = (mark for mark in marks_of(page.elements) if isinstance(mark.element, Path))
    grey = paper.color("line")
    return [m.box for m in paths if m.element.fill == grey and m.box.height > 2]
