"""The guide's first page: what to print, when, and how many sheets it takes."""

from collections.abc import Iterator

from printkit.content.blocks import Heading, Item, Paragraph, Table
from printkit.content.groups import Section, steps
from printkit.language.catalogue import Catalogue, sentences
from printkit.plan.files.lessons import FileToPrint, GuideFile
from printkit.press.imposition import Press

_WHEN = ("once", "lesson", "optional")


def print_plan(guide: GuideFile, words: Catalogue, press: Press) -> Iterator[Item]:
    classroom = guide.classroom
    pupils = words("plan.pupils", count=len(classroom.pupils))
    who = words("plan.class", pupils=pupils, count=len(classroom.kits)) if classroom.pupils else ""
    yield Heading(words("plan.title"), 1)
    yield sentences(who, words("plan.actual_size"))
    headings = [words(f"plan.{term}") for term in ("file", "pages", "sheets", "how")]
    for when in _WHEN:
        if files := [file for file in guide.to_print if _when(file) == when]:
            rows: list[list[Item]] = [
                [
                    Paragraph(f"☐ {file.path}", "strong"),
                    str(file.pages),
                    str(file.sheets or "–"),
                    file.advice,
                ]
                for file in files
            ]
            title = words(f"plan.when.{when}", count=sum(file.sheets for file in files))
            table = Table(
                headings, rows, align=("start", "center", "center"), shares=(0.3, 0.11, 0.12, 0.47)
            )
            yield Section(Heading(title), [table], words(f"plan.why.{when}"))
    yield words("plan.total", count=sum(file.sheets for file in guide.to_print))
    tips = words.under("plan.tips")
    if press.duplex in ("fold", "none"):
        tips.remove("plan.tips.trial")
    yield Section(Heading(words("plan.tips_title")), [steps(map(words, tips))])


def _when(file: FileToPrint) -> str:
    return "optional" if file.optional else file.when.partition("-")[0]
