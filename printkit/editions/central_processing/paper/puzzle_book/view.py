"""A puzzle as one tall sum: the sources, the center, a row for each play, and the goal."""

from typing import NamedTuple

from printkit.content.blocks import Figure
from printkit.content.questions import Cells, Digits
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.central_processing.paper import bit_pictures
from printkit.editions.central_processing.paper.card_pictures import name_tag, named_card
from printkit.editions.central_processing.paper.names import Names
from printkit.frozen import frozen
from printkit.games.central_processing.cards import bits, is_immediate
from printkit.games.central_processing.plays import Play
from printkit.games.central_processing.setups import Setup, replay
from printkit.games.puzzles import Line
from printkit.layout.typesetting import drawn, frame_for
from printkit.materials.puzzle_book import box
from printkit.plan.puzzles import PlannedPuzzle
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_CARD_EMS = Size(3, 3.9)
_MOST_AIR_EMS = 0.9


class WorkedPlay(NamedTuple):
    written: str
    before: str
    """Its target's bits."""
    after: str


def worked(names: Names, setup: Setup, line: Line) -> list[WorkedPlay]:
    tables, width = (setup.table, *replay(setup, line)), setup.table.width
    return [
        WorkedPlay(
            _written(names, play), *(bits(each.read("a", play.target), width) for each in rows)
        )
        for play, *rows in zip(line, tables, tables[1:], strict=False)
    ]


def _written(names: Names, play: Play) -> str:
    """As short as a pencil needs: the target is the center unless it says otherwise."""
    parts = [*map(names.card, play.cards), *[names.words("book.register")] * (play.source == "own")]
    cards = " ".join(parts)
    return names.words("book.into_register", play=cards) if play.target == "own" else cards


def puzzle_figure(names: Names, planned: PlannedPuzzle) -> Figure:
    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        view = _View(paper, names, planned, width - 2 * box.rim(paper))
        least = view.drawn(0)
        spare = (height - least.height) / (planned.puzzle.par + 3)
        air = min(spare // 0.5 * 0.5, paper.em * _MOST_AIR_EMS)
        return view.drawn(air) if air > 0 else least

    text = box.spoken(names.words, planned, _in_words(names, planned.puzzle.position))
    return Figure(sketch, text, "picture")


def _in_words(names: Names, setup: Setup) -> str:
    table, hand = setup.table, ", ".join(map(names.card, setup.supplies[0]))
    rows = {"term.goal": setup.goals[0], "table.center": table.center, "book.register": table.a}
    said = (f"{names.words(key)}: {bits(row, table.width)}." for key, row in rows.items() if row)
    return " ".join([*said, hand])


@frozen
class _View:
    paper: PageStyle
    names: Names
    planned: PlannedPuzzle
    width: float

    @property
    def _setup(self) -> Setup:
        setup: Setup = self.planned.puzzle.position
        return setup

    @property
    def _step(self) -> float:
        """Every row keeps to the columns of the cells."""
        return drawn(self.paper, Cells("0"), self.width).width

    @property
    def _beside(self) -> float:
        """The room to the left of the bits."""
        bits_width = self._step * self._setup.table.width
        return max(self.paper.em * 4, self.width - bits_width - self.paper.space("tight"))

    def drawn(self, air: float) -> Drawing:
        line = self.planned.puzzle.answers[0]
        plays = enumerate(worked(self.names, self._setup, line), 1)
        rows = [self._givens(air), *(self._play(*each, air) for each in plays), self._goal()]
        inside = flow.stack(rows, self.paper.em * 0.14 + air / 2, "right", self.width)
        return box.boxed(self.paper, self.planned, inside)

    def _givens(self, air: float) -> Drawing:
        paper, names, table, step = self.paper, self.names, self._setup.table, self._step
        rows = [
            (self._immediate_name(card), drawn(paper, Digits(names.row(card)), self.width))
            for card in filter(is_immediate, self._setup.supplies[0])
        ]
        for key, row in (("book.register", table.a), ("table.center", table.center)):
            if row:
                lamps = bit_pictures.tiles(paper, bits(row, table.width), step, step * 0.98)
                rows.append((label(names.words(key), paper.bold), lamps))
        gap = paper.space("tight")
        sums = flow.stack((flow.row(each, gap, "middle") for each in rows), 0.5 + air / 4, "right")
        if hand := self._hand(self.width - sums.width - gap):
            height = max(hand.height, sums.height)
            return flow.justified(
                [flow.placed(hand, 0, height, vertical="top"), sums], self.width, "bottom"
            )
        tags = [name_tag(paper, names, card, self.width) for card in self._operators]
        above = flow.wrapped([box.badge(paper, self.planned), *tags], self.width, gap, gap)
        return flow.stack([flow.placed(above, self.width, align="left"), sums], gap, "right")

    def _immediate_name(self, card: str) -> Drawing:
        return name_tag(self.paper, self.names, card, self._beside)

    @property
    def _operators(self) -> list[str]:
        return [card for card in self._setup.supplies[0] if not is_immediate(card)]

    def _hand(self, room: float) -> Drawing | None:
        """The number and the operators: as cards if there is room, or else by name, if at all."""
        paper, names, hair = self.paper, self.names, self.paper.space("hair")
        badge, style = box.badge(paper, self.planned), paper.type("display").sized(paper.least)

        def card(name: str) -> Drawing | None:
            width = max(paper.em * _CARD_EMS.width, text_width(names.card(name), style) + 4)
            return named_card(paper, names, name, Size(width, paper.em * _CARD_EMS.height))

        cards = [each for name in self._operators if (each := card(name))]
        tags = [name_tag(paper, names, name, self.width) for name in self._operators]
        ways = [flow.stack([badge, flow.wrapped(tags, room, hair, hair)], hair * 2)]
        if len(cards) == len(tags):
            held = flow.row(cards, hair)
            ways[:0] = [flow.row([badge, held], hair * 3), flow.stack([badge, held], hair * 2)]
        return next((each for each in ways if each.width <= room), None)

    def _play(self, number: int, play: WorkedPlay, air: float) -> Drawing:
        paper, example, step = self.paper, self.planned.number is None, self._step
        frame = frame_for(paper, paper.body_height, answers=example)
        cells = frame.piece(Cells(play.after)).at_most(step + air / 2)
        count, gap = label(f"{number}.", paper.small), paper.space("tight")
        room = self._beside - count.width - 2 * gap
        text = flow.space(room)
        if example:
            text = paragraph(play.written, paper.type("bold", "body", "answer"), room)
            changed = (n for n, digit in enumerate(play.after) if digit != play.before[n])
            marks = (paper.change_mark(Box(n * step, 0, step, cells.height)) for n in changed)
            cells = cells.with_elements(*(mark._replace(fill=None) for mark in marks))
        ruled = flow.stack([text, flow.rule(room, paper.pen._replace(width=0.6))])
        return flow.justified(
            [flow.row([count, ruled], gap, "bottom"), cells], self.width, "bottom"
        )

    def _goal(self) -> Drawing:
        paper, setup, step, gap = self.paper, self._setup, self._step, self.paper.space("tight")
        rings = bit_pictures.rings(paper, bits(setup.goals[0], setup.table.width), step, step * 0.9)
        name = label(self.names.words("term.goal"), paper.bold)
        goal = flow.row([bit_pictures.flag(paper, paper.em * 1.3), name, rings], gap, "middle")
        code = box.code(paper, self.planned, self.width)
        if code.width + gap + goal.width <= self.width:
            return flow.justified([code, goal], self.width, "bottom")
        return flow.stack([flow.placed(goal, self.width, align="right"), code])
