"""Each player's collecting strip, on which they tick the numbers that they have."""

from collections.abc import Iterator, Sequence

from printkit.content.blocks import Figure, Item, Paragraph
from printkit.content.groups import Columns, Panel
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.shapes import circle
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.doodles import doodle, waves
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.small_cards import SmallCards, largest, narrowest
from printkit.style.page_style import PageStyle

_MOST_ON_A_PAGE, _ROW = 4, 5


def strips(names: Names, values: range, players: int) -> Iterator[Sequence[Item]]:
    """Each page's strips, shared out evenly."""
    words, pages = names.words, -(-players // _MOST_ON_A_PAGE)

    def numbers(paper: PageStyle, width: float, height: float) -> Drawing:
        return _numbers(paper, names, values, width, height)

    top = [Figure(_name_line, words("sheet.name")), Paragraph(words("mat.strip"), "strong", "end")]
    items = [
        Columns(top, ems=12, spans=(4, 8), align="middle"),
        Figure(numbers, names.numbers(values), "rest"),
    ]
    for page in range(pages):
        yield [Panel(items, cut_out=True)] * len(range(page, players, pages))


def _name_line(paper: PageStyle, width: float, height: float) -> Drawing:
    name, gap = label(paper.words("sheet.name"), paper.bold), paper.space("tight")
    line = flow.rule(max(0, width - name.width - gap), paper.hairline)
    return flow.padded(flow.row([name, line], gap, "bottom"), 0, gap)


def _numbers(paper: PageStyle, names: Names, values: range, width: float, height: float) -> Drawing:
    """In one row or two, over a sea that takes whatever height is left."""

    def laid_out(across: int) -> Drawing:
        def draw(card: float) -> Drawing:
            cards, radius = SmallCards(paper, names, card), max(paper.em * 0.5, card * 0.2)
            ring = Path(circle((radius, radius), radius - 0.5), WHITE, paper.pen)
            bubble, pitch = Drawing.of((radius * 2,) * 2, [ring]), max(width / across, card * 1.12)
            cells = [
                flow.placed(flow.stack([cards.number(n), bubble], card * 0.08, "center"), pitch)
                for n in values
            ]
            rows = (flow.row(cells[n : n + across]) for n in range(0, len(cells), across))
            return flow.stack(rows, card * 0.2, "center")

        return largest(draw, narrowest(paper), paper.em * 8, width + 0.01, height)

    cards = laid_out(len(values))
    if len(values) > _ROW and (height > cards.height * 3 or cards.width > width + 0.01):
        cards = laid_out(_ROW)
    depth = height - cards.height - paper.padding
    if depth < paper.em * 2.5:
        return flow.placed(cards, width, height)
    sea = _sea(paper, len(values), width, min(depth, paper.em * 9))
    return flow.placed(flow.stack([cards, sea], paper.padding, "center"), width, height)


def _sea(paper: PageStyle, count: int, width: float, depth: float) -> Drawing:
    """A fish under each number, to colour in. They grow as the numbers do."""
    surface, pitch = waves(paper, width, paper.em * 0.5), width / count
    room = depth - surface.height
    most = min(room * 0.8, pitch * 0.56)
    fish = (doodle(paper, "test_fish", most * (0.3 + 0.7 * n / (count - 1))) for n in range(count))
    return flow.stack([surface, flow.row(flow.placed(each, pitch, room) for each in fish)])
