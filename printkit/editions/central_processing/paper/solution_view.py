"""A solution as a table: the registers at the start and after every play."""

from collections.abc import Sequence

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, text_width
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import WIDTH, bits
from printkit.games.central_processing.plays import Play, Table
from printkit.games.central_processing.setups import Setup, replay
from printkit.layout import flow
from printkit.layout.page_style import PageStyle


def solution_rows(
    paper: PageStyle, names: Names, setup: Setup, plays: Sequence[Play], width: float
) -> list[Drawing]:
    """Rows to stack with no gap. The register that a play changes is boxed."""
    words, facing = paper.words, setup.table.seating == "facing"
    columns = ["a", "center", *["center_b"] * facing, "b"]
    headings = [
        words(f"solution.{'center_a' if facing and key == 'center' else key}") for key in columns
    ]
    column = min(text_width("0" * WIDTH, paper.mono) + paper.em * 1.7, width / len(columns))
    first = width - column * len(columns)
    widths = [column] * len(columns)

    def cell(value: int, boxed: bool) -> Drawing:
        digits = flow.padded(
            label(bits(value), paper.mono_bold if boxed else paper.mono), paper.em * 0.25, 0
        )
        drawn = flow.framed(digits, paper.tint, paper.pen, paper.radius / 2) if boxed else digits
        return Drawing.of(drawn.size, [drawn.at(-paper.em * 0.25, 0)])

    def registers(table: Table, changed: str = "") -> list[Drawing]:
        values = {"a": table.a, "b": table.b, "center": table.center}
        values["center_b"] = table.seen_by("b", table.center)
        return [cell(values[key], key.split("_")[0] == changed) for key in columns]

    rows: list[tuple[str, list[Drawing]]] = []
    for number, goal in enumerate(setup.goals, 1):
        cells = registers(Table(goal, 0, 0, setup.table.seating))
        title = words("table.goal", count=len(setup.goals), number=number)
        rows.append((title, [flow.space(), *cells[1:-1], flow.space()]))
    rows.append((words("solution.start"), registers(setup.table)))
    for play, table in zip(plays, replay(setup, plays), strict=True):
        changed = play.player if play.target == "own" else "center"
        rows.append((names.play(play), registers(table, changed)))

    if first >= paper.em * 14:
        return paper.table(
            ["", *headings], [[text, *cells] for text, cells in rows], [first, *widths]
        )
    widths = [width / len(columns)] * len(columns)
    head, *lines = paper.table(headings, [cells for _, cells in rows], widths)
    titles = (paper.text(text, width) for text, _ in rows)
    return [head, *(flow.stack(pair) for pair in zip(titles, lines, strict=True))]
