"""The pupils' setup sheets: a page each, or slips."""

from collections.abc import Iterator
from itertools import groupby

from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_within
from printkit.layout.slips import slip_pages
from printkit.materials.captions import setup_title
from printkit.materials.tools import Tools
from printkit.plan.files.table import SetupsFile
from printkit.plan.setups import PlannedSetup
from printkit.press.documents import Document

_NARROWEST_SLIP_EMS = 26
"""Any narrower, as large print is on small paper, and a slip would need more than a page."""


def draw_setups(file: SetupsFile, tools: Tools) -> Document:
    pages = _pages(file, tools)
    return tools.on_plain_paper(file.path, tools.title("setups"), pages, two_sided=False)


def _pages(file: SetupsFile, tools: Tools) -> Iterator[Drawing]:
    """Each group's run starts on a page of its own."""
    usual = tools.paper.resized(tools.paper.least) if file.as_slips else tools.paper
    for kit, setups in groupby(file.setups, lambda setup: setup.kit):
        paper = tools.paper.enlarged if kit and kit.large_print else usual
        slips = file.as_slips and paper.width >= paper.em * _NARROWEST_SLIP_EMS
        runs = (_sheet(setup, slips, tools) for setup in setups)
        if slips:
            yield from slip_pages(paper, runs)
        else:
            yield from (page for run in runs for page in compose_within(paper, run, 1))


def _sheet(setup: PlannedSetup, slip: bool, tools: Tools) -> PageRun:
    items, facts = tools.game.setups.sheet(setup_title(tools.words, setup), setup.proved, slip)
    spare = tools.words("sheet.working_space")
    return PageRun(items, facts, setup.code, gap="tight" if slip else "near", spare=spare)
