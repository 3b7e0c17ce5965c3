"""The puzzle book's pictures: a fish that swims home through bubbles, past a sleeping shark."""

from collections.abc import Sequence

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import cut_corners, rectangle
from printkit.editions.big_small_same.paper.doodles import Name, doodle, pale, waves
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL
from printkit.editions.big_small_same.paper.small_cards import SmallCards, narrowest
from printkit.editions.big_small_same.paper.together.spaces import water_space
from printkit.frozen import frozen
from printkit.style.page_style import PageStyle

_Scene = Sequence[tuple[Name, float, float, float]]
"""Each doodle's middle and foot, as shares of the picture, and its height as one of the side."""

_SEA_BED: _Scene = (
    ("weed", 0.07, 0.99, 0.24),
    ("weed", 0.18, 0.99, 0.15),
    ("starfish", 0.33, 0.99, 0.1),
    ("shell", 0.48, 0.99, 0.08),
)
_COVER: _Scene = (
    *_SEA_BED,
    ("reef", 0.8, 0.99, 0.36),
    ("sleeping_shark", 0.72, 0.33, 0.24),
    ("swimmer", 0.33, 0.68, 0.36),
    ("bubbles", 0.62, 0.52, 0.15),
    ("swimmer", 0.13, 0.22, 0.1),
    ("swimmer", 0.3, 0.17, 0.06),
)
_PRIZE: _Scene = (
    *_SEA_BED,
    ("reef", 0.76, 0.99, 0.44),
    ("swimmer", 0.42, 0.82, 0.18),
    ("cup", 0.4, 0.52, 0.4),
    ("sparkle", 0.12, 0.25, 0.1),
    ("sparkle", 0.68, 0.2, 0.08),
    ("sparkle", 0.76, 0.4, 0.12),
)
_DOODLES: dict[str, Name] = {"compare": "swimmer", "turns": "bubbles", "piles": "weed"}
_DOODLES |= {"collect": "shell", "long": "sleeping_shark"}
_FACES, _WORDED_FROM_EMS = {"compare": ("greater", "less"), "equal": ("equal",)}, 3.5
_CARDS = {"tandem": ("greater", "equal"), "sets": ("set_a",), "sums": ("plus1",)}


@frozen
class SeaArt:
    names: Names

    def cover(self, paper: PageStyle, width: float, height: float) -> Drawing:
        return _under_water(paper, _COVER, width, height)

    def prize(self, paper: PageStyle, width: float, height: float) -> Drawing:
        return _under_water(paper, _PRIZE, width, height)

    def start(self, paper: PageStyle, height: float) -> Drawing:
        return doodle(paper, "swimmer", height * 0.8)

    def finish(self, paper: PageStyle, height: float) -> Drawing:
        return doodle(paper, "reef", height)

    def stop(self, paper: PageStyle, number: int, side: float) -> Drawing:
        return water_space(paper, side, number, always_numbered=True)

    def landmark(self, paper: PageStyle, idea: str, height: float) -> Drawing:
        cards = SmallCards(paper, self.names, max(narrowest(paper), round(height / TALL)))
        if self.names.level == "die" and idea in _FACES:
            # On a signpost, a face is too small for its word.
            face = cards.operation if height >= paper.em * _WORDED_FROM_EMS else cards.face
            return flow.row(map(face, _FACES[idea]), paper.space("hair"))
        if idea in _DOODLES:
            return doodle(paper, _DOODLES[idea], height * 0.8)
        return flow.row(map(cards.operation, _CARDS.get(idea, (idea,))), 1)

    def way(self, paper: PageStyle, corners: Sequence[Point], bend: float) -> Sequence[Path]:
        """A stream, with a line of dots to follow."""
        course, color = cut_corners(corners, bend, True), paper.theme.face_color("greater")
        stream = Stroke(pale(paper, color, 0.18), bend / 2.5, cap="round")
        dots = Stroke(color.darkened(), 2, (0, 4.5), "round")
        return [Path(course, None, stream), Path(course, None, dots)]


def _under_water(paper: PageStyle, scene: _Scene, width: float, height: float) -> Drawing:
    height = max(height, paper.em * 8)
    side, of, swell = min(width, height), paper.theme.face_color, paper.em * 0.7
    water = Box(0, swell, width, height - swell)
    sand = Box(0, height - side * 0.07, width, side * 0.07)
    ground = [
        Path(rectangle(water), pale(paper, of("greater"), 0.07)),
        waves(paper, width, swell).at(0, 0),
        Path(rectangle(sand), pale(paper, of("wild"), 0.22)),
    ]
    pictures = ((doodle(paper, name, side * size), x, y) for name, x, y, size in scene)
    placed = (
        each.at(x * width - each.width / 2, y * height - each.height) for each, x, y in pictures
    )
    return Drawing.of((width, height), [*ground, *placed])
