"""The plain rules of a single play. The solver has its own fast copy; these rules check it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from printkit.games.central_processing.cards import (
    BINARY_OPERATORS,
    IMMEDIATES,
    apply,
    mirrored,
)
from printkit.games.proof import IllegalMoveError

Player = Literal["a", "b"]
Seating = Literal["facing", "side-by-side"]
Rules = Literal["beginner", "advanced"]

PLAYERS: tuple[Player, Player] = ("a", "b")
TARGETS = ("center", "own")


def partner(player: Player) -> Player:
    return "b" if player == "a" else "a"


@dataclass(frozen=True, slots=True)
class Play:
    """One operator, played. The source is `own`, `center`, an immediate, or None with NOT."""

    player: Player
    operator: str
    source: str | None
    target: str

    def __post_init__(self) -> None:
        if self.operator == "not":
            legal = self.source is None
        else:
            legal = self.operator in BINARY_OPERATORS and self.source != self.target
            legal = legal and (self.source in TARGETS or self.source in IMMEDIATES)
        if not legal or self.target not in TARGETS or self.player not in PLAYERS:
            raise IllegalMoveError(f"'{self}' is not a legal play")

    @classmethod
    def parse(cls, text: str) -> "Play":
        """Read `b: xor red7 own` or `a: not center`."""
        match text.replace(":", " ").split():
            case [("a" | "b") as player, operator, target]:
                return cls("a" if player == "a" else "b", operator, None, target)
            case [("a" | "b") as player, operator, source, target]:
                return cls("a" if player == "a" else "b", operator, source, target)
        raise IllegalMoveError(f"'{text}' is not a play")

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards that this play uses up."""
        return (self.operator, self.source) if self.source in IMMEDIATES else (self.operator,)

    @property
    def action(self) -> str:
        """The play without its player, as a turn lists it."""
        return " ".join(word for word in (self.operator, self.source, self.target) if word)

    def __str__(self) -> str:
        return f"{self.player}: {self.action}"


def plays_from(player: Player, hand: Collection[str]) -> Iterator[Play]:
    """Every distinct play that a hand allows."""
    immediates = [card for card in IMMEDIATES if card in hand]
    for target, other in (TARGETS, TARGETS[::-1]):
        for operator in BINARY_OPERATORS:
            if operator in hand:
                for source in (other, *immediates):
                    yield Play(player, operator, source, target)
        if "not" in hand:
            yield Play(player, "not", None, target)


@dataclass(frozen=True, slots=True)
class Table:
    """The three registers. `center` and `a` are as A reads them; `b` is as B reads it."""

    center: int
    a: int
    b: int
    seating: Seating = "facing"

    def seen_by(self, player: Player, row: int) -> int:
        """A shared row as a player reads it, given A's reading, or the other way about."""
        return mirrored(row) if player == "b" and self.seating == "facing" else row

    def read(self, player: Player, name: str) -> int:
        """The center, the player's own register or an immediate, as that player reads it."""
        if name == "center":
            return self.seen_by(player, self.center)
        if name == "own":
            return self.a if player == "a" else self.b
        return IMMEDIATES[name]

    def after(self, play: Play) -> "Table":
        source = self.read(play.player, play.source) if play.source else 0
        result = apply(play.operator, self.read(play.player, play.target), source)
        if play.target == "center":
            return replace(self, center=self.seen_by(play.player, result))
        return replace(self, a=result) if play.player == "a" else replace(self, b=result)

    def goals_left(self, goals: tuple[int, ...]) -> tuple[int, ...]:
        """The goals still to reach, judged at the start and after each play: one at a time."""
        return goals[1:] if goals and goals[0] == self.center else goals
