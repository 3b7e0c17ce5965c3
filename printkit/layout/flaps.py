"""Setting a sheet whose edges fold back."""

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Flaps
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label
from printkit.layout.frame import Frame
from printkit.layout.grouping import carrying, continued
from printkit.layout.pieces import FORCED, Growth, Piece, height_of, stacked

_WIDEST_FLAP, _NARROWEST_FOR_SIDES_EMS = 0.16, 42


def flaps(block: Flaps, frame: Frame) -> list[Piece]:
    style = frame.style
    sides = block.place == "sides" and frame.width >= style.em * _NARROWEST_FOR_SIDES_EMS
    depth = style.small.line_height + style.space("hair" if sides else block.gap) * 1.2
    edge = frame.within(frame.width * _WIDEST_FLAP, hug=True) if sides else frame
    first, second = (edge.piece(each).drawing for each in (block.first, block.second))
    flap = max(first.width, second.width)
    middle = frame.within(frame.width - 2 * (flap + depth) * sides)
    ends = 0 if sides else first.height + second.height + 2 * depth
    inside, left_over = _between_folds(block, middle, frame.height - ends)

    def draw(height: float) -> Drawing:
        """The middle is read first, and then each flap after its fold."""
        body = stacked(inside, min(height, frame.height) - ends, frame.side("start"), loosen=1.5)
        # The folds belong at the paper's edges, however little lies between them.
        body = flow.placed(body, middle.width, min(height, frame.height) - ends, vertical="top")
        if sides:
            fold = _fold(block.caption, max(body.height, first.height, second.height), depth, frame)
            near, far = (frame.placed(each, "center", flap) for each in (first, second))
            parts = [near, fold.turned(90), body, fold.turned(-90), far]
            # Each flap is beside its player's seat, and the mat is never mirrored.
            return flow.row(parts, 0).read_in((2, 1, 0, 3, 4))
        fold = _fold(block.caption, frame.width, depth, frame)
        upright = flow.stack([second, fold]).read_in((1, 0))
        far = flow.stack([fold, second]).turned(180) if block.facing else upright
        return flow.stack([far, body, fold, first], 0, frame.side("start")).read_in((1, 2, 3, 0))

    folded = (flap + depth, 0, 0) if sides else (0, second.height + depth, first.height + depth)
    sheet = Piece(draw(0), growth=Growth(draw, last=True), flaps=folded)
    rest = list(frame.flowed(left_over, block.gap))
    if not any(piece.drawing.height for piece in rest):
        return [sheet]
    if isinstance(title := block.items[0], Heading):
        rest = carrying(rest, frame.pieces(continued(title, frame)), style.space("near"))
    return [sheet._replace(cost=FORCED), *rest]


def _between_folds(block: Flaps, frame: Frame, room: float) -> tuple[list[Piece], list[Item]]:
    """The pieces that fit, and the items that do not. Only a lone title lets one jump ahead."""
    whole = list(frame.flowed(block.items, block.gap))
    if height_of(whole) <= room:
        return whole, []
    taken, left_over = [block.items[0]], list[Item]()
    for index, item in enumerate(block.items[1:], 1):
        if height_of(list(frame.flowed([*taken, item], block.gap))) <= room:
            taken.append(item)
        elif len(taken) == 1:
            left_over.append(item)
        else:
            left_over += block.items[index:]
            break
    return list(frame.flowed(taken, block.gap)), left_over


def _fold(caption: str, length: float, depth: float, frame: Frame) -> Drawing:
    style = frame.style
    words = label(caption, style.small)
    if words.width + style.em * 2 > length:
        return flow.placed(flow.rule(length, style.dashes), length, depth)
    dashes = flow.rule((length - words.width - style.em) / 2, style.dashes)
    return flow.placed(flow.justified([dashes, words, dashes], length), length, depth)
