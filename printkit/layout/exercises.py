"""Setting questions: each in a box that has its number in the corner, and the boxes on a grid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.content.blocks import Item
from printkit.content.questions import Exercise, Question
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path, Stroke, Tag
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.frozen import frozen
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.pieces import NEVER, UNWELCOME, Growth, Piece, joined, kept, under_one_tag
from printkit.style.page_style import PageStyle

_TALLEST_BOX = 0.72
"""Of a page, which leaves room for the headings that a page repeats."""
_NARROWEST_PROMPT_EMS, _PROMPT_BESIDE_EMS, _EASY_PROMPT_EMS = 8.5, 15, 20
_NARROWEST_BESIDE_EMS = 6.5
_MOST_ZOOM, _STEP, _INSET_EMS = 1.3, 2, 0.3
_AFTER_EXAMPLE = NEVER / 4
"""Where a page has to end badly, it had better do so here than after a heading."""


@frozen(eq=False)
class _Parts:
    """A question's parts, before the width of its box is known."""

    question: Question
    frame: Frame
    badge: Drawing
    body: Piece

    @property
    def tag(self) -> Tag:
        number, language = self.question.number, self.question.language or self.frame.language
        if number is None:
            return Tag("example", "", language)
        return Tag(self.question.role, str(number), language)

    @property
    def least_width(self) -> float:
        style = self.frame.style
        prompts = (twins.text_width(each, style.body, style) for each in self.question.prompts)
        prompt = min(max(prompts, default=0), style.em * _NARROWEST_PROMPT_EMS)
        return max(self.body.drawing.width, self.badge.width, prompt) + 2 * style.padding


def question(block: Question, frame: Frame) -> list[Piece]:
    return exercise(Exercise([block], most=1), frame)


def exercise(block: Exercise, frame: Frame) -> list[Piece]:
    style, gap = frame.style, frame.style.space("near")
    # Many sheets have the same example.
    parts = [(_parts if each.number else _example)(each, frame) for each in block.questions]
    if not parts:
        return []
    count = _abreast(parts, block.most, frame)
    width = flow.columns(frame.width, count, gap)
    widest = max(each.body.drawing.width for each in parts)
    zoom = max(1, min(_MOST_ZOOM, (width - 2 * style.padding) / max(widest, 1)))
    pieces = [_aid(block.aid, frame)] if block.aid else []
    for start in range(0, len(parts), count):
        row = parts[start : start + count]
        boxes = [_row(row, width, zoom, widest if count == 1 else 0)]
        if widest > width - style.padding or boxes[0].drawing.height > frame.height * _TALLEST_BOX:
            boxes = [piece for each in row for piece in _unboxed(each)]
        if row[-1].question.number is None and start + count < len(parts):
            boxes[-1] = boxes[-1]._replace(cost=_AFTER_EXAMPLE)
        pieces += [boxes[0]._replace(above=gap), *boxes[1:]]
    return pieces


@lru_cache(maxsize=32)
def _aid(aid: Item, frame: Frame) -> Piece:
    drawing = replace(frame.piece(aid).drawing, bleed=frame.style.em)
    return Piece(drawing.shared("aid"), cost=_AFTER_EXAMPLE)


def _parts(block: Question, frame: Frame) -> _Parts:
    style = frame.style
    frame = frame._replace(answers=frame.answers or block.number is None)
    inner = frame.within(frame.width - 2 * style.padding, hug=True)
    body = joined(list(inner.flowed(block.items, "tight")), "center")
    badge = _badge(style, block.number)
    if block.worth:
        worth = twins.label(block.worth, style.small, style).tagged(Tag("worth", words=block.worth))
        badge = frame.row([badge, worth], style.space("tight"), "middle")
    return _Parts(block, frame, badge, body)


_example = lru_cache(maxsize=128)(_parts)


@lru_cache(maxsize=256)
def _badge(style: PageStyle, number: int | None) -> Drawing:
    """Solid even in a theme of outlines, where it would look like a box to write in."""
    text, color = (
        style.words("sheet.example") if number is None else str(number),
        style.color("accent"),
    )
    words = twins.label(text, style.bold.colored(color.readable_on()), style)
    patch = flow.placed(words, max(style.em * 1.4, words.width + style.space("near")))
    badge = flow.framed(patch, color, None, style.radius)
    return replace(badge, bleed=style.em).shared("number").tagged(label_tag(text))


def label_tag(text: str) -> Tag:
    """A question's number ranks below every heading."""
    return Tag("label", words=text, rank=4)


def _abreast(parts: Sequence[_Parts], most: int, frame: Frame) -> int:
    """The most that fit, unless fewer make as few rows and so fuller ones."""
    gap, least = frame.style.space("near"), max(each.least_width for each in parts)
    count = max(1, min(most, int((frame.width + gap + 0.05) / (least + gap))))
    rows = -(-len(parts) // count)
    return -(-len(parts) // rows)


@lru_cache(maxsize=128)
def _head(parts: _Parts, width: float, indent: float) -> Drawing:
    """The badge with the prompts beside it or, if that leaves them little room, under it."""
    frame, style, prompts = parts.frame, parts.frame.style, parts.question.prompts
    if not prompts:
        return parts.badge
    gap = style.space("tight")
    if width - indent - gap < style.em * _NARROWEST_PROMPT_EMS:
        margin = style.space("hair")
        words = _prompts(tuple(prompts), frame.within(width - margin, hug=False))
        words = frame.placed(words, "end", width)
        return flow.stack([parts.badge, words], style.space("hair"), frame.side("start"))
    words = _prompts(tuple(prompts), frame.within(width - parts.badge.width - gap, hug=False))
    return frame.row([parts.badge, words], gap)


@lru_cache(maxsize=256)
def _prompts(prompts: tuple[str, ...], frame: Frame) -> Drawing:
    return frame.piece(*prompts, gap="hair").drawing


def _row(row: Sequence[_Parts], width: float, zoom: float, beside: float) -> Piece:
    """Boxes of one height. Given the width of one, bodies go `beside` their words if they can."""
    frame, style = row[0].frame, row[0].frame.style
    inset = style.em * _INSET_EMS
    inner = width - inset - style.space("tight")
    words = inner - beside - style.gutter - style.padding
    prompted = any(each.question.prompts for each in row)
    if beside and words >= _room_for_words(row[0]):
        zoom = max(1, min(zoom, 1 + (words - style.em * _EASY_PROMPT_EMS) / beside))
        body = beside * (1 if row[0].body.growth else zoom)
        start = inset + inner - body - style.padding
        heads = [_head(row[0], start - inset - style.gutter, row[0].badge.width)]
        if not prompted:
            start = min(start, max((width - body) / 2, inset + heads[0].width + style.gutter))
        area = Box(start, inset, width - start - style.padding if prompted else body, 0)
    else:
        indent = max(each.badge.width for each in row)
        heads = [_head(each, inner, indent) for each in row]
        top = inset + max(head.height for head in heads)
        area = Box(0, top + style.space("hair") * (1 if prompted else 0.5), width, 0)
    foot = style.space("tight")
    least = max(*(each.body.drawing.height for each in row), heads[0].height + inset - area.y)
    most = max(least, *(_tallest(each.body, zoom) for each in row))
    air = style.space("apart")

    def draw(height: float) -> Drawing:
        # In steps, so that sheets which differ a little can share an example.
        extra = min(max(height - area.y - least - foot, 0), most - least + air) // _STEP * _STEP
        share = extra / (most - least + air)
        place = area._replace(height=least + extra)
        boxes = [
            (_box if each.question.number else _shared_box)(
                each, head, Box(0, 0, width, place.bottom + foot), place, zoom, share
            )
            for each, head in zip(row, heads, strict=True)
        ]
        return frame.row(boxes, style.space("near"))

    return Piece(draw(0), growth=Growth(draw))


def _room_for_words(parts: _Parts) -> float:
    """Beside the body. A short prompt can do with a narrow column, and none needs none."""
    style, prompts = parts.frame.style, parts.question.prompts
    length = sum(twins.text_width(each, style.body, style) for each in prompts)
    narrowest = style.em * _NARROWEST_BESIDE_EMS * bool(prompts)
    return max(parts.badge.width, narrowest, min(length / 2, style.em * _PROMPT_BESIDE_EMS))


def _tallest(body: Piece, zoom: float) -> float:
    return body.growth.largest.height if body.growth else body.drawing.height * zoom


def _box(parts: _Parts, head: Drawing, box: Box, area: Box, zoom: float, share: float) -> Drawing:
    """The body takes its `share` of what it could grow by. One of fixed parts is enlarged whole."""
    style, body, inset = parts.frame.style, parts.body, parts.frame.style.em * _INSET_EMS
    rtl = parts.frame.direction == "rtl"
    area = area._replace(x=box.width - area.right) if rtl else area
    height = body.drawing.height + (_tallest(body, zoom) - body.drawing.height) * share
    placed: Element
    if body.growth or height == body.drawing.height:
        placed = body.at_most(height).centered_in(area)
    else:
        width = body.drawing.width * height / body.drawing.height
        placed = body.drawing.scaled_into(area.centered(width, height))
    edge = _edge(style, box, parts.question.number is None)
    corner = head.at(box.width - inset - head.width if rtl else inset, inset)
    return Drawing(*box[2:], (edge.at(0, 0), corner, placed), tag=parts.tag)


@lru_cache(maxsize=256)  # the same Drawing each time, so that a PDF stores it once
def _shared_box(
    parts: _Parts, head: Drawing, box: Box, area: Box, zoom: float, share: float
) -> Drawing:
    return replace(_box(parts, head, box, area, zoom, share), bleed=1).shared("example")


@lru_cache(maxsize=256)
def _edge(style: PageStyle, box: Box, example: bool) -> Drawing:
    """An example has a firm line as well as a tint, which a photocopier may lose."""
    solid, stroke = style.theme.sheets.solid, style.hairline
    if example:
        stroke = Stroke(style.color("accent"), style.em / (12 if solid else 6))
    elif not solid:
        stroke = stroke._replace(width=0.3)
    fill = style.tint if example and solid else None
    edge = Path(rectangle(box.inset(stroke.width / 2), style.radius), fill, stroke)
    return Drawing(*box[2:], (edge,))


def _unboxed(parts: _Parts) -> list[Piece]:
    """One too large for a box goes without, so that a page can end in it or shrink it."""
    frame, block = parts.frame, parts.question
    first, *rest = frame.flowed([*block.prompts, *block.items], "tight")
    pieces = [
        Piece(parts.badge, frame.style.space("near"), NEVER),
        first._replace(above=frame.style.space("hair")),
        *rest,
    ]
    return under_one_tag(kept(pieces, UNWELCOME), parts.tag)
