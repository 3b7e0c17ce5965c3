"""The picture on the slide that brings in a lesson's idea."""

from printkit.content.blocks import Item
from printkit.content.groups import Row, Stack
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.question_pictures import QuestionPictures
from printkit.games.big_small_same.plays import CONDITIONS, plays_from
from printkit.games.big_small_same.scope import STARTER
from printkit.games.exercises import Section

_TEST = 3


def idea_picture(section: Section, names: Names) -> Item:
    """Each new play, between all that it takes of 1 to 5 and the test card 3."""
    scope, givens = section.scope, section.questions[0].givens
    pictures = QuestionPictures(names, 1, scope.look(givens["level"])["pictures"])
    known = plays_from(scope.cards, scope.level)
    rows: list[Item] = []
    for play in [each for each in known if CONDITIONS[each.signs] == scope.level] or known:
        taken = [pictures.number(n) for n in range(1, STARTER + 1) if play.takes(n, _TEST)]
        parts = [Row(taken, "hair"), pictures.play(str(play)), pictures.number(_TEST, "test")]
        rows.append(Row(parts, "near", "end", direction="ltr"))
    return Stack(rows, "near")
