"""The picture on the slide that brings in a lesson's idea."""

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import Pieces
from printkit.games.big_small_same.plays import CONDITIONS, Play, plays_from
from printkit.games.big_small_same.scope import STARTER
from printkit.games.exercises import Section
from printkit.style.page_style import PageStyle

_TEST, _CARD_EMS = 3, 2.9


def idea_picture(section: Section, names: Names) -> Figure:
    """Each new play, between all that it takes of 1 to 5 and the test card."""
    scope, givens = section.scope, section.questions[0].givens
    in_words = scope.look(givens["level"])["pictures"]
    known = plays_from(scope.cards, scope.level)
    plays = [each for each in known if CONDITIONS[each.signs] == scope.level] or known

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        pieces, card = Pieces(paper, names), paper.em * _CARD_EMS

        def sentence(play: Play) -> Drawing:
            taken = flow.row((pieces.number(n, card) for n in _taken(play)), paper.space("hair"))
            parts = (
                taken,
                pieces.play(play, card * 0.9, in_words),
                pieces.number(_TEST, card, "test"),
            )
            return flow.row(parts, paper.space("near"), "middle")

        return flow.stack(map(sentence, plays), paper.space("near"), "right")

    told = (f"{names.numbers(_taken(play))}: {names.say(play, _TEST)}." for play in plays)
    return Figure(sketch, " ".join(told), align="center")


def _taken(play: Play) -> list[int]:
    return [value for value in range(1, STARTER + 1) if play.takes(value, _TEST)]
