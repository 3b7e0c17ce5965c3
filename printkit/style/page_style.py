"""The look of every page: its measures, text styles and ornaments, all from the theme."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property, lru_cache

from printkit.drawing import flow
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.fallback import what_to_install
from printkit.drawing.geometry import Box
from printkit.drawing.images.library import ImageLibrary
from printkit.drawing.shapes import polyline, rectangle
from printkit.drawing.text import (
    Align,
    Style,
    VerticalAlign,
    fitted,
    overflowing,
    paragraph,
    text_width,
)
from printkit.drawing.words import unprintable
from printkit.frozen import frozen
from printkit.language.catalogue import Catalogue
from printkit.reading.lengths import MM, Size
from printkit.style import scales
from printkit.themes.faces import Face
from printkit.themes.layers import FontRole
from printkit.themes.painter import Painter
from printkit.themes.theme import Theme

_LEAST_MARGIN = 11 * MM
_MOST_EXTRA_LINES = 3  # that a banner grows by, for a long title
_A5_SCALE, _LEADING = 0.7, 1.25
_USUAL_PAPER = Size(210 * MM, 279 * MM)  # what A4 and Letter have in common
_SCREEN = Size(960, 540)
_FURNITURE = ("sheet_title", "sheet_banner", "sheet_rule")  # it mirrors, as pictures do not


@frozen(eq=False)
class PageStyle:
    """One size of paper, with a theme, a language and a size of text to set its blocks in."""

    theme: Theme
    words: Catalogue
    images: ImageLibrary
    page: Size
    margin: float
    duplex: bool
    """Whether the printer prints both sides by itself."""
    em: float
    """The size of running text, and the unit that all spacing is measured in."""
    least: float
    """The smallest that text may be, other than in a footer."""
    footer_least: float
    _parts: dict[object, Drawing] = field(default_factory=dict)
    _resized: "dict[object, PageStyle]" = field(default_factory=dict, init=False)

    @classmethod
    def for_paper(
        cls,
        theme: Theme,
        words: Catalogue,
        images: ImageLibrary,
        paper: Size,
        margin: float,
        duplex: bool,
    ) -> "PageStyle":
        """`margin` is what the printer cannot reach. Text grows and shrinks with the paper."""
        scale = min(side / norm for side, norm in zip(paper, _USUAL_PAPER, strict=True))
        scale = 1 if 0.97 < scale < 1.1 else min(scale, 1.5)
        floor, usual = theme.sheets.min_text_size, theme.sheets.text_size
        least = max(floor, min(scales.PUPILS_LEAST * min(1, scale / _A5_SCALE), usual))
        kept = max(margin + 1, _LEAST_MARGIN * min(scale, 1))
        return cls(
            theme,
            words,
            images,
            paper,
            margin=kept,
            duplex=duplex,
            em=max(least, usual * scale),
            least=least,
            footer_least=max(floor, min(scales.FOOTERS_LEAST, least)),
        )

    def resized(self, em: float, least: float | None = None) -> "PageStyle":
        least = self.least if least is None else least
        footer_least = min(self.footer_least, least)
        sizes = max(em, least), least, footer_least
        if sizes == (self.em, self.least, self.footer_least):
            return self
        # The same style each time, since what is drawn is cached by its style.
        if sizes not in self._resized:
            self._resized[sizes] = replace(
                self, em=sizes[0], least=least, footer_least=footer_least, _parts={}
            )
        return self._resized[sizes]

    def translated(self, theme: Theme, words: Catalogue) -> "PageStyle":
        return replace(self, theme=theme, words=words, _parts={})

    @cached_property
    def enlarged(self) -> "PageStyle":
        """For a pupil who needs large print."""
        if self.large_print:
            return self
        size = scales.LARGE_PRINT
        return replace(self, em=max(self.em, size), least=size, footer_least=size, _parts={})

    @cached_property
    def for_teacher(self) -> "PageStyle":
        """Smaller, for keys and plans, as far as the theme's own floor allows."""
        least = max(self.footer_least, min(scales.TEACHERS_LEAST, self.least))
        return self.resized(self.em * 0.875, least)

    @property
    def large_print(self) -> bool:
        return self.least >= scales.LARGE_PRINT

    @cached_property
    def landscape(self) -> "PageStyle":
        return replace(self, page=self.page.turned())

    def halved(self, unprintable: float) -> "PageStyle":
        """For a booklet: half a sheet, with the smallest text that pupils may have."""
        page = Size(self.page.height / 2, self.page.width)
        margin = max(unprintable + 1, self.margin * _A5_SCALE)
        em = max(self.least, self.em * _A5_SCALE)
        return replace(self, page=page, margin=margin, em=em, _parts={})

    @cached_property
    def screen(self) -> "PageStyle":
        """For a 16:9 slide, to be read from the back of a room."""
        em, least, fine = scales.SCREEN_SIZES
        return replace(
            self, page=_SCREEN, margin=em, em=em, least=least, footer_least=fine, _parts={}
        )

    @property
    def on_screen(self) -> bool:
        return self.page == _SCREEN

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
        return self.content.height - self.fine.line_height - self.space("near")

    @property
    def gutter(self) -> float:
        return self.em * scales.GUTTER_EMS

    def span(self, columns: int, width: float) -> float:
        """The width of so many of the grid's twelve columns."""
        return (width + self.gutter) * columns / scales.GRID_COLUMNS - self.gutter

    def space(self, name: scales.Space) -> float:
        return self.em * scales.SPACE_EMS[name]

    # Direction

    @property
    def rtl(self) -> bool:
        return self.words.direction == "rtl"

    @property
    def start(self) -> Align:
        return "right" if self.rtl else "left"

    @property
    def end(self) -> Align:
        return "left" if self.rtl else "right"

    def in_order(self, parts: Sequence[Drawing]) -> Sequence[Drawing]:
        """Parts of a row in the order of reading, as they lie from left to right."""
        return parts[::-1] if self.rtl else parts

    def row(
        self, parts: Sequence[Drawing], gap: float = 0, align: VerticalAlign = "top"
    ) -> Drawing:
        """In the order of reading. Bits and comparisons, which never mirror, use `flow.row`."""
        return flow.read_across(parts, gap, align, self.rtl)

    # Styles

    def color(self, *keys: str) -> Color:
        return self.theme.color(*keys)

    def style(self, role: FontRole, scale: float = 1, color: str = "ink") -> Style:
        """At a free size, for the lettering of a picture. Other text takes a size by `type`."""
        return self.theme.style(role, max(self.least, self.em * scale), self.color(color))

    def type(self, role: FontRole, size: scales.TypeSize = "body", color: str = "ink") -> Style:
        least = self.footer_least if size == "fine" else self.least
        points = max(least, self.em * scales.TYPE_EMS[size])
        return _running_style(self.theme, role, points, color)

    @cached_property
    def body(self) -> Style:
        return self.type("text")

    @cached_property
    def bold(self) -> Style:
        return self.type("bold")

    @cached_property
    def small(self) -> Style:
        return self.type("text", "small")

    @cached_property
    def fine(self) -> Style:
        """For footers alone."""
        return self.type("text", "fine", "muted")

    @cached_property
    def mono(self) -> Style:
        return self.type("mono")

    @cached_property
    def mono_bold(self) -> Style:
        return self.type("mono-bold")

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

    def font_advice(self, text: str) -> str:
        """What to install for the text to print. Nothing, if some font has each character."""
        lacking = unprintable(text, self.body.fonts)
        return lacking and what_to_install(lacking)

    # Ornaments, and text for pictures

    def text(self, text: str, width: float = 0, align: Align | None = None) -> Drawing:
        return paragraph(text, self.body, width or self.width, align)

    def note(self, text: str, width: float = 0, align: Align | None = None) -> Drawing:
        return paragraph(text, self.small, width or self.width, align)

    def part(self, face: Face, size: Size, shared: bool = True) -> Drawing:
        """A piece of a sheet that the theme draws. There, 10u is the size of running text."""
        if shared and (face.name, size) in self._parts:
            return self._parts[face.name, size]
        mirrored = self.rtl and face.name in _FURNITURE
        painter = Painter(
            self.theme, self.images, face, size, 0, self.em / 10, self.least, mirrored
        )
        if not shared:
            return replace(painter.drawing(), name="")
        return self._parts.setdefault((face.name, size), painter.drawing())

    def banner(self, title: str, note: str = "", width: float = 0) -> Drawing:
        """A page's title, on the theme's banner. The note is a code or an ID."""
        width = width or self.width
        size = Size(width, self.em * (2.4 if self.large_print else 3.2))
        face = Face(("sheet_title",), {"title": title, "note": note})
        words = self.part(face, size, shared=False)
        long_note = text_width(note, self.mono_bold.sized(self.least)) > width * 0.46
        # How much room the theme leaves the words, beside a logo say, shows only in drawing them.
        if note and (long_note or overflowing(words)):
            return flow.stack(
                [self.banner(title, "", width), paragraph(note, self.mono_bold, width, self.start)],
                self.em * 0.3,
            )
        for _ in range(_MOST_EXTRA_LINES):
            if not overflowing(words):
                break
            size = Size(width, size.height + self.least * 1.2)
            words = self.part(face, size, shared=False)
        return self.part(Face(("sheet_banner",)), size).with_elements(*words.elements)

    def panel(self, block: Drawing, color: Color | None = None, cut_out: bool = False) -> Drawing:
        """A block in a box, which makes it `2 * padding` wider."""
        if cut_out:
            return flow.framed(flow.padded(block, self.padding), None, self.hairline)
        return self.surface(flow.padded(block, self.padding), color)

    def surface(self, block: Drawing, color: Color | None = None) -> Drawing:
        """A block on a tint or, where the theme has none, in an outline."""
        solid = self.theme.sheets.solid
        fill = color.mixed(WHITE, 0.07) if color else self.tint
        stroke = self.hairline if fill == WHITE or not solid else None
        return flow.framed(block, fill if solid else None, stroke, self.radius)

    @property
    def padding(self) -> float:
        return self.space("near")

    def change_mark(self, box: Box) -> Path:
        """The box that goes behind whatever a play has just changed, on every page."""
        ink = self.color("answer")
        fill = ink.mixed(WHITE, 0.1) if self.theme.sheets.solid else None
        width = min(self.em / 7, max(self.em / 12, box.width / 12))
        return Path(rectangle(box.inset(width / 2), width * 2), fill, Stroke(ink, width))

    def pointer(self, box: Box) -> Path:
        """An arrowhead that points up at a change, where its box alone might be missed."""
        corners = [(box.center[0], box.y), (box.right, box.bottom), (box.x, box.bottom)]
        return Path(polyline(corners, closed=True), self.color("answer"))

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


@lru_cache(maxsize=256)
def _running_style(theme: Theme, role: FontRole, points: float, color: str) -> Style:
    return theme.style(role, points, theme.color(color))._replace(leading=_LEADING)
