"""The plain rules of a single play. The solver has its own fast copy; these rules check it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    WIDTH,
    WITH_A_SOURCE,
    apply,
    immediate_value,
    is_immediate,
    is_own_immediate,
    mirrored,
    suits,
)
from printkit.games.proof import IllegalMoveError

Player = Literal["a", "b", "c", "d"]
Seating = Literal["facing", "side-by-side"]
Rules = Literal["beginner", "advanced"]

SEATS: tuple[Player, ...] = ("a", "b", "c", "d")
"""In the order of play. Facing, C sits beside A, and D beside B."""
TARGETS = ("center", "own")


def sits_across(player: Player, seating: Seating) -> bool:
    """Whether a player reads the shared rows the other way from A."""
    return seating == "facing" and player in ("b", "d")


def sides(players: Sequence[Player], seating: Seating) -> tuple[list[Player], list[Player]]:
    """Those who read as A does, and those who sit across from them."""
    far = [player for player in players if sits_across(player, seating)]
    return [player for player in players if player not in far], far


@dataclass(frozen=True, slots=True)
class Play:
    """One operator, played. The source is `own`, `center`, an immediate, or None if it has none."""

    player: Player
    operator: str
    source: str | None
    target: str

    def __post_init__(self) -> None:
        if self.operator in WITH_A_SOURCE:
            legal = self.source != self.target
            legal = legal and (self.source in TARGETS or is_immediate(self.source))
        else:
            legal = self.operator in EVERY_OPERATOR and self.source is None
        if not legal or self.target not in TARGETS or self.player not in SEATS:
            raise IllegalMoveError(f"'{self}' is not a legal play")

    @classmethod
    def parse(cls, text: str) -> "Play":
        """Read `b: xor red7 own` or `a: not center`."""
        match text.replace(":", " ").split():
            case [("a" | "b" | "c" | "d") as seat, operator, *source, target] if len(source) < 2:
                player = next(each for each in SEATS if each == seat)
                return cls(player, operator, source[0] if source else None, target)
        raise IllegalMoveError(f"'{text}' is not a play")

    @property
    def immediate(self) -> str | None:
        return None if self.source in TARGETS else self.source

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards that this play uses up."""
        return (self.operator, self.immediate) if self.immediate else (self.operator,)

    @property
    def action(self) -> str:
        """The play without its player, as a turn lists it."""
        return " ".join(word for word in (self.operator, self.source, self.target) if word)

    def __str__(self) -> str:
        return f"{self.player}: {self.action}"


def plays_from(player: Player, hand: Collection[str]) -> Iterator[Play]:
    """Every distinct play that a hand allows. Their order decides which solution a key prints."""
    held = {*hand}
    immediates = sorted(filter(is_immediate, held), key=lambda card: (is_own_immediate(card), card))
    for target, other in (TARGETS, TARGETS[::-1]):
        for operator in filter(held.__contains__, EVERY_OPERATOR):
            for source in (other, *immediates) if operator in WITH_A_SOURCE else (None,):
                yield Play(player, operator, source, target)


@dataclass(frozen=True, slots=True)
class Table:
    """The registers: `center` as A reads it, and each other as its owner does.

    An empty seat's is None.
    """

    center: int
    a: int
    b: int | None
    seating: Seating = "facing"
    c: int | None = None
    d: int | None = None
    width: int = WIDTH

    @classmethod
    def of(
        cls, center: int, registers: Sequence[int], seating: Seating = "facing", width: int = WIDTH
    ) -> "Table":
        """A table with one player for each register."""
        if not 1 <= len(registers) <= len(SEATS):
            raise ValueError(f"a table has 1 to {len(SEATS)} players")
        b, c, d = (*registers[1:], None, None, None)[:3]
        return cls(center, registers[0], b, seating, c, d, width)

    @property
    def registers(self) -> tuple[int, ...]:
        """The players' own, A's first."""
        return tuple(row for row in (self.a, self.b, self.c, self.d) if row is not None)

    @property
    def players(self) -> tuple[Player, ...]:
        return SEATS[: len(self.registers)]

    @property
    def facing(self) -> bool:
        """Whether anyone reads the shared rows the other way from A."""
        return self.seating == "facing" and self.b is not None

    def next_after(self, player: Player) -> Player:
        return SEATS[(SEATS.index(player) + 1) % len(self.registers)]

    def seen_by(self, player: Player, row: int) -> int:
        """A shared row as a player reads it, given A's reading, or the other way about."""
        return mirrored(row, self.width) if sits_across(player, self.seating) else row

    def read(self, player: Player, name: str) -> int:
        """The center, the player's own register or an immediate, as that player reads it."""
        own: int | None = getattr(self, player)
        if own is None:
            raise IllegalMoveError(f"there is no player {player.upper()} at this table")
        if name == "center":
            return self.seen_by(player, self.center)
        if name == "own":
            return own
        if not suits(name, self.width):
            raise IllegalMoveError(f"there is no {name} in a game of {self.width} bits")
        return immediate_value(name, self.width)

    def after(self, play: Play) -> "Table":
        source = self.read(play.player, play.source) if play.source else 0
        result = apply(play.operator, self.read(play.player, play.target), source, self.width)
        if play.target == "center":
            return replace(self, center=self.seen_by(play.player, result))
        registers = list(self.registers)
        registers[SEATS.index(play.player)] = result
        return Table.of(self.center, registers, self.seating, self.width)

    def goals_left(self, goals: tuple[int, ...]) -> tuple[int, ...]:
        """The goals still to reach, judged at the start and after each play: one at a time."""
        return goals[1:] if goals and goals[0] == self.center else goals
