"""Big, Small, Same's parts, gathered. Here the paper is given the settings that it prints."""

from dataclasses import replace

from printkit.editions.big_small_same import reports
from printkit.editions.big_small_same.checks import checks
from printkit.editions.big_small_same.contents import contents
from printkit.editions.big_small_same.paper import lesson
from printkit.editions.big_small_same.paper.die import die_net
from printkit.editions.big_small_same.paper.faces import faces
from printkit.editions.big_small_same.paper.idea_pictures import hand_picture, idea_picture
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.puzzle_book.pages import PuzzlePages
from printkit.editions.big_small_same.paper.questions import QuestionPages
from printkit.editions.big_small_same.paper.setups import SetupPages
from printkit.editions.big_small_same.paper.table import TablePages
from printkit.editions.big_small_same.paper.together.board import board
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.editions.big_small_same.stuck.positions import POSITION_KEYS
from printkit.editions.big_small_same.stuck.screen import screen
from printkit.editions.edition import Edition
from printkit.games.big_small_same.codes import TAGS
from printkit.language.catalogue import Catalogue
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.game.pages import CardFaces, GamePages
from printkit.themes.theme import Theme


def _pages(config: BigSmallSameConfig, theme: Theme, words: Catalogue) -> GamePages:
    rules, supply, size = config.rules, config.request.supply, config.deck.size
    with_die = config.play.level == "die" or bool(config.deck.die)
    names = Names(theme, words, config.play.level)
    extras = {"die": lambda paper, painter: die_net(paper, painter, names)}
    if course := config.course:
        extras["board"] = lambda paper, painter: board(paper, names, rules.deck, course)
    return GamePages(
        CardFaces(faces(names), names.family, extras),
        TablePages(names, rules, supply, with_die, size, course),
        SetupPages(names),
        QuestionPages(names),
        LessonPlan(
            lesson.lesson_terms(supply, names),
            lesson.not_in_lesson(supply, config.level_taught),
            remark=lambda _, proved: lesson.said_aloud(proved, names),
            picture=lambda section: idea_picture(section, replace(names, level="basic")),
            hand=lambda proved: hand_picture(proved.challenge, names),
            read_aloud=True,
        ),
        PuzzlePages(names),
    )


EDITION = Edition(
    config=BigSmallSameConfig,
    contents=contents,
    pages=_pages,
    checks=checks,
    randomize=reports.randomize,
    code_tags=TAGS,
    position_keys=POSITION_KEYS,
    solve=reports.solve,
    screen=screen,
    simulate=reports.simulate,
)
