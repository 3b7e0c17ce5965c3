"""What names a kit and lists its cards: a label for its envelope, and a slip to keep with them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from printkit.content.blocks import Block, Heading
from printkit.content.groups import Row, Stack, steps
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import fitted, label, overflows, paragraph
from printkit.frozen import frozen
from printkit.layout.nets import CUT
from printkit.layout.typesetting import drawn
from printkit.materials.captions import kit_name
from printkit.materials.tools import Tools
from printkit.plan.cards import CardKind
from printkit.plan.classroom import Kit
from printkit.plan.files.cards import LabelsFile
from printkit.press.documents import Document
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle
from printkit.themes.faces import Face

_GAP = 3 * MM
_SLIP_SCALES = (1.3, 1.15, 1, 0)
_LEAST_LABEL_EMS = 19
_MOST_IN_A_COLUMN = 10


def contents(cards: Iterable[CardKind], tools: Tools) -> list[str]:
    """The list to count the cards back against."""
    counts: Counter[str] = Counter()
    for kind in cards:
        counts[tools.game.cards.family_name(kind.family)] += kind.quantity
    lines = [f"☐ {count} × {family}" for family, count in counts.items() if count]
    return [*lines, tools.words("kit.total", count=counts.total())]


def count_back(cards: Iterable[CardKind], tools: Tools) -> Block:
    """The same list, run across a page."""
    *entries, total = contents(cards, tools)
    return Stack(
        [Heading(f"{tools.words('kit.pack_away')} · {total}", 3), Row(entries, "near")], "hair"
    )


@frozen
class Label:
    """One kit's words. `name` is empty where nothing tells the kits apart."""

    name: str
    class_name: str
    contents: Sequence[str]

    @classmethod
    def of(cls, kit: Kit, class_name: str, cards: Iterable[CardKind], tools: Tools) -> "Label":
        return cls(kit_name(tools.words, kit), class_name, contents(cards, tools))

    def drawn(self, paper: PageStyle, size: Size, notes: Sequence[Drawing] = ()) -> Drawing:
        """At least as tall as `size`. The picture has the room that the words leave."""
        words, inner, gap = paper.words, size.width - 2 * paper.padding, paper.em * 0.4
        title = words("game.title")
        about = " · ".join(filter(None, (self.name and title, self.class_name)))
        head = [
            paper.banner(self.name or title, "", inner),
            *[paper.text(about, inner)] * bool(about),
        ]
        head.append(paragraph(words("kit.count_back"), paper.style("bold", 1, "heading"), inner))
        above, below = flow.stack(head, gap), flow.stack(notes, gap)
        wide = min(inner, max(label(line, paper.body).width for line in self.contents) + 1)
        lines = [paper.text(line, wide) for line in self.contents]
        listing = flow.stack(lines)
        if len(lines) > _MOST_IN_A_COLUMN and 2 * wide + paper.em <= inner:
            half = (len(lines) + 1) // 2
            listing = paper.row([flow.stack(lines[:half]), flow.stack(lines[half:])], paper.em)
            wide = 2 * wide + paper.em
        spare = size.height - 2 * paper.padding - above.height - below.height - 2 * gap
        if size.height and listing.height > spare:  # as in large print: the list runs across
            entries = (label(line, paper.body) for line in self.contents)
            listing, wide = flow.wrapped(entries, inner, paper.em, 0, paper.rtl), inner
        tall = max(listing.height, spare)
        side = min(tall, inner - wide - paper.em)
        picture = _emblem(paper, side) if side >= 3 * paper.em else flow.space()
        beside = flow.placed(picture, inner - wide, tall)
        body = flow.stack([above, paper.row([listing, beside]), below], gap, paper.start)
        return flow.framed(flow.padded(body, paper.padding), None, CUT)

    def slip(self, paper: PageStyle, backed: bool, size: Size) -> tuple[Drawing, Drawing] | None:
        """Its front and back, if they fit. The back is a sign for the group's table."""
        names = ("check", "cut", "keep") if backed else ("cut", "keep")
        how = steps((paper.words(f"kit.slip.{step}") for step in names), "tight")
        for style in (paper.resized(paper.em * scale) for scale in _SLIP_SCALES):
            front = self.drawn(style, size, [drawn(style, how, size.width - 2 * style.padding)])
            if front.height <= size.height + 0.01:
                return front, self._sign(paper, size)
        return None

    def _sign(self, paper: PageStyle, size: Size) -> Drawing:
        area = Box(0, 0, *size).inset(paper.em)
        side = min(area.height, area.width * 0.45)
        left, right = (
            area._replace(width=side),
            area._replace(x=area.x + side, width=area.width - side),
        )
        name = fitted(
            self.name, paper.style("display", 5.5, "heading"), right, paper.least, most_lines=1
        )
        words = () if overflows(name) else name
        return Drawing.of(size, [_emblem(paper, side).centered_in(left), *words])


def _emblem(paper: PageStyle, side: float) -> Drawing:
    return paper.part(Face(("sheet_emblem",)), Size(side, side))


def draw_labels(file: LabelsFile, tools: Tools) -> Document:
    """The labels share each page evenly. A lone one is larger."""
    lone, area = len(file.kits) == 1, tools.paper.content
    paper = tools.paper.resized(tools.paper.em * 1.5 if lone else tools.paper.least)
    columns = 1 if lone else max(1, int(area.width / (_LEAST_LABEL_EMS * paper.em)))
    width = flow.columns(area.width, columns, _GAP)
    labels = [Label.of(kit, file.class_name, file.cards, tools) for kit in file.kits]
    least = labels[-1].drawn(paper, Size(width, 0)).height
    if lone and least > area.height:
        paper = tools.paper
    rows = max(1, int((area.height + _GAP) / (least + _GAP)))
    size = Size(width, flow.columns(area.height, min(rows, 2) if lone else rows, _GAP))
    cells = [each.drawn(paper, size) for each in labels]
    lines = [flow.row(cells[n : n + columns], _GAP) for n in range(0, len(cells), columns)]
    pages = (
        Drawing.of(paper.page, [flow.stack(some, _GAP).at(area.x, area.y)])
        for some in flow.paginate(lines, area.height, _GAP)
    )
    return tools.on_plain_paper(file.path, tools.title("labels"), pages, two_sided=False)
