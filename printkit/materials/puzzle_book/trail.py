"""The trail to colour in: a stop for each puzzle, and a signpost where each chapter starts."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.text import label, least_width, paragraph, text_width
from printkit.frozen import frozen
from printkit.materials.game.puzzles import BookArt
from printkit.plan.puzzles import PlannedChapter
from printkit.style.page_style import PageStyle

_LEAST_STOP_EMS, _LARGEST_STOP_EMS, _SIGN_EMS = 1.8, 5, 7.5
_APART, _TURN, _END = 0.16, 0.3, 1.25
"""In stops: the least between two, the room for a turn at each side, and the start's height."""


class Signpost(NamedTuple):
    chapter: PlannedChapter
    title: str
    page: str


def trail_figure(art: BookArt, signposts: Sequence[Signpost]) -> Figure:
    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        least, most = (round(paper.em * ems) for ems in (_LEAST_STOP_EMS, _LARGEST_STOP_EMS))
        trails = (_Trail(paper, art, signposts, side, width) for side in range(most, least, -1))
        fitting = (trail for trail in trails if height and trail.least_height <= height)
        trail = next(fitting, None) or _Trail(paper, art, signposts, least, width)
        return trail.drawn(max(height, trail.least_height))

    return Figure(sketch, "; ".join(f"{each.title}, {each.page}" for each in signposts), "rest")


@frozen
class _Trail:
    """It runs to and fro down the page."""

    paper: PageStyle
    art: BookArt
    signposts: Sequence[Signpost]
    side: float
    width: float

    @property
    def least_height(self) -> float:
        rows = self._rows()
        return sum(max(each.height for each in row) + self.side * _APART for row in rows)

    @property
    def _room(self) -> float:
        return self.width - 2 * self.side * _TURN

    def _things(self) -> list[Drawing]:
        paper, art, side = self.paper, self.art, self.side
        things = [art.start(paper, side * _END)]
        for signpost in self.signposts:
            things.append(self._sign(signpost))
            things += (art.stop(paper, each.number or 0, side) for each in signpost.chapter.puzzles)
        return [*things, art.finish(paper, side * _END)]

    def _sign(self, signpost: Signpost) -> Drawing:
        paper, style = self.paper, self.paper.type("bold", "small", "heading")
        widest = max(style.size * _SIGN_EMS, least_width(signpost.title, style))
        title = paragraph(
            signpost.title, style, min(widest, text_width(signpost.title, style)) + 0.01
        )
        words = flow.stack([title, label(signpost.page, paper.small)], align=paper.start)
        picture = self.art.landmark(paper, signpost.chapter.idea, self.side * 0.85)
        inside = paper.row([picture, words], paper.space("tight"), "middle")
        inside = flow.padded(inside, paper.space("tight"), paper.space("hair"))
        return flow.framed(inside, WHITE, Stroke(paper.color("accent"), 1.4), paper.radius * 2)

    def _rows(self) -> list[list[Drawing]]:
        """As few as will do, and equally full."""
        things, gap = self._things(), self.side * _APART
        rows = _wrapped(things, self._room, gap)
        for share in range(70, 100, 2):
            if len(even := _wrapped(things, self._room * share / 100, gap)) == len(rows):
                return even
        return rows

    def drawn(self, height: float) -> Drawing:
        rows, turn = self._rows(), self.side * _TURN
        heights = [max(each.height for each in row) for row in rows]
        air, top = (height - sum(heights)) / len(rows), 0.0
        corners: list[Point] = []
        placed: list[Element] = []
        for index, (row, tall) in enumerate(zip(rows, heights, strict=True)):
            forwards, y = index % 2 == 0, top + (tall + air) / 2
            line = flow.justified(row if forwards else row[::-1], self._room)
            placed.append(line.centered_in(Box(0, y, self.width, 0)))
            edges = [turn / 4, self.width - turn / 4]
            ends = [turn + self.side / 2, self.width - turn - self.side / 2]
            first, last = (0, 1) if forwards else (1, 0)
            corners.append(((edges if index else ends)[first], y))
            corners.append(((ends if row is rows[-1] else edges)[last], y))
            top += tall + air
        way = self.art.way(self.paper, corners, min(self.side / 2, (min(heights) + air) / 2))
        return Drawing.of((self.width, height), [*way, *placed])


def _wrapped(things: Sequence[Drawing], width: float, gap: float) -> list[list[Drawing]]:
    rows: list[list[Drawing]] = [[]]
    for thing in things:
        if rows[-1] and sum(each.width + gap for each in rows[-1]) + thing.width > width:
            rows.append([])
        rows[-1].append(thing)
    return rows
