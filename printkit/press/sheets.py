"""Drawing imposed sheets, and putting them in files that a printer can take."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printkit.drawing.elements import Drawing, Element, Group, Shared
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.text import Style
from printkit.errors import Clash, Problem
from printkit.frozen import frozen
from printkit.language.catalogue import Catalogue
from printkit.press.documents import Document
from printkit.press.grid import ROOM_SETTINGS, Axis, flip_axis, mirrored
from printkit.press.imposition import Card, Press, Sheet, handling, main_page
from printkit.press.marks import crop_marks_fit, cutting_marks, edge_notes, uses_crop_marks
from printkit.reading.lengths import Size

EDGE_TEXT_SIZE = 8


@frozen
class CardPrinter:
    """Turns sheets into documents for one printer."""

    press: Press
    words: Catalogue
    edge_style: Style

    def document(
        self, path: str, title: str, sheets: Sequence[Sheet], backs_of: str = ""
    ) -> Document:
        """Sheets that are all printed the same way. `backs_of` is as for `two_sided`."""
        cards = [card for sheet in sheets for block in sheet.blocks for card in block.cards]
        ways = {handling(card, self.press) for card in cards}
        page = main_page(sheets)
        numbered = list(enumerate(sheets, 1))
        if self.press.reverse_backs and self.press.duplex == "manual":
            back_order = numbered[::-1]
        else:
            back_order = numbered
        fronts = (self._turned(self._front(*each, len(sheets)), page) for each in numbered)
        backs = (self._back(*each, len(sheets), page) for each in back_order)
        front_faces = _faces(card.front for card in cards)
        back_faces = _faces(card.back for card in cards if card.back)
        one_sided = (
            "single_card" if "fold" not in ways else "fold_some" if len(ways) > 1 else "fold"
        )
        base = Document(
            path,
            title,
            fronts,
            self.words(f"advice.{one_sided}"),
            faces=front_faces + back_faces,
            notices=list(self._notices(sheets, cards)),
        )
        if "duplex" not in ways:
            return base
        if self.press.duplex == "manual":
            base = replace(base, faces=back_faces if backs_of else front_faces)
        return self.two_sided(base, backs, backs_of)

    def two_sided(self, fronts: Document, backs: Iterable[Drawing], backs_of: str) -> Document:
        """Both sides in turn or, for a printer that is fed by hand, one side.

        That side is the backs if `backs_of` names the file of fronts, and otherwise the fronts.
        """
        stock = self.words("advice.card")
        if backs_of:
            advice = self.words("advice.manual_backs", file=backs_of)
            return replace(fronts, pages=backs, advice=advice, reuses_sheets=True, notices=())
        if self.press.duplex == "manual":
            return replace(fronts, advice=self.words("advice.manual_fronts", stock=stock))
        short = self.press.duplex == "short-edge"
        return replace(
            fronts,
            pages=(page for pair in zip(fronts.pages, backs, strict=True) for page in pair),
            sides="short-edge" if short else "long-edge",
            advice=self.words("advice.short_edge" if short else "advice.long_edge", stock=stock),
        )

    def _front(self, number: int, sheet: Sheet, total: int) -> Drawing:
        elements: list[Element] = []
        for block in sheet.blocks:
            grid, trims = block.grid, block.grid.fronts(len(block.cards))
            for card, trim in zip(block.cards, trims, strict=True):
                elements.append(card.front.at(trim.x, trim.y))
                if grid.fold and card.back:
                    elements.append(_behind(card.back, trim, grid.page, grid.fold))
            elements += cutting_marks(grid, len(trims), self.press)
        if sheet.insert:
            elements.append(sheet.insert.front.at(*sheet.insert.box[:2]))
        notes = [self._name(number, sheet, total, "front")]
        if any(block.grid.fold for block in sheet.blocks):
            notes.append(self.words("edge.fold"))
        elif sheet.abreast and len(sheet.blocks) > 1 and self.press.marks == "lines":
            notes.append(self.words("edge.two_sizes"))
        elif all(uses_crop_marks(block.grid, self.press) for block in sheet.blocks):
            notes.append(self.words("edge.cut_order"))
        elements += self._notes(_used(sheet), self._printable(sheet.page), notes)
        return Drawing.of(sheet.page, elements)

    def _back(self, number: int, sheet: Sheet, total: int, page: Size) -> Drawing:
        axis = flip_axis(sheet.page, self.press.duplex == "short-edge")
        elements: list[Element] = [
            _behind(card.back, trim, sheet.page, axis)
            for block in sheet.blocks
            for card, trim in zip(block.cards, block.grid.fronts(len(block.cards)), strict=True)
            if card.back
        ]
        if sheet.insert:
            elements.append(_behind(sheet.insert.back, sheet.insert.box, sheet.page, axis))
        printable = self._printable(sheet.page).inset(max(map(abs, self.press.back_offset)))
        note = self._name(number, sheet, total, "back")
        elements += self._notes(mirrored(_used(sheet), sheet.page, axis), printable, [note])
        back = self._turned(Drawing.of(sheet.page, elements), page)
        return Drawing.of(page, [Group(back.elements, Transform.move(*self.press.back_offset))])

    def _turned(self, side: Drawing, page: Size) -> Drawing:
        """A file has one orientation, so that one back offset serves all of its sheets."""
        return side if side.size == page else side.turned(90)

    def _printable(self, page: Size) -> Box:
        return Box(0, 0, *page).inset(self.press.margin)

    def _name(self, number: int, sheet: Sheet, total: int, side: str) -> str:
        return self.words(f"edge.{side}", kit=sheet.batch, number=number, total=total)

    def _notes(self, used: Box, printable: Box, notes: Sequence[str]) -> Iterator[Element]:
        return edge_notes(used, printable, notes, self.edge_style)

    def _notices(self, sheets: Sequence[Sheet], cards: Sequence[Card]) -> Iterator[Problem]:
        press = self.press
        grids = {block.grid for sheet in sheets for block in sheet.blocks if not block.grid.fold}
        if press.marks == "crop" and not all(crop_marks_fit(grid, press.margin) for grid in grids):
            message = "the cards leave no room for crop marks, so the sheets have cut lines."
            causes = ("deck.size", "deck.bit_size", *ROOM_SETTINGS)
            yield Clash(
                f"{message} Set 'lines' or 'none' to silence this.", "deck.marks", causes=causes
            )
        if any(press.back_offset) and any(handling(card, press) == "fold" for card in cards):
            message = "is not used: folded cards are printed on one side, where nothing can drift."
            yield Problem(f"{message} Remove it to silence this.", "printer.back_offset")


def _used(sheet: Sheet) -> Box:
    boxes = [block.grid.box for block in sheet.blocks]
    boxes += [sheet.insert.box] if sheet.insert else []
    return Box.around(corner for box in boxes for corner in box.corners)


def _behind(back: Drawing, front: Box, page: Size, axis: Axis) -> Element:
    """A back, placed so that it is upright when the cut card is turned over sideways."""
    box = mirrored(front, page, axis)
    return back.turned(0 if axis == "vertical" else 180).at(box.x, box.y)


def _faces(sides: Iterable[Drawing]) -> Counter[Drawing]:
    """The shared drawings that some sides are made of, such as a face and the kit's mark on it."""
    faces: Counter[Drawing] = Counter()
    for side, count in Counter(sides).items():
        parts = [side] if side.name else [e.drawing for e in side.elements if isinstance(e, Shared)]
        faces.update(dict.fromkeys(parts, count))
    return faces
