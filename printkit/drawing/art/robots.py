"""The robots that work the lamps.

An operator's robot is on a grid of 120 by 90. The lamps at its sides go in, and the one on its
head comes out. AND, OR and NOT have the outlines of their gates, and XOR that of its sign.
"""

from typing import Literal

from printkit.drawing.art.lamps import bulb, lamp, numeral, rays
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box

Mood = Literal["glad", "wink", "keen", "laughing", "dazed"]

# Each operator's body about its centre, some 46 across.
BODIES = {
    "and": "M -20 21 Q -23 21 -23 18 V 2 A 23 23 0 0 1 23 2 V 18 Q 23 21 20 21 Z",
    "or": "M 0 -25 C 14 -17 22 -2 22 25 Q 0 10 -22 25 C -22 -2 -14 -17 0 -25 Z",
    "xor": "M -21 0 A 21 21 0 0 1 21 0 A 21 21 0 0 1 -21 0 Z",
    "not": "M -23 -20 H 23 Q 28 -20 25 -15 L 2 21 Q 0 24 -2 21 L -25 -15 Q -28 -20 -23 -20 Z",
}


LEAST_FOR_INSET = 0.5
"""Points to a step of the grid. In a smaller picture, an inset's digits would be specks."""


def outline(pen: Pen, name: str) -> None:
    """An operator's body alone, on a grid of 54 by 50."""
    pen.at(27, 25, 1 if name == "or" else 1.08).shape(BODIES[name], pen.palette.body)


def face(pen: Pen, mood: Mood = "glad") -> None:
    """A screen 28 by 17, about its centre."""
    screen = pen.palette.screen
    glow = screen.readable_on()
    pen.slab(Box(-14, -8.5, 28, 17), 7, screen, 0.8)
    for x in (-6.5, 6.5):
        if mood == "dazed":
            pen.at(x, -2).line("M -2.3 -2.3 L 2.3 2.3 M 2.3 -2.3 L -2.3 2.3", 1, glow)
        elif mood == "laughing" or (mood == "wink" and x > 0):
            pen.at(x, -1.2).line("M -2.6 0.6 Q 0 -3.6 2.6 0.6", 1, glow)
        else:
            pen.slab(Box(x - 2, -4.8, 4, 5.8), 2, glow, 0)
    if mood in ("keen", "laughing"):
        pen.shape("M -3.6 2 H 3.6 A 3.6 3.8 0 0 1 -3.6 2 Z", glow, 0)
    elif mood == "dazed":
        pen.line("M -4.5 4.6 Q -3 2.4 -1.5 4.2 T 1.5 4.2 T 4.5 3.8", 0.8, glow)
    else:
        pen.line("M -3.2 3 Q 0 6.2 3.2 3", 0.9, glow)


def rimmed_face(pen: Pen, mood: Mood) -> None:
    """The rim parts a dark screen from a dark body."""
    pen.slab(Box(-15.6, -10.1, 31.2, 20.2), 8.6, WHITE, 0)
    face(pen, mood)


def held(pen: Pen, lit: bool) -> None:
    """A lamp in a claw, about the wrist."""
    lamp(pen.at(0, -17, 0.92), lit)
    claw = "M -6 -5 H -4 Q -4 -1 0 -1 Q 4 -1 4 -5 H 6 Q 6.6 2.4 0 2.4 Q -6.6 2.4 -6 -5 Z"
    pen.shape(claw, pen.palette.color, 0.7)


def _rivets(pen: Pen, *places: tuple[float, float]) -> None:
    for x, y in places:
        pen.disc(x, y, 0.95, pen.palette.ink, 0)


def _both_lit(pen: Pen, name: Literal["or", "xor"]) -> None:
    """An inset in the top corner, of the one case in which OR and XOR differ."""
    pen.slab(Box(82, 0, 38, 45), 5, WHITE, 0.5)
    pen, colors = pen.at(101, 0), pen.palette
    if name == "xor":
        pen.shape("M 0 38 L 4 42.5 H -4 Z", colors.color, 0.6)
        pen.slab(Box(-16.5, 35.6, 33, 2.2), 1.1, colors.body, 0.6)
    else:
        flame(pen.at(0, 34, 0.45))
        pen.line("M -11 35.5 Q -10 41 -4 33 M 11 35.5 Q 10 41 4 33", 0.8)
    pen.at(0, 30, 0.22).shape(BODIES[name], colors.body, 0.7)
    for x, y, lit in (
        (-11.4, 26.4, True),
        (11.4, 26.4, True),
        (0, 14.6 if name == "or" else 15.8, name == "or"),
    ):
        small = pen.at(x, y, 0.55)
        if lit:
            small.line(rays((-35, 0, 35), 13, 17), 0.7)
        bulb(small, lit, 0.7)
        numeral(small.at(0, 0.3), lit, 13)


def and_robot(pen: Pen) -> None:
    """It takes both lamps, held high, to light its own."""
    colors = pen.palette
    for flip in (False, True):
        side = pen.at(60, 0, flip=flip)
        side.hose("M 21 66 C 36 70 43 64 43 53", WHITE, 3.8)
    for x in (17, 103):
        held(pen.at(x, 53), True)
    lamp(pen.at(60, 18, 1.05), True)
    pen.shape("M 53 38 V 35 Q 53 33 55 33 H 65 Q 67 33 67 35 V 38 Z", colors.color, 0.8)
    pen.at(60, 57).shape(BODIES["and"], colors.body, 1.2)
    face(pen.at(60, 55, 1.12), "keen")
    pen.line("M 56 74 L 60 68 L 64 74", 1.1)
    _rivets(pen, (42, 73), (47, 73), (73, 73), (78, 73))
    pen.slab(Box(33, 78, 54, 11), 5.5, colors.body, 1.2)
    for x in range(40, 81, 10):
        pen.disc(x, 83.5, 2.6, colors.color, 0.6)


def or_robot(pen: Pen) -> None:
    """One lamp is enough for it to take off, and so are two."""
    colors = pen.palette
    pen.hose("M 44 58 C 28 60 18 52 18 38", WHITE)
    held(pen.at(18, 37, turn=-6), True)
    pen.hose("M 78 60 C 90 62 86 84 98 84 Q 104 84 105 79", WHITE)
    held(pen.at(105, 79, turn=8), False)
    body = pen.at(60, 55, turn=7)
    flame(body.at(0, 16))
    body.line("M -14 27 V 32 M 14 27 V 31", 0.8)
    lamp(body.at(0, -38, 1), True)
    body.shape(BODIES["or"], colors.body, 1.2)
    body.shape("M 0 -25 Q 7 -21 11.4 -15 Q 0 -12 -11.4 -15 Q -7 -21 0 -25 Z", colors.color, 0.9)
    face(body.at(0, -1.5), "wink")
    body.line("M -3.4 9.6 L 0 14.4 L 3.4 9.6", 1.1)
    _rivets(body, (-17, 16), (17, 16))
    if pen.place.scale >= LEAST_FOR_INSET:
        _both_lit(pen, "or")


def xor_robot(pen: Pen) -> None:
    """Its seesaw tips, and its lamp lights, only when the two ends differ.

    With no room for an inset it lies level, since tipped it shows only what is true of OR too.
    """
    colors, tipped = pen.palette, pen.place.scale >= LEAST_FOR_INSET
    pen.shape("M 60 77 L 70 89 H 50 Z", colors.color)
    plank = pen.at(60, 76.5, turn=10 if tipped else 0)
    reach = 46 if tipped else 44
    lamp(plank.at(-reach, -17.6, 0.92), True)
    lamp(plank.at(reach, -17.6, 0.92), not tipped)
    pen.hose("M 54 63 L 51 71 M 66 63 L 69 74", WHITE)
    for x in (-10, 10):
        foot(plank.at(x, -2, 0.9))
    plank.slab(Box(-56, -2, 112, 4), 2, colors.body)
    pen.disc(60, 77, 2.6, WHITE, 0.8)
    right_arm, hand = (
        ("M 77 49 Q 86 48 90 54", (91, 55)) if tipped else ("M 77 47 Q 85 44 87 35", (87, 33))
    )
    pen.hose(f"M 43 47 Q 35 44 33 35 {right_arm}", WHITE, 2.6)
    for x, y in ((33, 33), hand):
        pen.disc(x, y, 3, colors.color, 0.7)
    lamp(pen.at(60, 16, 0.95), tipped)
    body = pen.at(60, 48.5, 0.88)
    body.shape(BODIES["xor"], WHITE, 0)
    body.shape("M 0 -21 A 21 21 0 0 1 0 21 Z", colors.body, 0)
    body.line("M 0 -21 V 21 M -21 0 H 21", 0.8)
    body.shape(BODIES["xor"], None, 1.2)
    face(body.at(0, 0, 1.1))
    if tipped:
        _both_lit(pen, "xor")


def not_robot(pen: Pen) -> None:
    """A juggler: what is on goes off, and what is off comes on."""
    colors = pen.palette
    pen.line("M 31 21 Q 58 -11 90 17 M 82 24 Q 60 7 43 23", 1.4)
    for tip in (pen.at(95, 22, turn=44), pen.at(38.5, 27.5, turn=135)):
        tip.shape("M 0 0 L -9 -4.6 V 4.6 Z", colors.color, 0.9)
    for flip in (False, True):
        pen.at(60, 0, flip=flip).hose("M 11 56 C 22 72 43 76 43 61", WHITE)
    held(pen.at(17, 60), True)
    held(pen.at(103, 60), False)
    pen.disc(60, 81.5, 7.4, WHITE, 1.2)
    pen.disc(60, 81.5, 2.4, colors.color, 0.6)
    pen.at(60, 53).shape(BODIES["not"], colors.body, 1.2)
    face(pen.at(60, 44.5, 0.98), "laughing")
    pen.line("M 56 58.5 H 63.6 V 62.5", 1.1)
    pen.line("M 46 79 Q 45 83 47 87 M 74 79 Q 75 83 73 87", 0.7)


def head(pen: Pen, mood: Mood = "glad") -> None:
    """The mascot's, 46 by 28 about its centre."""
    pen.slab(Box(-23, -5, 46, 10), 2.5, pen.palette.color, 0.8)
    pen.slab(Box(-19, -14, 38, 28), 9, pen.palette.body, 1.2)
    face(pen.at(0, 0, 1.05), mood)


def foot(pen: Pen) -> None:
    """About the middle of its sole."""
    pen.shape("M -6 0 Q -6 -5 0 -5 Q 6 -5 6 0 Z", pen.palette.color, 0.8)


def flame(pen: Pen) -> None:
    """It points down, and is 18 long."""
    pen.shape("M -8 0 Q -9 11 0 18 Q 9 11 8 0 Z", pen.palette.lit, 0.8)
    pen.shape("M -3.4 0 Q -3.6 7 0 10.5 Q 3.6 7 3.4 0 Z", pen.palette.color, 0)


def trunk(pen: Pen) -> None:
    """The mascot's neck and chest, 23 high."""
    colors = pen.palette
    pen.slab(Box(-5, -2, 10, 5), 0, WHITE, 0.8)
    pen.slab(Box(-13, 2.5, 26, 20), 6, colors.body, 1.2)
    pen.slab(Box(-7.5, 8, 15, 8), 4, WHITE, 0.7)
    pen.disc(3.5, 12, 2.6, colors.color, 0.6)


def mascot(pen: Pen) -> None:
    """It waves, on a grid of 90."""
    pen.hose("M 34 64 Q 22 64 21 75 M 56 64 Q 74 66 77 50", WHITE)
    for x, y in ((21, 76), (77.4, 48)):
        pen.disc(x, y, 3.8, pen.palette.color, 0.8)
    pen.line("M 83 42 Q 86 45 85.5 50", 0.7)
    lamp(pen.at(45, 14, 0.8), True)
    pen.hose("M 39 76 V 86 M 51 76 V 86", WHITE)
    for x in (37.5, 52.5):
        foot(pen.at(x, 89))
    trunk(pen.at(45, 56))
    head(pen.at(45, 41), "keen")
