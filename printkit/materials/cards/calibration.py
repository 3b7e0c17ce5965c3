"""The `calibration` material: one two-sided sheet that measures a printer.

The scales are on the back and the lines that cross them are on the front. Seen from the back, a
line's distance from a scale's zero is exactly how far the backs must move to meet the fronts.
"""

from collections.abc import Iterator

from printkit.content.groups import Step
from printkit.drawing import flow
from printkit.drawing.color import BLACK
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import circle, ellipse, joined, polyline, rectangle
from printkit.drawing.text import fitted, label, paragraph
from printkit.frozen import frozen
from printkit.layout.typesetting import drawn
from printkit.materials.cards.deck import card_printer, card_sheets
from printkit.materials.tools import Tools
from printkit.plan.files.cards import CalibrationFile
from printkit.press.documents import Document
from printkit.press.grid import flip_axis, mirrored
from printkit.press.imposition import Press, main_page
from printkit.reading.lengths import INCH, MM, Size, write_length
from printkit.style.page_style import PageStyle

REACH_MM, STEP_MM = 5, 0.5
_TEXT_SIZE, _LEAST_TEXT_SIZE = 10.5, 6
_LINE, _FINE = Stroke(BLACK, 0.9), Stroke(BLACK, 0.4)
_TARGET = 9 * MM
_CLEAR = (REACH_MM + 9) * MM
"""How far from the middle lines the text keeps, to leave the scales and their numbers free."""


def draw_calibration(file: CalibrationFile, tools: Tools) -> Document:
    page = main_page(card_sheets(file.cards, tools))
    scale = min(1, min(page) / (210 * MM))
    paper = tools.paper.resized(_TEXT_SIZE * scale, _LEAST_TEXT_SIZE)
    sheet, title = _Sheet(paper, tools.press, page), tools.title("calibration")
    front = Document(file.path, title, [sheet.front()], min_text_size=_LEAST_TEXT_SIZE)
    return card_printer(tools).two_sided(front, [sheet.back()], file.backs_of)


@frozen
class _Sheet:
    paper: PageStyle
    press: Press
    page: Size

    @property
    def _area(self) -> Box:
        return Box(0, 0, *self.page).inset(self.paper.margin)

    @property
    def _disc(self) -> Box:
        side = self.paper.em * 4.6
        return Box(self._area.x, self._area.y, side, side)

    def _quarter(self, right: bool, lower: bool) -> Box:
        """A quarter of the page, clear of the scales and of the corners' discs and boxes."""
        area, corner = self._area, self._disc.width + self.paper.em
        landscape = self.page.width > self.page.height
        area = area.inset(corner, 0) if landscape else area.inset(0, corner)
        x, y = area.center
        width, height = area.width / 2 - _CLEAR, area.height / 2 - _CLEAR
        return Box(x + _CLEAR if right else area.x, y + _CLEAR if lower else area.y, width, height)

    def _say(self, key: str, **values: object) -> str:
        return self.paper.words(f"calibration.{key}", **values)

    def front(self) -> Drawing:
        paper, (x, y), reach = self.paper, self._area.center, min(self._area[2:]) / 2
        first, second = self._quarter(False, False), self._quarter(True, False)
        title = paragraph(
            paper.words("title.calibration"), paper.style("display", 2.2, "heading"), first.width
        )
        steps = [
            drawn(paper, Step(number, [self._say(key)]), second.width)
            for number, key in enumerate(("print", "rulers", "light"), 1)
        ]
        cross = polyline([(x - reach, y), (x + reach, y)]) + polyline(
            [(x, y - reach), (x, y + reach)]
        )
        offset = self._setting(*map(write_length, self.press.back_offset))
        setting = f"printer.duplex: {self.press.duplex}\n{offset}"
        about = flow.stack(
            [title, paper.note(self._say("current", setting=f"\n{setting}"), first.width)],
            paper.em,
        )
        return Drawing.of(
            self.page,
            [
                Path(ellipse(self._disc.inset(paper.em * 0.6)), BLACK),
                Path(cross, stroke=_LINE),
                about.at(first.x, first.y),
                flow.stack(steps, paper.em * 0.6).at(second.x, second.y),
                *self._rulers(),
            ],
        )

    def _rulers(self) -> Iterator[Element]:
        """Each runs the long way of the page, in one of the lower quarters."""
        rulers = self._ruler(100, MM, 5, 10, "100 mm"), self._ruler(32, INCH / 8, 4, 8, "4 in")
        area, (x, y) = self._area, self._area.center
        for ruler, side in zip(rulers, (-1, 1), strict=True):
            if self.page.width > self.page.height:
                reach = area.width / 2
                center = (
                    x + side * max(reach - ruler.width / 2 - 3 * MM, 0),
                    y + area.height * (0.27 + 0.1 * side * (ruler.width > reach)),
                )
            else:
                ruler, reach = ruler.turned(-90), area.height / 2
                center = x + side * area.width / 4, y + max(reach - ruler.height / 2 - 3 * MM, 0)
            yield ruler.centered_in(Box(*center, 0, 0))

    def _ruler(self, count: int, step: float, medium: int, long: int, name: str) -> Drawing:
        paper, length = self.paper, count * step
        heights = [
            2.4 * MM * (1 + 0.5 * (n % medium == 0) + 0.6 * (n % long == 0))
            for n in range(count + 1)
        ]
        ticks = [polyline([(n * step, 0), (n * step, height)]) for n, height in enumerate(heights)]
        elements: list[Element] = [
            Path(joined([polyline([(0, 0), (length, 0)]), *ticks]), stroke=_FINE)
        ]
        for n in range(0, count + 1, long):
            number = n if step == MM else n // long
            elements.append(
                label(str(number), paper.small).centered_in(Box(n * step, 7.5 * MM, 0, 0))
            )
        elements.append(label(name, paper.bold).centered_in(Box(length / 2, 12.5 * MM, 0, 0)))
        return Drawing(length, 15 * MM, tuple(elements))

    def back(self) -> Drawing:
        paper, (x, y) = self.paper, self._area.center
        short = self.press.duplex == "short-edge"
        other = "long-edge" if short else "short-edge"
        blanks = self._setting(*(f"<{self._say(key)}>mm" for key in ("across", "down")))
        texts = {
            (False, False): [self._say("flip"), self._say("flip_fix", other=other)],
            (True, False): [self._say("offset"), self._say("type")],
            (False, True): [self._say("check")],
        }
        elements: list[Element] = []
        for number, (place, paragraphs) in enumerate(texts.items(), 4):
            box = self._quarter(*place)
            blocks = [
                drawn(paper, Step(number, paragraphs[:1]), box.width),
                *(paper.text(text, box.width) for text in paragraphs[1:]),
            ]
            if place == (True, False):
                blocks.append(paragraph(blanks, paper.style("mono-bold", 0.9), box.width))
            elements.append(flow.stack(blocks, paper.em * 0.5).at(box.x, box.y))
        for key, flips_short in (("right", short), ("wrong", not short)):
            box = mirrored(self._disc, self.page, flip_axis(self.page, flips_short))
            elements.append(
                Path(rectangle(box.inset(0.5)), stroke=_LINE if key == "right" else paper.dashes)
            )
            elements += fitted(self._say(key), paper.bold, box.inset(3), paper.least)
        ring = x + self.press.back_offset[0], y + self.press.back_offset[1]
        elements.append(Path(circle(ring, 1 * MM) + circle(ring, 3 * MM), stroke=_FINE))
        return Drawing.of(
            self.page, [*elements, *self._scale(sideways=False), *self._scale(sideways=True)]
        )

    def _scale(self, sideways: bool) -> Iterator[Element]:
        """A ladder of ticks along a middle line, each a step further from it than the last."""
        paper, (x, y) = self.paper, self._area.center
        count = round(REACH_MM / STEP_MM)
        pitch = (min(self._area[2:]) / 2 - _CLEAR + _TARGET / 2) / (count + 2)

        def point(along: float, across: float) -> Point:
            return (x + along, y + across) if sideways else (x + across, y + along)

        for side in (-1, 1):
            for index in range(count + 1):
                millimetres = side * index * STEP_MM
                along, across = side * (_TARGET + (index + 0.5) * pitch), millimetres * MM
                ends = [point(along + end * pitch * 0.42, across) for end in (-1, 1)]
                yield Path(polyline(ends), stroke=_LINE)
                number = label(
                    f"{millimetres + 0:g}",
                    paper.small.sized(max(paper.least, min(paper.small.size, pitch * 0.42))),
                )
                yield number.centered_in(
                    Box(*point(along, across + side * (3 if sideways else 5) * MM), 0, 0)
                )
        name = label(self._say("down" if sideways else "across"), paper.bold)
        yield name.centered_in(
            Box(*point((count + 0.2) * pitch + _TARGET, -(4 if sideways else 9) * MM), 0, 0)
        )

    @staticmethod
    def _setting(across: str, down: str) -> str:
        return f"printer.back_offset: [{across}, {down}]"
