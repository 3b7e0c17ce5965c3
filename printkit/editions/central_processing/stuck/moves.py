"""A move as someone wrote it, or why it cannot be made.

No play is out of turn: a turn may hold several, and a player may discard, push or pass instead.
"""

import re
from collections import Counter
from collections.abc import Sequence

from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.stuck.words import INTO, REGISTERS, WITH, Reader
from printkit.editions.stuck.query import last_held
from printkit.frozen import frozen
from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    HAND_SIZE,
    WITH_A_SOURCE,
    is_immediate,
)
from printkit.games.central_processing.midgame import HandChange, Midgame, Move
from printkit.games.central_processing.plays import SEATS, Play, Player
from printkit.typed import plainly

EXAMPLE = "a: xor red3 center"
_NUMBERING = re.compile(r"^\s*[0-9]+[.)]\s")
_RESULT = re.compile(r"=[01 ]+$")
_SEAT = re.compile(r"^\s*(?:player\s+)?([^\W\d_])\s*:", re.IGNORECASE)
_CYRILLIC_SEATS = str.maketrans("\u0430\u0432\u0441", "abc")  # their capitals look like A, B and C


def read_move(text: str, so_far: Sequence[Midgame], reader: Reader, names: Names) -> Move:
    """Raises ValueError, with the reason and what to do."""
    referee, text = _Referee(so_far, names), _RESULT.sub("", _NUMBERING.sub("", plainly(text)))
    if not so_far[-1].goals:
        raise ValueError("the game is already won. Leave this play out.")
    if named := _SEAT.match(text):
        letter = referee.seated(named[1].lower().translate(_CYRILLIC_SEATS))
        text = letter + text[named.end(1) :]
    words = reader.read(text)
    seat = words.pop(0) if words and words[0] in SEATS else None
    if "pass" in words:
        raise ValueError("a pass changes nothing. Leave it out.")
    if {"draw", "discard", "push"} & {*words}:
        return referee.hand_change(seat, words)
    return referee.play(seat, words)


@frozen
class _Referee:
    so_far: Sequence[Midgame]
    names: Names

    @property
    def _game(self) -> Midgame:
        return self.so_far[-1]

    @property
    def _players(self) -> tuple[Player, ...]:
        return self._game.setup.table.players

    def seated(self, seat: str) -> Player:
        for player in self._players:
            if player == seat:
                return player
        choices = self._listed(self._players, "or")
        raise ValueError(f"this table has no player {seat.upper()}. Write {choices}.")

    def play(self, seat: str | None, words: list[str]) -> Play:
        operators = [word for word in words if word in EVERY_OPERATOR]
        if len(operators) != 1:
            found = (
                f"{len(operators)} operators, and a play has one" if operators else "no operator"
            )
            raise ValueError(
                f"there {'are' if operators else 'is'} {found}. Write it as '{EXAMPLE}'."
            )
        (operator,), rest = operators, [word for word in words if word not in operators]
        cards = [operator, *filter(is_immediate, rest)]
        self._check_in_deck(cards)
        owners = [self.seated(REGISTERS.get(w, w)) for w in rest if w in (*REGISTERS, *SEATS)]
        player = self.seated(seat) if seat else owners[0] if owners else None
        for other in (owner for owner in owners if owner != player):
            raise ValueError(
                f"only {other.upper()} may use {self.names.register(other, 'own')}."
                " A player uses the center and their own."
            )
        rest = ["own" if word in (*REGISTERS, *SEATS) else word for word in rest]
        sources = int(operator in WITH_A_SOURCE)
        if len(self._players) == 1 and len(rest) == sources and "center" not in rest:
            rest.append("center")  # as the puzzle book leaves it unsaid
        source, target = self._source_and_target(operator, rest)
        player = player or self._only_holder(cards)
        self._check_held(player, cards)
        return Play(player, operator, source, target)

    def _source_and_target(self, operator: str, words: list[str]) -> tuple[str | None, str]:
        rows, name = [word for word in words if word not in (INTO, WITH)], self.names.card(operator)
        if INTO in words[:-1] and (pointed := words[words.index(INTO) + 1]) in rows:
            rows.append(rows.pop(rows.index(pointed)))
        elif {*rows} == {"own", "center"} and WITH in words and operator in WITH_A_SOURCE:
            raise ValueError("'with' does not say which row changes. Write 'into' before that one.")
        else:
            rows.sort(key=lambda row: not is_immediate(row))
        if not rows or all(map(is_immediate, rows)):
            raise ValueError(
                "the target is missing. End with 'center' or 'own': the row to change."
            )
        *sources, target = rows
        if is_immediate(target):
            raise ValueError("an immediate is never changed. The target is 'center' or 'own'.")
        if operator not in WITH_A_SOURCE:
            if sources:
                raise ValueError(f"{name} takes no source. Write '{operator} {target}'.")
            return None, target
        other = "own" if target == "center" else "center"
        if not sources:
            advice = f"an immediate or the other row, as in '{operator} {other} {target}'"
            raise ValueError(f"{name} needs a source: {advice}.")
        if sources[1:]:
            raise ValueError(
                f"{name} takes one source, not {len(sources)}. Give each its own play."
            )
        if sources == [target]:
            raise ValueError(f"a row is never its own source. Use an immediate, or '{other}'.")
        return sources[0], target

    def hand_change(self, seat: str | None, words: list[str]) -> HandChange:
        setup = self._game.setup
        verb, *cards = (word for word in words if word not in (INTO, WITH))
        if setup.hands is None:
            raise ValueError("this deal's hands are not known. Give them as they lie instead.")
        if not cards or not all(card in EVERY_OPERATOR or is_immediate(card) for card in cards):
            raise ValueError("name just the cards, as in 'a: draw xor red3'.")
        self._check_in_deck(cards)
        if verb == "draw":
            player = self.seated(seat) if seat else self._only_with_room()
            self._check_draw(player, cards)
            return HandChange(player, "draw", tuple(cards))
        allowed = "discard" if setup.rules == "beginner" else "push"
        if verb != allowed:
            raise ValueError(f"{setup.rules} rules have no {verb}. A player may {allowed} instead.")
        if verb == "push" and cards[1:]:
            raise ValueError("only one card is pushed in a turn. Give each push by itself.")
        player = self.seated(seat) if seat else self._only_holder(cards)
        self._check_held(player, cards)
        return HandChange(player, "push" if verb == "push" else "discard", tuple(cards))

    def _holders(self, cards: Sequence[str]) -> list[Player]:
        return [p for p in self._players if not Counter(cards) - Counter(self._game.supply(p))]

    def _only_holder(self, cards: Sequence[str]) -> Player:
        if len(self._players) == 1 or (holders := self._holders(cards)):
            return self._only(holders if self._players[1:] else self._players)
        held = self.names.words.listed([self.names.card(card) for card in cards])
        raise ValueError(f"nobody holds {held}. Check the play, or start it with its player: 'a:'.")

    def _only_with_room(self) -> Player:
        roomy = [player for player in self._players if len(self._game.supply(player)) < HAND_SIZE]
        return self._only(roomy or self._players)

    def _only(self, players: Sequence[Player]) -> Player:
        if players[1:]:
            could = self._listed(players, "or")
            raise ValueError(
                f"that could be {could}. Start with the player, as in '{players[0]}:'."
            )
        return players[0]

    def _check_in_deck(self, cards: Sequence[str]) -> None:
        deck = self.so_far[0].setup.deck
        for card in (card for card in cards if not deck.holds([card])):
            name = self.names.label(card)
            raise ValueError(f"this game's deck has no {name}. Check the card, and the code.")

    def _check_held(self, player: Player, cards: Sequence[str]) -> None:
        game, who = self._game, player.upper()
        for card in Counter(cards) - Counter(game.supply(player)):
            name = self.names.card(card)
            if game.setup.hands is None:
                raise ValueError(f"every {name} in the deck has been used. Check the plays.")
            if card in game.supply(player):
                raise ValueError(f"{who} does not hold so many of {name}. Check the cards.")
            if gone := last_held(card, [each.supply(player) for each in self.so_far]):
                reason = f"{who}'s {name} was already used, in play {gone}."
            elif others := self._holders([card]):
                reason = f"{name} is not in {who}'s hand, but in {self._owners(others)}."
            else:
                hand = ", ".join(map(self.names.card, game.supply(player))) or "nothing"
                reason = f"{name} is not in {who}'s hand, which has {hand}."
            if card in game.unseen:
                raise ValueError(f"{reason} If {who} drew one, add '{player}: draw {card}' first.")
            raise ValueError(f"{reason} There is none to draw, so check the play.")

    def _check_draw(self, player: Player, cards: Sequence[str]) -> None:
        game, who = self._game, player.upper()
        for card in Counter(cards) - Counter(game.unseen):
            name = self.names.card(card)
            raise ValueError(f"no {name} is left to draw: each is held or used. Check the card.")
        if (size := len(game.supply(player)) + len(cards)) > HAND_SIZE:
            verb = "discard" if game.setup.rules == "beginner" else "push"
            raise ValueError(
                f"{who} would hold {size} cards, and a hand has {HAND_SIZE}."
                f" First add what {who} gave up, as in '{player}: {verb} CARD'."
            )

    def _listed(self, players: Sequence[Player], joint: str) -> str:
        *first, last = (player.upper() for player in players)
        return f"{', '.join(first)} {joint} {last}" if first else last

    def _owners(self, players: Sequence[Player]) -> str:
        return " and ".join(f"{player.upper()}'s" for player in players)
