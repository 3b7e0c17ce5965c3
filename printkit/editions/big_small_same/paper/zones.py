"""Groups of cards on titled grounds, arranged so that the cards come out as large as they can."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from typing import NamedTuple

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import label
from printkit.frozen import frozen
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

_MOST_STRETCH, _LEAST_RIM, _APART = 1.3, 0.08, 0.14


class Cell(NamedTuple):
    """Both take the width of a card. Measuring is cheap, so that many arrangements can be tried."""

    size: Callable[[int], Size]
    draw: Callable[[int], Drawing]


def tray(paper: PageStyle, cells: Sequence[Cell], air: float, foot: float, tab: str) -> Cell:
    """Cards in one outline, which makes them one pile. `tab` is written up the first's side."""
    word = label(tab, paper.type("bold", "small", "heading")).turned(-90) if tab else flow.space()
    rim = max(air * 0.7, _LEAST_RIM)

    def size(card: int) -> Size:
        sizes = [cell.size(card) for cell in cells]
        width = sum(each.width for each in sizes) + card * (air * (len(sizes) - 1) + 2 * rim)
        return Size(
            width + word.width + card * _APART,
            max(sizes[0].height, word.height) + card * (2 * rim + foot),
        )

    def draw(card: int) -> Drawing:
        row = flow.row(
            [word, flow.row((cell.draw(card) for cell in cells), card * air)], 0, "middle"
        )
        inside = flow.stack([flow.padded(row, card * rim), flow.space(0, card * foot)])
        edged = flow.framed(inside, WHITE, paper.pen._replace(width=0.9), card * 0.16)
        return flow.padded(edged, card * _APART / 2, 0)

    return Cell(size, draw)


@frozen(eq=False)
class Zone:
    title: str
    rows: Sequence[Sequence[Cell]]


Arrangement = Sequence[Sequence[Sequence[Zone]]]
"""Bands down the page, each of columns, each of zones one under another."""


@frozen
class Board:
    """In widths of a card, `air` lies between cards, across and down, and `foot` under the last."""

    paper: PageStyle
    air: tuple[float, float]
    foot: float = 0
    _measured: dict[tuple[Zone, int], Size] = field(default_factory=dict)

    def best(
        self,
        options: Iterable[tuple[float, Arrangement]],
        cards: range,
        width: float,
        height: float,
    ) -> Drawing:
        """Each option has a weight, by which the size of its cards counts.

        It fills the width. If nothing fits the height, it is the lowest with the least cards.
        """

        def merit(weight: float, arrangement: Arrangement) -> tuple[float, int, float]:
            low, high = cards[0], cards[-1]
            smallest = self._size(arrangement, low)
            if smallest.width > width or smallest.height > height:
                return -max(0, smallest.width - width) - 1, low, -smallest.height
            while low < high:
                size = self._size(arrangement, middle := (low + high + 1) // 2)
                fits = size.width <= width and size.height <= height
                low, high = (middle, high) if fits else (low, middle - 1)
            return low * weight, low, -self._size(arrangement, low).height

        (_, card, _), chosen = max(
            ((merit(weight, each), each) for weight, each in options), key=lambda m: m[0]
        )
        return self._drawn(chosen, card, width, height)

    @property
    def _gap(self) -> float:
        return self.paper.space("tight")

    def _title(self, zone: Zone) -> Drawing:
        return label(zone.title, self.paper.type("bold", "body", "heading"))

    def _zone_size(self, zone: Zone, card: int) -> Size:
        """Arrangements have most of their zones in common."""
        if (zone, card) not in self._measured:
            self._measured[zone, card] = self._measure(zone, card)
        return self._measured[zone, card]

    def _measure(self, zone: Zone, card: int) -> Size:
        (across, down), title = (card * each for each in self.air), self._title(zone)
        rows = [[cell.size(card) for cell in row] for row in zone.rows]
        width = max(sum(size.width + across for size in row) for row in rows)
        height = sum(max(size.height for size in row) + down for row in rows) + card * self.foot
        return Size(max(width, title.width) + 2 * self._gap, height + title.height + self._gap)

    def _column_size(self, column: Sequence[Zone], card: int) -> Size:
        sizes = [self._zone_size(zone, card) for zone in column]
        return Size(max(w for w, _ in sizes), sum(h + self._gap for _, h in sizes) - self._gap)

    def _band_size(self, band: Sequence[Sequence[Zone]], card: int) -> Size:
        sizes = [self._column_size(column, card) for column in band]
        return Size(sum(w + self._gap for w, _ in sizes) - self._gap, max(h for _, h in sizes))

    def _size(self, arrangement: Arrangement, card: int) -> Size:
        sizes = [self._band_size(band, card) for band in arrangement]
        return Size(max(w for w, _ in sizes), sum(h + self._gap for _, h in sizes) - self._gap)

    def _drawn(self, arrangement: Arrangement, card: int, width: float, height: float) -> Drawing:
        needed = self._size(arrangement, card)
        more = min(max(0, height - needed.height), needed.height * (_MOST_STRETCH - 1))
        bands = []
        for band in arrangement:
            least, columns = self._band_size(band, card), []
            tall = least.height + more / len(arrangement)
            for column in band:
                size = self._column_size(column, card)
                wide = size.width + max(0, width - least.width) / len(band)
                extra = (tall - size.height) / len(column)
                zones = (
                    self._zone(zone, card, wide, self._zone_size(zone, card).height + extra)
                    for zone in column
                )
                columns.append(flow.stack(zones, self._gap))
            bands.append(flow.row(columns, self._gap))
        return flow.stack(bands, self._gap)

    def _zone(self, zone: Zone, card: int, width: float, height: float) -> Drawing:
        (across, down), title = (card * each for each in self.air), self._title(zone)
        least = self._zone_size(zone, card)
        down += min((height - least.height) / (len(zone.rows) + 1), card * 0.3)
        rows = [flow.row((cell.draw(card) for cell in row), across, "middle") for row in zone.rows]
        cards, gap = flow.stack(rows, down), self._gap
        below = Box(
            0, title.height + gap / 2, width, height - title.height - gap - card * self.foot
        )
        indent = min(self.paper.padding, (width - title.width) / 2)
        x = width - indent - title.width if self.paper.rtl else indent
        inside = [title.at(x, gap / 2), cards.centered_in(below)]
        return self.paper.surface(Drawing.of((width, height), inside))
