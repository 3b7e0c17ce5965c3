"""The teacher's key to the setups: an overview, then every solution with its hints."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import numbered_pages
from printkit.materials.captions import (
    handouts_of,
    hint_titles,
    kit_name,
    level_legend,
    level_symbol,
)
from printkit.materials.game_pages import Handout
from printkit.materials.tools import Tools
from printkit.plan.classroom import Classroom
from printkit.plan.files.table import SetupKeyFile
from printkit.press.documents import Document

_MOST_LISTED = 60
_Handouts = Sequence[Handout[Any]]


def draw_setup_key(file: SetupKeyFile, tools: Tools) -> Document:
    title = tools.title("setups_key")
    return tools.on_plain_paper(file.path, title, _pages(file, title, tools), two_sided=True)


def _pages(file: SetupKeyFile, title: str, tools: Tools) -> Iterator[Drawing]:
    paper, handouts = tools.paper, handouts_of(tools.words, file.setups)
    overview = list(numbered_pages(paper, _overview(handouts, file.classroom, tools), title))
    yield from overview
    blocks = (block for handout in handouts for block in _solution(handout, tools))
    yield from numbered_pages(paper, blocks, title, first=len(overview) + 1)


def _overview(handouts: _Handouts, classroom: Classroom, tools: Tools) -> list[Drawing]:
    """One page, however many setups: a line each if they fit, or else a line a kit or a par."""
    paper, words = tools.paper, tools.words
    summary, proved = tools.game.setups.summary(len(handouts))
    top = [paper.banner(words("title.setups_key")), paper.text(summary)]
    if any(kit.level for kit in classroom.kits):
        top.append(paper.text(level_legend(words)))
    notes = [
        *paper.section(words("key.proved_title"), paper.text(proved)),
        *paper.section(words("key.stuck_title"), paper.text(words("key.stuck"))),
    ]
    room = paper.body_height - sum(block.height + paper.em for block in (*top, *notes))
    tables = (
        _listing(handouts, air, not classroom.pupils, tools)
        for air in (0.7, 0.3, 0)
        if len(handouts) <= _MOST_LISTED
    )
    table = next((table for table in tables if table and table.height <= room), None)
    if table is None and 0 < len(classroom.groups) <= _MOST_LISTED:
        table = _by_kit(paper, handouts)
    if table is None or table.height > room:
        table = _by_par(paper, handouts)
    return [*top, table, *notes]


def _listing(handouts: _Handouts, air: float, given_to: bool, tools: Tools) -> Drawing | None:
    """A line a setup, with `air` ems of padding, or None if the page is too narrow for that.

    `given_to` adds a column to write names in, where there is room.
    """
    paper, words, em = tools.paper, tools.words, tools.paper.em
    more = [tools.game.setups.columns(handout.proved) for handout in handouts]
    headings = [words("term.setup"), words("term.code"), words("term.par"), *more[0]]
    rows = [
        [
            flow.padded(label(handout.title, paper.bold), 0, em * air / 2),
            *(
                label(text, paper.mono)
                for text in (handout.code, str(handout.par), *cells.values())
            ),
        ]
        for handout, cells in zip(handouts, more, strict=True)
    ]
    widths = [
        max(text_width(heading, paper.small), *(row[n].width for row in rows)) + em * 1.5
        for n, heading in enumerate(headings)
    ]
    while sum(widths) > paper.width and len(widths) > 3:
        widths.pop()
    if sum(widths) - em > paper.width:
        return None
    headings, rows = headings[: len(widths)], [row[: len(widths)] for row in rows]
    if (spare := paper.width - sum(widths)) > em * 6 and given_to:
        headings, widths = [*headings, words("term.given_to")], [*widths, spare]
        rows = [[*row, flow.space()] for row in rows]
    else:
        widths[-1] += spare
    return flow.stack(paper.table(headings, rows, widths))


def _by_kit(paper: PageStyle, handouts: _Handouts) -> Drawing:
    words = paper.words
    rows = [
        [
            f"{kit_name(words, kit)} {level_symbol(kit)}",
            ", ".join(str(handout.par) for handout in run),
            "",
        ]
        for kit, run in groupby(handouts, lambda handout: handout.kit)
        if kit
    ]
    headings = [words(f"term.{term}") for term in ("kit", "par", "notes")]
    return flow.stack(paper.table(headings, rows, [paper.width * n for n in (0.25, 0.35, 0.4)]))


def _by_par(paper: PageStyle, handouts: _Handouts) -> Drawing:
    words, rows = paper.words, []
    for par, group in groupby(sorted(handouts, key=lambda h: h.par), lambda h: h.par):
        alike = list(group)
        rows.append([str(par), str(len(alike)), alike[0].title, alike[-1].title])
    headings = [words(f"term.{term}") for term in ("par", "how_many", "first", "last")]
    return flow.stack(
        paper.table(headings, rows, [paper.width * n for n in (0.1, 0.2, 0.35, 0.35)])
    )


def _solution(handout: Handout[Any], tools: Tools) -> list[Drawing]:
    paper, em = tools.paper, tools.paper.em
    title = tools.words("key.solution", title=handout.title, par=handout.par)
    code = label(handout.code, paper.mono)
    if code.width < paper.width / 2:
        head = flow.justified(
            [paper.heading(title, paper.width - code.width - em), code], paper.width
        )
    else:
        head = flow.stack([paper.heading(title), paragraph(handout.code, paper.mono, paper.width)])
    rows = tools.game.setups.solution(paper, handout.proved)
    hints = _hint_panel(paper, tools.game.setups.hints(handout.proved))
    table = flow.stack([head, *rows])
    if table.height + hints.height + em <= paper.body_height:
        return [flow.stack([table, hints], em * 0.4)]
    if table.height <= paper.body_height:
        return [table, hints]
    return [flow.stack([head, *rows[:2]]), *rows[2:], hints]


def _hint_panel(paper: PageStyle, hints: Sequence[str]) -> Drawing:
    """Three hints in a panel, side by side where there is room."""
    inner = paper.width - 2 * paper.padding
    widths = [inner] * len(hints)
    abreast = inner > paper.em * 42
    if abreast:
        widths = [(inner - 2 * paper.gutter) * share for share in (0.43, 0.3, 0.27)]
    blocks = [
        flow.stack(
            [
                paragraph(title, paper.style("bold", 0.85, "heading"), width),
                paper.text(text, width),
            ]
        )
        for title, text, width in zip(hint_titles(paper.words), hints, widths, strict=True)
    ]
    return paper.panel(
        flow.row(blocks, paper.gutter) if abreast else flow.stack(blocks, paper.em * 0.3)
    )
