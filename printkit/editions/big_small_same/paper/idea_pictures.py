"""The pictures on the slides that bring in a lesson's idea, and the cards to play it with."""

from dataclasses import replace

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import Pieces
from printkit.editions.big_small_same.paper.small_cards import SmallCards
from printkit.games.big_small_same.challenges import Challenge
from printkit.games.big_small_same.plays import CONDITIONS, Play, plays_from
from printkit.games.big_small_same.scope import STARTER
from printkit.games.exercises import Section
from printkit.style.page_style import PageStyle

_TEST, _CARD_EMS, _HELD_EMS = 3, 2.9, 4.2


def idea_picture(section: Section, names: Names) -> Figure:
    """Each new play, between all that it takes of 1 to 5 and the test card."""
    scope, givens = section.scope, section.questions[0].givens
    in_words = scope.look(givens["level"])["pictures"]
    known = plays_from(scope.cards, scope.level)
    plays = [each for each in known if CONDITIONS[each.signs] == scope.level] or known

    # Without the 1, one play takes more cards than any other.
    values = range(1 + (section.topic == "best-play"), STARTER + 1)
    taken = {play: [n for n in values if play.takes(n, _TEST)] for play in plays}

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        pieces, card = Pieces(paper, names), paper.em * _CARD_EMS

        def sentence(play: Play) -> Drawing:
            parts = (
                flow.row((pieces.number(n, card) for n in taken[play]), paper.space("hair")),
                pieces.play(play, card * 0.9, in_words),
                pieces.number(_TEST, card, "test"),
            )
            return flow.row(parts, paper.space("near"), "middle")

        return flow.stack(map(sentence, plays), paper.space("near"), "right")

    told = (f"{names.numbers(taken[play])}: {names.say(play, _TEST)}." for play in plays)
    return Figure(sketch, " ".join(told), align="center")


def hand_picture(challenge: Challenge, names: Names) -> tuple[Figure, str]:
    """Each card as the kit has it, over the word that the workbook calls it by."""
    names, hand = replace(names, level=challenge.level), list(dict.fromkeys(challenge.hand))

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        cards = SmallCards(paper, names, int(paper.em * _HELD_EMS))

        def named(card: str) -> Drawing:
            if names.level == "die":  # a face has its word on it
                return cards.operation(card)
            word = label(names.word(card), paper.style("display"))
            return flow.stack([cards.operation(card), word], paper.space("hair"), "center")

        return flow.row(map(named, hand), paper.space("wide"))

    told = ", ".join(map(names.word, hand))
    return Figure(sketch, told, align="center"), names.words("unit.fish")
