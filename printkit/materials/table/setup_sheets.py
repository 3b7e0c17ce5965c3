"""The pupils' setup sheets: a page each, or slips."""

from collections.abc import Iterator
from itertools import chain, groupby, islice

from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_within, on_fresh_sheets
from printkit.layout.slips import slip_pages
from printkit.materials.captions import setup_title
from printkit.materials.tools import Tools
from printkit.plan.classroom import Kit
from printkit.plan.files.table import SetupsFile
from printkit.plan.setups import PlannedSetup
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle

_NARROWEST_SLIP_EMS = 26
"""Any narrower, as large print is on small paper, and a slip would need more than a page."""


def draw_setups(file: SetupsFile, tools: Tools) -> Document:
    backed = file.backed and tools.paper.duplex and _has_backs(file, tools)
    pages = _pages(file, backed, tools)
    return tools.on_plain_paper(file.path, tools.title("setups"), pages, two_sided=backed)


def _has_backs(file: SetupsFile, tools: Tools) -> bool:
    slips = (each for each in file.setups if _in_slips(file, _paper(file, each.kit, tools)))
    return any(_sheet(first, True, True, tools).back for first in islice(slips, 1))


def _paper(file: SetupsFile, kit: Kit | None, tools: Tools) -> PageStyle:
    if kit and kit.large_print:
        return tools.paper.enlarged
    return tools.paper.resized(tools.paper.least) if file.as_slips else tools.paper


def _in_slips(file: SetupsFile, paper: PageStyle) -> bool:
    return file.as_slips and paper.width >= paper.em * _NARROWEST_SLIP_EMS


def _pages(file: SetupsFile, backed: bool, tools: Tools) -> Iterator[Drawing]:
    """Each group's run starts on a sheet of its own."""
    for kit, setups in groupby(file.setups, lambda setup: setup.kit):
        paper = _paper(file, kit, tools)
        slips = _in_slips(file, paper)
        runs = (_sheet(setup, slips, backed, tools) for setup in setups)
        if slips:
            yield from slip_pages(paper, runs, backed)
        else:
            packs = (compose_within(paper, run, 1) for run in runs)
            yield from on_fresh_sheets(paper, packs) if backed else chain.from_iterable(packs)


def _sheet(setup: PlannedSetup, slip: bool, backed: bool, tools: Tools) -> PageRun:
    title, spare = setup_title(tools.words, setup), tools.words("sheet.working_space")
    items, facts, back = tools.game.setups.sheet(title, setup.proved, slip, backed)
    return PageRun(
        items, facts, setup.code, gap="tight" if slip else "near", spare=spare, back=back
    )
