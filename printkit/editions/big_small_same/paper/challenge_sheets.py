"""What a challenge's page or slip says."""

from collections.abc import Sequence

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Section, Stack, Step
from printkit.editions.big_small_same.paper.challenge_aim import aim_panel
from printkit.editions.big_small_same.paper.challenge_view import table_figure
from printkit.editions.big_small_same.paper.lesson import reminders
from printkit.editions.big_small_same.paper.names import Names
from printkit.games.big_small_same.challenges import ProvedChallenge
from printkit.games.big_small_same.plays import plays_from
from printkit.language.catalogue import sentences


def facts(names: Names, proved: ProvedChallenge) -> str:
    level = names.words(f"level.{proved.challenge.level}.name")
    return names.words("setup.facts", par=proved.par, difficulty=proved.difficulty, level=level)


def sheet(names: Names, title: str, proved: ProvedChallenge, slip: bool) -> Sequence[Item]:
    items = [
        aim_panel(names, proved, slip),
        table_figure(names, [proved.challenge]),
        _steps(names, proved, slip),
    ]
    return [Section(Heading(title, 2 if slip else 1), items, gap="tight" if slip else "near")]


def _steps(names: Names, proved: ProvedChallenge, slip: bool) -> Stack:
    """Every rule that this hand needs, and the score."""
    words, challenge = names.words, proved.challenge
    plays = plays_from(challenge.hand, challenge.level)
    spent = "pair" if any(play.signs[1:] for play in plays) else "card"
    die = challenge.level == "die"
    spend = words(f"challenge.spend.{'face' if die else spent}")
    first = sentences(spend, words("challenge.circle" if die else "challenge.write"))
    first = sentences(first, words("challenge.no_roll" if die else "challenge.no_draw"))
    rules = reminders(plays, names)
    listed = Stack([first, *(Step(None, [rule]) for rule in rules)], "none")
    done = words(f"challenge.done.{'clear' if challenge.wanted is None else 'collect'}")
    steps: list[Item] = [
        sentences(first, *rules) if slip else listed,
        words("challenge.how"),
        words("challenge.cross_out"),
        sentences(done, words("challenge.score", count=proved.par, more=proved.par + 1)),
    ]
    numbered = [Step(number, [step]) for number, step in enumerate(steps, 1)]
    return Stack(numbered, "hair" if slip else "tight", keep=True)
