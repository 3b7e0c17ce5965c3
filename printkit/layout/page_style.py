"""The look of every sheet: its text styles, headings, panels and pages, all from the theme."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from printkit.drawing.art.patterns import pattern
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Group, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.images.library import ImageLibrary
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import Align, Style, fitted, label, paragraph, text_width
from printkit.language.catalogue import Catalogue
from printkit.layout import flow
from printkit.press.documents import Document, Sides
from printkit.press.imposition import Press
from printkit.reading.lengths import MM, Size
from printkit.seeds import random_for
from printkit.themes.faces import Face
from printkit.themes.layers import FontRole
from printkit.themes.painter import Painter
from printkit.themes.theme import Theme

LARGE_PRINT = 18
_LEAST_MARGIN = 11 * MM
_USUAL_PAPER = Size(210 * MM, 279 * MM)  # what A4 and Letter have in common


@dataclass(frozen=True, eq=False)
class PageStyle:
    theme: Theme
    words: Catalogue
    images: ImageLibrary
    page: Size
    margin: float
    duplex: bool
    em: float
    """The size of running text, and the unit that all spacing is measured in."""
    least: float
    """The smallest that any text may be."""
    _parts: dict[object, Drawing] = field(default_factory=dict)

    @classmethod
    def for_press(
        cls, theme: Theme, words: Catalogue, images: ImageLibrary, press: Press
    ) -> "PageStyle":
        scale = min(side / usual for side, usual in zip(press.paper, _USUAL_PAPER, strict=True))
        scale = 1 if 0.97 < scale < 1.1 else min(scale, 1.5)
        least = theme.sheets.min_text_size
        return cls(
            theme,
            words,
            images,
            press.paper,
            margin=max(press.margin + 1, _LEAST_MARGIN * min(scale, 1)),
            duplex=press.duplex in ("long-edge", "short-edge"),
            em=max(least, theme.sheets.text_size * scale),
            least=least,
        )

    def resized(self, em: float, least: float | None = None) -> "PageStyle":
        least = self.least if least is None else least
        return replace(self, em=max(em, least), least=least, _parts={})

    @cached_property
    def enlarged(self) -> "PageStyle":
        """For a pupil who needs large print."""
        return self if self.least >= LARGE_PRINT else self.resized(LARGE_PRINT, LARGE_PRINT)

    @property
    def large_print(self) -> bool:
        """Whether running text is already at its least, so that only the layout can give way."""
        return self.em == self.least

    @cached_property
    def landscape(self) -> "PageStyle":
        return replace(self, page=self.page.turned())

    # Measures

    @cached_property
    def content(self) -> Box:
        return Box(0, 0, *self.page).inset(self.margin)

    @property
    def width(self) -> float:
        return self.content.width

    @property
    def body_height(self) -> float:
        """The room on a page, above its footer."""
        return self.content.height - self.small.line_height - self.em * 0.7

    def columns(self, most: int, ems: float, width: float = 0) -> tuple[int, float]:
        """How many columns of at least this many ems there is room for, and their width."""
        width = width or self.width
        count = max(1, min(most, int((width + self.gutter) / (ems * self.em + self.gutter))))
        return count, flow.columns(width, count, self.gutter)

    @property
    def gutter(self) -> float:
        return self.em * 1.5

    # Styles

    def color(self, *keys: str) -> Color:
        return self.theme.color(*keys)

    def style(self, role: FontRole, scale: float = 1, color: str = "ink") -> Style:
        return self.theme.style(role, max(self.least, self.em * scale), self.color(color))

    @cached_property
    def body(self) -> Style:
        return self.style("text")

    @cached_property
    def bold(self) -> Style:
        return self.style("bold")

    @cached_property
    def small(self) -> Style:
        return self.style("text", 0.82, "muted")

    @cached_property
    def mono(self) -> Style:
        return self.style("mono")

    @cached_property
    def mono_bold(self) -> Style:
        return self.style("mono-bold")

    @cached_property
    def hairline(self) -> Stroke:
        return Stroke(self.color("line"), 0.5)

    @cached_property
    def pen(self) -> Stroke:
        return Stroke(self.color("ink"), self.em / 13)

    @cached_property
    def dashes(self) -> Stroke:
        return Stroke(self.color("muted"), 0.6, dash=(4, 3))

    @cached_property
    def tint(self) -> Color:
        return self.color("tint")

    @property
    def radius(self) -> float:
        return self.theme.sheets.radius

    # Blocks

    def text(self, text: str, width: float = 0, align: Align = "left") -> Drawing:
        return paragraph(text, self.body, width or self.width, align)

    def note(self, text: str, width: float = 0, align: Align = "left") -> Drawing:
        return paragraph(text, self.small, width or self.width, align)

    def part(self, face: Face, size: Size, shared: bool = True) -> Drawing:
        """A piece of a sheet that the theme draws. There, 10u is the size of running text."""
        if shared and (face.name, size) in self._parts:
            return self._parts[face.name, size]
        painter = Painter(self.theme, self.images, face, size, 0, self.em / 10, self.least)
        if not shared:
            return replace(painter.drawing(), name="")
        return self._parts.setdefault((face.name, size), painter.drawing())

    def banner(self, title: str, note: str = "", width: float = 0) -> Drawing:
        """A page's title, on the theme's banner. The note is a code or an ID."""
        width = width or self.width
        if text_width(note, self.mono_bold.sized(self.least)) > width * 0.46:
            return flow.stack(
                [self.banner(title, "", width), paragraph(note, self.mono_bold, width)],
                self.em * 0.3,
            )
        size = Size(width, self.em * (2.6 if self.large_print else 3.8))
        words = self.part(
            Face(("sheet_title",), {"title": title, "note": note}), size, shared=False
        )
        return self.part(Face(("sheet_banner",)), size).with_elements(*words.elements)

    def heading(self, text: str, width: float = 0) -> Drawing:
        width = width or self.width
        style = self.style("display", 1.28, "heading")
        rest = width - text_width(text, style) - self.em * 0.7
        if rest < self.em:
            return paragraph(text, style, width)
        rule = self.part(Face(("sheet_rule",)), Size(rest, style.line_height), shared=False)
        return flow.justified([label(text, style), rule], width)

    def section(self, title: str, *blocks: Drawing, width: float = 0) -> list[Drawing]:
        return self.together([self.heading(title, width), *blocks], self.em * 0.45)

    def together(self, blocks: Sequence[Drawing], gap: float) -> list[Drawing]:
        """One block that stays on one page or, if that would waste much of one, several."""
        whole = flow.stack(blocks, gap)
        if whole.height <= self.body_height * 0.7 or len(blocks) < 3:
            return [whole]
        return [flow.stack(blocks[:2], gap), *blocks[2:]]

    def panel(self, block: Drawing, color: Color | None = None) -> Drawing:
        """A block in a box, which makes it `2 * padding` wider."""
        solid = self.theme.sheets.solid
        fill = color.mixed(WHITE, 0.07) if color else self.tint
        stroke = self.hairline if fill == WHITE or not solid else None
        return flow.framed(
            flow.padded(block, self.padding), fill if solid else None, stroke, self.radius
        )

    @property
    def padding(self) -> float:
        return self.em * 0.7

    def tag(self, text: str, color: Color, width: float = 0, style: Style | None = None) -> Drawing:
        """A word or a number on a patch of colour."""
        style = style or self.bold
        width = max(width, text_width(text, style) + style.size * 0.7, style.line_height)
        box = Box(0, 0, width, style.line_height)
        if self.theme.sheets.solid:
            patch, ink = Path(rectangle(box, self.radius), color), color.readable_on()
        else:
            ink = color.darkened()
            patch = Path(rectangle(box.inset(0.4), self.radius), stroke=Stroke(ink, 0.8))
        return Drawing.of(
            box[2:], [patch, *fitted(text, style.colored(ink), box.inset(0, -style.size))]
        )

    def steps(self, texts: Iterable[str], width: float = 0, first: int = 1) -> list[Drawing]:
        """Numbered items."""
        items = []
        for number, text in enumerate(texts, first):
            badge = self.tag(str(number), self.color("accent"))
            room = (width or self.width) - badge.width - self.em * 0.6
            items.append(flow.row([badge, self.text(text, room)], self.em * 0.6))
        return items

    def abreast(self, blocks: Sequence[Drawing], count: int) -> list[Drawing]:
        """Blocks in rows of so many."""
        return [flow.row(blocks[n : n + count], self.gutter) for n in range(0, len(blocks), count)]

    def table(
        self,
        headings: Sequence[str],
        rows: Iterable[Sequence[str | Drawing]],
        widths: Sequence[float],
    ) -> list[Drawing]:
        """The heading row and then each row, to be stacked with no gap."""

        def line(cells: Sequence[str | Drawing], style: Style, under: Stroke) -> Drawing:
            drawn = [
                paragraph(cell, style, width - self.em * 0.5) if isinstance(cell, str) else cell
                for cell, width in zip(cells, widths, strict=True)
            ]
            return flow.table_row(drawn, widths, self.em * 0.18, under)

        head = [line(headings, self.small, self.pen)] if headings else []
        return [*head, *(line(cells, self.body, self.hairline) for cells in rows)]

    # Pages

    def sheet(self, body: Drawing, footer: str = "", corner: str = "") -> Drawing:
        elements = [body.at(self.margin, self.margin)]
        if footer or corner:
            right = label(corner, self.small)
            room = Box(0, 0, self.width - right.width - self.em, right.height)
            if text_width(footer, self.small) <= room.width:
                elements.append(
                    label(footer, self.small).at(self.margin, self.content.bottom - right.height)
                )
            elements.append(
                right.at(self.content.right - right.width, self.content.bottom - right.height)
            )
        return Drawing.of(self.page, elements)

    def pages(
        self, blocks: Iterable[Drawing], footer: str, gap: float | None = None, first: int = 1
    ) -> Iterator[Drawing]:
        """Numbered pages. A nearly full page shares out its spare room between its blocks."""
        gap = self.em if gap is None else gap
        for number, page in enumerate(flow.paginate(blocks, self.body_height, gap), first):
            spare = self.body_height - sum(block.height for block in page)
            roomy = min(spare / max(1, len(page) - 1), gap * 2)
            yield self.sheet(flow.stack(page, max(gap, roomy)), footer, str(number))

    def squeezed(
        self, blocks: Callable[["PageStyle"], Iterable[Drawing]], footer: str, most_pages: int
    ) -> list[Drawing]:
        """Pages at the largest text size, near the usual one, that needs no more than so many."""
        for percent in range(100 if self.large_print else 115, 78, -3):
            paper = self.resized(self.em * percent / 100)
            pages = list(paper.pages(blocks(paper), footer, paper.em * 0.8))
            if len(pages) <= most_pages or paper.em == paper.least:
                break
        return pages

    def on_fresh_sheets(self, packs: Iterable[Sequence[Drawing]]) -> Iterator[Drawing]:
        """Packs of pages that never share a sheet. A spare back becomes working space."""
        for pack in packs:
            yield from pack
            if self.duplex and len(pack) % 2:
                yield self.working_space

    @cached_property
    def working_space(self) -> Drawing:
        heading = self.heading(self.words("sheet.working_space"))
        area = Box(0, 0, self.width, self.content.height - heading.height - self.em)
        dots = pattern("dots", area, 5 * MM, Stroke(self.color("line"), 0.5), random_for(""))
        grid = Drawing.of(area[2:], [Group(dots, clip=rectangle(area))])
        return self.sheet(flow.stack([heading, grid], self.em)).shared("working space")

    def document(
        self, path: str, title: str, pages: Iterable[Drawing], two_sided: bool, **more: object
    ) -> Document:
        """Pages for plain paper, on both sides of it where that suits them and the printer."""
        both = two_sided and self.duplex
        advice = self.words(
            "advice.long_edge" if both else "advice.one_side", stock=self.words("advice.paper")
        )
        sides: Sides = "long-edge" if both else "one"
        return Document(path, title, pages, advice, sides, min_text_size=self.least, records=more)
