"""The teacher's key to the setups: an overview, then every solution with its hints."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph, text_width
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import encode
from printkit.materials.central_processing.hints import hints
from printkit.materials.central_processing.names import Names
from printkit.materials.central_processing.setup_sheets import Handout
from printkit.materials.central_processing.solution_view import solution_rows
from printkit.materials.keys import hint_ladder
from printkit.materials.stationery import Stationery

_MOST_LISTED = 60


def key_pages(
    paper: Stationery, names: Names, handouts: Sequence[Handout], title: str
) -> Iterator[Drawing]:
    overview = list(paper.pages(_overview(paper, handouts), title))
    yield from overview
    blocks = (block for handout in handouts for block in _solution(paper, names, handout))
    yield from paper.pages(blocks, title, first=len(overview) + 1)


def _overview(paper: Stationery, handouts: Sequence[Handout]) -> list[Drawing]:
    """One page, however many setups: a line each if they fit, and otherwise a line a par."""
    words, setup = paper.words, handouts[0].proved.setup
    summary = words(
        "key.summary",
        count=len(handouts),
        rules=words(f"setup.rules.{setup.rules}"),
        seats=words(f"setup.seats.{setup.table.seating.replace('-', '_')}"),
    )
    top = [paper.banner(words("title.setups_key")), paper.text(summary)]
    notes = [
        *paper.section(words("key.proved_title"), paper.text(words(f"key.proved.{setup.deal}"))),
        *paper.section(words("key.stuck_title"), paper.text(words("key.stuck"))),
    ]
    room = paper.body_height - sum(block.height + paper.size for block in (*top, *notes))
    if len(handouts) <= _MOST_LISTED:
        for table in (_listing(paper, handouts, air) for air in (0.7, 0.3, 0)):
            if table.height <= room:
                return [*top, table, *notes]
    return [*top, _by_par(paper, handouts), *notes]


def _listing(paper: Stationery, handouts: Sequence[Handout], air: float) -> Drawing:
    words, size = paper.words, paper.size
    codes = [encode(handout.proved.setup) for handout in handouts]
    widths = [
        max(text_width(handout.title, paper.bold) for handout in handouts) + size * 1.5,
        max(text_width(code, paper.mono) for code in codes) + size * 1.5,
        size * 3.5,
        size * 5.5,
        text_width(" ".join(map(bits, handouts[0].proved.setup.goals)), paper.mono) + size * 1.5,
    ]
    terms = ["setup", "code", "par", "difficulty", "goal"]
    while sum(widths) > paper.width and len(widths) > 3:
        widths.pop()
    rows: list[list[str | Drawing]] = [
        [
            flow.padded(label(handout.title, paper.bold), 0, size * air / 2),
            label(code, paper.mono),
            str(handout.proved.par),
            str(handout.proved.setup.difficulty),
            label(" ".join(map(bits, handout.proved.setup.goals)), paper.mono),
        ]
        for handout, code in zip(handouts, codes, strict=True)
    ]
    terms, rows = terms[: len(widths)], [row[: len(widths)] for row in rows]
    if (spare := paper.width - sum(widths)) > size * 6:
        terms, widths, rows = [*terms, "given_to"], [*widths, spare], [[*row, ""] for row in rows]
    else:
        widths[-1] += spare
    return flow.stack(paper.table([words(f"term.{term}") for term in terms], rows, widths))


def _by_par(paper: Stationery, handouts: Sequence[Handout]) -> Drawing:
    words, rows = paper.words, []
    for par, group in groupby(sorted(handouts, key=lambda h: h.proved.par), lambda h: h.proved.par):
        alike = list(group)
        rows.append([str(par), str(len(alike)), alike[0].title, alike[-1].title])
    headings = [words(f"term.{term}") for term in ("par", "how_many", "first", "last")]
    return flow.stack(
        paper.table(headings, rows, [paper.width * n for n in (0.15, 0.25, 0.3, 0.3)])
    )


def _solution(paper: Stationery, names: Names, handout: Handout) -> list[Drawing]:
    words, proved, size = paper.words, handout.proved, paper.size
    title = words("key.solution", title=handout.title, par=proved.par)
    code = label(encode(proved.setup), paper.mono)
    if code.width < paper.width / 2:
        head = flow.spread(
            [paper.heading(title, paper.width - code.width - size), code], paper.width
        )
    else:
        head = flow.stack(
            [paper.heading(title), paragraph(encode(proved.setup), paper.mono, paper.width)]
        )
    rows = solution_rows(paper, names, proved.setup, proved.solution, paper.width)
    ladder = hint_ladder(paper, hints(proved, names))
    table = flow.stack([head, *rows])
    if table.height + ladder.height + size <= paper.body_height:
        return [flow.stack([table, ladder], size * 0.4)]
    if table.height <= paper.body_height:
        return [table, ladder]
    return [flow.stack([head, *rows[:2]]), *rows[2:], ladder]
