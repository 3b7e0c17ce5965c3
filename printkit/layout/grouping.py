"""Setting blocks that hold others one under another: stacks, sections, steps and panels."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Common, Panel, Section, Stack, Step
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag
from printkit.drawing.text import label
from printkit.layout.frame import Frame
from printkit.layout.pieces import INSIDE, NEVER, UNWELCOME, Piece, height_of, joined, kept

_TALLEST_PANEL, _TALLEST_CARRIED = 0.4, 0.4
_REPEATED = Tag("repeated")


def stack(block: Stack, frame: Frame) -> list[Piece]:
    return kept(list(frame.flowed(block.items, block.gap)), UNWELCOME if block.keep else 0)


@lru_cache(maxsize=128)
def common(block: Common, frame: Frame) -> list[Piece]:
    def shared(piece: Piece) -> Drawing:
        return replace(piece.drawing, bleed=frame.style.em).shared("common")

    return [
        piece._replace(drawing=shared(piece), growth=None) for piece in frame.pieces(block.item)
    ]


def section(block: Section, frame: Frame) -> list[Piece]:
    if not (body := list(frame.flowed(block.items, block.gap))) and not block.lead:
        return []
    opening = _opening(block.heading, block.lead, frame)
    if not body:
        return [*opening[:-1], opening[-1]._replace(cost=0)]
    close = frame.style.space("near" if block.lead else "tight")
    first, *rest = body
    if rest:
        carried = _opening(continued(block.heading, frame), block.lead, frame)
        # The lead is left out only where it would crowd out what it introduces.
        tallest = max(height_of([*piece.carried, piece]) for piece in rest)
        if height_of(carried) > min(
            frame.height * _TALLEST_CARRIED, frame.height - tallest - close
        ):
            carried = carried[:1]
        rest = carrying(rest, carried, close)
    pieces = [*opening, first._replace(above=close), *rest]
    pieces[-1] = pieces[-1]._replace(cost=min(0, pieces[-1].cost))
    return kept(pieces, UNWELCOME if block.keep else INSIDE)


def _opening(heading: Heading, lead: str, frame: Frame) -> list[Piece]:
    return [piece._replace(cost=NEVER) for piece in frame.flowed([heading, lead], "hair")]


def continued(heading: Heading, frame: Frame) -> Heading:
    text = frame.style.words("sheet.continued", title=heading.text)
    return replace(heading, text=text, level=max(2, heading.level), note="")


def carrying(pieces: Sequence[Piece], carried: Sequence[Piece], gap: float) -> list[Piece]:
    """Pieces that bring some headings with them, before their own, to the top of a page."""
    *before, last = carried
    heads = (*before, last.changed(lambda head: flow.stack([head, flow.space()], gap)))
    heads = tuple(head.changed(lambda each: each.tagged(_REPEATED)) for head in heads)
    return [piece._replace(carried=(*heads, *piece.carried)) for piece in pieces]


def step(block: Step, frame: Frame) -> list[Piece]:
    style, number = frame.style, "" if block.number is None else str(block.number)
    badge = style.tag(number, style.color("accent")) if number else label("•", style.bold)
    marker = badge.tagged(Tag("marker"))
    return frame.tagged(hanging(marker, block.items, frame), block, number)


def hanging(badge: Drawing, items: Sequence[Item], frame: Frame) -> list[Piece]:
    """Items that hang beside a number."""
    gap, blank = frame.style.space("tight"), flow.space(badge.width)
    first, *rest = frame.within(frame.width - badge.width - gap).flowed(items, "tight")
    indented = (piece.changed(lambda body: frame.row([blank, body], gap)) for piece in rest)
    beside = first.changed(lambda body: frame.row([badge, body], gap))
    return kept([beside, *indented], INSIDE * 3)


def panel(block: Panel, frame: Frame) -> list[Piece]:
    """One too tall to keep whole loses its box, so that a page can end in it."""
    inside = panel_inside(block, frame)
    if inside.drawing.height > frame.height * _TALLEST_PANEL:
        return frame.tagged(kept(list(frame.flowed(block.items, "tight")), UNWELCOME), block)
    return frame.tagged(
        [inside.changed(lambda body: frame.style.panel(body, block.color, block.cut_out))], block
    )


def panel_inside(block: Panel, frame: Frame) -> Piece:
    inner = frame.within(frame.width - 2 * frame.style.padding)
    whole = joined(list(inner.flowed(block.items, "tight")), frame.side("start"))
    return whole if frame.hug else whole.changed(inner.placed)
