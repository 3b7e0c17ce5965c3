"""What a challenge asks for, in words and as a picture."""

from printkit.content.blocks import Block, Figure, Item, Paragraph
from printkit.content.groups import Columns, Panel
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.challenge_view import LEAST_CARD
from printkit.editions.big_small_same.paper.doodles import doodle, step_dots
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL
from printkit.editions.big_small_same.paper.small_cards import SmallCards, largest, narrowest
from printkit.games.big_small_same.cards import COMPARISONS, PLAY_PILES
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.style.page_style import PageStyle

_FACES_SHARE = 0.72


def aim(names: Names, challenge: Challenge, par: int, pictured: bool = False) -> str:
    """`pictured` is for where the cards to collect are drawn beside it."""
    if challenge.wanted is None:
        return names.words("challenge.clear", count=par)
    wanted = sorted(challenge.wanted)
    key = "challenge.shown" if pictured else "challenge.named"
    values = names.words(key, count=len(wanted), values=names.numbers(wanted))
    return names.words("challenge.collect", count=par, values=values)


def _picture(names: Names, proved: ProvedChallenge, slip: bool) -> Figure:
    """What to end up with, a box for each play of par, and a spare for the one more that scores."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        def draw(card: float) -> Drawing:
            cards, gap = SmallCards(paper, names, card), card * 0.3
            goal, cup = _goal(cards, proved.challenge), doodle(paper, "cup", card * 1.05)
            boxes = [_box(cards, n) for n in range(1, proved.par + 1)]
            extra = _box(cards, proved.par + 1, spare=True)
            if names.level == "die":
                above = (
                    flow.justified([goal, cup], width) if goal.width + cup.width < width else goal
                )
                return flow.stack(
                    [above, flow.wrapped([*boxes, extra], width, gap / 2, gap / 2)], gap / 2
                )
            boxes += [cup, extra]
            in_line = flow.row(boxes, card * 0.16, "bottom")
            if (spare := width - goal.width - in_line.width) >= gap or card > least:
                return paper.row([goal, in_line], max(gap, spare), "bottom")
            return flow.stack([goal, flow.wrapped(boxes, width, card * 0.16, gap)], gap)

        least = max(narrowest(paper), LEAST_CARD)
        most = paper.em * (3 if slip else 4)
        if names.level == "die":
            # No larger than keeps the boxes in one row, so that the table keeps its room.
            one = _box(SmallCards(paper, names, least), 1).width + least * 0.2
            most = min(most, least * width / one / (proved.par + 1))
        return largest(draw, least, max(least, most), width + 0.01, height)

    return Figure(sketch, aim(names, proved.challenge, proved.par), "picture")


def _goal(cards: SmallCards, challenge: Challenge) -> Drawing:
    paper, unit = cards.paper, cards.width
    if challenge.wanted is None:
        shine = doodle(paper, "sparkle", unit * 0.5)
        bare = cards.place().with_elements(shine.centered_in(cards.box))
        things = [doodle(paper, "broom", unit * TALL), *[bare] * PLAY_PILES]
    else:
        wanted = map(cards.number, sorted(challenge.wanted))
        things = [doodle(paper, "glad_girl", unit * TALL), *wanted]
    target = flow.padded(doodle(paper, "target", unit * 1.05), unit * 0.08, 0)
    return flow.row([target, *things], unit * 0.14, "middle")


def _box(cards: SmallCards, number: int, spare: bool = False) -> Drawing:
    """To write a play in or, for a child who cannot write, to circle it."""
    paper, unit = cards.paper, cards.width
    badge = step_dots(paper, number, unit * 0.3)
    room = flow.space(unit * 1.35, unit * TALL - badge.height / 2)
    if cards.names.level == "die":
        faces = map(cards.scaled(_FACES_SHARE).face, COMPARISONS)
        room = flow.padded(flow.row(faces, unit * 0.2), unit * 0.16, unit * 0.22)
    box = flow.framed(
        room, WHITE, paper.dashes if spare else paper.pen._replace(width=0.8), unit * 0.12
    )
    return Drawing.of(
        (box.width, box.height + badge.height / 2),
        [box.at(0, badge.height / 2), badge.at((box.width - badge.width) / 2, 0)],
    )


def aim_panel(names: Names, proved: ProvedChallenge, slip: bool) -> Block:
    """On a slip, the words stand beside the picture if there is room."""
    text = Paragraph(aim(names, proved.challenge, proved.par, pictured=True), "lead")
    picture = _picture(names, proved, slip)
    both: list[Item] = [Columns([text, picture], ems=8, spans=(3, 9), gap="tight", align="middle")]
    if names.level == "die":
        both = [text, picture]
    elif not slip:
        plays = Paragraph(names.words("challenge.plays"), "strong", "end")
        both = [Columns([text, plays], ems=3, spans=(9, 3), gap="none", align="middle"), picture]
    return Panel(both, names.theme.face_color("wild"))
