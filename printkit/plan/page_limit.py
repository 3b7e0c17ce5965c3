"""Refusing a build with too many pages or setups, before the time is spent on planning it."""

from collections.abc import Collection
from typing import NamedTuple

from printkit.config.sections import MOST_SETUPS
from printkit.errors import Clash, InputError
from printkit.games.exercises import USUAL_QUESTIONS
from printkit.plan.planner import Planner

MOST_PAGES = 30_000
_CLASS = ("class.size", "class.roster", "class.spare_kits")
_QUESTIONS_ON_A_PAGE, _SLIPS_ON_A_PAGE, _SOLUTIONS_ON_A_PAGE = 8, 3, 3
_SIDES_OF_A_BOOK = 14


class Estimate(NamedTuple):
    """A material's pages, roughly; the setting that lowers them; and what else raises them."""

    pages: float
    setting: str
    causes: tuple[str, ...]


def check_page_limit(estimates: Collection[Estimate]) -> None:
    """Raise InputError if the build is over the limit, naming the setting that adds the most."""
    if (total := sum(estimate.pages for estimate in estimates)) > MOST_PAGES:
        message = (
            f"the build would have about {round(total, -2):,.0f} pages, over the limit of"
            f" {MOST_PAGES:,}. Lower this, or build the materials one at a time."
        )
        raise InputError(Clash(message, max(estimates).setting, causes=max(estimates).causes))


def check_setup_limit(planner: Planner) -> None:
    count, classroom = planner.config.setups.count, planner.classroom
    if classroom.pupils and count * len(classroom.kits) > MOST_SETUPS:
        message = f"{count} for each group is over the limit of {MOST_SETUPS:,} in all. Lower it."
        raise InputError(Clash(message, "setups.count", causes=_CLASS))


def deck_pages(planner: Planner) -> Estimate:
    paper, kits = planner.config.paper, len(planner.classroom.kits)
    area = sum(kind.quantity * kind.size.width * kind.size.height for kind in planner.game.cards)
    return Estimate(
        2 * kits * area / (paper.width * paper.height),
        "deck.copies",
        (*_CLASS, "deck.size", "deck.counts"),
    )


def setup_pages(planner: Planner) -> Estimate:
    settings, classroom = planner.config.setups, planner.classroom
    setups = settings.count * (len(classroom.kits) if classroom.pupils else 1)
    on_a_page = _SLIPS_ON_A_PAGE if settings.layout == "slips" else 1
    return Estimate(setups / on_a_page + setups / _SOLUTIONS_ON_A_PAGE, "setups.count", _CLASS)


def puzzle_book_pages(planner: Planner) -> Estimate:
    copies = len(planner.classroom.pupils) + planner.config.class_.spare_sheets
    return Estimate(copies * _SIDES_OF_A_BOOK, "class.size", ("class.roster", "class.spare_sheets"))


def worksheet_pages(planner: Planner) -> Estimate:
    settings, spares = planner.config.worksheets, planner.config.class_.spare_sheets
    packs = (len(planner.classroom.pupils) or settings.versions or 1) + spares
    questions = len(planner.game.syllabus.chosen) * (settings.questions or USUAL_QUESTIONS)
    return Estimate(
        2 * packs * questions / _QUESTIONS_ON_A_PAGE,
        "worksheets.questions",
        ("class.size", "class.roster", "class.spare_sheets"),
    )
