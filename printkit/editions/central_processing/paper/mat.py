"""The play mat: a ring to write each bit of the goal in, and a place for every bit card."""

import math
from collections.abc import Sequence
from itertools import accumulate

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, rectangle
from printkit.drawing.text import label
from printkit.editions.central_processing.paper.bit_pictures import flag, place_numbers
from printkit.editions.central_processing.paper.card_pictures import player
from printkit.games.central_processing.plays import Player
from printkit.materials.game.table import Mat
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

_CLEARANCE, _RING = 1.6 * MM, 13 * MM


def play_mat(
    paper: PageStyle,
    kit: str,
    bit: Size,
    places: int,
    near: Sequence[Player],
    far: Sequence[Player],
) -> Mat:
    """`far` are the players who face the `near` ones."""
    words, step = paper.words, bit.width + _CLEARANCE
    width, numbers = step * places, place_numbers(paper, step, places)
    air = 0 if paper.large_print else paper.space("hair")

    def captioned(name: Drawing, row: Drawing, shared: bool, aside: str = "") -> Drawing:
        turned = name.turned(180) if shared and far else flow.space()
        note = label(aside, paper.small)
        room = width - name.width - turned.width - 2 * paper.em
        caption = flow.justified([name, *[note] * (note.width < room), turned], width)
        return flow.stack([caption, row], air)

    def register(title: str, shared: bool = False) -> Drawing:
        box = Box(0, 0, step, bit.height + _CLEARANCE)
        edge = paper.pen._replace(width=paper.pen.width * (1.8 if shared else 1))
        place = Path(rectangle(box.inset(1.2), paper.radius), paper.tint, edge)
        row = flow.row([Drawing.of(box[2:], [place])] * places)
        return captioned(_title(paper, title), row, shared)

    def seat(letter: Player, phrase: str) -> Drawing:
        name = label(words(phrase, player=letter.upper()), paper.bold)
        face = player(paper, name.height * (1 if paper.large_print else 1.7))
        return flow.row([face, name], paper.space("tight"), "middle")

    def side(players: Sequence[Player], gap: float) -> list[Drawing]:
        """A band for each register. The last has the places' numbers, and says who sits there."""
        *inner, outer = (register(words("table.own", player=each.upper())) for each in players)
        seats = [seat(each, "mat.seat") for each in players]
        if len(seats) > 2 and max(each.width for each in seats) * len(seats) > width:
            seats = [seat(each, "table.own") for each in players]  # nobody sits behind another
        fitting = max(1, width // max(each.width for each in seats))
        abreast = math.ceil(len(seats) / math.ceil(len(seats) / fitting))
        rows = (seats[n : n + abreast] for n in range(0, len(seats), abreast))
        lines = [flow.row(flow.placed(each, width / len(row)) for each in row) for row in rows]
        return [*inner, flow.stack([outer, numbers, flow.stack(lines)], gap)]

    name = _title(paper, words("term.goal"))
    name = flow.row([flag(paper, name.height), name], paper.space("hair"))
    about = " · ".join(filter(None, (words("mat.goal"), kit)))
    goal = captioned(name, _goal(paper, step, places), True, about)
    center = register(words("table.center"), shared=True)
    if far:
        bands = [
            *(band.turned(180) for band in reversed(side(far, 0))),
            goal,
            center,
            *side(near, 0),
        ]
    else:
        bands = [flow.stack([goal, numbers], air), center, *side(near, air)]
    bands = [flow.padded(band, 0, air) for band in bands]
    across = [step * n for n in range(1, places)]
    return Mat(flow.stack(bands), across, list(accumulate(band.height for band in bands[:-1])))


def _title(paper: PageStyle, text: str) -> Drawing:
    return label(text, paper.type("display", "body" if paper.large_print else "lead", "heading"))


def _goal(paper: PageStyle, step: float, places: int) -> Drawing:
    side = min(_RING, step * 0.85)
    ring = Drawing(side, side, (Path(circle((side / 2, side / 2), side / 2), WHITE, paper.pen),))
    row = flow.padded(flow.row([flow.placed(ring, step)] * places), 0, paper.space("hair") * 1.5)
    return flow.framed(row, None, Stroke(paper.color("answer"), paper.em / 9), row.height / 2)
