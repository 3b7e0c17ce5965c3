"""Cards, piles and the die for the sheets' pictures. A PDF stores each of them once."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from printkit.drawing import flow
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Element, Group, Outline, Path, Stroke
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import circle, joined, polyline, rectangle
from printkit.drawing.text import label, text_width
from printkit.editions.big_small_same.paper.doodles import pale
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL, Pieces, Role
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS
from printkit.games.big_small_same.plays import Play
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_DOTS_FROM, _PICTURE_FROM, _FAN_DEGREES = 23, 3.2, 17


def narrowest(paper: PageStyle) -> int:
    """The width of the smallest card that holds a 10."""
    return int(paper.least * 1.5) + 1


def largest(
    draw: Callable[[float], Drawing], least: float, most: float, width: float, height: float
) -> Drawing:
    """A picture with the widest cards that fit the room, or else with the narrowest."""
    best = draw(least)
    # Text does not grow with the cards, so they may grow by more than the whole picture does.
    low, high = int(least), int(min(most, least * 1.5 * height / best.height))
    while low < high and height > best.height:
        middle = (low + high + 1) // 2
        if (tried := draw(middle)).width <= width and tried.height <= height:
            low, best = middle, tried
        else:
            high = middle - 1
    return best


def card_shape(box: Box) -> Outline:
    """Round at the top, like the real cards."""
    radius = min(box.width, box.height) * 0.2
    return rectangle(box, (radius, radius, radius / 4, radius / 4))


@frozen
class SmallCards:
    """All of one width."""

    paper: PageStyle
    names: Names
    width: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.width * TALL)

    def scaled(self, share: float) -> "SmallCards":
        width = max(narrowest(self.paper), round(self.width * share))
        return SmallCards(self.paper, self.names, width)

    def number(self, value: int | None, role: Role = "plain") -> Drawing:
        """With no value, it is the bare place where a pile was."""
        return self.place() if value is None else _number(self, value, role)

    def place(self) -> Drawing:
        """Dotted, since dashes are for a card that waits."""
        size = max(1.0, self.width / 28)
        dots = Stroke(self.paper.color("muted"), size, (0, size * 2.4), "round")
        return Drawing.of(self.box[2:], [Path(card_shape(self.box.inset(size)), None, dots)])

    def back(self, kind: str = "number_back") -> Drawing:
        return _back(self, kind)

    def pile(self, top: Drawing, kind: str = "number_back") -> Drawing:
        """The cards underneath stick out of its box a little."""
        shift, color = self.width * 0.045, self.paper.theme.face_color(kind, "back")
        fill, pen = pale(self.paper, color, 0.2), Stroke(color.darkened(), 0.6)
        boxes = (top.box._replace(x=shift * n, y=shift * n).inset(0.3) for n in (2, 1))
        return Drawing.of(
            top.size, [*(Path(card_shape(b), fill, pen) for b in boxes), top.at(0, 0)]
        )

    def operation(self, card: str) -> Drawing:
        """An operation card or, at the die level, a face of the die with its word."""
        return _face(self, card, True) if self.names.level == "die" else _operation(self, card)

    def operation_size(self, card: str) -> Size:
        """Known without drawing it."""
        paper, box = self.paper, self.box
        style = paper.theme.style("display", paper.least, paper.color("ink"))
        words = text_width(self.names.card(card), style) + paper.least * 0.4
        if self.names.level == "die":
            return Size(
                max(box.height, words), max(box.height, box.width * 0.8 + paper.least * 1.4)
            )
        return Size(max(box.width, words), box.height)

    def face(self, card: str) -> Drawing:
        """A face of the die, with no word."""
        return _face(self, card, False)

    def die(self, card: str) -> Drawing:
        face, ink = self.face(card), self.names.color(card).darkened()
        side, deep, pen = face.width, face.width * 0.22, Stroke(ink, max(0.8, face.width / 40))
        edge, far = side * 0.04, side + deep - pen.width
        behind = [(edge, deep + edge), (deep, pen.width), (far, pen.width), (far, side)]
        body = polyline([*behind, (side - edge, side + deep - edge)], closed=True)
        ridge = polyline([(side - edge, deep + edge), (far, pen.width)])
        shade = Path(body, pale(self.paper, ink, 0.25), pen)
        return Drawing.of((side + deep,) * 2, [shade, Path(ridge, None, pen), face.at(0, deep)])

    def play(self, play: Play) -> Drawing:
        """Its cards in the order that they are read, in which arithmetic comes last."""
        cards = sorted(play.cards, key=ARITHMETIC.__contains__)
        return flow.row(map(self.operation, cards), self.width * 0.08, "middle")

    @property
    def mark_rim(self) -> float:
        """How far a mark reaches around its card."""
        return max(self.width * 0.11, 2.8)

    @property
    def _pointer(self) -> float:
        return max(self.width * 0.17, 4)

    def marked(self, *cards: Drawing, gap: float = 0) -> Drawing:
        """Taken, or changed. The mark lies outside the cards' box, so leave room for it."""
        row, tip, x = flow.row(cards, gap), self._pointer, 0.0
        around = row.box.inset(-self.mark_rim)
        marks = [self.paper.change_mark(around)]
        for card in cards:
            left = x + card.width / 2 - tip * 0.8
            marks.append(
                self.paper.pointer(Box(left, around.bottom + tip * 0.1, tip * 1.6, tip * 0.9))
            )
            x += card.width + gap
        return Drawing.of(row.size, [*marks, row.at(0, 0)])

    def with_room_for_marks(self, picture: Drawing) -> Drawing:
        return flow.stack([flow.padded(picture, self.mark_rim), flow.space(0, self._pointer)])

    def crossed(self, card: Drawing) -> Drawing:
        box = card.box.inset(self.width * 0.06)
        pen = Stroke(self.paper.color("answer"), max(1, self.width / 24), cap="round")
        stroke = Path(polyline([(box.x, box.bottom), (box.right, box.y)]), None, pen)
        return card.with_elements(stroke)

    def set_of(self, name: str, members: Sequence[int]) -> Drawing:
        cards = [self.operation(name), *map(self.number, members)]
        return flow.row(cards, self.width * 0.1)


def fan(cards: Sequence[Drawing]) -> Drawing:
    """Cards as they are held, each with its middle showing."""
    width, height = cards[0].size
    turns = [
        Transform.move(-card.width / 2, 0).then(
            Transform.turn((n - (len(cards) - 1) / 2) * _FAN_DEGREES, (0, height + width * 2.5))
        )
        for n, card in enumerate(cards)
    ]
    pairs = list(zip(cards, turns, strict=True))
    box = Box.around(corner for card, turn in pairs for corner in turn.box(card.box).corners)
    held = tuple(card.under(turn) for card, turn in pairs)
    return Drawing.of(box[2:], [Group(held, Transform.move(-box.x, -box.y))])


@lru_cache(maxsize=2048)
def _number(cards: SmallCards, value: int, role: Role) -> Drawing:
    dots = cards.width >= max(_DOTS_FROM, cards.paper.least * 1.7)
    return Pieces(cards.paper, cards.names).number(value, cards.width, role, dots).shared("number")


@lru_cache(maxsize=256)
def _back(cards: SmallCards, kind: str) -> Drawing:
    paper, box, unit = cards.paper, cards.box, cards.width
    color, (x, y) = paper.theme.face_color(kind, "back"), box.center
    pen = Stroke(color.darkened(), 0.7)
    elements = [Path(card_shape(box.inset(0.4)), pale(paper, color, 0.2), pen)]
    if kind == "number_back":
        sizes = ((-0.23, 0.045), (-0.08, 0.075), (0.15, 0.115))
        dots = joined(circle((x + at * unit, y), radius * unit) for at, radius in sizes)
        elements += [Path(circle((x, y), unit * 0.37), WHITE), Path(dots, pen.color)]
    else:
        stripes = joined(
            polyline([(unit * 0.15, unit * (down + 0.25)), (unit * 0.85, unit * down)])
            for down in (0.2, 0.42, 0.64, 0.86)
        )
        elements.append(Path(stripes, None, pen._replace(width=unit / 16, cap="round")))
    return Drawing(box.width, box.height, tuple(elements), "back")


def _lettered(cards: SmallCards, text: str, ink: Color, size: float, box: Box) -> Element:
    """As large as fits, up to a size."""
    style = cards.paper.theme.style("display", size, ink)
    size *= min(1, box.width * 0.8 / max(text_width(text, style), 1))
    return label(text, style.sized(max(size, cards.paper.least))).centered_in(box)


@lru_cache(maxsize=512)
def _operation(cards: SmallCards, card: str) -> Drawing:
    paper, names, unit = cards.paper, cards.names, cards.width
    color, box = names.color(card), Box(0, 0, *cards.operation_size(card))
    pen, radius = Stroke(color.darkened(), max(0.8, unit / 40)), unit * 0.2
    head = box.inset(pen.width / 2)._replace(height=unit * 0.22)
    band = color if paper.theme.sheets.solid else None
    elements: list[Element] = [
        Path(card_shape(box.inset(pen.width / 2)), pale(paper, color, 0.08), pen),
        Path(rectangle(head, (radius, radius, 0, 0)), band, pen),
    ]
    body = Box(0, head.bottom, box.width, box.height - head.bottom)
    if card in COMPARISONS and (paper.on_screen or unit >= paper.least * _PICTURE_FROM):
        picture = Pieces(paper, names).picture(card, Size(unit * 0.82, unit * 0.38))
        elements.append(picture.at((box.width - picture.width) / 2, box.height - unit * 0.48))
        body = body._replace(height=unit * 0.62)
    elements.append(_lettered(cards, names.card(card), pen.color, unit * 0.68, body))
    return Drawing(box.width, box.height, tuple(elements), "operation")


@lru_cache(maxsize=256)
def _face(cards: SmallCards, card: str, worded: bool) -> Drawing:
    paper, names, side = cards.paper, cards.names, cards.box.height
    box = Box(0, 0, *(cards.operation_size(card) if worded else (side, side)))
    pen = Stroke(names.color(card).darkened(), max(0.8, side / 40))
    picture = Pieces(paper, names).picture(card, Size(side * 0.86, side * 0.5))
    line = max(paper.least * 1.4, side * 0.34) * worded
    elements: list[Element] = [
        Path(rectangle(box.inset(pen.width / 2), side * 0.13), WHITE, pen),
        picture.centered_in(box._replace(y=line * 0.1, height=box.height - line)),
    ]
    if worded:
        foot = Box(0, box.height - line - side * 0.04, box.width, line)
        elements.append(_lettered(cards, names.word(card), pen.color, side * 0.22, foot))
    return Drawing(box.width, box.height, tuple(elements), "face")
