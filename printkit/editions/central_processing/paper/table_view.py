"""The goal in its ring, and under it the registers as they lie on the table, with A at the foot."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.text import label
from printkit.editions.central_processing.paper import bit_pictures
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import WIDTH, bits
from printkit.games.central_processing.plays import Table
from printkit.style.page_style import PageStyle

_NARROWEST_COLUMN_EMS, _LARGEST_TILE_EMS = 1.45, 4.2


@dataclass(frozen=True)
class Position:
    goals: Sequence[int]
    table: Table
    before: Table | None = None
    """The table before the last play, to mark what that changed."""
    players: str = "AB"
    """Who sits at the foot, and who at the head. The tables call them a and b."""

    def from_far_seat(self) -> "Position":
        def turned(table: Table) -> Table:
            return Table(table.seen_by("b", table.center), table.b, table.a, table.seating)

        goals = [self.table.seen_by("b", goal) for goal in self.goals]
        return Position(goals, turned(self.table), self.before and turned(self.before), "BA")

    @property
    def facing(self) -> bool:
        return self.table.seating == "facing"


def table_figure(names: Names, position: Position, readings: bool) -> Figure:
    """With `readings`, each row is also written out as each player reads it."""

    @cache
    def view(paper: PageStyle, width: float) -> TableView:
        return TableView(paper, names, position, width, readings)

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        return view(paper, width).within(height)

    table = position.table
    rows = zip(
        row_titles(names, position), (*position.goals, table.center, table.a, table.b), strict=True
    )
    return Figure(sketch, ". ".join(f"{title}: {bits(row)}" for title, row in rows), "picture")


def row_titles(names: Names, position: Position) -> list[str]:
    """Of the goals, the center, and A's and B's registers."""
    words, count = names.words, len(position.goals)
    goals = [words("table.goal", count=count, number=n) for n in range(1, count + 1)]
    return [
        *goals,
        words("table.center"),
        *(words("table.own", player=each) for each in position.players),
    ]


@dataclass(frozen=True)
class TableView:
    """Captions lie at each player's left, the right way up for them, or else over their rows."""

    paper: PageStyle
    names: Names
    position: Position
    width: float
    readings: bool
    own_titles: Sequence[str] = ()
    """For A's and B's registers, where the players have no letters."""

    def within(self, height: float) -> Drawing:
        """With bits as large as the height allows."""
        least = self._least
        rows = len(self.position.goals) * 0.8 + 3
        grown = self._least_side + max(0, height - least.height) * 0.8 / rows // 1
        side = min(grown, self._most_side)
        if side <= self._least_side and height < least.height + rows:
            return least
        # Where the width holds the bits back, what is left parts the rows.
        spare = height - least.height - (side - self._least_side) * (rows + 0.2)
        return self._drawn(side, min(max(0, spare) // 5, side * 0.25))

    @cached_property
    def _least(self) -> Drawing:
        return self._drawn(self._least_side)

    @cached_property
    def _titles(self) -> list[str]:
        titles = row_titles(self.names, self.position)
        return [*titles[:-2], *(self.own_titles or titles[-2:])]

    @cached_property
    def _air(self) -> float:
        return self.paper.space("tight" if self.readings else "hair")

    @cached_property
    def _margin(self) -> float:
        """The room for captions at the side, or none if that would leave too little for bits."""
        paper, goals = self.paper, len(self.position.goals)
        widths = [
            self._caption(title, 0, n < goals, False).width for n, title in enumerate(self._titles)
        ]
        margin = max(widths) + paper.space("tight") + self._air
        room = self.width - margin * self._caption_sides - self._air
        return margin if room >= WIDTH * paper.em * _NARROWEST_COLUMN_EMS else 0

    @property
    def _caption_sides(self) -> int:
        return 2 if self.position.facing and not self.own_titles else 1

    @cached_property
    def _step(self) -> float:
        return (self.width - self._left - self._right) / WIDTH

    @property
    def _left(self) -> float:
        return self._margin or self.paper.space("tight")

    @property
    def _right(self) -> float:
        return self._left if self._caption_sides == 2 else self.paper.space("tight")

    @property
    def _most_side(self) -> float:
        return min(self._step * bit_pictures.TILE_SHARE, self.paper.em * _LARGEST_TILE_EMS)

    @cached_property
    def _least_side(self) -> float:
        lines = 2 if self.readings and self._margin else 1
        return min(max(self.paper.small.line_height * lines, self.paper.em * 1.5), self._most_side)

    def _caption(self, title: str, value: int, goal: bool, one_line: bool) -> Drawing:
        paper = self.paper
        name = label(title, paper.type("bold", "small", "heading"))
        if goal:
            name = flow.row([bit_pictures.flag(paper, name.height), name], paper.space("hair"))
        if not self.readings:
            return name
        parts = [name, label(bits(value), paper.type("mono", "small"))]
        return flow.row(parts, paper.space("tight")) if one_line else flow.stack(parts)

    def _captioned(self, row: Drawing, title: str, value: int, kind: str) -> Drawing:
        """A shared row has a caption for each seat."""
        table, goal, beside = self.position.table, kind == "goal", bool(self._margin)
        near = self._caption(title, value, goal, not beside)
        far = flow.space()
        if self._caption_sides == 2 and kind in ("goal", "center"):
            far = self._caption(title, table.seen_by("b", value), goal, not beside).turned(180)
        edge = self.paper.space("tight")
        line = flow.row([flow.space(self._left), row, flow.space(self._right)])
        if beside:
            line = flow.placed(line, 0, near.height)
            places = (near, edge), (far, self.width - edge - far.width)
            return line.with_elements(
                *(each.at(x, (line.height - each.height) / 2) for each, x in places)
            )
        near, far = (flow.padded(each, edge, 0) for each in (near, far))
        if near.width + far.width > self.width:
            return flow.stack([near, line, flow.placed(far, self.width, align="right")])
        return flow.stack([flow.justified([near, far], self.width), line])

    def _register(self, title: str, kind: str, side: float) -> Drawing:
        paper, position, step = self.paper, self.position, self._step
        value = getattr(position.table, kind)
        before = getattr(position.before, kind) if position.before else None
        if self.names.standard and not self.own_titles:
            suit = dict(zip("ab", position.players.lower(), strict=True)).get(kind, kind)
            row = bit_pictures.playing_cards(paper, self.names, suit, value, step, side, before)
        else:
            row = bit_pictures.tiles(paper, value, step, side, before)
        if before is not None:
            row = flow.stack([row, bit_pictures.pointers(paper, value ^ before, step)])
        across = kind == "b" and position.facing
        if across and self.own_titles:
            return self._captioned(row.turned(180), title, value, kind)
        return self._captioned(row, title, value, kind).turned(180 * across)

    def _goal(self, title: str, value: int, side: float) -> Drawing:
        paper = self.paper
        side = min(max(side * 0.8, self._least_side * 0.8, paper.least * 1.3), self._step)
        row = self._captioned(
            bit_pictures.rings(paper, value, self._step, side), title, value, "goal"
        )
        band = flow.padded(row, 0, self._air)
        edge = Stroke(paper.color("answer"), paper.em / 9)
        return flow.framed(band, WHITE, edge, min(band.height / 2, paper.em * 0.9))

    def _drawn(self, side: float, apart: float = 0) -> Drawing:
        paper, position, air = self.paper, self.position, self._air
        *titles, center, own_a, own_b = self._titles
        goals = [self._goal(*each, side) for each in zip(titles, position.goals, strict=True)]
        numbers = flow.row([flow.space(self._left), bit_pictures.place_numbers(paper, self._step)])
        numbers = flow.placed(numbers, self.width, align="left")
        middle, a, b = (
            self._register(title, kind, side)
            for title, kind in ((center, "center"), (own_a, "a"), (own_b, "b"))
        )
        rows = flow.stack([b, middle, a] if position.facing else [middle, a, b], air + apart)
        head = numbers.turned(180) if self._caption_sides == 2 else flow.space(height=air * 1.5)
        surface = paper.surface(flow.stack([head, rows, numbers], apart / 2))
        return flow.stack([flow.stack(goals, air), surface], air * 1.8 + apart)
