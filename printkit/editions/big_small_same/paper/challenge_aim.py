"""What a challenge asks for, in words and as a picture."""

from printkit.content.blocks import Block, Figure, Item, Paragraph
from printkit.content.groups import Columns, Panel
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.doodles import doodle, step_dots
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL
from printkit.editions.big_small_same.paper.small_cards import SmallCards, largest, narrowest
from printkit.games.big_small_same.cards import PLAY_PILES
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.plays import Play
from printkit.style.page_style import PageStyle


def aim(names: Names, challenge: Challenge, par: int, pictured: bool = False) -> str:
    """`pictured` is for where the cards to collect are drawn beside it."""
    if challenge.wanted is None:
        return names.words("challenge.clear", count=par)
    wanted = sorted(challenge.wanted)
    key = "challenge.shown" if pictured else "challenge.named"
    values = names.words(key, count=len(wanted), values=names.numbers(wanted))
    return names.words("challenge.collect", count=par, values=values)


def aim_picture(
    names: Names, proved: ProvedChallenge, made: int, ems: tuple[float, float]
) -> Figure:
    """What to end up with, and a place for each play of par, of which `made` are filled.

    `ems` is the least and the most that a card's width may be.
    """

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        def draw(card: float) -> Drawing:
            cards, gap = SmallCards(paper, names, card), card * 0.3
            goal = _goal(cards, proved, made)
            plays = [*proved.solution[:made], *[None] * (proved.par - made)]
            places = [_place(cards, n, play) for n, play in enumerate(plays, 1)]
            places.append(doodle(paper, "cup", card * 1.05))
            in_line = flow.row(places, card * 0.16, "bottom")
            if (spare := width - goal.width - in_line.width) >= gap or card > least:
                return flow.row([goal, in_line], max(gap, spare), "bottom")
            return flow.stack([goal, flow.wrapped(places, width, card * 0.16, gap)], gap)

        least = max(narrowest(paper), round(min(paper.em, 12) * ems[0]))
        return largest(draw, least, max(least, paper.em * ems[1]), width + 0.01, height)

    return Figure(sketch, aim(names, proved.challenge, proved.par), "picture")


def _goal(cards: SmallCards, proved: ProvedChallenge, made: int) -> Drawing:
    paper, unit, wanted = cards.paper, cards.width, proved.challenge.wanted
    if wanted is None:
        shine = doodle(paper, "sparkle", unit * 0.5)
        bare = cards.place().with_elements(shine.centered_in(cards.box))
        things = [doodle(paper, "broom", unit * TALL), *[bare] * PLAY_PILES]
    else:
        left = replay(proved.challenge, proved.solution)[made].wanted or ()
        tick = doodle(paper, "tick", unit * 0.36).at(unit * 0.74, -unit * 0.08)
        things = [
            doodle(paper, "glad_girl", unit * TALL),
            *(cards.number(n).with_elements(*[tick] * (n not in left)) for n in sorted(wanted)),
        ]
    target = flow.padded(doodle(paper, "target", unit * 1.05), unit * 0.08, 0)
    return flow.row([target, *things], unit * 0.14, "middle")


def _place(cards: SmallCards, number: int, play: Play | None) -> Drawing:
    """To write a play in."""
    paper, unit = cards.paper, cards.width
    badge = step_dots(paper, number, unit * 0.3)
    inside = (
        flow.padded(cards.scaled(0.6).play(play), unit * 0.1, badge.height * 0.6)
        if play
        else flow.space()
    )
    room = flow.placed(inside, unit * 1.35, unit * TALL - badge.height / 2)
    box = flow.framed(room, WHITE, paper.pen._replace(width=0.8), unit * 0.12)
    return Drawing.of(
        (box.width, box.height + badge.height / 2),
        [box.at(0, badge.height / 2), badge.at((box.width - badge.width) / 2, 0)],
    )


def aim_panel(
    names: Names, proved: ProvedChallenge, made: int, ems: tuple[float, float], in_line: bool
) -> Block:
    """With `in_line`, the words stand beside the picture if there is room."""
    text = Paragraph(aim(names, proved.challenge, proved.par, pictured=True), "lead")
    picture = aim_picture(names, proved, made, ems)
    both: list[Item] = [Columns([text, picture], ems=12, spans=(4, 8), gap="tight", align="middle")]
    if not in_line:
        plays = Paragraph(names.words("challenge.plays"), "strong", "end")
        both = [Columns([text, plays], ems=3, spans=(9, 3), gap="none", align="middle"), picture]
    return Panel(both, names.theme.face_color("wild"))
