"""The spreadsheet for marks: a row for each pupil, a column for each question, and totals."""

from collections.abc import Iterator, Sequence

from printkit.language.catalogue import Catalogue
from printkit.materials.captions import pack_number, topic_phrase
from printkit.materials.tools import Tools
from printkit.plan.files.unit import MarksFile
from printkit.plan.worksheets import Pack, by_shape
from printkit.press.documents import Attachment
from printkit.writers.xlsx import Cell, Formula, Tab, column_name, write_xlsx

_BLANK_ROWS, _LEADING_COLUMNS, _HEAD_ROWS = 32, 2, 3


def draw_marks(file: MarksFile, tools: Tools) -> Attachment:
    return Attachment(
        file.path, write_xlsx(list(_tabs(file, tools.words))), tools.words("advice.marks")
    )


def _tabs(file: MarksFile, words: Catalogue) -> Iterator[Tab]:
    for kind, packs in file.tabs:
        number = packs[0].version.lesson
        name = words("unit.lesson", number=number) if number else words(f"title.{kind}")
        yield from (_tab(name, alike, words) for alike in by_shape(packs))


def _tab(name: str, packs: Sequence[Pack], words: Catalogue) -> Tab:
    version = packs[0].version
    topics = [topic_phrase(words, each.topic, "title") for each in version.questions]
    marks = [section.marks or 1 for section in version.sections for _ in section.questions]
    parts = [section.part for section in version.sections for _ in section.questions]
    columns = [column_name(_LEADING_COLUMNS + n) for n in range(len(topics))]
    totals = {
        topic: [column for column, each in zip(columns, topics, strict=True) if each == topic]
        for topic in topics
    }
    total_column = column_name(_LEADING_COLUMNS + len(columns) + len(totals))

    def sums(row: int) -> list[Cell]:
        """Blank until a mark is entered, so that an absent pupil does not lower the means."""
        cells = (",".join(f"{each}{row}" for each in some) for some in (*totals.values(), columns))
        share = f'IF({total_column}{row}="","",{total_column}{row}/{total_column}${_HEAD_ROWS})'
        return [
            *(Formula(f'IF(COUNT({each}),SUM({each}),"")') for each in cells),
            Formula(share, "0%"),
        ]

    owners: list[Sequence[Cell]] = [
        (
            pack.pupil.name or pack.pupil.unprintable_name or pack_number(words, pack),
            pack.version.id,
        )
        for pack in packs
    ]
    if not any(pack.number for pack in packs):
        owners = [("", "")] * _BLANK_ROWS
    first, last = _HEAD_ROWS + 1, _HEAD_ROWS + len(owners)
    across = range(_LEADING_COLUMNS, _LEADING_COLUMNS + len(columns) + len(totals) + 1)
    ranges = [
        f"{column}{first}:{column}{last}" for column in map(column_name, (*across, across.stop))
    ]
    means = [
        Formula(f'IF(COUNT({each}),AVERAGE({each}),"")', "0%" if each == ranges[-1] else "0.0")
        for each in ranges
    ]
    labels = [
        words(f"marks.part.{part}") if part else topic
        for part, topic in zip(parts, topics, strict=True)
    ]
    return Tab(
        name,
        [
            [name, "", *labels, *totals, words("test.total"), "%"],
            [
                words("sheet.name"),
                words("key.sheet"),
                *range(1, len(columns) + 1),
                *[words("test.total")] * len(totals),
                "",
                "",
            ],
            [words("marks.out_of"), "", *marks, *sums(_HEAD_ROWS)],
        ],
        [[*owner, *[None] * len(columns), *sums(row)] for row, owner in enumerate(owners, first)],
        [words("marks.mean"), "", *means],
        [28, 9, *[11] * len(columns), *[13] * len(totals), 9, 9],
        dict(enumerate(marks, _LEADING_COLUMNS)),
    )
