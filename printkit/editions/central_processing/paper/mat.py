"""The play mat, with a place for every bit, and the play log that goes with it."""

from collections.abc import Iterator
from itertools import accumulate

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph
from printkit.editions.central_processing.paper.play_log import play_log
from printkit.games.central_processing.cards import WIDTH
from printkit.games.central_processing.plays import Seating
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.game_pages import Mat
from printkit.reading.lengths import MM, Size

_CLEARANCE = 1.6 * MM


def mats(paper: PageStyle, kit: str, bit: Size, seating: Seating) -> Iterator[Mat]:
    yield _mat(paper, kit, bit, seating == "facing")
    wide = paper.landscape
    top = flow.stack(
        [wide.banner(paper.words("mat.log"), kit), wide.text(paper.words("mat.checker"))],
        paper.em / 2,
    )
    log = play_log(wide, wide.width, height=wide.content.height - top.height - paper.em)
    yield Mat(flow.stack([top, log], paper.em), (), ())


def _mat(paper: PageStyle, kit: str, bit: Size, facing: bool) -> Mat:
    words, em = paper.words, paper.em
    step = bit.width + _CLEARANCE
    width = step * WIDTH

    def numbers() -> Drawing:
        return flow.row(paragraph(str(n), paper.bold, step, "center") for n in range(WIDTH, 0, -1))

    def places(title: str, goal: bool = False, shared: bool = False) -> Drawing:
        height = min(bit.height, 16 * MM) if goal else bit.height + _CLEARANCE
        box = Box(0, 0, step, height).inset(0.7)
        edge = Path(
            rectangle(box, paper.radius),
            paper.tint if goal else WHITE,
            paper.dashes if goal else paper.pen,
        )
        row = flow.row([Drawing(step, height, (edge,))] * WIDTH)
        name = label(title, paper.style("display", 1.15, "heading"))
        caption = flow.justified([name, name.turned(180)], width) if shared and facing else name
        return flow.stack([caption, row])

    def seat(player: str) -> Drawing:
        return label(words("mat.seat", player=player), paper.style("bold", 1.1))

    title = label(" · ".join(filter(None, (words("game.title"), kit))), paper.small)
    goal = places(words("term.goal"), goal=True, shared=True)
    center = places(words("table.center"), shared=True)
    own_a, own_b = (places(words("table.own", player=player)) for player in "AB")
    if facing:
        far = flow.stack([own_b, numbers(), flow.placed(seat("B"), width)]).turned(180)
        near = flow.stack([own_a, numbers(), flow.placed(seat("A"), width)])
        bands = [far, goal, center, near]
    else:
        seats = flow.row(flow.placed(seat(player), width / 2) for player in "AB")
        last = flow.stack([own_b, numbers(), seats], em * 0.2)
        bands = [flow.stack([numbers(), goal]), center, own_a, last]
    if not paper.large_print:
        bands[0] = flow.stack([title, bands[0]])
    bands = [flow.padded(band, 0, em * 0.3 * (not paper.large_print)) for band in bands]
    across = [step * n for n in range(1, WIDTH)]
    return Mat(flow.stack(bands), across, list(accumulate(band.height for band in bands[:-1])))
