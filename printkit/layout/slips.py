"""Slips: several small handouts that share a page evenly, with a line to cut along between them."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.content.groups import Stack
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.layout.breaks import pagefuls
from printkit.layout.furniture import cut_line, footer, spare_dots
from printkit.layout.pages import PageRun, filled, fitting, on_page
from printkit.layout.pieces import Growth, Piece, height_of, shrunk
from printkit.layout.typesetting import drawn, frame_for
from printkit.style.page_style import PageStyle


def slip_pages(
    style: PageStyle, slips: Iterable[PageRun], backed: bool = False
) -> Iterator[Drawing]:
    """One that is taller than a page goes on over further slips. Backs follow each page."""
    cut, height = flow.padded(cut_line(style), 0, style.space("hair")), style.content.height
    parts = [(each._replace(above=cut.height), run) for run in slips for each in _slips(style, run)]
    runs = (run for _, run in parts)
    for page in pagefuls((piece for piece, _ in parts), height, ends_file=False):
        room = height - cut.height * (len(page) - 1)
        fronts = [
            slip.at_most(share) for slip, share in zip(page, _shares(page, room), strict=True)
        ]
        yield on_page(style, flow.stack(flow.separated(fronts, cut)))
        if backed:
            sides = zip(page, fronts, runs, strict=False)
            backs = (_back(style, slip, front.height, run) for slip, front, run in sides)
            yield on_page(style, flow.stack(backs, cut.height))


def _back(style: PageStyle, slip: Piece, height: float, run: PageRun) -> Drawing:
    """Flaps at the sides are equally wide, so the folds stay put when the sheet is turned over."""
    side, top, foot = slip.flaps
    body = drawn(style, Stack(run.back, "hair"), style.width - 2 * side, height - top - foot)
    above, below = (spare_dots(style, style.width, each - style.em) for each in (top, foot))
    parts = above.at(0, 0), body.at(side, top), below.at(0, height - below.height)
    return Drawing(style.width, height, parts)


def _shares(slips: Sequence[Piece], room: float) -> list[float]:
    """Equal ones if each slip fits, so that one cut serves a stack of pages."""
    heights = [slip.drawing.height for slip in slips]
    if max(heights) * len(slips) <= room:
        return [room / len(slips)] * len(slips)
    return [each + (room - sum(heights)) / len(slips) for each in heights]


def _slips(style: PageStyle, run: PageRun) -> Iterator[Piece]:
    foot, gap = footer(style, run.footer, run.corner or ""), style.space("tight")
    frame = frame_for(style, style.content.height - foot.height - gap, direction=run.direction)

    def slip(pieces: Sequence[Piece]) -> Piece:
        def draw(height: float) -> Drawing:
            inner = frame._replace(height=height - foot.height - gap)
            body = shrunk(filled(pieces, inner, run.spare), inner.width, inner.height)
            body = flow.placed(frame.placed(body), 0, inner.height, vertical="top")
            return flow.stack([body, foot], gap)

        least = min(height_of(pieces), frame.height) + foot.height + gap
        side, top, below = pieces[0].flaps
        flaps = side, top, below and below + gap + foot.height
        return Piece(draw(least), cost=0, growth=Growth(draw, last=True), flaps=flaps)

    pieces = (fitting(piece, frame) for piece in frame.flowed(run.items, run.gap))
    return map(slip, pagefuls(pieces, frame.height, ends_file=False))
