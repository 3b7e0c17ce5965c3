"""The key to the worksheets: a marking table, then each pack with its answers written in."""

from collections.abc import Iterator

from printkit.drawing.elements import Drawing
from printkit.materials.lessons.marking_table import marking_pages
from printkit.materials.lessons.worksheets import PackLayout
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetKeyFile
from printkit.plan.worksheets import by_version
from printkit.press.documents import Document


def draw_worksheet_key(file: WorksheetKeyFile, tools: Tools) -> Document:
    title = tools.title("worksheets_key")
    pages = _pages(file, title, tools)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _pages(file: WorksheetKeyFile, title: str, tools: Tools) -> Iterator[Drawing]:
    yield from marking_pages(file.packs, title, tools)
    layout = PackLayout(tools, file.class_name)
    for alike in by_version(file.packs):
        # One in each size of print that the version was handed out in.
        for pack in {pack.pupil.large_print: pack for pack in alike}.values():
            yield from layout.pages(pack, personal=len(alike) == 1, answered=True)
