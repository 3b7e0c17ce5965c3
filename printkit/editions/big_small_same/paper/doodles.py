"""The children, hands and signs that the sheets' pictures are made of. None has any text."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal

from printkit.drawing.art import sea
from printkit.drawing.art.sketch import Palette, Pen
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, joined, rectangle
from printkit.style.page_style import PageStyle

Name = Literal[
    "girl", "boy", "glad_girl", "glad_boy", "hand", "cup", "broom", "sparkle", "target", "tick",
    "cross", "arrow", "hop", "mix", "round", "test_fish", "bubbles", "weed",
    "swimmer", "shark", "sleeping_shark", "fin", "reef", "starfish", "shell",
]  # fmt: skip
CHILDREN: tuple[Name, Name] = ("girl", "boy")
WINNERS: tuple[Name, Name] = ("glad_girl", "glad_boy")


def _child(pen: Pen, girl: bool, glad: bool) -> None:
    ink, hair, shirt = pen.palette.ink, pen.palette.screen, pen.palette.body
    for side in (pen, pen.at(72, 0, flip=True)):
        if glad:
            side.shape("M22 68 Q8 62 2 44 L10 41 Q15 53 28 55 Z", shirt)
            side.disc(5.5, 39, 5, WHITE)
        if girl:
            side.shape("M21 16 Q8 6 5 20 Q4 28 9 31 Q10 24 19 24 Z", hair)
    pen.shape("M14 80 Q13 52 36 51 Q59 52 58 80 Z", shirt)
    if not glad:
        pen.line("M23 68 V80 M49 68 V80")
    pen.shape("M29 51 Q36 63 43 51 Z", WHITE)
    if not girl:
        for x, y in ((19, 23), (21, 14), (29, 9), (39, 8), (48, 12), (53, 21)):
            pen.disc(x, y, 7, hair)
    pen.shape(joined(circle((x, 35), 3.8) for x in (16.5, 55.5)), WHITE)
    pen.disc(36, 32, 20, WHITE)
    if girl:
        pen.shape("M16 32 Q14 10 36 10 Q58 10 56 32 Q44 29 38 19 Q30 29 16 32 Z", hair)
    else:
        fringe = "Q49 27 47 21 Q41 26 36 20 Q31 26 25 21 Q23 27 17 26"
        pen.shape(f"M17 26 Q20 10 36 10 Q52 10 55 26 {fringe} Z", hair, 0)
        pen.line(f"M55 26 {fringe}")
    pen.shape(joined(circle((x, 40.5), 3) for x in (23.5, 48.5)), pen.palette.unlit, 0)
    pen.shape(joined(circle((x, 34), 2) for x in (28.5, 43.5)), ink, 0)
    if glad:
        pen.shape("M29.5 40.5 H42.5 Q42 48 36 48 Q30 48 29.5 40.5 Z", ink)
    else:
        pen.line("M30 41.5 Q36 48 42 41.5")


def _hand(pen: Pen) -> None:
    pen.shape(
        "M14 52 Q6 43 1.5 33 Q0 28 4 27 Q8 27 13 35 L12 11 Q12 7 15.5 7 Q19 7 19.5 11 L20.5 25"
        " L21 5 Q21 1 24.5 1 Q28 1 28 5 L28.5 25 L30.5 8 Q31 4 34.3 4.5 Q37.5 5 37 9 L36 27"
        " L39.5 16 Q40.5 12.5 43.5 13.5 Q46 14.5 45.3 18 L41 38 Q40 47 36 52 Z",
        WHITE,
    )
    pen.slab(Box(11, 51, 28, 9), 2, pen.palette.body)


def _cup(pen: Pen) -> None:
    gold = pen.palette.lit
    pen.line("M11 7 H1 Q1 24 15 26 M39 7 H49 Q49 24 35 26", 1.3)
    pen.shape("M22 32 H28 L30 45 H20 Z", gold)
    pen.shape("M10 1 H40 Q41 34 25 34 Q9 34 10 1 Z", gold)
    pen.slab(Box(13, 44, 24, 7), 2, gold)
    pen.shape(
        "M25 7 L27.6 13 L34 13.6 L29 18 L30.6 24 L25 21 L19.4 24 L21 18 L16 13.6 L22.4 13 Z",
        WHITE,
        0.7,
    )


def _broom(pen: Pen) -> None:
    pen = pen.at(30, 2, turn=20)
    pen.slab(Box(-2, 0, 4, 36), 2, pen.palette.body)
    pen.shape("M-7 36 H7 Q12 46 13 57 Q0 60 -15 56 Q-9 47 -7 36 Z", pen.palette.lit)
    pen.line("M-4 46 L-7 57 M1 46 V58 M5 46 L7 57", 0.7)
    pen.slab(Box(-8, 33, 16, 6), 2, pen.palette.body)


def _sparkle(pen: Pen) -> None:
    pen.shape("M10 0 Q11 9 20 10 Q11 11 10 20 Q9 11 0 10 Q9 9 10 0 Z", pen.palette.lit, 0.7)


def _target(pen: Pen) -> None:
    color = pen.palette.color
    for radius, fill in ((20, color), (16.5, WHITE), (12.5, color), (9, WHITE), (5, color)):
        pen.disc(20, 20, radius, fill, 0)


def _bold(pen: Pen, outline: str, bore: float, color: Color | None = None) -> None:
    """A line whose width grows with the picture."""
    pen.line(outline, bore * pen.place.scale / pen.width, color or pen.palette.color)


def _tick(pen: Pen) -> None:
    pen.disc(10, 10, 10, pen.palette.color, 0)
    _bold(pen, "M5 10.5 L8.5 14 L15 6.5", 2.6, WHITE)


def _fish(pen: Pen) -> None:
    pen.shape("M22 31 L3 11 Q0 9 0 13 L5 31 L0 49 Q0 53 3 51 Z", WHITE, True)
    pen.shape("M18 31 Q36 0 62 0 Q90 2 100 31 Q90 60 62 62 Q36 62 18 31 Z", WHITE, True)
    pen.disc(77.5, 23, 5.5, WHITE, True)
    pen.shape("M78 39 Q85 45 93 39 Q85 51 78 39 Z", WHITE, True)


def _bubbles(pen: Pen) -> None:
    for x, y, radius in ((4, 36, 2.5), (12, 24, 4), (7, 7, 6)):
        pen.line(circle((x, y), radius), 0.8, pen.palette.color)


def _weed(pen: Pen) -> None:
    pen.shape("M12 60 Q-2 48 4 38 Q8 30 1 20 Q16 28 12 40 Q10 48 17 60 Z", pen.palette.body, 0.8)
    pen.shape("M24 60 Q28 50 27 44 Q27 34 39 30 Q33 38 35 46 Q35 54 29 60 Z", pen.palette.body, 0.8)
    pen.shape("M17 60 Q12 44 18 32 Q21 24 17 16 Q15 8 24 0 Q21 9 26 18 Q29 28 24 37 Q20 46 24 60 Z",
              pen.palette.body, 0.8)  # fmt: skip


def _stroked(outline: str, bore: float) -> Callable[[Pen], None]:
    return partial(_bold, outline=outline, bore=bore)


_MIX = "M2 4 H8 C18 4 18 20 28 20 H37 M2 20 H8 C18 20 18 4 28 4 H37"
_ROUND = "M3 12 A12 12 0 0 1 25 9 M26 2 V10 H18 M27 18 A12 12 0 0 1 5 21 M4 28 V20 H12"
# Each has a grid's width and height, the theme's key for its colour, and what draws it.
_DOODLES: dict[Name, tuple[float, float, str, Callable[[Pen], None]]] = {
    "girl": (72, 80, "dots", partial(_child, girl=True, glad=False)),
    "boy": (72, 80, "less", partial(_child, girl=False, glad=False)),
    "glad_girl": (72, 80, "dots", partial(_child, girl=True, glad=True)),
    "glad_boy": (72, 80, "less", partial(_child, girl=False, glad=True)),
    "hand": (46, 60, "dots", _hand),
    "cup": (50, 52, "wild", _cup),
    "broom": (35, 62, "dots", _broom),
    "sparkle": (20, 20, "wild", _sparkle),
    "target": (40, 40, "answer", _target),
    "tick": (20, 20, "less", _tick),
    "cross": (20, 20, "muted", _stroked("M4 4 L16 16 M16 4 L4 16", 2.6)),
    "arrow": (30, 20, "accent", _stroked("M2 10 H28 M20 2.5 L28 10 L20 17.5", 3)),
    "hop": (40, 20, "accent", _stroked("M2 17 Q18 -8 37 16 M28 15 L37.5 17 L37.5 7.5", 2.6)),
    "mix": (40, 24, "accent", _stroked(f"{_MIX} M34 1 L38 4 L34 7 M34 17 L38 20 L34 23", 2.2)),
    "round": (30, 30, "accent", _stroked(_ROUND, 3)),
    "test_fish": (100, 62, "ink", _fish),
    "bubbles": (17, 40, "greater", _bubbles),
    "weed": (40, 60, "less", _weed),
    "swimmer": (100, 76, "dots", sea.striped_fish),
    "shark": (130, 76, "member", sea.shark),
    "sleeping_shark": (130, 76, "member", partial(sea.shark, asleep=True)),
    "fin": (40, 30, "member", sea.fin),
    "reef": (100, 100, "dots", sea.reef),
    "starfish": (40, 38, "wild", sea.starfish),
    "shell": (40, 36, "dots", sea.shell),
}


def pale(paper: PageStyle, color: Color, share: float) -> Color:
    """White in a theme that has no tints."""
    return color.mixed(WHITE, share * paper.theme.sheets.solid)


@lru_cache(maxsize=512)
def doodle(paper: PageStyle, name: Name, height: float) -> Drawing:
    across, down, key, draw = _DOODLES[name]
    color, of = paper.theme.face_color(key), paper.theme.face_color
    hair = pale(paper, of("wild" if "girl" in name else "accent"), 0.75)
    palette = Palette(
        paper.color("ink"),
        color.darkened(),
        pale(paper, color, 0.55),
        hair,
        pale(paper, of("wild"), 0.8),
        pale(paper, of("dots"), 0.25),
    )
    pen = Pen(palette, min(1.4, max(0.6, height / 55)))
    box = Box(0, 0, height * across / down, height)
    draw(pen.within(box.inset(min(pen.width / 2, height / 8)), across, down))
    return Drawing(box.width, height, tuple(pen.paths), name, 2)


@lru_cache(maxsize=128)
def step_dots(paper: PageStyle, count: int, height: float) -> Drawing:
    """A step's number, for a child who counts but does not read."""
    pitch, color = height * 0.62, paper.color("accent")
    box, solid = Box(0, 0, height + pitch * (count - 1), height), paper.theme.sheets.solid
    dots = joined(circle((height / 2 + n * pitch, height / 2), height * 0.22) for n in range(count))
    ground = Path(rectangle(box.inset(0.4), height), color if solid else WHITE, Stroke(color, 0.8))
    spots = Path(dots, color.readable_on() if solid else color)
    return Drawing(box.width, box.height, (ground, spots), "step")


@lru_cache(maxsize=64)
def waves(paper: PageStyle, width: float, height: float) -> Drawing:
    count = max(1, round(width / height / 4))
    step, low = (width - 2) / count, height - 1
    crests = (
        ("C", (x + step * 0.2, low * 1.25, x + step * 0.8, low * 1.25, x + step, 1.0))
        for x in (1 + n * step for n in range(count))
    )
    pen = Stroke(paper.theme.face_color("greater").darkened(), 0.9, cap="round")
    return Drawing(width, height * 1.25, (Path((("M", (1.0, 1.0)), *crests), stroke=pen),))
