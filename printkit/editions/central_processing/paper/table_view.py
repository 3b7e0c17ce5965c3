"""The goal and the registers as they lie on the table, with A at the foot of the page."""

from dataclasses import dataclass, field, replace

from printkit.drawing.art.patterns import pattern
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Group, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import fitted, paragraph, text_width
from printkit.editions.central_processing.paper.names import SUITS, Names
from printkit.games.central_processing.cards import WIDTH, bits
from printkit.games.central_processing.setups import Setup
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.reading.lengths import Size
from printkit.seeds import random_for
from printkit.themes.faces import Face

_TALLEST = 1.4
_TILE_SHARE = 0.88


def bit_tile(paper: PageStyle, digit: str, size: Size) -> Drawing:
    """A bit as the theme draws it on sheets, the same from either side of the table."""
    return paper.part(
        Face(("sheet_one" if digit == "1" else "sheet_zero",), {"digit": digit}), size
    )


@dataclass
class TableView:
    """Draws tables of one width. Captions lie at each player's left, the right way up for them."""

    paper: PageStyle
    names: Names
    width: float
    facing: bool
    _shared: dict[object, Drawing] = field(default_factory=dict)

    def __post_init__(self) -> None:
        paper = self.paper
        self._reading = paper.style("mono-bold", 1.05)
        self._caption_width = text_width("0" * WIDTH, self._reading) + paper.em * 1.6
        room = self.width - self._caption_width * (2 if self.facing else 1)
        self._step = room / WIDTH
        self._gap = paper.em * 0.45

    def least_height(self, goals: int) -> float:
        return self._furniture(goals) + (goals + 3) * self._shortest

    def most_height(self, goals: int) -> float:
        tallest = max(self._shortest, self._step * _TILE_SHARE * _TALLEST)
        return self._furniture(goals) + (goals + 3) * tallest

    @property
    def _shortest(self) -> float:
        return self.paper.small.line_height + self._reading.line_height * 0.85

    def _furniture(self, goals: int) -> float:
        """The height of everything but the tiles."""
        numbers = self.paper.small.line_height * (4 if self.facing else 1)
        return numbers + self._gap * (goals + 5)

    def draw(self, setup: Setup, height: float) -> Drawing:
        table, count, words = setup.table, len(setup.goals), self.paper.words
        height = min(max(height, self.least_height(count)), self.most_height(count))
        tall = (height - self._furniture(count)) / (count + 3)
        goals = [
            self._row(words("table.goal", count=count, number=number), goal, "goal", tall, setup)
            for number, goal in enumerate(setup.goals, 1)
        ]
        center = self._row(words("table.center"), table.center, "center", tall, setup)
        own_a, own_b = (
            self._row(words("table.own", player=player.upper()), value, player, tall, setup)
            for player, value in (("a", table.a), ("b", table.b))
        )
        band = flow.stack(goals[::-1], self._gap)
        band = flow.padded(band, 0, self._gap)
        outline = None if self.paper.theme.sheets.solid else self.paper.dashes
        band = flow.framed(band, self.paper.tint, outline, self.paper.radius)
        numbers, gap = self._numbers(), flow.space(height=self._gap)
        if not self.facing:
            return flow.stack([numbers, band, gap, center, gap, gap, own_a, gap, own_b])
        far = numbers.turned(180)
        shared = [far, band, gap, center, numbers]
        return flow.stack([far, own_b.turned(180), gap, gap, *shared, gap, own_a, numbers])

    def _row(self, title: str, value: int, kind: str, height: float, setup: Setup) -> Drawing:
        width = min(self._step * _TILE_SHARE, height * (0.8 if self.names.standard else 1))
        elements: list[Element] = [self._caption(title, value, height).at(0, 0)]
        for index, digit in enumerate(bits(value)):
            tile = self._tile(kind, digit, WIDTH - index, Size(width, height))
            x = self._caption_width + self._step * (index + 0.5) - width / 2
            elements.append(tile.at(x, 0))
        if self.facing and kind in ("goal", "center"):
            far = self._caption(title, setup.table.seen_by("b", value), height).turned(180)
            elements.append(far.at(self.width - far.width, 0))
        return Drawing(self.width, height, tuple(elements))

    def _caption(self, title: str, value: int, height: float) -> Drawing:
        paper, width = self.paper, self._caption_width
        line = paper.small.line_height
        top = (height - self._shortest) / 2
        name = Box(paper.em * 0.6, top, width - paper.em * 0.7, line)
        digits = name._replace(y=name.bottom, height=self._shortest - line)
        return Drawing.of(
            (width, height),
            [
                *fitted(
                    title,
                    paper.style("bold", 0.95, "heading"),
                    name,
                    paper.least,
                    "left",
                    most_lines=1,
                ),
                *fitted(bits(value), self._reading, digits, align="left"),
            ],
        )

    def _numbers(self) -> Drawing:
        if "numbers" not in self._shared:
            cells = [
                paragraph(str(n), self.paper.small, self._step, "center")
                for n in range(WIDTH, 0, -1)
            ]
            row = flow.row([flow.space(self._caption_width), *cells])
            self._shared["numbers"] = Drawing(self.width, row.height, row.elements, "numbers")
        return self._shared["numbers"]

    def _tile(self, kind: str, digit: str, position: int, size: Size) -> Drawing:
        if kind == "goal" or not self.names.standard:
            return bit_tile(self.paper, digit, size)
        key = (kind, position, size) if digit == "1" else size
        if key not in self._shared:
            self._shared[key] = self._playing_card(kind, position, digit == "1", size)
        return self._shared[key]

    def _playing_card(self, kind: str, position: int, face_up: bool, size: Size) -> Drawing:
        paper, box = self.paper, Box(0, 0, *size)
        edge = rectangle(box.inset(0.5), size.width * 0.1)
        elements: list[Element] = [Path(edge, WHITE, paper.pen)]
        if not face_up:
            inner = box.inset(size.width * 0.12)
            weave = pattern(
                "lattice", inner, size.width / 6, Stroke(paper.color("ink"), 0.7), random_for("")
            )
            elements += [
                Group(weave, clip=rectangle(inner)),
                Path(rectangle(inner), stroke=paper.pen),
            ]
        else:
            if kind == "center":
                text = paper.words("rank.king") if position > WIDTH / 2 else "★"
            else:
                text = f"{self.names.rank(position)}\n{SUITS[kind]}"
            color = paper.color("red" if kind == "a" else "ink").darkened()
            style = replace(paper.bold, size=size.height * 0.4, color=color, leading=1)
            elements += fitted(text, style, box.inset(1), paper.least)
        return Drawing(*size, tuple(elements), "playing card")
