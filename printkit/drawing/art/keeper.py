"""The robots that tend a row of lamps, and the one that holds up the sign on a card's back."""

from printkit.drawing.art.digits import slots
from printkit.drawing.art.lamps import lamp, rays
from printkit.drawing.art.robots import flame, foot, head, trunk
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box, Point

_HEIGHT, _WIDTH, _REACH = 67, 146, 47


def keeper(pen: Pen, bits: str, pick: int, box: Box) -> None:
    """It stands clear of the picked lamp, and lights it if that is a 1 or else puts it out."""
    if not 1 <= pick <= len(bits):
        return
    target, lighting = slots(len(bits), pick, box)[-pick].center[0], bits[-pick] == "1"
    scale = min(box.height / _HEIGHT, box.width / _WIDTH)
    flip = target < box.center[0]
    reach = min(_REACH + abs(target - box.center[0]) / scale * 0.6, _REACH + 35)
    pen = pen.at(target, box.bottom, scale, flip=flip)
    body, color = pen.at(-reach, -35, turn=9), pen.palette.color
    wrist = (-10.0, -27.0) if lighting else (0.0, -22.0)
    pen.hose(_arm((10 - reach, -23), wrist), WHITE)
    body.hose("M -11 8 Q -23 7 -22 18", WHITE)
    body.disc(-22, 19, 3.6, color, 0.8)
    flame(body.at(0, 22, 0.72))
    trunk(body)
    head(body.at(0, -15), "keen" if lighting else "wink")
    if lighting:
        pen.at(0, 9).line(rays((-65, -42, 42, 65), 15, 19), 0.8)
        bolt = "M -13 -26 L -2 -27 L -1 -18 L 6 -19 L 1 0 L -1 -11 L -9 -10 Z"
        pen.shape(bolt, pen.palette.lit, 0.9)
    else:
        pen.shape("M -11 -3 Q -9 -19 0 -19 Q 9 -19 11 -3 Z", pen.palette.body)
        pen.slab(Box(-13, -4, 26, 3.4), 1.7, color, 0.8)
        pen.line("M -15 -7 C -21 -11 -13 -15 -18 -20", 0.7)
    pen.disc(*wrist, 3.8, color, 0.8)


def _arm(shoulder: Point, wrist: Point) -> str:
    """Out from the shoulder, over, and down to the wrist."""
    (a, b), (x, y) = shoulder, wrist
    crest = a + (x - a) * 0.72
    return (
        f"M {a:.1f} {b} C {a + (x - a) * 0.6:.1f} {b + 6} {crest - 10:.1f} -46 {crest:.1f} -46"
        f" C {x:.1f} -46 {x + 1:.1f} -38 {x:.1f} {y}"
    )


def sign_bearer(pen: Pen) -> None:
    """On a grid of 80 by 116. The sign is 70 by 44, with its top at 57."""
    colors = pen.palette
    pen.hose("M 31 98 V 111 M 49 98 V 111", WHITE, 3.6)
    for x in (29.5, 50.5):
        foot(pen.at(x, 115, 1.33))
    tilted = pen.at(40, 43, 1.05, turn=-5)
    lamp(tilted.at(0, -27.4, 0.82), True)
    head(tilted, "keen")
    pen.slab(Box(5, 57, 70, 44), 6, WHITE, 1.2)
    for x in (4.5, 75.5):
        for y in (71, 75, 79):
            pen.slab(Box(x - 4, y, 8, 4), 2, colors.body, 0.8)


def house(pen: Pen) -> None:
    """A roof for a row of lamps, on a grid of 146 by 62. The mascot looks out of its attic."""
    colors = pen.palette
    pen.slab(Box(22, 17, 12, 28), 0, colors.body)
    pen.slab(Box(19.5, 13, 17, 5), 1.5, colors.color, 0.8)
    pen.line("M 28 9 C 23 5 33 4 29 0.5", 0.7)
    pen.shape("M 7 58 L 73 7 L 139 58 Z", WHITE)
    pen.shape("M 73 0.5 L 145.5 55 L 141 61 L 73 10 L 5 61 L 0.5 55 Z", colors.color)
    head(pen.at(73, 43, 1.02), "keen")
    pen.slab(Box(11, 57, 124, 4), 2, colors.body)
    for x in (46, 100):
        pen.disc(x, 56, 3.8, colors.body, 0.8)
