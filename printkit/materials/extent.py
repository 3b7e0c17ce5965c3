"""How many pages a build would have, estimated before any is drawn."""

from typing import Any

from printkit.errors import InputError, Problem
from printkit.games.exercises import USUAL_QUESTIONS
from printkit.materials.job import Job

MOST_PAGES = 30_000
_QUESTIONS_ON_A_PAGE, _SLIPS_ON_A_PAGE, _SOLUTIONS_ON_A_PAGE = 8, 3, 3


def check_extent(job: Job[Any]) -> None:
    """Raise InputError if the build is over the limit, naming the setting that adds the most."""
    config, classroom, paper = job.config, job.classroom, job.stationery
    kits, worksheets = len(classroom.kits), config.worksheets
    setups = config.setups.count * (kits if classroom.pupils else 1)
    readers = (len(classroom.pupils) or worksheets.versions or 1) + config.class_.spare_sheets
    questions = len(job.game.syllabus(config).chosen) * (worksheets.questions or USUAL_QUESTIONS)
    cards = sum(kind.quantity * kind.size.width * kind.size.height for kind in job.cards)
    slips = _SLIPS_ON_A_PAGE if config.setups.layout == "slips" else 1
    estimates = {
        "deck": (2 * kits * cards / (paper.page.width * paper.page.height), "deck.copies"),
        "setups": (setups / slips + setups / _SOLUTIONS_ON_A_PAGE, "setups.count"),
        "worksheets": (2 * readers * questions / _QUESTIONS_ON_A_PAGE, "worksheets.questions"),
    }
    chosen = [estimates[name] for name in estimates if name in config.materials]
    if (total := sum(pages for pages, _ in chosen)) > MOST_PAGES:
        message = (
            f"the build would have about {round(total, -2):,.0f} pages, over the limit of"
            f" {MOST_PAGES:,}. Lower this, or build the materials one at a time."
        )
        raise InputError(Problem(message, max(chosen)[1]))
