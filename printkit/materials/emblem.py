"""The game's emblem, as the theme draws it, for covers and title slides."""

from printkit.content.blocks import Figure
from printkit.drawing.elements import Drawing
from printkit.language.catalogue import Catalogue
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle
from printkit.themes.faces import Face

_LEAST_EMS = 4


def emblem_figure(words: Catalogue) -> Figure:
    return Figure(_sketch, words("game.title"), "rest", "center")


def _sketch(paper: PageStyle, width: float, height: float) -> Drawing:
    side = min(width, max(height, paper.em * _LEAST_EMS)) // 1
    return paper.part(Face(("sheet_emblem",)), Size(side, side))
