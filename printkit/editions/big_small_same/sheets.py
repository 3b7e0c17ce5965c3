"""Big, Small, Same's paper, other than its cards, given the settings that it prints."""

from dataclasses import replace

from printkit.editions.big_small_same.paper import lesson
from printkit.editions.big_small_same.paper.idea_pictures import hand_picture, idea_picture
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.puzzle_book.pages import PuzzlePages
from printkit.editions.big_small_same.paper.questions import QuestionPages
from printkit.editions.big_small_same.paper.setups import SetupPages
from printkit.editions.big_small_same.paper.table import TablePages
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.game.pages import SheetPages


def sheets(config: BigSmallSameConfig, names: Names) -> SheetPages:
    rules, supply, size = config.rules, config.request.supply, config.deck.size
    with_die = config.play.level == "die" or bool(config.deck.die)
    return SheetPages(
        TablePages(names, rules, supply, with_die, size, config.course),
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
