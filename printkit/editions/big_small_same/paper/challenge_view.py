"""A challenge laid out: its test cards, piles, hand and sets, and the sheets that carry it."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.big_small_same.paper.lesson import reminders
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL, Pieces, Role
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.games.big_small_same.plays import plays_from
from printkit.language.catalogue import sentences
from printkit.style.page_style import PageStyle

_SMALLEST_EMS, _DOTS_FROM = 1.5, 26


def aim(names: Names, challenge: Challenge, par: int, pictured: bool = False) -> str:
    """`pictured` is for where the cards to collect are drawn beside it."""
    if challenge.wanted is None:
        return names.words("challenge.clear", count=par)
    wanted = sorted(challenge.wanted)
    key = "challenge.shown" if pictured else "challenge.named"
    values = names.words(key, count=len(wanted), values=names.numbers(wanted))
    return names.words("challenge.collect", count=par, values=values)


def facts(names: Names, proved: ProvedChallenge) -> str:
    level = names.words(f"level.{proved.challenge.level}.name")
    return names.words("setup.facts", par=proved.par, difficulty=proved.difficulty, level=level)


@dataclass(frozen=True)
class ChallengeView:
    paper: PageStyle
    names: Names
    abreast: bool = False
    """Whether the piles stand beside the rest, to suit a screen or a slip."""

    def table(self, challenge: Challenge, width: float, height: float, ems: float = 7.5) -> Drawing:
        """With cards as large as the room allows, up to so many ems wide."""
        while True:
            drawing = self._table(challenge, width, self.paper.em * ems)
            if ems <= _SMALLEST_EMS or (drawing.height <= height and drawing.width <= width + 0.01):
                return drawing
            ems = max(_SMALLEST_EMS, ems - 0.5)

    def _table(self, challenge: Challenge, width: float, card: float) -> Drawing:
        paper, pieces = self.paper, Pieces(self.paper, self.names)
        gap, dots = card * 0.14, card >= max(_DOTS_FROM, paper.least * 2)

        def laid_out(values: Sequence[int], first: Role = "plain") -> Drawing:
            cards = pieces.numbers(values, card, first, dots) or [label("✓", paper.small)]
            return flow.row(cards, gap, "middle", card * TALL)

        def captioned(key: str, block: Drawing) -> Drawing:
            style = paper.style("bold", 1, "heading")
            return flow.stack([label(paper.words(f"challenge.{key}"), style), block], gap / 2)

        piles = captioned("piles", flow.stack(map(laid_out, challenge.piles), gap))
        sets = [
            flow.row(
                [
                    pieces.operation(name, card * 0.8),
                    *(pieces.number(n, card * 0.8, dots=dots and card > 40) for n in members),
                ],
                gap / 2,
            )
            for name, members in challenge.members
        ]
        beside = [captioned("sets", flow.stack(sets, gap))] if sets else []
        hand = [pieces.operation(each, card * 0.85) for each in challenge.hand]
        rest = width - piles.width - card
        hand_beside = self.abreast or rest > card * 2
        room = rest if hand_beside else width
        tests = captioned("tests", laid_out(challenge.tests, "test"))
        title = "faces" if challenge.level == "die" else "hand"
        held = captioned(title, flow.wrapped(hand, room, gap, gap))
        down = max(gap * 1.5, paper.em * 0.3)
        if self.abreast:
            return flow.row([piles, flow.stack([tests, held, *beside], down)], card)
        if hand_beside:
            right = flow.stack([held, *beside], down)
            return flow.stack([tests, flow.row([piles, right], card)], down)
        return flow.stack([tests, flow.row([piles, *beside], card * 0.7), held], down)

    def goal(self, proved: ProvedChallenge, width: float, scale: float = 1) -> Drawing:
        """The aim, with any cards to collect as pictures: "collect 3" reads as three cards."""
        paper, challenge = self.paper, proved.challenge
        text, style = aim(self.names, challenge, proved.par, True), paper.style("text", scale)
        if challenge.wanted is None:
            return paragraph(text, style, width)
        pieces, card = Pieces(paper, self.names), style.size * 2.2
        wanted = [pieces.number(n, card, dots=card >= _DOTS_FROM) for n in sorted(challenge.wanted)]
        cards = flow.row(wanted, card * 0.14)
        words = paragraph(
            text, style, min(text_width(text, style) + 1, width - cards.width - paper.em)
        )
        return flow.row([words, cards], paper.em, "middle")


def how(names: Names, proved: ProvedChallenge) -> str:
    """Every rule that this hand needs, and the score."""
    words, challenge = names.words, proved.challenge
    plays = plays_from(challenge.hand, challenge.level)
    spent = "pair" if any(play.signs[1:] for play in plays) else "card"
    return sentences(
        words(f"challenge.spend.{'face' if challenge.level == 'die' else spent}"),
        *reminders(plays, names),
        words("challenge.how"),
        words(f"challenge.done.{'clear' if challenge.wanted is None else 'collect'}"),
        words("challenge.score", count=proved.par, more=proved.par + 1),
    )
