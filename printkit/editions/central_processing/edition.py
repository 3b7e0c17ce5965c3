"""Central Processing's parts, gathered."""

from printkit.editions.central_processing import reports
from printkit.editions.central_processing.checks import checks
from printkit.editions.central_processing.contents import contents
from printkit.editions.central_processing.paper.faces import faces
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.wording import reworded
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.editions.central_processing.stuck.positions import POSITION_KEYS
from printkit.editions.central_processing.stuck.screen import screen
from printkit.editions.edition import Edition
from printkit.games.central_processing.codes import TAGS
from printkit.language.catalogue import Catalogue
from printkit.materials.game.pages import CardFaces, GamePages, SheetPages
from printkit.themes.theme import Theme


def _pages(config: CentralProcessingConfig, theme: Theme, words: Catalogue) -> GamePages:
    def sheets() -> SheetPages:
        from printkit.editions.central_processing.sheets import sheets

        return sheets(config, names)

    names = Names(theme, words, width=config.play.bits)
    return GamePages(CardFaces(faces(names, config.hand_cards), names.family), sheets)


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
    reworded=lambda config, words: reworded(
        words, config.play.players, config.hand_cards, config.gate_symbols
    ),
)
