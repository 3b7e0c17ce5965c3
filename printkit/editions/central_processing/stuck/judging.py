"""A query, read and played through, with the verdict and the hints for what is left."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.editions.central_processing.paper.hints import hints
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.wording import reworded
from printkit.editions.central_processing.stuck.moves import read_move
from printkit.editions.central_processing.stuck.positions import read_position
from printkit.editions.central_processing.stuck.words import Reader
from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.query import Query, played_through
from printkit.editions.stuck.verdict import Verdict, verdict
from printkit.frozen import frozen
from printkit.games.central_processing.codes import decode
from printkit.games.central_processing.midgame import Midgame, Move, beyond_saving, outlook
from printkit.games.central_processing.plays import Play
from printkit.games.central_processing.setups import ProvedSetup, Setup
from printkit.games.central_processing.solver import DEFAULT_STEPS
from printkit.games.midgame import Review, review
from printkit.language.catalogue import Catalogue


@frozen
class Judgement:
    review: Review[Midgame, Move, Play]
    names: Names
    """As they are true of this setup's variation."""
    from_a_sheet: bool

    @property
    def start(self) -> Setup:
        return self.review.positions[0].setup

    @property
    def say(self) -> Catalogue:
        return table_words(self.names.words.language)

    @property
    def left(self) -> Midgame:
        return self.review.positions[-1]

    @property
    def said(self) -> list[str]:
        return [self._said(move) for move in self.review.moves]

    @property
    def hints(self) -> Sequence[str]:
        plays = self.review.now.plays
        return hints(ProvedSetup(self.left.setup, plays), self.names) if plays else ()

    def verdict(self) -> Verdict:
        left, status = self.left, self.review.now.status
        hope = status == "impossible" and not beyond_saving(left)
        found = verdict(self.say, self.review, self.said, self.from_a_sheet, hope)
        notes = []
        if 0 < len(left.goals) < len(self.start.goals):
            reached = len(self.start.goals) - len(left.goals)
            notes.append(self.say("verdict.goals", reached=reached, goals=len(self.start.goals)))
        if left.setup.hands is None and found.kind == "winnable":
            notes.append(self.say("verdict.any_cards"))
        if left.setup.hands and found.kind == "lost" and left.unseen:
            notes.append(self.say("verdict.no_draw"))
        return replace(found, details=[*found.details, *notes])

    def _said(self, move: Move) -> str:
        if isinstance(move, Play):
            return self.names.play(move)
        cards = self.say.series(map(self.names.card, move.cards))
        return self.say(f"made.{move.kind}", player=move.player.upper(), cards=cards)


def judged(query: Query, names: Names, blank: Setup | None = None) -> Judgement:
    """With no code, the position is laid over `blank`, or else must be whole."""
    base = decode(query.code) if query.code else blank
    setup = base if base and not query.position else read_position(query, base, names)
    words = reworded(names.words, len(setup.table.players), setup.deck)
    # Ordinary playing cards have no rank for a house card.
    standard = names.standard and not setup.deck.house
    names = Names(names.theme, words, standard, setup.table.width)
    reader, steps = Reader(names, setup.deck), query.limit or DEFAULT_STEPS
    positions, moves = played_through(
        Midgame(setup),
        query.after,
        lambda text, so_far: read_move(text, so_far, reader, names),
        Midgame.after,
    )
    found = review(
        positions, moves, lambda game: outlook(game, steps), lambda move: isinstance(move, Play)
    )
    return Judgement(found, names, bool(query.code) and not query.position)
