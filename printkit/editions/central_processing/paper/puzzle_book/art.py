"""The puzzle book's pictures: robots, and a circuit of lamps to light with a crayon."""

from collections.abc import Sequence

from printkit.drawing import flow
from printkit.drawing.art import lamps
from printkit.drawing.art.sketch import Palette, Pen
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import cut_corners
from printkit.drawing.text import label
from printkit.editions.central_processing.paper import bit_pictures, card_pictures
from printkit.editions.central_processing.paper.names import Names
from printkit.frozen import frozen
from printkit.games.central_processing.cards import EVERY_OPERATOR, OPERATORS
from printkit.materials.emblem import emblem_figure
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_ROWS_OF_IDEAS = {"register": "10", "prepare": "01", "house": "11"}


@frozen
class CircuitArt:
    names: Names

    def cover(self, paper: PageStyle, width: float, height: float) -> Drawing:
        gap = paper.space("near")
        side = flow.columns(width, len(OPERATORS), gap)
        robots = flow.row((self._operator(paper, each, side * 0.75) for each in OPERATORS), gap)
        return self._under_the_emblem(paper, robots, width, height)

    def prize(self, paper: PageStyle, width: float, height: float) -> Drawing:
        step = width / 8
        lit = bit_pictures.tiles(paper, "1" * 8, step, step * 0.9)
        return self._under_the_emblem(paper, lit, width, height)

    def _under_the_emblem(
        self, paper: PageStyle, row: Drawing, width: float, height: float
    ) -> Drawing:
        gap = paper.space("near")
        emblem = emblem_figure(paper.words).sketch(paper, width, height - row.height - gap)
        return flow.placed(flow.stack([emblem, row], gap, "center"), width, height)

    def _operator(self, paper: PageStyle, card: str, height: float) -> Drawing:
        return card_pictures.operator_picture(paper, self.names, card, Size(height * 4 / 3, height))

    def start(self, paper: PageStyle, height: float) -> Drawing:
        return _on_white(emblem_figure(paper.words).sketch(paper, height, height))

    def finish(self, paper: PageStyle, height: float) -> Drawing:
        return _on_white(bit_pictures.flag(paper, height * 0.8))

    def stop(self, paper: PageStyle, number: int, side: float) -> Drawing:
        """A lamp that is still dark. On its grid it is 20 wide, and 27 high with its cap."""
        ink, scale = paper.color("ink"), side / 28
        pen = Pen(Palette(ink, ink, WHITE, WHITE, WHITE, WHITE), max(0.8, side / 36))
        middle = Box(10.5 * scale, 10.5 * scale, 0, 0)
        lamps.bulb(pen.at(middle.x, middle.y, scale), lit=False)
        style = paper.bold.sized(max(paper.least, side * 0.34))
        numeral = label(str(number), style).centered_in(middle)
        return Drawing.of((21 * scale, side), [*pen.paths, numeral])

    def landmark(self, paper: PageStyle, idea: str, height: float) -> Drawing:
        if idea in EVERY_OPERATOR:
            return self._operator(paper, idea, height)
        if idea not in _ROWS_OF_IDEAS:
            return bit_pictures.flag(paper, height * 0.8)
        side = max(height / 2, paper.least * 1.8)
        return bit_pictures.tiles(paper, _ROWS_OF_IDEAS[idea], side, side)

    def way(self, paper: PageStyle, corners: Sequence[Point], bend: float) -> Sequence[Path]:
        """A track of a circuit board."""
        track, color = cut_corners(corners, bend * 0.6), paper.color("accent")
        core = color.mixed(WHITE, 0.25 * paper.theme.sheets.solid)
        return [Path(track, None, Stroke(color, 5)), Path(track, None, Stroke(core, 3.2))]


def _on_white(picture: Drawing) -> Drawing:
    """So that the track does not show through it."""
    return flow.framed(picture, WHITE)
