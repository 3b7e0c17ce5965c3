"""One page for the grown-up: the rules at one level, and what each play takes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import fitted, label, text_width
from printkit.editions.big_small_same.paper.die import ordinary_die
from printkit.editions.big_small_same.paper.lesson import reminders
from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.editions.big_small_same.paper.pieces import Pieces
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS, reaches
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.big_small_same.turns import STALL_LIMIT, Rules
from printkit.language.catalogue import sentences
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_TO_SAY = ("less", "greater", "equal")
_IN_A_PACK = {"greater": 13, "less": 13, "equal": 13, "not": 13, "wild": 2}
"""How many of each operation card a suit, or the jokers, can stand for."""
_SUITS = 4


@dataclass(frozen=True)
class Reference:
    paper: PageStyle
    names: Names
    rules: Rules
    supply: Sequence[str]
    """The operation cards, or the faces of the die, that plays are made from."""
    with_die: bool

    def _say(self, key: str, **values: object) -> str:
        highest = self.rules.deck.highest
        terms = self.names.lesson_terms() | values
        return self.paper.words(f"reference.{key}", highest=highest, **terms)

    def blocks(self) -> Iterator[Drawing]:
        paper, words, rules = self.paper, self.paper.words, self.rules
        level = rules.deck.level
        die = level == "die"
        yield paper.banner(words("game.title"))
        yield paper.text(self._say("aim", level=words(f"level.{level}.name")))
        setting_up = ["piles", *["sets"] * reaches(level, "sets"), "die" if die else "hands"]
        turn = ["roll" if die else "choose", "take", "refill" if die else "draw"]
        turn.append("swap" if rules.swap and not die else "pass")
        ending = [rules.win, "alone", "stall"]
        count, width = paper.columns(2, 20)
        start = self._section("setup", setting_up, width)
        middle, end = self._section("turn", turn, width), self._section("ending", ending, width)
        if count == 2:
            columns = flow.stack(start + end, paper.em), flow.stack(middle, paper.em)
            yield flow.row(columns, paper.gutter)
        else:
            yield from start + middle + end
        yield from self._plays()
        yield from self._arithmetic()
        yield from self._ordinary()
        yield paper.note(words("game.credits"))

    def _section(self, section: str, keys: Sequence[str], width: float) -> list[Drawing]:
        paper, sets = self.paper, self.rules.deck.sets
        texts = [self._say(f"{section}.{key}", count=sets, limit=STALL_LIMIT) for key in keys]
        if section == "ending":
            blocks = [paper.text(text, width) for text in texts]
        else:
            blocks = paper.steps(texts, width)
        if section == "turn":
            blocks.append(paper.panel(paper.text(self._aloud(), width - 2 * paper.padding)))
        return paper.section(self._say(f"{section}.title"), *blocks, width=width)

    def _aloud(self) -> str:
        # One of the deck's own plays: the first of these that it has.
        test, held = self._test, [*(each for each in _TO_SAY if each in self.supply), "less"]
        play = Play((held[0],))
        showing = test - 2, test - (held[0] != "equal"), test + 1
        taken = [value for value in showing if play.takes(value, test)]
        return self._say(
            "aloud",
            test=test,
            showing=self.names.numbers(showing),
            condition=self.names.say(play, test),
            taken=self.names.numbers(taken),
        )

    @property
    def _test(self) -> int:
        return self.rules.deck.highest // 2 + 1

    @property
    def _members(self) -> tuple[int, int]:
        return 2, self.rules.deck.highest

    @cached_property
    def _legal(self) -> list[Play]:
        """Every condition that this deck can make. One set stands for them all."""
        plays = plays_from(self.supply, self.rules.deck.level)
        signs = dict.fromkeys(play.signs for play in plays if play.signs[-1] not in SETS[1:])
        return list(map(Play, signs))

    def _strip(self, play: Play, test: int, width: float) -> Drawing:
        """Every number, with those that the play takes picked out."""
        paper, values = self.paper, self.rules.deck.values
        step, height = (
            width / len(values),
            paper.em * (1.25 if play.signs[0] in ARITHMETIC else 1.4),
        )
        color, scale = self.names.color(play.signs[-1]), min(0.95, step / paper.em * 0.62)
        elements: list[Element] = []
        for value in values:
            box = Box((value - 1) * step, 0, step, height).inset(0.6, 0)
            taken = play.takes(value, test, {SETS[0]: self._members})
            style = paper.style("bold", scale).colored(color.readable_on())
            if taken:
                elements.append(Path(rectangle(box, paper.radius * 0.7), color))
            style = style if taken else paper.style("text", scale, "muted")
            elements += fitted(str(value), style, box.inset(-paper.em))
        return Drawing.of((width, height), elements)

    def _plays(self) -> list[Drawing]:
        paper, names, level = self.paper, self.names, self.rules.deck.level
        plays = [play for play in self._legal if play.signs[0] not in ARITHMETIC]
        pieces, wide = Pieces(paper, names), paper.width > paper.em * 40
        chips = [pieces.chips(play) for play in plays]
        if not reaches(level, "tandem"):
            size = Size(paper.em * 4.6, paper.em * 2.7)
            pictures = (pieces.picture(play.signs[0], size) for play in plays)
            chips = [
                flow.row(pair, paper.em, "middle") for pair in zip(pictures, chips, strict=True)
            ]
        first = max((chip.width for chip in chips), default=0) + paper.em
        strip = paper.width * 0.45 if wide else paper.width - first
        rows: list[list[str | Drawing]] = []
        for play, chip in zip(plays, chips, strict=True):
            said, taken = names.say(play, self._test), self._strip(play, self._test, strip)
            rows.append(
                [chip, said, taken]
                if wide
                else [chip, flow.stack([paper.text(said, strip), taken])]
            )
        widths = [first, paper.width - first - strip, strip] if wide else [first, strip]
        headings = [self._say(f"plays.{key}") for key in ("say", "takes")] if wide else []
        table = paper.table(headings and ["", *headings], rows, widths)
        signs, members = (
            {sign for play in plays for sign in play.signs},
            names.numbers(self._members),
        )
        about = [
            self._say("plays.how", test=self._test),
            self._say("plays.one") if level == "basic" else "",
            self._say("plays.tandem") if reaches(level, "tandem") else "",
            self._say("plays.not") if "not" in signs else "",
            paper.words("reminder.wild") if "wild" in self.supply else "",
            self._say("plays.sets", members=members) if SETS[0] in signs else "",
        ]
        body = [flow.stack(table)] if wide else table
        return paper.section(self._say("plays.title"), paper.text(sentences(*about)), *body)

    def _arithmetic(self) -> list[Drawing]:
        paper, test = self.paper, self._test * 2 // 3
        plays = [play for play in self._legal if play.signs[0] in ARITHMETIC]
        if not plays:
            return []
        pieces = Pieces(paper, self.names)
        count = len(COMPARISONS) if paper.width > paper.least * 65 else 1
        width = flow.columns(paper.width, count, paper.gutter)
        chips = [pieces.chips(play) for play in plays]
        first = max(chip.width for chip in chips) + paper.em * 0.3
        cells = [
            flow.table_row(
                [chip, self._strip(play, test, width - first)], [first, width - first], 1
            )
            for chip, play in zip(chips, plays, strict=True)
        ]
        rows = paper.abreast(cells, count)
        body = [flow.stack(rows[n : n + 6]) for n in range(0, len(rows), 6)]
        remainders = [play for play in plays if play.signs[0] == "mod2"]
        how = self._say("arithmetic.how", test=test)
        about = paper.text(sentences(how, *reminders(remainders, self.names)))
        return paper.section(self._say("arithmetic.title"), about, *body)

    def _ordinary(self) -> list[Drawing]:
        paper = self.paper
        lead = paper.words("die.ordinary")
        key = [label(lead, paper.body)] if text_width(lead, paper.body) < paper.width else []
        die = flow.wrapped([*key, *ordinary_die(paper, self.names)], paper.width, paper.em, 0)
        blocks = [paper.text(sentences(*self._from_packs())), *[die] * self.with_die]
        return paper.section(self._say("ordinary.title"), *blocks)

    def _from_packs(self) -> Iterator[str]:
        """How to make this very deck: from ordinary ones as far as they go, and then of paper."""
        deck = self.rules.deck
        counts, copies = Counter(deck.operations), len(deck.numbers) // deck.highest
        yield self._say("ordinary.numbers" if copies == _SUITS else "ordinary.copies", count=copies)
        packed = [card for card, most in _IN_A_PACK.items() if 0 < counts[card] <= most]
        suits = [
            self._say(f"ordinary.suit.{card}", count=counts[card], card=SIGNS[card])
            for card in packed
        ]
        if suits:
            yield self._say("ordinary.basic", cards=self.paper.words.listed(suits))
        if len(packed) < len(counts) or deck.set_names:
            yield self._say("ordinary.sets")
