"""The `box` material: a tuck box for each kit."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Element, Group, Path
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import joined, polyline, rectangle
from printkit.drawing.text import Align, Phrase, Style, fitted, overflows
from printkit.errors import Problem, quoted
from printkit.layout.nets import CUT, FOLD, LEAST_TEXT_SIZE
from printkit.materials.captions import kit_name
from printkit.materials.cards.cut_outs import cut_outs
from printkit.materials.cards.labels import contents
from printkit.materials.tools import Tools
from printkit.plan.cards import SizedFace, in_deck
from printkit.plan.files.cards import BoxFile
from printkit.press.documents import Document
from printkit.reading.lengths import MM, Size
from printkit.style.scales import PUPILS_LEAST
from printkit.themes.theme import Theme

_SLACK, _GLUE, _TUCK, _TAPER = 1.5 * MM, 9 * MM, 12 * MM, 3 * MM
_SHALLOWEST = 8 * MM


def draw_boxes(file: BoxFile, tools: Tools) -> Document:
    panels = _Panels(tools.theme)
    nets = [_net(file, kit_name(tools.words, kit), tools, panels) for kit in file.kits]
    return replace(cut_outs(file.path, "box", nets, tools), notices=panels.notices)


def inside_of(box: BoxFile) -> tuple[float, float, float]:
    """The box's width, height and depth."""
    kinds = in_deck(box.cards)
    width, height = (max(kind.size[side] for kind in kinds) + _SLACK for side in (0, 1))
    depth = sum(kind.quantity for kind in kinds) * box.card_thickness + _SLACK
    return width, height, max(depth, _SHALLOWEST)


@dataclass
class _Panels:
    """Sets text on a box's panels, and says what any of them is too small for."""

    theme: Theme
    notices: list[Problem] = field(default_factory=list)

    def name(self, text: str, size: Size) -> Drawing:
        accent = self.theme.color("accent")
        ink = accent.readable_on() if self.theme.sheets.solid else accent.darkened()
        words = self.text(text, size, self.theme.style("display", 16, ink))
        return self._on_plaque(words, accent)

    def listing(self, heading: str, lines: Sequence[str], size: Size) -> Drawing:
        """The heading is left off if it would make the list small."""
        style, listed = self.theme.style("text", 13, self.theme.color("ink")), "\n".join(lines)
        text = Phrase((heading, True), (f"\n{listed}", False))
        runs = fitted(text, style, _text_area(size).inset(MM), PUPILS_LEAST, style.start)
        words = Drawing.of(size, runs)
        if overflows(runs):
            words = self.text(listed, size, style.sized(PUPILS_LEAST), listing=True)
        return self._on_plaque(words, self.theme.color("tint"))

    def text(self, text: str, size: Size, style: Style, listing: bool = False) -> Drawing:
        align: Align = "left" if listing else "center"
        runs = fitted(text, style, _text_area(size), LEAST_TEXT_SIZE, align)
        if not overflows(runs):
            return Drawing.of(size, runs)
        what = "its list of contents" if listing else f"{quoted(text)} on every panel"
        message = f"box.pdf: the box is too small for {what}. Use labels.pdf too, or larger cards."
        self.notices.append(Problem(message, "deck.size"))
        return Drawing(*size)

    def _on_plaque(self, words: Drawing, fill: Color) -> Drawing:
        """It stops short of the folds, and has no outline to be taken for a line to cut."""
        if not self.theme.sheets.solid:
            return words
        area = words.box.inset(min(1.5 * MM, min(words.size) / 12))
        return Drawing.of(words.size, [Path(rectangle(area, 2 * MM), fill), *words.elements])


def _text_area(panel: Size) -> Box:
    return Box(0, 0, *panel).inset(3 * MM, min(3 * MM, panel.height / 8))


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
    words, end = tools.words, Size(width, depth)
    listing = panels.listing(
        words("kit.count_back"), contents(file.cards, tools), Size(width, height)
    )
    spine = panels.name(name, Size(height, depth)).turned(-90)
    small = tools.theme.style("display", 8, tools.theme.color("ink"))
    glue = panels.text(words("sheet.glue"), Size(height, _GLUE), small).turned(-90)
    lid = panels.name(name, end)
    elements: list[Element] = [
        Group((tools.face(SizedFace(art.back, art.size)).centered_in(front),), clip=outline),
        *(spine.at(panel.x, panel.y) for panel in (side, other)),
        lid.turned(180).at(back.x, _TUCK),
        lid.at(front.x, bottom),
        listing.at(back.x, top),
        glue.at(0, top),
        Path(joined(map(polyline, folds)), stroke=FOLD),
        Path(outline, stroke=CUT),
    ]
    return Drawing.of((back.right, bottom + depth + _TUCK), elements)
