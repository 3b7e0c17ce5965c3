"""The `box` material: for each kit a tuck box, and a label for an envelope instead."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Group, Path
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import joined, polyline
from printkit.drawing.text import fitted, overflows, paragraph
from printkit.errors import Problem, quoted
from printkit.layout.nets import CUT, FOLD, LEAST_TEXT_SIZE
from printkit.layout.pagination import numbered_pages
from printkit.materials.captions import kit_name
from printkit.materials.cards.cut_outs import cut_outs
from printkit.materials.tools import Tools
from printkit.plan.cards import CardKind, SizedFace, in_deck
from printkit.plan.files.cards import BoxFile, LabelsFile
from printkit.press.documents import Document
from printkit.reading.lengths import MM
from printkit.themes.theme import Theme

_SLACK, _GLUE, _TUCK, _TAPER = 1.5 * MM, 9 * MM, 12 * MM, 3 * MM
_SHALLOWEST = 8 * MM


def draw_boxes(file: BoxFile, tools: Tools) -> Document:
    panels = _Panels(tools.theme)
    nets = [_net(file, kit_name(tools.words, kit), tools, panels) for kit in file.kits]
    return replace(cut_outs(file.path, "box", nets, tools), notices=panels.notices)


def draw_labels(file: LabelsFile, tools: Tools) -> Document:
    paper, title = tools.paper, tools.title("labels")
    count, width = paper.columns(3, 15)
    labels = [_label(file, kit_name(tools.words, kit), width, tools) for kit in file.kits]
    pages = numbered_pages(paper, paper.abreast(labels, count), title)
    return tools.on_plain_paper(file.path, title, pages, two_sided=False)


def inside_of(box: BoxFile) -> tuple[float, float, float]:
    """The box's width, height and depth."""
    kinds = in_deck(box.cards)
    width, height = (max(kind.size[side] for kind in kinds) + _SLACK for side in (0, 1))
    depth = sum(kind.quantity for kind in kinds) * box.card_thickness + _SLACK
    return width, height, max(depth, _SHALLOWEST)


def _contents(cards: Iterable[CardKind], tools: Tools) -> list[str]:
    """The list to count the cards back against."""
    counts: Counter[str] = Counter()
    for kind in cards:
        counts[tools.game.cards.family_name(kind.family)] += kind.quantity
    lines = [f"☐ {count} × {family}" for family, count in counts.items() if count]
    return [*lines, tools.words("kit.total", count=counts.total())]


def _label(file: LabelsFile, kit: str, width: float, tools: Tools) -> Drawing:
    paper, words = tools.paper, tools.words
    inner = width - 2 * paper.padding
    heading = paragraph(kit or words("game.title"), paper.style("display", 1.7, "heading"), inner)
    about = " · ".join(filter(None, (kit and words("game.title"), file.class_name)))
    parts = [
        heading,
        paper.note(about, inner),
        paragraph(words("kit.count_back"), paper.bold, inner),
    ]
    parts += [paper.text(line, inner) for line in _contents(file.cards, tools)]
    return flow.framed(flow.padded(flow.stack(parts), paper.padding), None, paper.dashes)


@dataclass
class _Panels:
    """Sets text on a box's panels, and says what any of them is too small for."""

    theme: Theme
    notices: list[Problem] = field(default_factory=list)

    def text(self, text: str, panel: Box, size: float, listing: bool = False) -> Drawing:
        style = self.theme.style("text" if listing else "display", size, self.theme.color("ink"))
        area = panel.inset(3 * MM, min(3 * MM, panel.height / 8))
        runs = fitted(text, style, area, LEAST_TEXT_SIZE, "left" if listing else "center")
        if not overflows(runs):
            return Drawing.of(panel[2:], runs)
        what = "its list of contents" if listing else f"{quoted(text)} on every panel"
        message = f"box.pdf: the box is too small for {what}. Use labels.pdf too, or larger cards."
        self.notices.append(Problem(message, "deck.size"))
        return Drawing(*panel[2:])


def _flap(start: float, end: float, base: float, *reaches: float) -> list[Point]:
    """A flap on the edge from start to end. It tapers over the last of its reaches."""
    taper = min(_TAPER, abs(end - start) / 4) * (1 if end > start else -1)
    knee, tip = base + sum(reaches[:-1]), base + sum(reaches)
    return [
        (start, base),
        (start, knee),
        (start + taper, tip),
        (end - taper, tip),
        (end, knee),
        (end, base),
    ]


def _net(file: BoxFile, kit: str, tools: Tools, panels: _Panels) -> Drawing:
    """Left to right: the glue tab, a side, the front, a side and the back, which has the lid."""
    width, height, depth = inside_of(file)
    dust = min(depth, width / 2) * 0.9
    side = Box(_GLUE, depth + _TUCK, depth, height)
    front = side._replace(x=side.right, width=width)
    other = side._replace(x=front.right)
    back = front._replace(x=other.right)
    top, bottom, middle, notch = side.y, side.bottom, front.center[0], min(7 * MM, width / 5)
    edge = [
        *_flap(side.x, side.right, top, -dust),
        *[(middle - notch, top), (middle - notch / 2, top + notch / 2)],
        *[(middle + notch / 2, top + notch / 2), (middle + notch, top)],
        *_flap(other.x, other.right, top, -dust),
        *_flap(back.x, back.right, top, -depth, -_TUCK),
        (back.right, bottom),
        *_flap(other.right, other.x, bottom, dust),
        *_flap(front.right, front.x, bottom, depth, _TUCK),
        *_flap(side.right, side.x, bottom, dust),
        *[(0, bottom - _TAPER), (0, top + _TAPER)],
    ]
    outline = polyline(edge, closed=True)
    folds = [[(panel.x, top), (panel.x, bottom)] for panel in (side, front, other, back)]
    folds += [[(side.x, top), (side.right, top)], [(other.x, top), (back.right, top)]]
    folds += [[(side.x, bottom), (back.x, bottom)], [(back.x, _TUCK), (back.right, _TUCK)]]
    folds.append([(front.x, bottom + depth), (front.right, bottom + depth)])

    art = max((kind for kind in file.cards if not kind.two_faced), key=lambda kind: kind.quantity)
    name = kit or tools.words("game.title")
    contents = "\n".join(_contents(file.cards, tools))
    lid = Box(back.x, _TUCK, width, depth)
    spine = panels.text(name, Box(0, 0, height, depth), 16).turned(-90)
    glue = panels.text(tools.words("sheet.glue"), Box(0, 0, height, _GLUE), 8).turned(-90)
    elements: list[Element] = [
        Group((tools.face(SizedFace(art.back, art.size)).centered_in(front),), clip=outline),
        *(spine.at(panel.x, panel.y) for panel in (side, other)),
        panels.text(name, lid._replace(x=0, y=0), 16).turned(180).at(lid.x, lid.y),
        panels.text(contents, back._replace(x=0, y=0), 11, listing=True).at(back.x, top),
        glue.at(0, top),
        Path(joined(map(polyline, folds)), stroke=FOLD),
        Path(outline, stroke=CUT),
    ]
    return Drawing.of((back.right, bottom + depth + _TUCK), elements)
