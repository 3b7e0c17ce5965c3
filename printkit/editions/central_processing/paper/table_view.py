"""The goal in its ring, and under it the registers as they lie on the table, from one seat."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cache, cached_property

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.text import label
from printkit.editions.central_processing.paper import bit_pictures
from printkit.editions.central_processing.paper.names import Names
from printkit.frozen import frozen
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.plays import Player, Table, sides
from printkit.style.page_style import PageStyle

_NARROWEST_COLUMN_EMS, _LARGEST_TILE_EMS = 1.45, 4.2


@frozen
class Position:
    goals: Sequence[int]
    table: Table
    before: Table | None = None
    """The table before the last play, to mark what that changed."""
    seat: Player = "a"
    """Whose side is at the foot."""

    @property
    def facing(self) -> bool:
        return self.table.facing

    @property
    def near(self) -> list[Player]:
        """Those who sit at the foot, from the center outwards."""
        near = (player for player in self.table.players if player not in self.far)
        return sorted(near, key=lambda player: player != self.seat)

    @property
    def far(self) -> list[Player]:
        with_a, across = sides(self.table.players, self.table.seating)
        return with_a if self.seat in across else across

    @property
    def owners(self) -> list[Player | None]:
        """Of the registers, from the head to the foot. The center has none."""
        return [*reversed(self.far), None, *self.near]

    @property
    def goal_rows(self) -> list[str]:
        table = self.table
        return [bits(table.seen_by(self.seat, goal), table.width) for goal in self.goals]

    def row(self, owner: Player | None, before: bool = False) -> str:
        """A player's register as they read it or, with no owner, the center from the foot."""
        if (table := self.before if before else self.table) is None:
            return ""
        return bits(table.read(owner or self.seat, "own" if owner else "center"), table.width)


def table_figure(names: Names, position: Position, readings: bool) -> Figure:
    """With `readings`, each row is also written out as each player reads it."""

    @cache
    def view(paper: PageStyle, width: float) -> TableView:
        return TableView(paper, names, position, width, readings)

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        return view(paper, width).within(height)

    owners = (None, *position.near, *position.far)
    rows = [*zip(_goal_titles(names, position), position.goal_rows, strict=True)]
    rows += ((_title(names, owner), position.row(owner)) for owner in owners)
    return Figure(sketch, ". ".join(f"{title}: {row}" for title, row in rows), "picture")


def _goal_titles(names: Names, position: Position) -> list[str]:
    count = len(position.goals)
    return [names.words("table.goal", count=count, number=n) for n in range(1, count + 1)]


def _title(names: Names, owner: Player | None) -> str:
    return names.words("table.own", player=owner.upper()) if owner else names.words("table.center")


@frozen
class TableView:
    """Captions lie at each player's left, the right way up for them, or else over their rows."""

    paper: PageStyle
    names: Names
    position: Position
    width: float
    readings: bool
    own_titles: Mapping[Player, str] = field(default_factory=dict)
    """For the players' registers, where one reader sees them all from their own seat."""

    def within(self, height: float) -> Drawing:
        """With bits as large as the height allows."""
        least = self._least
        rows = len(self.position.goals) * 0.8 + self._registers
        grown = self._least_side + max(0, height - least.height) * 0.8 / rows // 1
        side = min(grown, self._most_side)
        if side <= self._least_side and height < least.height + rows:
            return least
        # Where the width holds the bits back, what is left parts the rows.
        spare = height - least.height - (side - self._least_side) * (rows + 0.2)
        return self._drawn(side, min(max(0, spare) // (self._registers + 2), side * 0.25))

    @cached_property
    def _least(self) -> Drawing:
        return self._drawn(self._least_side)

    @property
    def _registers(self) -> int:
        return len(self.position.table.players) + 1

    @property
    def _places(self) -> int:
        return self.position.table.width

    def _title(self, owner: Player | None) -> str:
        return (owner and self.own_titles.get(owner)) or _title(self.names, owner)

    @cached_property
    def _air(self) -> float:
        return self.paper.space("tight" if self.readings else "hair")

    @cached_property
    def _margin(self) -> float:
        """The room for captions at the side, or none if that would leave too little for bits."""
        paper, position = self.paper, self.position
        titles = [(title, True) for title in _goal_titles(self.names, position)]
        titles += ((self._title(owner), False) for owner in (None, *position.table.players))
        widths = [
            self._caption(title, "0" * self._places, goal, False).width for title, goal in titles
        ]
        margin = max(widths) + paper.space("tight") + self._air
        room = self.width - margin * self._caption_sides - self._air
        return margin if room >= self._places * paper.em * _NARROWEST_COLUMN_EMS else 0

    @property
    def _caption_sides(self) -> int:
        return 2 if self.position.facing and not self.own_titles else 1

    @cached_property
    def _step(self) -> float:
        return (self.width - self._left - self._right) / self._places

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

    def _caption(self, title: str, digits: str, goal: bool, one_line: bool) -> Drawing:
        paper = self.paper
        name = label(title, paper.type("bold", "small", "heading"))
        if goal:
            name = flow.row([bit_pictures.flag(paper, name.height), name], paper.space("hair"))
        if not self.readings:
            return name
        parts = [name, label(digits, paper.type("mono", "small"))]
        return flow.row(parts, paper.space("tight")) if one_line else flow.stack(parts)

    def _captioned(self, row: Drawing, title: str, digits: str, kind: str) -> Drawing:
        """A shared row has a caption for each seat."""
        goal, beside = kind == "goal", bool(self._margin)
        near = self._caption(title, digits, goal, not beside)
        far = flow.space()
        if self._caption_sides == 2 and kind in ("goal", "center"):
            far = self._caption(title, digits[::-1], goal, not beside).turned(180)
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

    def _register(self, owner: Player | None, side: float) -> Drawing:
        paper, position, step = self.paper, self.position, self._step
        digits, before = position.row(owner), position.row(owner, before=True)
        title, kind = self._title(owner), owner or "center"
        if self.names.standard and not self.own_titles:
            row = bit_pictures.playing_cards(paper, self.names, kind, digits, step, side, before)
        else:
            row = bit_pictures.tiles(paper, digits, step, side, before)
        if before:
            row = flow.stack([row, bit_pictures.pointers(paper, digits, before, step)])
        across = owner in position.far
        if across and self.own_titles:
            return self._captioned(row.turned(180), title, digits, kind)
        return self._captioned(row, title, digits, kind).turned(180 * across)

    def _goal(self, title: str, digits: str, side: float) -> Drawing:
        paper = self.paper
        side = min(max(side * 0.8, self._least_side * 0.8, paper.least * 1.3), self._step)
        row = self._captioned(
            bit_pictures.rings(paper, digits, self._step, side), title, digits, "goal"
        )
        band = flow.padded(row, 0, self._air)
        edge = Stroke(paper.color("answer"), paper.em / 9)
        return flow.framed(band, WHITE, edge, min(band.height / 2, paper.em * 0.9))

    def _drawn(self, side: float, apart: float = 0) -> Drawing:
        paper, position, air = self.paper, self.position, self._air
        titles = _goal_titles(self.names, position)
        goals = [self._goal(*each, side) for each in zip(titles, position.goal_rows, strict=True)]
        numbers = bit_pictures.place_numbers(paper, self._step, self._places)
        numbers = flow.placed(flow.row([flow.space(self._left), numbers]), self.width, align="left")
        rows = flow.stack([self._register(owner, side) for owner in position.owners], air + apart)
        head = numbers.turned(180) if self._caption_sides == 2 else flow.space(height=air * 1.5)
        surface = paper.surface(flow.stack([head, rows, numbers], apart / 2))
        return flow.stack([flow.stack(goals, air), surface], air * 1.8 + apart)
