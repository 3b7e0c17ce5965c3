"""The `reference` material: the game's own sheet, once for each kit of a class."""

from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_within, on_fresh_sheets
from printkit.materials.tools import Tools
from printkit.plan.files.table import ReferenceFile
from printkit.press.documents import Document

_SIDES = 2


def draw_reference(file: ReferenceFile, tools: Tools) -> Document:
    paper, title = tools.paper, tools.title("reference")
    items, spare = tools.game.table.reference(file.example), tools.words("term.notes")

    def laid_out(large: bool) -> list[Drawing]:
        run = PageRun(items, title, spare=spare)
        pages = compose_within(paper.enlarged if large else paper, run, _SIDES)
        return [page.shared("reference") for page in pages]

    versions = {large: laid_out(large) for large in dict.fromkeys(file.large_print)}
    copies = [versions[large] for large in file.large_print]
    two_sided = all(len(copy) > 1 for copy in copies)
    if two_sided and len(copies) > 1:
        pages = on_fresh_sheets(paper, copies)
    else:
        pages = (page for copy in copies for page in copy)
    return tools.on_plain_paper(file.path, title, pages, two_sided=two_sided)
