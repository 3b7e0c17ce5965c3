"""One lesson's setups on paper, for a room with no projector: the same sheet for every group."""

from dataclasses import replace

from printkit.materials.table.setup_sheets import draw_setups
from printkit.materials.tools import Tools
from printkit.plan.files.unit import LessonSetupsFile
from printkit.press.documents import Document


def draw_lesson_setups(file: LessonSetupsFile, tools: Tools) -> Document:
    sizes = {
        large: draw_setups(
            file.sheets, replace(tools, paper=tools.paper.enlarged) if large else tools
        )
        for large in sorted({*file.large_print})
    }
    pages = {large: [page.shared("setups") for page in each.pages] for large, each in sizes.items()}
    copies = (page for large in file.large_print for page in pages[large])
    return replace(sizes[min(sizes)], pages=copies)
