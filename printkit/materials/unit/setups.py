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
    styles = {large: tools.paper.enlarged if large else tools.paper for large in file.large_print}
    copies = {large: _one_copy(file, replace(tools, paper=each)) for large, each in styles.items()}
    usual, pages = copies[min(copies)], {}
    for large, copy in copies.items():
        own = [page.shared("setups") for page in copy.pages]
        pages[large] = own if usual.sides == "one" else list(on_fresh_sheets(styles[large], [own]))
    return replace(usual, pages=(page for large in file.large_print for page in pages[large]))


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
