"""Setup sheets: one a page, or several slips."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.central_processing.paper.hand_view import hand_view
from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.paper.play_log import play_log
from printkit.editions.central_processing.paper.table_view import TableView
from printkit.games.central_processing.plays import PLAYERS
from printkit.games.central_processing.setups import ProvedSetup
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import one_page
from printkit.layout.slips import with_instructions
from printkit.materials.game_pages import Handout

_NEAR_PAR = 2


def facts(words: Catalogue, proved: ProvedSetup) -> str:
    setup = proved.setup
    terms = rules_and_seats(words, setup.rules, setup.table.seating)
    return words("setup.facts", par=proved.par, difficulty=setup.difficulty, **terms)


def _scoring(words: Catalogue, proved: ProvedSetup) -> list[str]:
    """Only what par is proved for earns full points: discards can dig up a shorter win."""
    par, setup = proved.par, proved.setup
    if not setup.hands:
        near = par + _NEAR_PAR
        return [words("setup.score.shuffled", count=par, near=near), words("setup.shuffle_short")]
    other_cards = "lucky" if setup.rules == "advanced" else "lucky_draw"
    return [words("setup.score.hands", count=par), words(f"setup.{other_cards}")]


@dataclass
class SetupSheets:
    """Sheets on which each hand can be folded out of sight."""

    paper: PageStyle
    names: Names
    facing: bool
    hands_at_ends: bool
    """Whether the hands are at the head and foot, and not at the left and right."""
    _views: dict[float, TableView] = field(default_factory=dict)

    @cached_property
    def _large(self) -> bool:
        """Whether the text is so large for the paper that everything must be at its plainest."""
        return min(self.paper.content[2:]) < self.paper.em * 42

    def _view(self, width: float) -> TableView:
        if width not in self._views:
            self._views[width] = TableView(self.paper, self.names, width, self.facing)
        return self._views[width]

    def page(self, handout: Handout[ProvedSetup]) -> Iterator[Drawing]:
        paper, proved = self.paper, handout.proved
        setup, gap = proved.setup, paper.em * (0.4 if self._large else 0.8)
        hands, (width, height) = self._hands(proved, paper.content[2:], tall=not self._large)
        view, goals = self._view(width), len(setup.goals)
        head = [
            paper.banner(handout.title, handout.code, width),
            paper.text(facts(paper.words, proved), width),
        ]
        room = height - sum(block.height + gap for block in head)

        advice = paper.note(self._advice(proved), width)
        spare = room - advice.height - 2 * gap
        for rows in (proved.par + 1, 2):
            for_table = spare - play_log(paper, width, rows).height
            if for_table >= view.least_height(goals):
                table = view.draw(setup, for_table - paper.em * 2)
                log = play_log(paper, width, height=spare - table.height)
                yield one_page(
                    paper, self._between(hands, [*head, advice, table, log], gap, height)
                )
                return
        yield one_page(paper, self._between(hands, [*head, view.draw(setup, room)], gap, height))
        top = flow.stack(
            [paper.banner(handout.title, handout.code), paper.note(self._advice(proved))], gap
        )
        log = play_log(paper, paper.width, height=paper.content.height - top.height - gap)
        yield one_page(paper, flow.stack([top, log], gap))

    def slip(self, handout: Handout[ProvedSetup]) -> list[Drawing]:
        paper, proved = self.paper, handout.proved
        setup, gap = proved.setup, paper.em * 0.4
        hands, (width, _) = self._hands(proved, (paper.width, 0), tall=False)
        code = label(handout.code, paper.style("mono-bold", 0.95))
        beside = width > paper.em * (50 if self.hands_at_ends else 38)
        side = paper.em * 17 if beside else width
        view = self._view(width - side - paper.em if beside else width)
        title = paragraph(handout.title, paper.style("display", 1.3, "heading"), side)
        if code.width > side:
            code = paragraph(handout.code, paper.style("mono-bold", 0.95), side)
        notes = [
            title,
            code,
            paper.note(facts(paper.words, proved), side),
        ]
        about = flow.stack(notes, gap / 2)
        lines = [
            flow.placed(flow.rule(side, paper.hairline), 0, paper.em * 1.75, vertical="bottom")
        ] * proved.par
        if beside:
            about = flow.stack([about, *lines])
            table = view.draw(setup, about.height)
            blocks = [flow.row([table, about], paper.em, "middle")]
        else:
            blocks = [about, view.draw(setup, 0), flow.stack(lines[:2])]
        advice = self._advice(proved)
        whole = self._between(hands, [*blocks, paper.note(advice, width)], gap, 0)
        if whole.height <= paper.content.height:
            return [whole]  # between the folds, where hiding the hands does not hide it
        return with_instructions(
            paper, self._between(hands, blocks, gap, 0), title, paper.note(advice)
        )

    def _advice(self, proved: ProvedSetup) -> str:
        """Every step from the box to the score, which even the smallest sheet must give."""
        words, setup = self.paper.words, proved.setup
        return sentences(
            words("setup.face_up") if self.names.standard else "",
            words("setup.pick" if setup.hands else "setup.shuffle", cards=len(setup.deck.cards)),
            words("setup.in_turn") if len(setup.goals) > 1 else "",
            *_scoring(words, proved),
        )

    def _hands(
        self, proved: ProvedSetup, room: tuple[float, float], tall: bool
    ) -> tuple[list[Drawing], tuple[float, float]]:
        """Each player's hand, and the room that is left between the two folds."""
        paper, (width, height) = self.paper, room
        if proved.setup.hands is None:
            return [], room
        narrow = paper.em * (9.5 if tall else 5.4)
        if not self.hands_at_ends and not tall:
            widest = (
                text_width(self.names.card(card), paper.bold) for card in proved.setup.deck.cards
            )
            narrow = min(max(narrow, max(widest) + paper.em), width / 5)
        hands = [
            hand_view(
                paper, self.names, player, hand, width if self.hands_at_ends else narrow, tall
            )
            for player, hand in zip(PLAYERS, proved.setup.hands, strict=True)
        ]
        if self.hands_at_ends:
            return hands, (width, height - sum(hand.height + self._fold_depth for hand in hands))
        return hands, (width - 2 * (narrow + self._fold_depth), height)

    @property
    def _fold_depth(self) -> float:
        return self.paper.small.line_height * (1.1 if self._large else 1.6)

    def _fold(self, length: float) -> Drawing:
        paper = self.paper
        caption = label(paper.words("setup.fold"), paper.small)
        if caption.width + paper.em * 4 > length:
            caption = flow.space()
        dashes = flow.rule((length - caption.width - paper.em) / 2, paper.dashes)
        return flow.placed(
            flow.justified([dashes, caption, dashes], length), length, self._fold_depth
        )

    def _between(
        self, hands: Sequence[Drawing], blocks: Sequence[Drawing], gap: float, height: float
    ) -> Drawing:
        middle = flow.placed(flow.stack(blocks, gap), height=height, vertical="top")
        if not hands:
            return middle
        a, b = hands
        if self.hands_at_ends:
            fold = self._fold(middle.width)
            far = flow.stack([fold, b]).turned(180) if self.facing else flow.stack([b, fold])
            return flow.stack([far, middle, fold, a])
        fold = self._fold(max(middle.height, a.height, b.height))
        return flow.row([a, fold.turned(90), middle, fold.turned(-90), b])
