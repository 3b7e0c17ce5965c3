"""The `reference` material: the game's own sheet, once for each kit of a class."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.content.blocks import Item
from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_within, on_fresh_sheets
from printkit.materials.table.mat_page import mat_pages
from printkit.materials.tools import Tools
from printkit.plan.files.table import ReferenceFile
from printkit.press.documents import Document

_SIDES = 2


def draw_reference(file: ReferenceFile, tools: Tools) -> Document:
    # Its readers play with the class's cards, and the class's teacher prints it.
    own = (
        tools.translator.translate(tools, file.language, as_on_cards=True)
        if file.language
        else tools
    )
    paper, title, table = own.paper, own.title("reference"), own.game.table
    mats = mat_pages(file.kits, file.cards, tools)
    ways = table.short_references(file.example) if mats else [table.reference(file.example)]
    versions = {
        large: _laid_out(ways, 1 if mats else _SIDES, large, own)
        for large in dict.fromkeys(file.large_print)
    }
    copies = [versions[large] for large in file.large_print]
    if mats and not file.mats_apart:
        copies = [[*copy, mat] for copy, mat in zip(copies, mats, strict=True)]
    two_sided = all(len(copy) > 1 for copy in copies)
    if two_sided and len(copies) > 1:
        pages = on_fresh_sheets(paper, copies)
    else:
        pages = (page for copy in copies for page in copy)
    document = tools.on_plain_paper(file.path, title, pages, two_sided=two_sided)
    # A mat has its true size, however much of its page that leaves bare.
    return replace(document, composed=not mats)


def _laid_out(
    ways: Sequence[Sequence[Item]], most_pages: int, large: bool, tools: Tools
) -> list[Drawing]:
    """The first way to put the rules that needs no more pages or, failing that, the fewest."""
    paper, tried = tools.paper.enlarged if large else tools.paper, []
    for items in ways:
        run = PageRun(items, tools.title("reference"), spare=tools.words("term.notes"))
        tried.append(compose_within(paper, run, most_pages))
        if len(tried[-1]) <= most_pages:
            break
    return [page.shared("reference") for page in min(tried, key=len)]
