"""The board's sheet: its title and key, the sea, and a strip with the two markers to cut off."""

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import line, rectangle
from printkit.drawing.text import label, paragraph
from printkit.editions.big_small_same.paper.doodles import Name, doodle
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.small_cards import SmallCards
from printkit.editions.big_small_same.paper.together.scenes import hiding, in_the_open, shark_rolls
from printkit.editions.big_small_same.paper.together.sea import GRID, Sea
from printkit.games.big_small_same.cards import Deck
from printkit.games.big_small_same.together.race import Course
from printkit.layout.nets import CUT, FOLD
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_MARKER = Size(22, 19)
"""One side of a marker, on the sea's grid."""
_HEADING = 15
"""Its least height, on that grid."""


def board(paper: PageStyle, names: Names, deck: Deck, course: Course) -> Drawing:
    """A whole wide page."""
    paper = paper if paper.page.width > paper.page.height else paper.landscape
    area, gap = paper.content, paper.space("tight")
    unit = min(area.width / GRID.width, area.height / (GRID.height + _MARKER.width + _HEADING))
    heading, strip = _heading(paper, names, deck, unit), _strip(paper, unit)
    room = area.height - heading.height - strip.height - 2 * gap
    sea = Sea(paper, course, max(unit / 4, min(unit, room / GRID.height))).drawing()
    gap += max(0, room - sea.height) / 2
    whole = flow.stack([heading, sea, strip], gap, "center")
    return Drawing.of(paper.page, [whole.centered_in(area)]).shared("board")


def _heading(paper: PageStyle, names: Names, deck: Deck, unit: float) -> Drawing:
    """The cards that the course is fair for, and the shark's rules if there is room for them."""
    words = paper.words
    title = label(
        words("together.title"), paper.style("display", 2 - paper.large_print / 2, "heading")
    )
    level = words(f"level.{deck.level}.name")
    made_for = words("together.made_for", level=level, highest=deck.highest)
    cards = SmallCards(paper, names, unit * 8)
    key = [hiding(cards), *(shark_rolls(cards) if deck.level == "die" else [in_the_open(cards)])]
    pictures = flow.row((paper.surface(flow.padded(each, unit * 1.5)) for each in key), unit * 2)
    room = paper.width - pictures.width - paper.em
    if room < title.width:
        pictures, room = flow.space(), paper.width
    named = flow.stack([title, paragraph(made_for, paper.small, room)], align=paper.start)
    return flow.justified(paper.in_order([named, pictures]), paper.width)


def _strip(paper: PageStyle, unit: float) -> Drawing:
    gap = paper.space("near")
    markers = flow.row((_marker(paper, name, unit) for name in ("swimmer", "shark")), gap)
    how = paper.note(paper.words("together.markers"), paper.width - markers.width - gap)
    below = paper.row([markers, how], gap, "middle")
    return flow.stack([flow.rule(paper.width, CUT), below], paper.space("tight"))


def _marker(paper: PageStyle, name: Name, unit: float) -> Drawing:
    """A tent, with its fold upright on the page. The animal stands on both of its sides."""
    across, down = (each * unit for each in _MARKER)
    picture = doodle(paper, name, across * (0.52 if name == "shark" else 0.66))
    side, box = flow.placed(picture, across, down), Box(0, 0, 2 * down, across)
    both = flow.row([side.turned(90), side.turned(270)])
    edge = Path(rectangle(box.inset(CUT.width / 2)), None, CUT)
    return both.with_elements(edge, line((down, 0), (down, across), FOLD))
