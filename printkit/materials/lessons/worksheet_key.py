"""The key to the worksheets: a marking table, then each pack with its answers written in."""

from collections.abc import Iterator

from printkit.content.blocks import Heading, Item
from printkit.drawing.elements import Drawing
from printkit.materials.lessons.marking_table import marking_pages
from printkit.materials.lessons.topics import TopicPages, answered_copies
from printkit.materials.lessons.worksheets import pack_pages
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetKeyFile
from printkit.plan.worksheets import by_version
from printkit.press.documents import Document


def draw_worksheet_key(file: WorksheetKeyFile, tools: Tools) -> Document:
    title = tools.title("worksheets_key")
    pages = _pages(file, title, tools)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _pages(file: WorksheetKeyFile, title: str, tools: Tools) -> Iterator[Drawing]:
    words = tools.words
    how = words("key.marking" if file.with_copies else "key.marking_alone")
    opening: list[Item] = [Heading(words("title.worksheets_key"), 1), how]
    yield from marking_pages(file.packs, opening, title, tools)
    topics = TopicPages(tools)
    for copy in answered_copies(by_version(file.packs) * file.with_copies, file.class_name):
        yield from pack_pages(copy, topics)
