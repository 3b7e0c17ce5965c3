"""The `reference` material: the game's own sheet, once for each kit of a class."""

from printkit.drawing.elements import Drawing
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import on_fresh_sheets, squeezed_pages
from printkit.materials.tools import Tools
from printkit.plan.files.table import ReferenceFile
from printkit.press.documents import Document


def draw_reference(file: ReferenceFile, tools: Tools) -> Document:
    paper, game, title = tools.paper, tools.game, tools.title("reference")

    def laid_out(paper: PageStyle) -> list[Drawing]:
        pages = squeezed_pages(
            paper, lambda each: game.reference(each, file.example), title, game.reference_pages
        )
        return [page.shared("reference") for page in pages]

    versions = {
        large: laid_out(paper.enlarged if large else paper)
        for large in dict.fromkeys(file.large_print)
    }
    copies = [versions[large] for large in file.large_print]
    two_sided = all(len(copy) > 1 for copy in copies)
    if two_sided and len(copies) > 1:
        pages = on_fresh_sheets(paper, copies)
    else:
        pages = (page for copy in copies for page in copy)
    return tools.on_plain_paper(file.path, title, pages, two_sided=two_sided)
