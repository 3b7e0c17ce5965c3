"""Hint slips: each setup's three hints, to cut apart and hand out one at a time."""

from printkit.content.blocks import Block, Heading, Paragraph
from printkit.content.groups import Columns, Panel, Stack
from printkit.layout.pages import PageRun, compose
from printkit.materials.captions import hint_titles, setup_title
from printkit.materials.tools import Tools
from printkit.plan.files.table import HintsFile
from printkit.plan.setups import PlannedSetup
from printkit.press.documents import Document


def draw_hints(file: HintsFile, tools: Tools) -> Document:
    title, paper = tools.title("hints"), tools.paper
    run = PageRun((_slips(setup, tools) for setup in file.setups), title, ends_file=True)
    pages = compose(paper.resized(paper.least), run)
    return tools.on_plain_paper(file.path, title, pages, two_sided=False)


def _slips(setup: PlannedSetup, tools: Tools) -> Block:
    words, hints = tools.words, tools.game.setups.solution(setup.proved).hints
    name, code = Paragraph(setup_title(words, setup), "note"), Paragraph(setup.code, "fine")
    slips = [
        Panel([Stack([name, Heading(title, 3), hint, code], "none")], cut_out=True)
        for title, hint in zip(hint_titles(words), hints, strict=True)
    ]
    return Columns(slips, len(slips), 14)
