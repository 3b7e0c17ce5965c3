"""Central Processing's parts, gathered. Here the paper is given the settings that it prints."""

from dataclasses import replace

from printkit.editions.central_processing import reports
from printkit.editions.central_processing.checks import checks
from printkit.editions.central_processing.contents import contents
from printkit.editions.central_processing.paper import lesson
from printkit.editions.central_processing.paper.answers import short_answer
from printkit.editions.central_processing.paper.faces import faces
from printkit.editions.central_processing.paper.mat import mats
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.questions import draw_question
from printkit.editions.central_processing.paper.reference import Reference
from printkit.editions.central_processing.paper.setups import SetupPages
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.editions.edition import Edition
from printkit.games.central_processing.codes import TAGS
from printkit.language.catalogue import Catalogue
from printkit.materials.game_pages import GamePages
from printkit.themes.theme import Theme


def _pages(config: CentralProcessingConfig, theme: Theme, words: Catalogue) -> GamePages:
    play, deck, scope = config.play, config.hand_cards, config.syllabus.scope
    bit_size = config.deck.bit_size or config.deck.size
    names = Names(theme, words)
    # Only what is played from follows `play.cards`. The deck and the worksheets keep their labels.
    played = replace(names, standard=play.cards == "standard")
    return GamePages(
        faces=faces(names, deck),
        family_name=names.family,
        reference=lambda paper, example: Reference(
            paper, played, deck, play.rules, play.seating, config.setups.deal, example
        ).blocks(),
        reference_pages=2,
        setups=SetupPages(played, play.rules, play.seating, config.setups.deal),
        mats=lambda paper, kit, _: mats(paper, kit, bit_size, play.seating),
        question=lambda parts, question: draw_question(parts, question, names, scope),
        instruction=lambda questions: lesson.instruction(questions, names),
        short_answer=lambda question: short_answer(question, names),
        lesson_terms=lesson.lesson_terms(names, deck),
        not_in_lesson=lesson.not_in_lesson(deck),
    )


EDITION = Edition(
    config=CentralProcessingConfig,
    contents=contents,
    pages=_pages,
    checks=checks,
    randomize=reports.randomize,
    code_tags=TAGS,
    solve_code=reports.solve_code,
    simulate=reports.simulate,
)
