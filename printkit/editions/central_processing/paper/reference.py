"""One sheet that is enough to learn the game: how to play in front, and what to look up behind."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from printkit.content.blocks import Heading, Item, Paragraph
from printkit.content.groups import Columns, PageBreak, Panel, Section, Stack, Step, steps
from printkit.editions.central_processing.paper import lookups, rule_pictures
from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.paper.table_view import Position
from printkit.frozen import frozen
from printkit.games.central_processing.cards import (
    HAND_SIZE,
    HOUSE_OPERATORS,
    OPERATORS,
    SHIFTS,
    WIDTH,
    WITH_A_SOURCE,
    Deck,
)
from printkit.games.central_processing.plays import SEATS, Play, Rules, Seating, Table
from printkit.games.central_processing.setups import Deal, ProvedSetup, replay
from printkit.language.catalogue import sentences

_WITH_SHEET = {"hands": ("copy", "pick", "pile"), "shuffled": ("copy", "deal")}
_WITHOUT_SHEET = ("rows", "goal", "toss", "deal")
_ENDING = ("ending.win", "ending.lose", "ending.more")
_PLAYS_SHOWN = 2
_ANY_ROWS = 0b10000110, 0b11010111, 0b01000110, 0b10101100, 0b01110010, 0b10011001


@frozen
class Reference:
    names: Names
    deck: Deck
    rules: Rules
    seating: Seating
    deal: Deal
    players: int
    example: ProvedSetup | None

    def items(self) -> Sequence[Item]:
        names, deck = self.names, self.deck
        return [
            Heading(names.words("game.title"), 1),
            self._aim(),
            rule_pictures.laid_out(names, self._position, self._hand),
            self._setting_up(),
            self._turn(self._strip()),
            PageBreak(forced=False),
            self._ending(),
            lookups.operators(names, deck),
            lookups.immediates(names, deck),
            *self._other_ways(),
            Paragraph(names.words("game.credits"), "fine"),
        ]

    def on_one_page(self) -> Sequence[Sequence[Item]]:
        """Only this kit's rules and seats: with a play on the pictured table, and without it."""
        names, words = self.names, self.names.words
        setting_up = [self._say(f"setup.{key}") for key in _WITH_SHEET[self.deal]]
        facing = self._say("seats.facing_short") if self.seating == "facing" else ""
        return [
            [
                Heading(words("game.title"), 1),
                self._aim(),
                rule_pictures.laid_out(names, self._position, self._hand),
                self._section(
                    "setup.title",
                    Stack([steps(setting_up), sentences(self._then(), facing)], "hair"),
                ),
                self._turn(operators),
                self._ending(),
                self._playing_cards() if names.standard else "",
                Paragraph(words("game.credits"), "fine"),
            ]
            for operators in (self._rules_and_a_play(), lookups.operator_rules(names, self.deck))
        ]

    def _rules_and_a_play(self) -> Item:
        names, title = self.names, Heading(self._say("operators"), 3)
        rules = Stack([title, lookups.operator_rules(names, self.deck, 1)], "hair")
        if self.example is None:
            return rules
        play = self._first_turn[0]
        said = Heading(f"{names.words('sheet.example')} · {self._play(play)}", 3)
        picture = rule_pictures.one_play(names, play, self.example.setup.table)
        return Columns([rules, Stack([said, picture], "hair")])

    def reminders(self) -> Sequence[Sequence[Item]]:
        """For the mat, from the most to none."""
        tables = lookups.operators(self.names, self.deck).items
        rules = lookups.operator_rules(self.names, self.deck)
        plays = Stack([self._say("plays.short"), self._legal_plays()], "hair")
        turn = Stack([Heading(self._say("turn.title"), 3), self._actions(), plays], "hair")
        ways = [[*tables, turn], [*tables, plays], tables]
        if house := [card for card in self.deck.operators if card in HOUSE_OPERATORS]:
            # No textbook has their tables. If the mat leaves no room, it gets a page of its own.
            only = Deck.of(dict.fromkeys(OPERATORS, 0) | dict.fromkeys(house, 1))
            return [*ways, lookups.operators(self.names, only).items]
        return [*ways, [rules, plays], [rules], []]

    def _other_ways(self) -> list[Item]:
        """Four sections in pairs or, of three, the two short ones in one column."""
        seats, rules, cards = self._seats(), self._other_rules(), self._playing_cards()
        pairs = [[seats, rules], [self._without_sheet(), cards]]
        if self.players == 1:
            pairs = [[self._without_sheet(), Stack([rules, cards], "apart")]]
        elif not cards:
            pairs = [[seats, Stack([rules, self._without_sheet()], "apart")]]
        return [Columns(pair, gap="apart") for pair in pairs]

    def _playing_cards(self) -> Item:
        return lookups.playing_cards(self.names, self.deck) if self.players <= 2 else ""

    def _actions(self) -> str:
        return sentences(self._say("turn.how"), self._say(f"turn.{self.rules}"))

    def _aim(self) -> str:
        sides = self.names.words("setup.face_up") if self.names.standard else self._say("sides")
        return sentences(self._say("aim"), sides)

    def _ending(self) -> Section:
        return self._section("ending.title", sentences(*map(self._say, _ENDING)))

    def _say(self, key: str, **values: object) -> str:
        return self.names.reference(key, cards=len(self.deck.cards), **values)

    def _section(self, title: str, *items: Item) -> Section:
        return Section(Heading(self._say(title)), items)

    @cached_property
    def _first_turn(self) -> list[Play]:
        plays = self.example.solution if self.example else ()
        return list(takewhile(lambda play: play.player == plays[0].player, plays))[:_PLAYS_SHOWN]

    @cached_property
    def _position(self) -> Position:
        """The example's start, from the seat of the player whose turn is shown."""
        if self.example is None:
            width = self.deck.width
            goal, center, *rows = (row >> WIDTH - width for row in _ANY_ROWS)
            return Position([goal], Table.of(center, rows[: self.players], self.seating, width))
        setup = self.example.setup
        return Position(setup.goals[:1], setup.table, seat=self._first_turn[0].player)

    @cached_property
    def _hand(self) -> Sequence[str]:
        """With the first operator to be played on top."""
        if self.example is None or not self.example.setup.hands:
            return self.deck.cards[:HAND_SIZE]
        play = self._first_turn[0]
        hand = self.example.setup.hands[SEATS.index(play.player)]
        return sorted(hand, key=lambda card: card == play.operator)

    def _setting_up(self) -> Section:
        keys, cells = _WITH_SHEET[self.deal], []
        for number, key in enumerate(keys, 1):
            text = self._say(f"setup.{key}")
            picture = rule_pictures.setting_up(self.names, key, self._position, self._hand)
            cells.append(Stack([picture, Step(number, [text])], keep=True))
        return self._section("setup.title", Columns(cells, len(keys), 12), self._then())

    def _then(self) -> str:
        return self._say(
            "setup.then", **rules_and_seats(self.names.words, self.rules, self.seating)
        )

    def _turn(self, last: Item) -> Section:
        making = Stack([self._say("plays.how"), self._legal_plays()], "hair", keep=True)
        return self._section("turn.title", making, self._actions(), last)

    def _legal_plays(self) -> Item:
        say, operators = self._say, self.deck.operators
        pairs = [("own", "center"), ("center", "own")] if {*operators} & {*WITH_A_SOURCE} else []
        pairs += [("immediate", "either")] if pairs and self.deck.immediates else []
        ways = [
            say("plays.way", source=say(f"plays.{source}"), target=say(f"plays.{target}"))
            for source, target in pairs
        ]
        if {*operators} & {*SHIFTS}:
            alone = [self.names.card(each) for each in operators if each not in WITH_A_SOURCE]
            listed = self.names.words.listed(alone, "or")
            ways.append(say("plays.sourceless", operators=listed, target=say("plays.either")))
        elif "not" in operators:
            ways.append(say("plays.alone", target=say("plays.either")))
        return Columns([Step(None, [way]) for way in ways], gap="hair")

    def _strip(self) -> Item:
        """One turn of the example, a panel a play, and then its draw."""
        if self.example is None:
            return ""
        names, setup, plays = self.names, self.example.setup, self._first_turn
        panels = []
        tables = zip(plays, (setup.table, *replay(setup, self.example.solution)), strict=False)
        for number, (play, table) in enumerate(tables, 1):
            rule = names.words(f"card.rule.{play.operator}")
            picture = rule_pictures.one_play(names, play, table)
            panels.append(
                Panel(
                    [
                        Step(number, [Paragraph(self._play(play), "strong")]),
                        picture,
                        Paragraph(rule, align="center"),
                    ]
                )
            )
        last = Step(len(plays) + 1, [self._after(self.example.solution[len(plays) :])])
        return Stack(
            [Heading(self._say("example.title"), 3), Columns(panels, ems=20), last], keep=True
        )

    def _after(self, rest: Sequence[Play]) -> str:
        """The draw, and how the partner wins if one more play of theirs will do it."""
        names, plays = self.names, self._first_turn
        played = [names.card(card) for play in plays for card in play.cards]
        draw = self._say("example.draw", count=len(played), played=names.words.listed(played))
        if len(rest) != 1 or rest[0].player == plays[0].player:
            return draw
        needed = names.words.listed([names.card(card) for card in rest[0].cards])
        return sentences(draw, self._say("example.win", played=needed))

    def _play(self, play: Play) -> str:
        names, words = self.names, self.names.words
        values = {
            "operator": names.card(play.operator),
            "target": words(f"question.register.{play.target}"),
        }
        if play.source is None:
            return words("question.without_source", **values)
        own = not play.immediate
        source = words(f"question.register.{play.source}") if own else names.card(play.source)
        said = words("question.with_source", source=source, **values)
        return said[0].upper() + said[1:] if own and said.startswith(source) else said

    def _seats(self) -> Item:
        if self.players == 1:
            return ""
        row = "11".ljust(self.deck.width, "0")
        facing = self._say("seats.facing", a=row, b=row[::-1])
        alike = self._say("seats.side_by_side")
        return self._section(
            "seats.title", sentences(alike, facing), rule_pictures.both_seats(row, facing)
        )

    def _other_rules(self) -> Section:
        other = "advanced" if self.rules == "beginner" else "beginner"
        return self._section("turn.other", self._say(f"turn.{other}"))

    def _without_sheet(self) -> Section:
        texts = (self._say(f"setup.{key}") for key in _WITHOUT_SHEET)
        return self._section("setup.without_sheet", steps(texts))
