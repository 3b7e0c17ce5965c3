"""The rows of a picture of the table, with their captions. Setups have many of them in common."""

from functools import cached_property, lru_cache

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.text import label
from printkit.editions.central_processing.paper import bit_pictures
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.plays import Player
from printkit.style.page_style import PageStyle

_NARROWEST_COLUMN_EMS, _LARGEST_TILE_EMS = 1.45, 4.2

Titles = tuple[tuple[str, bool], ...]
"""Of every row, each with whether that is a goal."""


class TableRows:
    """Captions lie at each player's left, the right way up for them, or else over their rows.

    With `one_reader`, every caption is for the seat at the foot.
    """

    def __init__(
        self,
        paper: PageStyle,
        names: Names,
        titles: Titles,
        places: int,
        width: float,
        facing: bool,
        readings: bool,
        one_reader: bool,
    ) -> None:
        self._paper, self._names, self._places, self._width = paper, names, places, width
        self._readings, self._one_reader = readings, one_reader
        self.caption_sides = 2 if facing and not one_reader else 1
        self.air = paper.space("tight" if readings else "hair")
        self._margin = self._margin_for(titles)
        self._left = self._margin or paper.space("tight")
        self._right = self._left if self.caption_sides == 2 else paper.space("tight")
        self._step = (width - self._left - self._right) / places
        self.most_side = min(self._step * bit_pictures.TILE_SHARE, paper.em * _LARGEST_TILE_EMS)
        lines = 2 if readings and self._margin else 1
        self.least_side = min(max(paper.small.line_height * lines, paper.em * 1.5), self.most_side)

    def _margin_for(self, titles: Titles) -> float:
        """The room for captions at the side, or none if that would leave too little for bits."""
        paper, zeros = self._paper, "0" * self._places
        widths = [self._caption(title, zeros, goal, False).width for title, goal in titles]
        margin = max(widths) + paper.space("tight") + self.air
        room = self._width - margin * self.caption_sides - self.air
        return margin if room >= self._places * paper.em * _NARROWEST_COLUMN_EMS else 0

    @cached_property
    def numbers(self) -> Drawing:
        numbers = bit_pictures.place_numbers(self._paper, self._step, self._places)
        return flow.placed(flow.row([flow.space(self._left), numbers]), self._width, align="left")

    def _caption(self, title: str, digits: str, goal: bool, one_line: bool) -> Drawing:
        return _caption(self._paper, title, digits if self._readings else "", goal, one_line)

    def _captioned(self, row: Drawing, title: str, digits: str, kind: str) -> Drawing:
        """A shared row has a caption for each seat."""
        goal, beside, width = kind == "goal", bool(self._margin), self._width
        near = self._caption(title, digits, goal, not beside)
        far = flow.space()
        if self.caption_sides == 2 and kind in ("goal", "center"):
            far = self._caption(title, digits[::-1], goal, not beside).turned(180)
        edge = self._paper.space("tight")
        line = flow.row([flow.space(self._left), row, flow.space(self._right)])
        if beside:
            line = flow.placed(line, 0, near.height)
            places = (near, edge), (far, width - edge - far.width)
            return line.with_elements(
                *(each.at(x, (line.height - each.height) / 2) for each, x in places)
            )
        near, far = (flow.padded(each, edge, 0) for each in (near, far))
        if near.width + far.width > width:
            return flow.stack([near, line, flow.placed(far, width, align="right")])
        return flow.stack([flow.justified([near, far], width), line])

    def register(
        self, title: str, owner: Player | None, digits: str, before: str, across: bool, side: float
    ) -> Drawing:
        paper, step, kind = self._paper, self._step, owner or "center"
        if self._names.standard and not self._one_reader:
            row = bit_pictures.playing_cards(paper, self._names, kind, digits, step, side, before)
        else:
            row = bit_pictures.tiles(paper, digits, step, side, before)
        if before:
            row = flow.stack([row, bit_pictures.pointers(paper, digits, before, step)])
        if across and self._one_reader:
            return self._captioned(row.turned(180), title, digits, kind)
        return self._captioned(row, title, digits, kind).turned(180 * across)

    def goal(self, title: str, digits: str, side: float) -> Drawing:
        paper = self._paper
        side = min(max(side * 0.8, self.least_side * 0.8, paper.least * 1.3), self._step)
        row = self._captioned(
            bit_pictures.rings(paper, digits, self._step, side), title, digits, "goal"
        )
        band = flow.padded(row, 0, self.air)
        edge = Stroke(paper.color("answer"), paper.em / 9)
        return flow.framed(band, WHITE, edge, min(band.height / 2, paper.em * 0.9))


table_rows = lru_cache(maxsize=16)(TableRows)
register_row = lru_cache(maxsize=2048)(TableRows.register)
goal_row = lru_cache(maxsize=512)(TableRows.goal)


@lru_cache(maxsize=1024)
def _caption(paper: PageStyle, title: str, reading: str, goal: bool, one_line: bool) -> Drawing:
    name = label(title, paper.type("bold", "small", "heading"))
    if goal:
        name = flow.row([bit_pictures.flag(paper, name.height), name], paper.space("hair"))
    if not reading:
        return name
    parts = [name, label(reading, paper.type("mono", "small"))]
    return flow.row(parts, paper.space("tight")) if one_line else flow.stack(parts)
