"""One sheet that is enough to learn the game and play it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from printkit.drawing.art import digits
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.central_processing.paper.faces import hand_face
from printkit.editions.central_processing.paper.names import SYMBOLS, Names, rules_and_seats
from printkit.editions.central_processing.paper.solution_view import solution_rows
from printkit.editions.central_processing.paper.table_view import bit_tile
from printkit.games.central_processing.cards import (
    BLACK,
    IMMEDIATES,
    OPERATORS,
    RED,
    STANDARD_DECK,
    Deck,
    bits,
    colour_and_bit,
    mirrored,
)
from printkit.games.central_processing.plays import Rules, Seating
from printkit.games.central_processing.setups import Deal, ProvedSetup
from printkit.language.catalogue import sentences
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.reading.lengths import Size

_TOSSED = {"without_sheet": ("rows", "goal", "toss", "deal")}
_WAYS_TO_START = {
    "hands": {"with_sheet": ("copy", "pick", "pile"), **_TOSSED},
    "shuffled": {"with_sheet": ("copy", "deal"), **_TOSSED},
}


@dataclass(frozen=True)
class Reference:
    paper: PageStyle
    names: Names
    deck: Deck
    rules: Rules
    seating: Seating
    deal: Deal
    example: ProvedSetup | None

    def blocks(self) -> Iterator[Drawing]:
        paper = self.paper
        yield paper.banner(paper.words("game.title"))
        yield paper.text(self._say("aim"))
        yield from self._setting_up()
        yield from self._operators()
        yield from self._plays()
        yield from self._immediates()
        yield from self._turn()
        yield from self._seats_and_ending()
        yield from self._example()
        yield from self._playing_cards()
        yield paper.note(paper.words("game.credits"))

    def _say(self, key: str, **values: object) -> str:
        return self.paper.words(f"reference.{key}", **self.names.operators(), **values)

    def _held(self, cards: Iterable[str]) -> list[str]:
        return [card for card in cards if self.deck.counts[card]]

    def _setting_up(self) -> list[Drawing]:
        """Two ways to start, each whole in a panel of its own, so that nobody follows both."""
        paper = self.paper
        count, width = paper.columns(2, 20)
        inner, ways = width - 2 * paper.padding, []
        for title, steps in _WAYS_TO_START[self.deal].items():
            texts = (self._say(f"setup.{step}", cards=len(self.deck.cards)) for step in steps)
            heading = paragraph(
                self._say(f"setup.{title}"), paper.style("bold", 1, "heading"), inner
            )
            ways.append(flow.stack([heading, *paper.steps(texts, inner)], paper.em * 0.3))
        then = self._say("setup.then", **rules_and_seats(paper.words, self.rules, self.seating))
        return paper.section(self._say("setup.title"), *self._panels(ways, count), paper.text(then))

    def _panels(self, blocks: Sequence[Drawing], count: int) -> list[Drawing]:
        """So many abreast, and then equally tall."""
        tallest = max(block.height for block in blocks) * (count > 1)
        panels = [
            self.paper.panel(flow.placed(each, 0, tallest, vertical="top")) for each in blocks
        ]
        return self.paper.abreast(panels, count)

    def _operators(self) -> list[Drawing]:
        paper, em = self.paper, self.paper.em
        if not (operators := self.deck.operators):
            return []
        count = max(len(operators), 3) if paper.width > em * 42 else 2
        gap = em * 0.7
        width = flow.columns(paper.width, count, gap) - 2 * paper.padding
        bodies = []
        for operator in operators:
            values = hand_face(operator, self.names, self.deck).values
            color = self.names.color(operator)
            look = digits.Look(
                paper.mono_bold.sized(paper.least),
                paper.small.sized(paper.least),
                color,
                WHITE,
                paper.hairline,
                paper.radius,
            )
            box = Box(0, 0, width, max(em * 6.6, paper.least * 7))
            table = Drawing.of(
                box[2:], digits.table(values["table"], values["headings"], box, look)
            )
            name = f"{self.names.card(operator)}  {SYMBOLS[operator]}"
            head = (
                paper.tag(name, color, width)
                if text_width(name, paper.bold) + em < width
                else paper.text(name, width)
            )
            bodies.append(
                flow.stack([head, table, paper.text(values["rule"], width, "center")], em * 0.4)
            )
        tallest = max(body.height for body in bodies)
        panels = [
            paper.panel(
                flow.placed(body, height=tallest, vertical="top"), self.names.color(operator)
            )
            for body, operator in zip(bodies, operators, strict=True)
        ]
        rows = [flow.row(panels[n : n + count], gap) for n in range(0, len(panels), count)]
        return paper.section(self._say("operators"), *rows)

    def _plays(self) -> list[Drawing]:
        paper, say = self.paper, self._say
        headings = [paper.words("term.operator"), say("plays.source"), say("plays.target")]
        labels = [self.names.label(each) for each in self.deck.operators if each != "not"]
        binary = say("plays.binary", operators=paper.words.listed(labels, "or"))
        plays = [("own", "center"), ("center", "own")] if labels else []
        plays += [("immediate", "either")] if labels and self._held(IMMEDIATES) else []
        rows = [
            [binary, say(f"plays.{source}"), say(f"plays.{target}")] for source, target in plays
        ]
        if "not" in self.deck.operators:
            rows.append([self.names.label("not"), say("plays.none"), say("plays.either")])
        table = paper.table(headings, rows, [paper.width * share for share in (0.26, 0.36, 0.38)])
        return paper.section(say("plays.title"), paper.text(say("plays.how")), flow.stack(table))

    def _immediates(self) -> list[Drawing]:
        paper = self.paper
        count, width = paper.columns(4, 11.3)
        count = 4 if count == 4 else min(count, 2)
        width = flow.columns(paper.width, count, paper.gutter)
        if not (cards := self._held(IMMEDIATES)):
            return []
        down = math.ceil(len(cards) / count)
        columns = [
            flow.stack(
                [self._immediate(card, width) for card in cards[n : n + down]], paper.em * 0.2
            )
            for n in range(0, len(cards), down)
        ]
        return paper.section(
            self._say("immediates.title"),
            paper.text(self._say("immediates.how")),
            flow.row(columns, paper.gutter),
        )

    def _immediate(self, card: str, width: float) -> Drawing:
        paper, color = self.paper, self.names.color(card)
        look = digits.Look(
            paper.mono.sized(paper.least), paper.small, color, None, None, paper.radius / 2
        )
        style = paper.bold.colored(color.darkened())
        widest = max(text_width(self.names.card(each), style) for each in IMMEDIATES)
        name = paragraph(self.names.card(card), style, min(widest + paper.em * 0.3, width / 2))
        box = Box(0, 0, min(width - name.width, paper.em * 12), paper.em * 1.5)
        row = digits.bit_row(bits(IMMEDIATES[card]), int(card[-1]), box, look, numbers=False)
        return flow.placed(
            flow.row([name, Drawing.of(box[2:], row)], align="middle"), width, align="left"
        )

    def _turn(self) -> list[Drawing]:
        paper = self.paper
        count, width = paper.columns(2, 20)
        texts = [
            paper.text(self._say(f"turn.{rules}"), width - 2 * paper.padding)
            for rules in ("beginner", "advanced")
        ]
        return paper.section(
            self._say("turn.title"),
            paper.text(self._say("turn.how")),
            *self._panels(texts, count),
        )

    def _seats_and_ending(self) -> list[Drawing]:
        paper, say = self.paper, self._say
        count, width = paper.columns(2, 20)
        row = IMMEDIATES["black1"] | IMMEDIATES["black3"]
        facing = say("seats.facing", a=bits(row), b=bits(mirrored(row)))
        seats = [
            paper.text(facing, width),
            self._both_ways(row, width),
            paper.text(say("seats.side_by_side"), width),
        ]
        ending = [paper.text(say(f"ending.{part}"), width) for part in ("win", "lose", "more")]
        sections = [
            paper.section(say("seats.title"), *seats, width=width),
            paper.section(say("ending.title"), *ending, width=width),
        ]
        if count == 1:
            return [*sections[0], *sections[1]]
        return paper.abreast([flow.stack(section, paper.em * 0.45) for section in sections], 2)

    def _both_ways(self, row: int, width: float) -> Drawing:
        """One row of bits, numbered from each side of the table."""
        paper = self.paper
        step = min(width / 10, paper.em * 1.9)
        size = Size(step * 0.86, step * 0.86)
        tiles = [flow.placed(bit_tile(paper, digit, size), step) for digit in bits(row)]

        def numbers(player: str) -> Drawing:
            cells = [
                paragraph(str(n), paper.small, step, "center") for n in range(len(tiles), 0, -1)
            ]
            return flow.row(
                [flow.placed(label(player, paper.bold), step), *cells, flow.space(step)],
                align="middle",
            )

        diagram = flow.stack(
            [numbers("B").turned(180), flow.row(tiles), numbers("A")], align="center"
        )
        return flow.placed(diagram, width)

    def _example(self) -> list[Drawing]:
        paper, names, example = self.paper, self.names, self.example
        if example is None:
            return []
        hands = [
            paper.words.listed([names.card(card) for card in hand])
            for hand in example.setup.hands or ()
        ]
        seats = paper.words(f"setup.seats.{example.setup.table.seating.replace('-', '_')}")
        intro = self._say("example.hands", seats=seats, a=hands[0], b=hands[1], par=example.par)
        rows = solution_rows(paper, names, example.setup, example.solution, paper.width)
        return paper.section(self._say("example.title"), paper.text(intro), flow.stack(rows))

    def _playing_cards(self) -> list[Drawing]:
        """Where one ordinary deck can stand in for this one."""
        paper, names, deck = self.paper, replace(self.names, standard=False), self.deck
        if not STANDARD_DECK.holds(deck.cards):
            return []
        count, width = paper.columns(2, 20)
        ranks = {f"rank_{operator}": names.playing_card(operator) for operator in OPERATORS}
        colours = {colour: names.label(colour) for colour in ("black", "red")}
        operators = [
            self._say(
                "standard.operator",
                count=deck.counts[each],
                rank=names.playing_card(each),
                card=names.label(each),
            )
            for each in deck.operators
        ]
        listed = paper.words.listed(operators)
        hands = [
            self._say("standard.hands", cards=len(deck.cards), operators=listed, **ranks, **colours)
        ]
        for (colour, name), cards in zip(colours.items(), (BLACK, RED), strict=True):
            if held := [colour_and_bit(card)[1] for card in self._held(cards)]:
                spans = {"ranks": self._spans(held, names.rank), "bits": self._spans(held, str)}
                hands.append(self._say(f"standard.{colour}", colour=name, **spans))
        texts = [
            paper.text(text, width) for text in (self._say("standard.bits"), sentences(*hands))
        ]
        return paper.section(self._say("standard.title"), *paper.abreast(texts, count))

    def _spans(self, numbers: Sequence[int], name: Callable[[int], str]) -> str:
        """`1–3, 5 and 8`."""
        runs = (
            [n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])
        )
        return self.paper.words.listed(
            ["–".join(map(name, sorted({run[0], run[-1]}))) for run in runs]
        )
