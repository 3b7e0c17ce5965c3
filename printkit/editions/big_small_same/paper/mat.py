"""The play mat with its number line, a mat for the sets, and each player's collecting strip."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import arrow, circle, line, rectangle
from printkit.drawing.text import fitted, label
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import Pieces
from printkit.games.big_small_same.cards import COMPARISONS, PLAY_PILES
from printkit.games.big_small_same.turns import Rules
from printkit.layout.furniture import cut_line
from printkit.materials.table.game_table import Mat
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

_ACROSS, _DOWN, _LINE_HEIGHT = 3 * MM, 0.5 * MM, 19 * MM
_SETS_ON_A_MAT = 3


@dataclass(frozen=True)
class Mats:
    """One kit's mats and strips. `kit` is its name, if it has one."""

    paper: PageStyle
    names: Names
    rules: Rules
    card: Size
    kit: str

    def for_group(self, pupils: int) -> Iterator[Mat]:
        yield self._play_mat()
        sets = self.rules.deck.set_names
        for start in range(0, len(sets), _SETS_ON_A_MAT):
            yield self._set_mat(sets[start : start + _SETS_ON_A_MAT])
        yield from self._strips(max(self.rules.players, pupils))

    @property
    def _pieces(self) -> Pieces:
        return Pieces(self.paper, self.names)

    @property
    def _cell(self) -> Box:
        return Box(0, 0, self.card.width + _ACROSS, self.card.height + _DOWN)

    def _place(self, caption: str, main: bool = False) -> Drawing:
        paper, box = self.paper, self._cell.inset(_ACROSS / 3, 0.6)
        edge = paper.pen._replace(width=1.2) if main else paper.dashes
        style = (
            paper.style("display", 1.5, "heading") if main else paper.style("text", 1.1, "muted")
        )
        words = fitted(caption, style, box.inset(box.width * 0.06), min(paper.least, 7))
        ground = Path(rectangle(box, 3 * MM), paper.tint if main else WHITE, edge)
        return Drawing.of(self._cell[2:], [ground, *words])

    def _play_mat(self) -> Mat:
        words, cell = self.paper.words, self._cell
        top = [self._place(words("mat.discards")), self._place(words("mat.test"), main=True)]
        if self.rules.deck.level != "die":
            top += [self._place(words(f"mat.{key}")) for key in ("operations", "played")]
        piles = [self._place(words("mat.pile"), main=True)] * PLAY_PILES
        bands = [flow.row(top), self._number_line(cell.width * 4), flow.row([*piles, self._key()])]
        across = [cell.width * n for n in (1, 2, 3)]
        return Mat(flow.stack(bands), across, [cell.height, cell.height + _LINE_HEIGHT])

    def _key(self) -> Drawing:
        """The three comparisons and the kit's name, as far as there is room."""
        paper, cell = self.paper, self._cell
        deck = self.rules.deck
        held = [card for card in COMPARISONS if deck.level == "die" or card in deck.operations]
        cards = [self._pieces.pictured(card, cell.height * 0.27) for card in held]
        name = paper.note(self.kit or paper.words("game.title"), cell.width, "center")
        options = (
            flow.stack(parts, cell.height / 50, "center") for parts in ([*cards, name], [name])
        )
        fitting = (each for each in options if cell.contains(each.box))
        return flow.placed(next(fitting, flow.space()), *cell[2:])

    def _number_line(self, width: float) -> Drawing:
        paper, values, y = self.paper, self.rules.deck.values, _LINE_HEIGHT * 0.34
        step = width / (len(values) + 1)
        elements: list[Element] = [
            arrow((step * 0.3, y), (width - step * 0.3, y), paper.pen, 2 * MM)
        ]
        for value in values:
            x, style = (
                step * value,
                paper.style("display").sized(max(paper.least, min(20, step * 0.6))),
            )
            elements.append(line((x, y - MM), (x, y + 2 * MM), paper.pen))
            # The dots swell along the line, as the numbers do.
            radius = MM * (0.7 + 2.3 * value / len(values))
            elements.append(Path(circle((x, y - 1.6 * MM), radius), paper.color("dots")))
            elements += fitted(str(value), style, Box(x - step, y + 2 * MM, step * 2, 9 * MM))
        return Drawing.of((width, _LINE_HEIGHT), elements)

    def _set_mat(self, sets: tuple[str, ...]) -> Mat:
        names, cell = self.names, self._cell
        member = self._place(names.words("card.member"))
        rows = [
            flow.row([self._place(names.card(name), main=True), member, member]) for name in sets
        ]
        return Mat(flow.stack(rows), [cell.width, cell.width * 2], [cell.height, cell.height * 2])

    def _strips(self, players: int) -> Iterator[Mat]:
        paper, values = self.paper.landscape, self.rules.deck.values
        step = min(paper.width / len(values), 27 * MM)
        card = max(min(step * 0.8, 18 * MM), paper.least * 1.3)
        tick = flow.framed(flow.space(6 * MM, 6 * MM), None, paper.pen, 3 * MM)
        cells = (
            flow.placed(flow.stack([self._pieces.number(value, card), tick], MM, "center"), step)
            for value in values
        )
        name = flow.row(
            [
                label(paper.words("sheet.name"), paper.bold),
                flow.rule(paper.width / 4, paper.hairline),
            ],
            paper.em / 2,
            "bottom",
        )
        note = paper.note(paper.words("mat.strip"), paper.width - name.width - paper.em, "right")
        strip = flow.stack([flow.justified([name, note], paper.width), flow.row(cells)], 2 * MM)
        cut = flow.padded(cut_line(paper), 0, MM)
        for page in flow.paginate([strip] * players, paper.content.height, cut.height):
            yield Mat(flow.stack(flow.separated(page, cut)), (), ())
