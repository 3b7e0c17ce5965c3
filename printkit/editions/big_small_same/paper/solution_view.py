"""A challenge's solution for the key: each play in small cards, with what it takes marked."""

from printkit.content.blocks import Block, Figure
from printkit.content.groups import Columns, Step
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.small_cards import SmallCards, narrowest
from printkit.games.big_small_same.cards import ARITHMETIC
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, each_play
from printkit.games.big_small_same.plays import Play
from printkit.style.page_style import PageStyle

_EMS_ON_A_SLIDE, _EMS_FOR_ONE_PLAY = 2.3, 3.1


def solution_steps(names: Names, proved: ProvedChallenge) -> Block:
    steps = each_play(proved.challenge, proved.solution)
    ems = _EMS_FOR_ONE_PLAY if proved.par == 1 else _EMS_ON_A_SLIDE
    cells = [Step(number, [_step(names, *step, ems)]) for number, step in enumerate(steps, 1)]
    return Columns(cells, 3, 12, gap="tight")


def _step(names: Names, table: Challenge, play: Play, ems_on_a_slide: float) -> Figure:
    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        card = int(paper.em * ems_on_a_slide) if paper.on_screen else narrowest(paper) + 5
        cards, taken = SmallCards(paper, names, card), table.taken_by(play)
        tops = (pile[0] if pile else None for pile in table.piles)
        showing = (cards.marked(cards.number(n)) if n in taken else cards.number(n) for n in tops)
        signs = [
            cards.operation(sign)
            if paper.on_screen and not play.wild
            else paper.tag(names.sign(play, sign), names.color(sign))
            for sign in play.signs
        ]
        # As it is read: what changes the test card comes after it.
        sums = [signs.pop(0)] if play.signs[0] in ARITHMETIC else []
        parts = [
            flow.row(showing, cards.mark_rim * 2),
            flow.row(signs, 2),
            flow.row([cards.number(table.tests[0], "test"), *sums], 1, "middle"),
        ]
        return cards.with_room_for_marks(
            flow.row(parts, paper.space("apart" if paper.on_screen else "tight"), "middle")
        )

    said = {
        "showing": names.numbers(table.showing),
        "play": names.aloud.play(play),
        "test": str(table.tests[0]),
        "takes": names.numbers(table.taken_by(play)),
    }
    return Figure(sketch, " ".join(f"{names.words(f'term.{k}')}: {v}." for k, v in said.items()))
