"""A kit's mat on one page, with the rules to look up and the list of its cards in the room left."""

from collections.abc import Iterator, Sequence

from printkit.content.blocks import Item
from printkit.content.groups import Stack
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.layout.typesetting import frame_for
from printkit.materials.captions import kit_name
from printkit.materials.cards.labels import count_back
from printkit.materials.tools import Tools
from printkit.plan.cards import CardKind
from printkit.plan.classroom import Kit
from printkit.style.page_style import PageStyle


def mat_pages(kits: Sequence[Kit], cards: Sequence[CardKind], tools: Tools) -> list[Drawing]:
    """An upright page for each kit, or none at all if some kit's mat needs more than one."""
    pages = []
    for kit in kits:
        if (page := next(_ways(kit, cards, tools), None)) is None:
            return []
        pages.append(page)
    return pages


def _ways(kit: Kit, cards: Sequence[CardKind], tools: Tools) -> Iterator[Drawing]:
    """Those that fit, with the most around the mat first."""
    paper = tools.paper.enlarged if kit.large_print else tools.paper.resized(tools.paper.least)
    if (content := tools.game.table.mat_page(paper, kit_name(tools.words, kit))) is None:
        return
    listing = count_back(cards, tools)
    # Some reminders give way to the list, but not the last of them.
    for reminders, more in sorted(
        ((each, more) for more in ([listing], []) for each in content.reminders),
        key=lambda way: not way[0],
    ):
        items, margin = [*reminders, *more], tools.press.margin
        if upright := _page(paper, content.mat, items, margin):
            yield upright
        elif wide := _page(paper.landscape, content.mat, items, margin):
            yield Drawing.of(paper.page, [wide.turned(90).at(0, 0)])


def _page(paper: PageStyle, mat: Drawing, items: Sequence[Item], margin: float) -> Drawing | None:
    """The mat is nearest the players, so that no card has to lie on the words."""
    area, gap = paper.content, paper.space("near")
    printable = Box(0, 0, *paper.page).inset(margin + 0.5)
    if mat.width > printable.width or mat.height > printable.height:
        return None
    if not items:
        return Drawing.of(paper.page, [mat.centered_in(printable)])
    above, room = Stack(items, "near"), area.height - mat.height - gap
    # Set for a whole page, since a short frame would put fewer tables abreast.
    piece = frame_for(paper, paper.body_height).within(area.width).piece(above)
    least = piece.drawing
    if least.height > room or least.width > area.width + 0.05:
        return None
    words = piece.at_most(room)
    gap += min(room - words.height, paper.space("wide"))
    return Drawing.of(paper.page, [flow.stack([words, mat], gap, "center").centered_in(area)])
