"""The guide's first page: what to print, when, and how many sheets it takes."""

from collections.abc import Iterator, Sequence

from printkit.content.blocks import Heading, Item, Paragraph, Table
from printkit.content.groups import Section, steps
from printkit.language.catalogue import Catalogue, sentences
from printkit.plan.files.base import FileToPrint
from printkit.plan.files.lessons import PrintPlanFile
from printkit.press.imposition import Press

_PARTS = ("once", "lesson", "test", "optional")


def print_plan(
    guide: PrintPlanFile, words: Catalogue, press: Press, lessons: int = 0
) -> Iterator[Item]:
    """`lessons` is how many a unit's guide has."""
    classroom = guide.classroom
    pupils = words("plan.pupils", count=len(classroom.pupils))
    who = words("plan.class", pupils=pupils, count=len(classroom.kits)) if classroom.pupils else ""
    printed = [file for file in guide.to_print if file.part != "unprinted"]
    needed = words("plan.total", count=sum(file.sheets for file in printed if not file.optional))
    cards = any(file.path.startswith(("deck", "reprint")) for file in printed)
    yield Heading(words("plan.title"), 1)
    yield sentences(who, needed, words("plan.actual_size"))
    for part in _PARTS:
        files = [file for file in printed if file.part == part]
        key = "each_lesson" if part == "lesson" and lessons > 1 else part
        if files:
            title = words(f"plan.when.{key}", count=sum(file.sheets for file in files))
            why = words(f"plan.why.{key}") if cards or key != "once" else ""
            yield Section(Heading(title), [_table(files, words)], why)
        elif key == "each_lesson" and any(file.when.startswith(part) for file in printed):
            yield Section(Heading(words("plan.when.nothing")), [], words("plan.why.nothing"))
    if unprinted := [file for file in guide.to_print if file not in printed]:
        rows: list[list[Item]] = [
            [Paragraph(each.path, "strong"), each.advice] for each in unprinted
        ]
        yield Section(Heading(words("plan.on_screen")), [Table([], rows, shares=(0.3, 0.7))])
    tips = words.under("plan.tips")
    if press.duplex in ("fold", "none") or not cards:
        tips.remove("plan.tips.trial")
    if not cards or lessons:
        tips.remove("plan.tips.stacks")
    yield Section(Heading(words("plan.tips_title")), [steps(map(words, tips))])


def _table(files: Sequence[FileToPrint], words: Catalogue) -> Table:
    headings = [words(f"plan.{term}") for term in ("file", "pages", "sheets", "how")]
    rows: list[list[Item]] = [
        [
            Paragraph(f"☐ {file.path}", "strong"),
            str(file.pages),
            str(file.sheets or "–"),
            file.advice,
        ]
        for file in files
    ]
    return Table(
        headings, rows, align=("start", "center", "center"), shares=(0.3, 0.11, 0.12, 0.47)
    )
