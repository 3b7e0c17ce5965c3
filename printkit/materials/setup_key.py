"""The teacher's key to the setups: an overview, then every solution with its hints."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.classroom import LEVEL_SYMBOLS
from printkit.materials.job import Job
from printkit.materials.seam import Handout

RUNGS = ("idea", "cards", "first_play")
_MOST_LISTED = 60


def key_pages(job: Job[Any], title: str) -> Iterator[Drawing]:
    paper = job.stationery
    overview = list(paper.pages(_overview(job), title))
    yield from overview
    blocks = (block for handout in job.handouts for block in _solution(job, handout))
    yield from paper.pages(blocks, title, first=len(overview) + 1)


def level_legend(paper: PageStyle) -> Drawing:
    levels = {f"level{level}": symbol for level, symbol in LEVEL_SYMBOLS.items()}
    return paper.text(paper.words("key.levels", **levels))


def _overview(job: Job[Any]) -> list[Drawing]:
    """One page, however many setups: a line each if they fit, and otherwise a line a par."""
    paper, words, handouts = job.stationery, job.words, job.handouts
    summary, proved = job.setups.summary(len(handouts))
    top = [paper.banner(words("title.setups_key")), paper.text(summary)]
    if any(kit.level for kit in job.classroom.kits):
        top.append(level_legend(paper))
    notes = [
        *paper.section(words("key.proved_title"), paper.text(proved)),
        *paper.section(words("key.stuck_title"), paper.text(words("key.stuck"))),
    ]
    room = paper.body_height - sum(block.height + paper.em for block in (*top, *notes))
    tables = (_listing(job, air) for air in (0.7, 0.3, 0) if len(handouts) <= _MOST_LISTED)
    table = next((table for table in tables if table.height <= room), None)
    if table is None and 0 < len(job.classroom.groups) <= _MOST_LISTED:
        table = _by_kit(job)
    if table is None or table.height > room:
        table = _by_par(paper, handouts)
    return [*top, table, *notes]


def _listing(job: Job[Any], air: float) -> Drawing:
    paper, words, size = job.stationery, job.words, job.stationery.em
    more = [job.setups.columns(handout.proved) for handout in job.handouts]
    headings = [words("term.setup"), words("term.code"), words("term.par"), *more[0]]
    rows = [
        [
            flow.padded(label(handout.title, paper.bold), 0, size * air / 2),
            *(
                label(text, paper.mono)
                for text in (handout.code, str(handout.par), *cells.values())
            ),
        ]
        for handout, cells in zip(job.handouts, more, strict=True)
    ]
    widths = [
        max(text_width(heading, paper.small), *(row[n].width for row in rows)) + size * 1.5
        for n, heading in enumerate(headings)
    ]
    while sum(widths) > paper.width and len(widths) > 3:
        widths.pop()
    if sum(widths) - size > paper.width:
        return flow.space(height=paper.body_height)  # too tall to be chosen
    headings, rows = headings[: len(widths)], [row[: len(widths)] for row in rows]
    if (spare := paper.width - sum(widths)) > size * 6 and not job.classroom.pupils:
        headings, widths = [*headings, words("term.given_to")], [*widths, spare]
        rows = [[*row, flow.space()] for row in rows]
    else:
        widths[-1] += spare
    return flow.stack(paper.table(headings, rows, widths))


def _by_kit(job: Job[Any]) -> Drawing:
    paper, words = job.stationery, job.words
    rows = [
        [
            f"{job.kit_name(kit)} {LEVEL_SYMBOLS.get(kit.level or 0, '')}",
            ", ".join(str(handout.par) for handout in run),
            "",
        ]
        for kit, run in groupby(job.handouts, lambda handout: handout.kit)
        if kit
    ]
    headings = [words(f"term.{term}") for term in ("kit", "par", "notes")]
    return flow.stack(paper.table(headings, rows, [paper.width * n for n in (0.25, 0.35, 0.4)]))


def _by_par(paper: PageStyle, handouts: Sequence[Handout[Any]]) -> Drawing:
    words, rows = paper.words, []
    for par, group in groupby(sorted(handouts, key=lambda h: h.par), lambda h: h.par):
        alike = list(group)
        rows.append([str(par), str(len(alike)), alike[0].title, alike[-1].title])
    headings = [words(f"term.{term}") for term in ("par", "how_many", "first", "last")]
    return flow.stack(
        paper.table(headings, rows, [paper.width * n for n in (0.1, 0.2, 0.35, 0.35)])
    )


def _solution(job: Job[Any], handout: Handout[Any]) -> list[Drawing]:
    paper, size = job.stationery, job.stationery.em
    title = job.words("key.solution", title=handout.title, par=handout.par)
    code = label(handout.code, paper.mono)
    if code.width < paper.width / 2:
        head = flow.justified(
            [paper.heading(title, paper.width - code.width - size), code], paper.width
        )
    else:
        head = flow.stack([paper.heading(title), paragraph(handout.code, paper.mono, paper.width)])
    rows = job.setups.solution(paper, handout.proved)
    ladder = _hint_ladder(paper, job.setups.hints(handout.proved))
    table = flow.stack([head, *rows])
    if table.height + ladder.height + size <= paper.body_height:
        return [flow.stack([table, ladder], size * 0.4)]
    if table.height <= paper.body_height:
        return [table, ladder]
    return [flow.stack([head, *rows[:2]]), *rows[2:], ladder]


def _hint_ladder(paper: PageStyle, hints: Sequence[str]) -> Drawing:
    """Three hints in a panel, side by side where there is room."""
    inner = paper.width - 2 * paper.padding
    widths = [inner] * len(RUNGS)
    abreast = inner > paper.em * 42
    if abreast:
        widths = [(inner - 2 * paper.gutter) * share for share in (0.43, 0.3, 0.27)]
    rungs = [
        flow.stack(
            [
                paragraph(
                    paper.words(f"hint.title.{rung}"), paper.style("bold", 0.85, "heading"), width
                ),
                paper.text(text, width),
            ]
        )
        for rung, text, width in zip(RUNGS, hints, widths, strict=True)
    ]
    return paper.panel(
        flow.row(rungs, paper.gutter) if abreast else flow.stack(rungs, paper.em * 0.3)
    )
