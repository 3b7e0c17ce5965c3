"""The spaces of the two tracks, which look the same on the board and in the rules' pictures."""

from functools import lru_cache

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, rectangle
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.doodles import doodle, pale
from printkit.style.page_style import PageStyle


def _edge(side: float) -> float:
    return max(0.7, side / 45)


def water_space(
    paper: PageStyle, side: float, number: int | None = None, always_numbered: bool = False
) -> Drawing:
    """The fish's spaces are round. One that is too small for its number has none."""
    box, color = Box(0, 0, side, side), paper.theme.face_color("greater").darkened()
    pen = Stroke(color, _edge(side))
    elements: list[Element] = [Path(circle(box.center, (side - pen.width) / 2), WHITE, pen)]
    style = paper.theme.style("display", max(paper.least, side * 0.36), color)
    if number and (always_numbered or style.size < side * 0.6):
        elements.append(label(str(number), style).centered_in(box))
    return Drawing.of(box[2:], elements)


@lru_cache(maxsize=64)
def weed_space(paper: PageStyle, side: float) -> Drawing:
    """Its edge is thick, so that it stands out in grey too."""
    box, color = Box(0, 0, side, side), paper.theme.face_color("less")
    pen = Stroke(color.darkened(), _edge(side) * 2.4)
    ring = Path(circle(box.center, (side - pen.width) / 2), pale(paper, color, 0.16), pen)
    weed = doodle(paper, "weed", side * 0.74)
    return Drawing(side, side, (ring, weed.centered_in(box)), "weed_space")


@lru_cache(maxsize=64)
def shark_space(paper: PageStyle, side: float) -> Drawing:
    """Square, where the fish's are round."""
    box, pen = Box(0, 0, side, side), Stroke(paper.color("ink"), _edge(side))
    ground = Path(rectangle(box.inset(pen.width / 2), side * 0.16), WHITE, pen)
    return Drawing(side, side, (ground, doodle(paper, "fin", side * 0.45).centered_in(box)), "fin")
