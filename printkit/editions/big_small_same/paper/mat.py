"""The play mat with its number line, and the mats for the sets."""

from collections.abc import Iterator, Sequence

from printkit.drawing import flow
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import arrow, circle, rectangle
from printkit.drawing.text import fitted, label, paragraph
from printkit.editions.big_small_same.paper.die import ordinary_die
from printkit.editions.big_small_same.paper.doodles import doodle, pale, waves
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import Pieces
from printkit.editions.big_small_same.paper.small_cards import SmallCards
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import COMPARISONS, PLAY_PILES
from printkit.games.big_small_same.turns import Rules
from printkit.materials.game.table import Mat
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

_ACROSS, _DOWN, _LINE_HEIGHT = 3 * MM, 0.5 * MM, 19 * MM
_SETS_ON_A_MAT = 2
_CAPTIONS = ("mat.discards", "mat.test", "title.die")
_RACE_CAPTIONS = ("together.discards", "together.test", "together.die")


@frozen
class Mats:
    """One kit's mats. `kit` is its name, if it has one."""

    paper: PageStyle
    names: Names
    rules: Rules
    card: Size
    kit: str
    fills_page: bool = True

    def all(self) -> Iterator[Mat]:
        yield self._play_mat()
        sets = self.rules.deck.set_names
        for start in range(0, len(sets), _SETS_ON_A_MAT):
            yield self._set_mat(sets[start : start + _SETS_ON_A_MAT])

    @property
    def _cell(self) -> Box:
        """Small cards get larger places, so that their mat still fills its page."""
        width, height = self.card.width + _ACROSS, self.card.height + _DOWN
        _, _, across, down = self.paper.landscape.content
        scale = max(1, min(across / 4 / width, (down - _LINE_HEIGHT) / 2 / height))
        scale = scale if self.fills_page else 1
        return Box(0, 0, width * scale, height * scale)

    def _place(
        self, caption: str, picture: Drawing, color: Color | None = None, edge: float = 1.2
    ) -> Drawing:
        """Where a card goes. One with no colour is for what is put aside."""
        paper, box = self.paper, self._cell.inset(_ACROSS / 3, 0.6)
        ink = color.darkened() if color else paper.color("muted")
        pen = Stroke(ink, edge) if color else Stroke(ink, 1.3, (0, 3.6), "round")
        corners = (box.width * 0.16,) * 2 + (2 * MM,) * 2
        fill = pale(paper, color, 0.08) if color else WHITE
        elements: list[Element] = [Path(rectangle(box.inset(edge / 2), corners), fill, pen)]
        inside = box.inset(box.width * 0.07)
        words = inside._replace(y=inside.y + inside.height * 0.6, height=inside.height * 0.4)
        style = paper.style("display", 1.4 if color else 1.1).colored(ink)
        if paragraph(caption, style.sized(paper.least), words.width).height > words.height:
            words = inside  # a small card has no room for both
        else:
            elements.append(picture.centered_in(inside._replace(height=inside.height * 0.72)))
        elements += fitted(caption, style, words, min(paper.least, 7))
        return Drawing.of(self._cell[2:], elements)

    def _swimming(self) -> Drawing:
        paper, unit = self.paper, self._unit
        bubbles = flow.stack([doodle(paper, "bubbles", unit * 0.26), flow.space(0, unit * 0.3)])
        body = flow.row([doodle(paper, "test_fish", unit * 0.36), bubbles], unit * 0.02, "bottom")
        return flow.stack([waves(paper, unit * 0.74, unit * 0.035), body], unit * 0.05, "center")

    @property
    def _unit(self) -> float:
        return min(self._cell.width - _ACROSS, self._cell.height / 1.3)

    def _small(self, share: float) -> SmallCards:
        return SmallCards(self.paper, self.names, self._unit).scaled(share)

    def _play_mat(self) -> Mat:
        paper, cell, cards = self.paper, self._cell, self._small(0.36)
        words, of, kind = paper.words, paper.theme.face_color, "operation_back"
        race = self.rules.win == "together"
        discards, test, die = _RACE_CAPTIONS if race else _CAPTIONS
        top = [
            self._place(words(discards), cards.crossed(cards.back())),
            self._place(words(test), self._swimming(), paper.color("ink"), 5),
        ]
        if self.rules.deck.level == "die":
            top += [self._place(words(die), cards.die(COMPARISONS[0])), self._pips()]
        else:
            top += [
                self._place(words("mat.operations"), cards.pile(cards.back(kind), kind), of(kind)),
                self._place(words("mat.played"), cards.crossed(cards.back(kind))),
            ]
        # No fish and no colour, since each of those belongs to one comparison.
        lying = cards.back() if race else cards.pile(cards.back())
        pile = self._place(words("mat.pile"), lying, paper.color("muted"))
        piles = [pile] * PLAY_PILES
        bands = [flow.row(top), self._number_line(cell.width * 4), flow.row([*piles, self._key()])]
        across = [cell.width * n for n in (1, 2, 3)]
        return Mat(flow.stack(bands), across, [cell.height, cell.height + _LINE_HEIGHT])

    def _first_that_fits(self, *options: Sequence[Drawing]) -> Drawing:
        cell = self._cell
        stacks = (flow.stack(parts, cell.height / 50, "center") for parts in options)
        fitting = (each for each in stacks if cell.contains(each.box))
        return flow.placed(next(fitting, flow.space()), *cell[2:])

    def _pips(self) -> Drawing:
        paper, width = self.paper, self._cell.width * 0.9
        lead = paragraph(paper.words("die.ordinary"), paper.body, width, "center")
        return self._first_that_fits([lead, flow.stack(ordinary_die(paper, self.names, width))])

    def _key(self) -> Drawing:
        """The three comparisons and the kit's name, as far as there is room."""
        paper, cell, deck = self.paper, self._cell, self.rules.deck
        held = [card for card in COMPARISONS if deck.level == "die" or card in deck.operations]
        pieces, size = Pieces(paper, self.names), Size(cell.width * 0.62, cell.height * 0.17)
        rows = []
        for card in held:
            style = paper.style("display", 1.2).colored(self.names.color(card).darkened())
            said = " ".join(dict.fromkeys((self.names.card(card), self.names.word(card))))
            rows.append(flow.stack([pieces.picture(card, size), label(said, style)], 0, "center"))
        name = paper.note(self.kit or paper.words("game.title"), cell.width, "center")
        return self._first_that_fits([*rows, name], [name] if self.kit else rows, [name])

    def _number_line(self, width: float) -> Drawing:
        paper, values, y = self.paper, self.rules.deck.values, _LINE_HEIGHT * 0.3
        step = width / (len(values) + 1)
        style = paper.style("display").sized(max(paper.least, min(20, step * 0.6)))
        elements: list[Element] = [
            arrow((step * 0.3, y), (width - step * 0.3, y), paper.pen, 2 * MM)
        ]
        for value in values:
            # The dots swell along the line, as the numbers do.
            x, radius = step * value, MM * (0.9 + 2.6 * value / len(values))
            elements.append(Path(circle((x, y), radius), paper.color("dots")))
            elements += fitted(str(value), style, Box(x - step, y + 3.4 * MM, step * 2, 8 * MM))
        return Drawing.of((width, _LINE_HEIGHT), elements)

    def _set_mat(self, sets: tuple[str, ...]) -> Mat:
        """A row for each set. The title and the rule stand beside two rows, or over one."""
        paper, cell, words = self.paper, self._cell, self.names.words
        rows = flow.stack(map(self._set_row, sets))
        title, rule = words("challenge.sets"), words("reminder.set")
        if len(sets) > 1:
            aside = max(cell.width * 0.7, min(cell.width, paper.landscape.width - rows.width))
            width = aside - paper.padding * 2
            heading = paragraph(title, paper.style("display", 2, "heading"), width, "center")
            said = paragraph(rule, paper.type("text", "lead"), width, "center")
            parts = [
                heading,
                waves(paper, width, paper.em * 0.6),
                said,
                doodle(paper, "weed", width),
            ]
            options = (flow.stack(parts[:n], paper.em, "center") for n in (4, 3, 1))
            side = next((each for each in options if each.height <= rows.height), flow.space())
            whole = flow.row([flow.placed(side, aside, rows.height), rows])
            return Mat(whole, [aside + cell.width * n for n in range(3)], [cell.height])
        wide = paper.landscape
        width = max(rows.width, wide.width)
        banner = wide.banner(title, width=width)
        room = wide.content.height - banner.height - rows.height - paper.em * 3
        weed = doodle(paper, "weed", max(1, min(room, paper.em * 14)))
        said = paragraph(rule, paper.type("text", "lead"), width - 3 * weed.width, "center")
        foot = [flow.justified([weed, said, weed], width)] * (room >= said.height)
        whole = flow.stack([banner, rows, *foot], paper.em * 1.4, "center")
        left = (width - rows.width) / 2
        return Mat(whole, [left + cell.width * n for n in (1, 2)], [banner.height + paper.em])

    def _set_row(self, name: str) -> Drawing:
        paper, names, color = self.paper, self.names, self.names.color(name)
        style = paper.theme.style("display", max(paper.least, self._unit * 0.34), color.darkened())
        ring = Stroke(color.darkened(), 1.2)
        side = self._unit * 0.45
        circled = Drawing.of((side, side), [Path(circle((side / 2,) * 2, side / 2), None, ring)])
        member = self._place(names.words("card.member"), circled, color)
        marker = self._place(names.word(name), label(names.card(name), style), color, 2.4)
        return flow.row([marker, member, member])
