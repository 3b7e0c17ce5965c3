"""A solution as a table: the registers at the start and after every play, with what changed."""

from dataclasses import replace

from printkit.content.blocks import Bits, Item, Paragraph, Table
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing import plays
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.setups import ProvedSetup, replay


def results(proved: ProvedSetup) -> list[Item]:
    """Each play's target afterwards, as its player reads it."""
    tables = (proved.setup.table, *replay(proved.setup, proved.solution))
    return [
        Bits(
            *(bits(table.read(play.player, play.target), table.width) for table in (after, before))
        )
        for play, before, after in zip(proved.solution, tables, tables[1:], strict=False)
    ]


def solution_table(names: Names, proved: ProvedSetup) -> Table:
    words, setup = names.words, proved.setup
    near, far = plays.sides(setup.table.players, setup.table.seating)
    columns = [*near, "center_a", "center_b", *far] if far else ["center", *near]

    def read(table: plays.Table, column: str) -> str:
        if column == "center_b":
            return bits(table.seen_by("b", table.center), table.width)
        return bits(getattr(table, column.removesuffix("_a")), table.width)

    rows: list[list[Item]] = []
    for number, goal in enumerate(setup.goals, 1):
        title = words("table.goal", count=len(setup.goals), number=number)
        aimed = replace(setup.table, center=goal)
        cells = (Bits(read(aimed, key)) if key.startswith("center") else "" for key in columns)
        rows.append([Paragraph(title, "strong"), *cells])
    rows.append([words("solution.start"), *(Bits(read(setup.table, key)) for key in columns)])
    tables = (setup.table, *replay(setup, proved.solution))
    for play, before, after in zip(proved.solution, tables, tables[1:], strict=False):
        target = play.player if play.target == "own" else "center"
        cells = (
            Bits(read(after, key), read(before, key) if key.split("_")[0] == target else "")
            for key in columns
        )
        rows.append([names.play(play), *cells])
    return Table(["", *(words(f"solution.{key}") for key in columns)], rows, wide=0)
