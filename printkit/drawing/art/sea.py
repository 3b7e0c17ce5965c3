"""A fish, a shark, and the sea bed that they race over. Both animals face right."""

from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.shapes import circle, joined

_FISH_BODY = "M18 39 Q36 8 62 8 Q90 10 100 39 Q90 68 62 70 Q36 70 18 39 Z"
_SHARK_BODY = "M16 42 Q48 20 86 20 Q116 21 130 38 Q120 62 84 63 Q46 63 16 47 Z"


def striped_fish(pen: Pen) -> None:
    """On a grid of 100 by 76. It has the outline of the fish on the cards."""
    ink, body, color = pen.palette.ink, pen.palette.body, pen.palette.color
    pen.shape("M24 39 L3 19 Q0 17 0 21 L5 39 L0 57 Q0 61 3 59 Z", color)
    pen.shape("M40 18 Q42 2 54 0 Q66 1 72 11 Z", color)
    pen.shape("M46 64 Q44 74 48 76 Q58 75 64 68 Z", color)
    pen.shape(_FISH_BODY, body)
    pen.shape("M30 23.4 Q34 19 38 16.4 Q45 39 38 61.6 Q34 59 30 54.6 Q35 39 30 23.4 Z", WHITE, 0.7)
    pen.shape("M53 9 Q57 8 62 8 Q72 39 62 70 Q57 70 53 69 Q62 39 53 9 Z", WHITE, 0.7)
    pen.disc(79, 31, 7.5, WHITE, 0.8)
    pen.disc(81, 31, 4, ink, 0)
    pen.shape("M78 47 Q86 51 94 46 Q86 60 78 47 Z", ink, 0.5)


def shark(pen: Pen, asleep: bool = False) -> None:
    """On a grid of 130 by 76. It grins, as it is for the very young."""
    ink, body = pen.palette.ink, pen.palette.body
    pen.shape("M24 44 Q14 22 1 16 Q3 32 9 44 Q4 54 3 66 Q16 60 24 46 Z", body)
    pen.shape("M54 28 Q58 10 52 0 Q72 4 82 22 Z", body)
    pen.shape(_SHARK_BODY, body, 0)
    pen.shape("M30 53.2 Q62 52 84 44 Q106 37 129.5 39 Q119 62 84 63 Q56 63 30 53.2 Z", WHITE, 0)
    pen.shape(_SHARK_BODY, None)
    pen.shape("M62 53 Q58 68 48 76 Q68 73 78 55", body)
    pen.line("M73 33 Q70 39 72 44 M79 32 Q76 38 78 43", 0.7)
    if asleep:
        pen.line("M97 32 Q103 38 109 32 M100 50 Q108 53 116 48")
        pen.line("M98 8 H105 L98 15 H105 M111 1 H121 L111 11 H121")
        return
    pen.shape("M91 45 Q107 48 122 43 Q116 57 104 57 Q94 55 91 45 Z", ink, 0.6)
    pen.shape("M94 46 L98 52 L101.5 47 L105.5 52.5 L109 46.6 L113 51.5 L118 44.8 Q106 48 94 46 Z",
              WHITE, 0)  # fmt: skip
    pen.disc(103, 32, 5.5, WHITE, 0.8)
    pen.disc(105, 32.5, 2.9, ink, 0)
    pen.line("M96 25 L109 27.5", 1.2)


def fin(pen: Pen) -> None:
    """On a grid of 40 by 30."""
    pen.shape("M10 25 Q15 11 10 0 Q28 5 33 25 Z", pen.palette.color, 0.7)
    pen.shape("M0 23 Q5 29 10 23 Q15 29 20 23 Q25 29 30 23 Q35 29 40 23 V30 H0 Z", WHITE, 0)
    pen.line("M0 23 Q5 29 10 23 Q15 29 20 23 Q25 29 30 23 Q35 29 40 23", 0.9)


def reef(pen: Pen) -> None:
    """On a grid of 100 by 100: the fish's home, a rock with a door, and coral on its roof."""
    palette = pen.palette
    pen.shape(
        "M20 52 Q18 42 10 38 Q2 33 3 24 Q5 19 9 23 Q9 30 15 32 Q12 22 14 14 Q18 9 21 14"
        " Q19 24 24 32 Q28 28 28 21 Q32 16 35 22 Q35 33 28 39 L31 48 Z",
        palette.body,
    )
    pen.shape(
        "M70 44 L71 27 Q76 23 81 28 L79 50 Z M79 52 L87 35 Q93 34 95 40 L86 58 Z", palette.lit
    )
    pen.line("M73.5 29 Q76 31 78.5 29.5 M88 38 Q89.5 41 92 40.5", 0.7)
    pen.shape(
        "M0 100 Q-1 84 6 76 Q5 58 18 50 Q24 34 42 33 Q54 27 66 36 Q82 38 86 54 Q98 64 95 80"
        " Q101 88 100 100 Z",
        palette.unlit,
    )
    pen.shape("M24 100 V78 Q25 53 50 53 Q75 53 76 78 V100 Z", WHITE, 1.5)
    pen.shape("M50 49 Q39 42 43 38 Q47 35 50 40 Q53 35 57 38 Q61 42 50 49 Z", palette.color, 0.6)
    spots = ((17, 60, 2), (11, 88, 3), (27, 51, 2), (75, 52, 2.5), (86, 72, 3.5), (89, 89, 2))
    pen.shape(joined(circle((x, y), radius) for x, y, radius in spots), WHITE, 0.7)


def starfish(pen: Pen) -> None:
    """On a grid of 40 by 38."""
    pen.shape(
        "M18 2 Q20 -1 22 2 L26 12 L38 13 Q41 15 38 18 L29 24 L33 35 Q32 39 29 37 L20 31 L11 37"
        " Q8 39 7 35 L11 24 L2 18 Q-1 15 2 13 L14 12 Z",
        pen.palette.lit,
    )
    pen.shape(joined(circle((x, 18), 1.4) for x in (16.5, 23.5)), pen.palette.ink, 0)
    pen.line("M17 22.5 Q20 25.5 23 22.5", 0.7)


def shell(pen: Pen) -> None:
    """On a grid of 40 by 36."""
    pen.shape("M12 27 L10 36 H30 L28 27 Z", pen.palette.body)
    pen.shape(
        "M20 34 L2 20 Q-2 12 5 10 Q6 2 14 3 Q20 -3 26 3 Q34 2 35 10 Q42 12 38 20 Z",
        pen.palette.unlit,
    )
    pen.line("M5 10 L17 28 M14 3 L19 27 M26 3 L21 27 M35 10 L23 28", 0.6)
