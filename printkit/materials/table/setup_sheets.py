"""The pupils' setup sheets: a page each, or slips."""

from collections.abc import Iterator
from itertools import groupby

from printkit.drawing.elements import Drawing
from printkit.layout.slips import slip_pages
from printkit.materials.captions import handouts_of
from printkit.materials.tools import Tools
from printkit.plan.files.table import SetupsFile
from printkit.press.documents import Document

_SLIP_SCALE = 0.86


def draw_setups(file: SetupsFile, tools: Tools) -> Document:
    pages = _pages(file, tools)
    return tools.on_plain_paper(file.path, tools.title("setups"), pages, two_sided=False)


def _pages(file: SetupsFile, tools: Tools) -> Iterator[Drawing]:
    """Each group's run starts on a page of its own."""
    usual, setups = tools.paper, tools.game.setups
    if file.as_slips:
        usual = usual.resized(usual.em * _SLIP_SCALE)
    for kit, run in groupby(file.setups, lambda setup: setup.kit):
        paper = tools.paper.enlarged if kit and kit.large_print else usual
        handouts = handouts_of(tools.words, run)
        if file.as_slips:
            yield from slip_pages(paper, setups.slips(paper, handouts))
        else:
            yield from setups.pages(paper, handouts)
