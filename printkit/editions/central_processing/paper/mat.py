"""The play mat: a ring to write each bit of the goal in, and a place for every bit card."""

from itertools import accumulate

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, rectangle
from printkit.drawing.text import label
from printkit.editions.central_processing.paper.bit_pictures import flag, place_numbers
from printkit.editions.central_processing.paper.card_pictures import player
from printkit.games.central_processing.cards import WIDTH
from printkit.materials.game.table import Mat
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

_CLEARANCE, _RING = 1.6 * MM, 13 * MM


def play_mat(paper: PageStyle, kit: str, bit: Size, facing: bool) -> Mat:
    words, step = paper.words, bit.width + _CLEARANCE
    width, numbers = step * WIDTH, place_numbers(paper, step)
    air = 0 if paper.large_print else paper.space("hair")

    def captioned(name: Drawing, row: Drawing, shared: bool, aside: str = "") -> Drawing:
        far = name.turned(180) if shared and facing else flow.space()
        note = label(aside, paper.small)
        room = width - name.width - far.width - 2 * paper.em
        caption = flow.justified([name, *[note] * (note.width < room), far], width)
        return flow.stack([caption, row], air)

    def register(title: str, shared: bool = False) -> Drawing:
        box = Box(0, 0, step, bit.height + _CLEARANCE)
        edge = paper.pen._replace(width=paper.pen.width * (1.8 if shared else 1))
        place = Path(rectangle(box.inset(1.2), paper.radius), paper.tint, edge)
        row = flow.row([Drawing.of(box[2:], [place])] * WIDTH)
        return captioned(_title(paper, title), row, shared)

    def seat(letter: str, room: float) -> Drawing:
        name = label(words("mat.seat", player=letter), paper.bold)
        face = player(paper, name.height * (1 if paper.large_print else 1.7))
        return flow.placed(flow.row([face, name], paper.space("tight"), "middle"), room)

    name = _title(paper, words("term.goal"))
    name = flow.row([flag(paper, name.height), name], paper.space("hair"))
    about = " · ".join(filter(None, (words("mat.goal"), kit)))
    goal = captioned(name, _goal(paper, step), True, about)
    center = register(words("table.center"), shared=True)
    own_a, own_b = (register(words("table.own", player=letter)) for letter in "AB")
    if facing:
        far = flow.stack([own_b, numbers, seat("B", width)]).turned(180)
        bands = [far, goal, center, flow.stack([own_a, numbers, seat("A", width)])]
    else:
        seats = flow.row(seat(letter, width / 2) for letter in "AB")
        bands = [
            flow.stack([goal, numbers], air),
            center,
            own_a,
            flow.stack([own_b, numbers, seats], air),
        ]
    bands = [flow.padded(band, 0, air) for band in bands]
    across = [step * n for n in range(1, WIDTH)]
    return Mat(flow.stack(bands), across, list(accumulate(band.height for band in bands[:-1])))


def _title(paper: PageStyle, text: str) -> Drawing:
    return label(text, paper.type("display", "body" if paper.large_print else "lead", "heading"))


def _goal(paper: PageStyle, step: float) -> Drawing:
    side = min(_RING, step * 0.85)
    ring = Drawing(side, side, (Path(circle((side / 2, side / 2), side / 2), WHITE, paper.pen),))
    row = flow.padded(flow.row([flow.placed(ring, step)] * WIDTH), 0, paper.space("hair") * 1.5)
    return flow.framed(row, None, Stroke(paper.color("answer"), paper.em / 9), row.height / 2)
