"""Central Processing's parts, gathered. Here the paper is given the settings that it prints."""

from dataclasses import replace
from functools import partial

from printkit.editions.central_processing import reports
from printkit.editions.central_processing.checks import checks
from printkit.editions.central_processing.contents import contents
from printkit.editions.central_processing.paper import lesson
from printkit.editions.central_processing.paper.faces import faces
from printkit.editions.central_processing.paper.idea_pictures import idea_picture
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.puzzle_book.pages import PuzzlePages
from printkit.editions.central_processing.paper.questions import QuestionPages
from printkit.editions.central_processing.paper.setups import SetupPages
from printkit.editions.central_processing.paper.table import TablePages
from printkit.editions.central_processing.paper.wording import reworded
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.editions.central_processing.stuck.positions import POSITION_KEYS
from printkit.editions.central_processing.stuck.screen import screen
from printkit.editions.edition import Edition
from printkit.games.central_processing.codes import TAGS
from printkit.language.catalogue import Catalogue
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.game.pages import CardFaces, GamePages
from printkit.themes.theme import Theme


def _pages(config: CentralProcessingConfig, theme: Theme, words: Catalogue) -> GamePages:
    play, deck, scope = config.play, config.hand_cards, config.syllabus.scope
    bit_size = config.deck.bit_size or config.deck.size
    names = Names(theme, words, width=play.bits)
    # Only what is played from follows `play.cards`. The deck and the worksheets keep their labels.
    played = replace(names, standard=play.cards == "standard")
    uses = () if config.unit.lessons else config.setups.uses  # lessons choose their own setups
    return GamePages(
        CardFaces(faces(names, deck), names.family),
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


EDITION = Edition(
    config=CentralProcessingConfig,
    contents=contents,
    pages=_pages,
    checks=checks,
    randomize=reports.randomize,
    code_tags=TAGS,
    position_keys=POSITION_KEYS,
    solve=reports.solve,
    screen=screen,
    simulate=reports.simulate,
    reworded=lambda config, words: reworded(words, config.play.players, config.hand_cards),
)
