"""The box that a puzzle is set in, with its number and its code."""

from printkit.content.questions import Question
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import FOOTER, Drawing, Stroke, Tag
from printkit.drawing.text import label, paragraph, text_width
from printkit.language.catalogue import Catalogue
from printkit.plan.puzzles import PlannedPuzzle
from printkit.style.page_style import PageStyle


def rim(paper: PageStyle) -> float:
    return paper.em / 2


def boxed(paper: PageStyle, planned: PlannedPuzzle, inside: Drawing) -> Drawing:
    """It is `2 * rim` larger. An example is tinted, as on a worksheet."""
    example = planned.number is None
    fill = paper.tint if example and paper.theme.sheets.solid else WHITE
    edge = Stroke(paper.color("accent" if example else "muted"), 0.8)
    whole = flow.framed(flow.padded(inside, rim(paper)), fill, edge, paper.radius * 1.5)
    return whole.tagged(Tag(Question.role, "" if example else str(planned.number)))


def spoken(words: Catalogue, planned: PlannedPuzzle, shown: str) -> str:
    """A puzzle is one picture, so its text starts with its number and ends with where to write."""
    if planned.number is None:
        return f"{words('sheet.example')}. {shown}"
    number = words("sheet.number", number=planned.number)
    return f"{number}. {shown.removesuffix('.')}. {words('spoken.space')}"


def badge(paper: PageStyle, planned: PlannedPuzzle) -> Drawing:
    """Solid even in a theme of outlines, where it would look like a box to write in."""
    color, number = paper.color("accent"), planned.number
    text = paper.words("sheet.example") if number is None else str(number)
    words = label(text, paper.bold.colored(color.readable_on()))
    patch = flow.placed(words, max(paper.em * 2, words.width + paper.space("near")))
    return flow.framed(patch, color, None, paper.radius).tagged(Tag("label"))


def code(paper: PageStyle, planned: PlannedPuzzle, width: float) -> Drawing:
    style = paper.type("mono", "fine", "muted")
    width = min(width, text_width(planned.code, style) + 0.01)
    return paragraph(planned.code, style, width).tagged(FOOTER)
