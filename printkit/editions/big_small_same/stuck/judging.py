"""A query, read and played through, with the verdict and the hints for what is left."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.setups import SetupPages
from printkit.editions.big_small_same.stuck.moves import read_play
from printkit.editions.big_small_same.stuck.positions import piles_are_hidden, read_position
from printkit.editions.big_small_same.stuck.words import Reader
from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.query import Query, played_through
from printkit.editions.stuck.verdict import Verdict, verdict
from printkit.frozen import frozen
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.games.big_small_same.codes import decode
from printkit.games.big_small_same.midgame import outlook, takes
from printkit.games.big_small_same.plays import Play, in_order
from printkit.games.big_small_same.solver import DEFAULT_STEPS
from printkit.games.midgame import Outlook, Review, review
from printkit.language.catalogue import Catalogue


@frozen
class Judgement:
    review: Review[Challenge, Play, Play]
    names: Names
    from_a_sheet: bool
    hidden: bool
    """Whether it is one turn of an ordinary game, which has a best take but no proof."""

    @property
    def say(self) -> Catalogue:
        return table_words(self.names.words.language)

    @property
    def left(self) -> Challenge:
        return self.review.positions[-1]

    @property
    def said(self) -> list[str]:
        made = zip(self.review.positions, self.review.moves, strict=False)
        return [
            self.say(
                "made.take",
                play=self.names.play(play),
                test=table.tests[0],
                taken=self.say.series(map(str, table.taken_by(play))),
            )
            for table, play in made
        ]

    @property
    def best(self) -> Sequence[Play]:
        """A shortest win or, with the piles hidden, the play that takes most."""
        return list(takes(self.left))[:1] if self.hidden else self.review.now.plays

    @property
    def hints(self) -> Sequence[str]:
        table, names = self.left, self.names
        if not self.best:
            return ()
        if not self.hidden:
            return SetupPages(names).solution(ProvedChallenge(table, (*self.best,), 0)).hints
        (play,) = self.best
        return (
            self.say("turn.hint", taken=names.numbers(table.taken_by(play))),
            names.words(
                "hint.uses", cards=names.words.series(map(names.card, in_order(play.cards)))
            ),
            self.instruction(table, play),
        )

    def instruction(self, table: Challenge, play: Play) -> str:
        names, taken = self.names, self.names.numbers(table.taken_by(play))
        return names.words("play.takes", play=names.play(play), test=table.tests[0], taken=taken)

    def verdict(self) -> Verdict:
        table, say = self.left, self.say
        if not self.hidden:
            return verdict(say, self.review, self.said, self.from_a_sheet)
        if not (table.tests and table.showing and table.hand):
            return Verdict("unknown", say("turn.give"))
        if not self.best:
            return Verdict("unknown", say("turn.nothing"), [say("turn.hidden")])
        most = len(table.taken_by(self.best[0]))
        return Verdict("unknown", say("turn.best", count=most), [say("turn.hidden")])


def judged(query: Query, names: Names, blank: Challenge | None = None) -> Judgement:
    """With no code, the position is laid over `blank`, or else must be whole."""
    base = decode(query.code) if query.code else blank
    start = base if base and not query.position else read_position(query, base, names)
    names, hidden = replace(names, level=start.level), piles_are_hidden(query)
    reader, steps = Reader(names), query.limit or DEFAULT_STEPS
    positions, plays = played_through(
        start,
        query.after,
        lambda text, so_far: read_play(text, so_far, reader, names),
        Challenge.after,
    )
    found = review(
        positions,
        plays,
        lambda table: Outlook[Play]("unknown") if hidden else outlook(table, steps),
    )
    return Judgement(found, names, bool(query.code) and not query.position, hidden)
