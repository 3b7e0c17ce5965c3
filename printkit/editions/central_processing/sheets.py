"""Central Processing's paper, other than its cards, given the settings that it prints."""

from dataclasses import replace
from functools import partial

from printkit.editions.central_processing.paper import lesson
from printkit.editions.central_processing.paper.idea_pictures import idea_picture
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.puzzle_book.pages import PuzzlePages
from printkit.editions.central_processing.paper.questions import QuestionPages
from printkit.editions.central_processing.paper.setups import SetupPages
from printkit.editions.central_processing.paper.table import TablePages
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.game.pages import SheetPages


def sheets(config: CentralProcessingConfig, names: Names) -> SheetPages:
    play, deck, scope = config.play, config.hand_cards, config.syllabus.scope
    bit_size = config.deck.bit_size or config.deck.size
    # Only what is played from follows `play.cards`. The deck and the worksheets keep their labels.
    played = replace(names, standard=play.cards == "standard")
    uses = () if config.unit.lessons else config.setups.uses  # lessons choose their own setups
    return SheetPages(
        TablePages(
            played, deck, play.rules, play.seating, config.setups.deal, bit_size, play.players
        ),
        SetupPages(played, play.rules, play.seating, config.setups.deal, uses),
        QuestionPages(names, scope),
        LessonPlan(
            lesson.lesson_terms(names, deck),
            lesson.not_in_lesson(deck),
            partial(lesson.remark, names),
            partial(idea_picture, names),
            open_hands=True,
        ),
        PuzzlePages(names),
    )
