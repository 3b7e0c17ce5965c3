"""The teacher's key to the setups: an overview and every solution with its hints, or only plays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from printkit.content.blocks import Block, Heading, Item, Paragraph, Table
from printkit.content.groups import Columns, Panel, Row, Section, Stack
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout.pages import PageRun, compose
from printkit.materials.captions import (
    hint_titles,
    kit_name,
    level_legend,
    level_symbol,
    setup_title,
)
from printkit.materials.tools import Tools
from printkit.plan.classroom import Classroom
from printkit.plan.files.table import SetupKeyFile
from printkit.plan.setups import PlannedSetup
from printkit.press.documents import Document

_MOST_LISTED, _SHARES = 30, (0.32, 0.68)
_Setups = Sequence[PlannedSetup]


def draw_setup_key(file: SetupKeyFile, tools: Tools) -> Document:
    title = tools.title("setups_key")
    run = PageRun(_content(file, tools), title, spare=tools.words("term.notes"), ends_file=True)
    pages = compose(tools.paper.for_teacher, run)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _content(file: SetupKeyFile, tools: Tools) -> Iterator[Item]:
    words = tools.words
    summary, proved = tools.game.setups.summary(len(file.setups), file.short)
    yield Heading(words("title.setups_key"), 1)
    yield summary
    if any(kit.level for kit in file.classroom.kits):
        yield level_legend(words)
    if not file.short:
        yield _overview(file.setups, file.classroom, tools)
    stuck = words("key.stuck_short" if file.short else "key.stuck")
    yield Columns(
        [
            Section(Heading(words("key.proved_title")), [proved]),
            Section(Heading(words("key.stuck_title")), [stuck]),
        ]
    )
    if file.short:
        yield from _plays(file.setups, tools)
    else:
        yield from (_solution(setup, tools) for setup in file.setups)


def _plays(setups: _Setups, tools: Tools) -> Iterator[Block]:
    """A table for each kit, so that a teacher finds a group's setups together."""
    words = tools.words
    for kit, run in groupby(setups, lambda setup: setup.kit):
        table = Table([], [_row(setup, tools) for setup in run], shares=_SHARES, wide=1)
        if kit:
            name = f"{kit_name(words, kit)} {level_symbol(kit)}".strip()
            yield Section(Heading(name), [table], keep=True)
        else:
            yield table


def _row(setup: PlannedSetup, tools: Tools) -> list[Item]:
    words, solution = tools.words, tools.game.setups.solution(setup.proved)
    title = setup_title(words, replace(setup, kit=None))
    name = Paragraph(words("key.solution", title=title, par=setup.par), "strong")
    plays = [
        Row([result, sentences(f"{number}.", play)], "apart")
        for number, (play, result) in enumerate(zip_longest(solution.plays, solution.results), 1)
    ]
    return [Stack([name, Paragraph(setup.code, "code")], "none"), Stack(plays, "none")]


def _overview(setups: _Setups, classroom: Classroom, tools: Tools) -> Table:
    """Short, however many setups: a line each if they are few, or else a line a kit or a par."""
    if len(setups) <= _MOST_LISTED:
        return _listing(setups, not classroom.pupils, tools)
    if 0 < len(classroom.groups) <= _MOST_LISTED:
        return _by_kit(setups, tools.words)
    return _by_par(setups, tools.words)


def _listing(setups: _Setups, given_to: bool, tools: Tools) -> Table:
    """`given_to` adds a column to write names in."""
    words = tools.words
    more = [tools.game.setups.solution(setup.proved).columns for setup in setups]
    headings = [*(words(f"term.{term}") for term in ("setup", "code", "par")), *more[0]]
    rows: list[list[Item]] = [
        [
            Paragraph(setup_title(words, setup), "strong"),
            *(Paragraph(text, "code") for text in (setup.code, str(setup.par), *cells.values())),
        ]
        for setup, cells in zip(setups, more, strict=True)
    ]
    if given_to:
        headings, rows = [*headings, words("term.given_to")], [[*row, ""] for row in rows]
    return Table(headings, rows, wide=len(headings) - 1 if given_to else None)


def _by_kit(setups: _Setups, words: Catalogue) -> Table:
    rows: list[list[Item]] = [
        [
            Paragraph(f"{kit_name(words, kit)} {level_symbol(kit)}", "strong"),
            words.series(str(setup.par) for setup in run),
            "",
        ]
        for kit, run in groupby(setups, lambda setup: setup.kit)
        if kit
    ]
    return Table([words(f"term.{term}") for term in ("kit", "par", "notes")], rows, wide=2)


def _by_par(setups: _Setups, words: Catalogue) -> Table:
    rows = []
    for par, group in groupby(sorted(setups, key=lambda each: each.par), lambda each: each.par):
        alike = list(group)
        ends = (setup_title(words, each) for each in (alike[0], alike[-1]))
        rows.append([str(par), str(len(alike)), *ends])
    return Table([words(f"term.{term}") for term in ("par", "how_many", "first", "last")], rows)


def _solution(setup: PlannedSetup, tools: Tools) -> Block:
    words, solution = tools.words, tools.game.setups.solution(setup.proved)
    title = words("key.solution", title=setup_title(words, setup), par=setup.par)
    hints = [
        Stack([Heading(name, 3), hint], "none")
        for name, hint in zip(hint_titles(words), solution.hints, strict=True)
    ]
    items = [*solution.worked, Panel([Columns(hints, 3, 12, gap="tight")])]
    return Section(Heading(title, note=setup.code), items, keep=True)
