"""The goal in its ring, and under it the registers as they lie on the table, from one seat."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.table_rows import (
    TableRows,
    goal_row,
    register_row,
    table_rows,
)
from printkit.frozen import frozen
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.plays import Player, Table, sides
from printkit.style.page_style import PageStyle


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

    @cached_property
    def near(self) -> list[Player]:
        """Those who sit at the foot, from the center outwards."""
        near = (player for player in self.table.players if player not in self.far)
        return sorted(near, key=lambda player: player != self.seat)

    @cached_property
    def far(self) -> list[Player]:
        with_a, across = sides(self.table.players, self.table.seating)
        return with_a if self.seat in across else across

    @property
    def owners(self) -> list[Player | None]:
        """Of the registers, from the head to the foot. The center has none."""
        return [*reversed(self.far), None, *self.near]

    @cached_property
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
    views: dict[tuple[PageStyle, float], TableView] = {}

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        if (paper, width) not in views:
            views[paper, width] = TableView(paper, names, position, width, readings)
        return views[paper, width].within(height)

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
    paper: PageStyle
    names: Names
    position: Position
    width: float
    readings: bool
    own_titles: Mapping[Player, str] = field(default_factory=dict)
    """For the players' registers, where one reader sees them all from their own seat."""

    def within(self, height: float) -> Drawing:
        """With bits as large as the height allows."""
        least, least_side = self._least, self._rows.least_side
        registers = len(self._registers)
        rows = len(self.position.goals) * 0.8 + registers
        grown = least_side + max(0, height - least.height) * 0.8 / rows // 1
        side = min(grown, self._rows.most_side)
        if side <= least_side and height < least.height + rows:
            return least
        # Where the width holds the bits back, what is left parts the rows.
        spare = height - least.height - (side - least_side) * (rows + 0.2)
        return self._drawn(side, min(max(0, spare) // (registers + 2), side * 0.25))

    @cached_property
    def _least(self) -> Drawing:
        return self._drawn(self._rows.least_side)

    @cached_property
    def _goals(self) -> list[tuple[str, str]]:
        titles = _goal_titles(self.names, self.position)
        return list(zip(titles, self.position.goal_rows, strict=True))

    @cached_property
    def _registers(self) -> list[tuple[str, Player | None, str, str, bool]]:
        position = self.position
        return [
            (
                (owner and self.own_titles.get(owner)) or _title(self.names, owner),
                owner,
                position.row(owner),
                position.row(owner, before=True),
                owner in position.far,
            )
            for owner in position.owners
        ]

    @cached_property
    def _rows(self) -> TableRows:
        titles = [(goal[0], True) for goal in self._goals]
        titles += [(register[0], False) for register in self._registers]
        return table_rows(
            self.paper,
            self.names,
            tuple(titles),
            self.position.table.width,
            self.width,
            self.position.facing,
            self.readings,
            bool(self.own_titles),
        )

    def _drawn(self, side: float, apart: float = 0) -> Drawing:
        rows = self._rows
        air, numbers = rows.air, rows.numbers
        goals = [goal_row(rows, *each, side) for each in self._goals]
        registers = [register_row(rows, *each, side) for each in self._registers]
        head = numbers.turned(180) if rows.caption_sides == 2 else flow.space(height=air * 1.5)
        inside = flow.stack([head, flow.stack(registers, air + apart), numbers], apart / 2)
        return flow.stack([flow.stack(goals, air), self.paper.surface(inside)], air * 1.8 + apart)
