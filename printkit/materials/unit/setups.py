"""One lesson's setups on paper, for a room with no projector: the same sheet for every group."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Section
from printkit.layout.pages import PageRun, compose_sparing, on_fresh_sheets
from printkit.materials.table.setup_sheets import draw_setups
from printkit.materials.tools import Tools
from printkit.materials.unit.phrases import LessonPhrases
from printkit.plan.files.unit import LessonSetupsFile
from printkit.press.documents import Document


def draw_lesson_setups(file: LessonSetupsFile, tools: Tools) -> Document:
    sizes = {
        large: _one_copy(file, replace(tools, paper=tools.paper.enlarged) if large else tools)
        for large in sorted({*file.large_print})
    }
    pages = {large: [page.shared("setups") for page in each.pages] for large, each in sizes.items()}
    copies, usual = [pages[large] for large in file.large_print], sizes[min(sizes)]
    if usual.sides != "one":
        return replace(usual, pages=on_fresh_sheets(tools.paper, copies))
    return replace(usual, pages=(page for copy in copies for page in copy))


def _one_copy(file: LessonSetupsFile, tools: Tools) -> Document:
    if not tools.game.lesson.open_hands:
        return draw_setups(file.sheets, tools)
    title = tools.title("setups")
    run = PageRun(_as_on_the_slides(file, tools), title, spare=tools.words("sheet.working_space"))
    pages = compose_sparing(tools.paper, run)
    return tools.on_plain_paper(file.path, title, pages, two_sided=len(pages) > 1)


def _as_on_the_slides(file: LessonSetupsFile, tools: Tools) -> Iterator[Item]:
    words, setups = tools.words, file.sheets.setups
    phrases = LessonPhrases(tools, setups[0].lesson, file.lesson_name)
    yield Heading(phrases.title, 1)
    yield from phrases.how_to_play
    for setup in setups:
        title = words(
            "slides.par", title=words("setup.title", number=setup.number), count=setup.par
        )
        position = tools.game.setups.position(setup.proved, 0, False)
        yield Section(Heading(title, note=setup.code), [position], keep=True)
