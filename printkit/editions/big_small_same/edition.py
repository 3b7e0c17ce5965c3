"""Big, Small, Same's parts, gathered."""

from printkit.editions.big_small_same import reports
from printkit.editions.big_small_same.checks import checks
from printkit.editions.big_small_same.contents import contents
from printkit.editions.big_small_same.paper.die import die_net
from printkit.editions.big_small_same.paper.faces import faces
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.together.board import board
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.editions.big_small_same.stuck.positions import POSITION_KEYS
from printkit.editions.big_small_same.stuck.screen import screen
from printkit.editions.edition import Edition
from printkit.games.big_small_same.codes import TAGS
from printkit.language.catalogue import Catalogue
from printkit.materials.game.pages import CardFaces, GamePages, SheetPages
from printkit.themes.theme import Theme


def _pages(config: BigSmallSameConfig, theme: Theme, words: Catalogue) -> GamePages:
    def sheets() -> SheetPages:
        from printkit.editions.big_small_same.sheets import sheets

        return sheets(config, names)

    names = Names(theme, words, config.play.level)
    extras = {"die": lambda paper, painter: die_net(paper, painter, names)}
    if course := config.course:
        extras["board"] = lambda paper, painter: board(paper, names, config.rules.deck, course)
    return GamePages(CardFaces(faces(names), names.family, extras), sheets)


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
