"""The marking table: a row for each version, a column for each question, and a score box."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from printkit.content.blocks import Heading, Item, Paragraph, Side, Table, Voice
from printkit.content.groups import Columns, Section
from printkit.drawing.elements import Drawing
from printkit.drawing.text import Phrase
from printkit.frozen import frozen
from printkit.language.catalogue import Catalogue
from printkit.layout.pages import PageRun, compose
from printkit.layout.tables import column_needs
from printkit.layout.typesetting import frame_for
from printkit.materials.captions import check_caption, level_legend, pack_number, topic_phrase
from printkit.materials.tools import Tools
from printkit.plan.worksheets import Pack, Version, by_shape, by_version
from printkit.style.page_style import PageStyle

_FEW = 6
"""So few versions have a table for each topic, unless that takes another page."""
_PUPILS_A_LIST, _OWNER_SHARE, _SCORE_SHARE = 16, 0.19, 0.12


def marking_pages(
    packs: Sequence[Pack], opening: Sequence[Item], title: str, tools: Tools
) -> list[Drawing]:
    paper, words, versions = tools.paper.for_teacher, tools.words, by_version(packs)
    grids, items = _grids(packs, tools), list(opening)
    if len({pack.version.level for pack in packs}) > 1:
        items.append(level_legend(words))
    pupils = [(_called(pack, words), pack.version) for pack in packs if pack.number]
    shared = any(len(alike) > 1 and alike[0].number for alike in versions)

    def pages(style: PageStyle, tables: Sequence[Section]) -> list[Drawing]:
        scores = [_scores(pupils, words)] if shared else []
        return list(compose(style, PageRun([*items, *tables, *scores], title, spare=notes)))

    notes = words("term.notes")
    if len(versions) > _FEW:
        small = paper.resized(paper.em * 0.9)
        ways = [(each, _packed(grids, each)) for each in (small, small.landscape)]
        return pages(*min(ways, key=lambda way: len(way[1])))
    by_topic = [section for grid in grids for section in grid.by_topic(paper)]
    tables, plain = min(
        ((each, pages(paper, each)) for each in (by_topic, _packed(grids, paper))),
        key=lambda way: len(way[1]),
    )
    if len(packs) > 1 or pupils:
        return plain
    # A lone sheet is for the photocopier, so the rest of the page is a list to fill in.
    blanks = ([("", packs[0].version)] * count for count in range(2 * _PUPILS_A_LIST, 7, -4))
    fuller = (pages(paper, [*tables, _scores(each, words)]) for each in blanks)
    return next((each for each in fuller if len(each) == len(plain)), plain)


def marking_tables(packs: Sequence[Pack], paper: PageStyle, tools: Tools) -> list[Table]:
    """As few as the width allows, for a key that gives them its own headings."""
    return [grid.table(part) for grid in _grids(packs, tools) for part in grid.parts(paper)]


def _grids(packs: Sequence[Pack], tools: Tools) -> "list[_Grid]":
    return [_Grid.of(by_version(alike), tools) for alike in by_shape(packs)]


def _packed(grids: "Sequence[_Grid]", paper: PageStyle) -> list[Section]:
    return [grid.section(part) for grid in grids for part in grid.parts(paper)]


@frozen
class _Grid:
    """The cells of some versions that number their questions alike."""

    tools: Tools
    version: Version
    rows: Sequence[Sequence[Item]]
    """Whose each is, and then its answers, so that a question's number is its column."""

    @classmethod
    def of(cls, versions: Sequence[Sequence[Pack]], tools: Tools) -> "_Grid":
        answers = tools.game.questions.short_answers
        rows = [
            [
                _owner(alike, tools.words),
                *(answer_cell(answers(each)) for each in alike[0].version.questions),
            ]
            for alike in versions
        ]
        return cls(tools, versions[0][0].version, rows)

    def by_topic(self, paper: PageStyle) -> Iterator[Section]:
        words, sections = self.tools.words, self.version.sections
        starts = accumulate((len(section.questions) for section in sections), initial=1)
        for section, (start, end) in zip(sections, pairwise(starts), strict=True):
            topic = section.topic
            title = topic_phrase(words, topic, "title") if topic else words("title.exit_ticket")
            tables = [self.table(part) for part in self.parts(paper, range(start, end))]
            yield Section(Heading(title), tables, gap="near", keep=True)

    def section(self, numbers: range) -> Section:
        title = self.tools.words("key.questions", first=numbers[0], last=numbers[-1])
        return Section(Heading(title), [self.table(numbers)])

    def parts(self, paper: PageStyle, numbers: range | None = None) -> list[range]:
        """The fewest runs of questions, as even as can be, that each fit across a page."""
        numbers = numbers or range(1, len(self.rows[0]))
        (owner, *widths, score), _ = column_needs(
            self.table(numbers), frame_for(paper, paper.body_height)
        )
        for count in range(1, len(numbers) + 1):
            cuts = list(pairwise(len(numbers) * n // count for n in range(count + 1)))
            if all(owner + sum(widths[a:b]) + score <= paper.width for a, b in cuts):
                break
        return [numbers[a:b] for a, b in cuts]

    def table(self, numbers: range) -> Table:
        words = self.tools.words
        rows = [[row[0], *(row[n] for n in numbers), _out_of(len(numbers))] for row in self.rows]
        share = (1 - _OWNER_SHARE - _SCORE_SHARE) / len(numbers)
        middle: Side = "center"
        return Table(
            [words("key.sheet"), *map(str, numbers), words("key.score")],
            rows,
            shares=[_OWNER_SHARE, *[share] * len(numbers), _SCORE_SHARE],
            align=["start", *[middle] * len(numbers), "end"],
            boxed=True,
        )


def _owner(alike: Sequence[Pack], words: Catalogue) -> Phrase:
    """A version's ID, with the pupil if it has only one, and the code of its questions."""
    version, name = alike[0].version, _called(alike[0], words) if len(alike) == 1 else ""
    first_line = f" · {name}" if name else ""
    return Phrase((version.id, True), (f"{first_line}\n{check_caption(words, version)}", False))


def _called(pack: Pack, words: Catalogue) -> str:
    return (pack.pupil.name or pack_number(words, pack)) if pack.number else ""


def answer_cell(answers: Sequence[str]) -> Item:
    voice: Voice = "code" if any(each.isdigit() for each in answers) else "body"
    return Paragraph("\n".join(answers), voice, "center")


def _out_of(count: int) -> str:
    return "\u00a0" * 8 + f"/\u00a0{count}"


def _scores(pupils: Sequence[tuple[str, Version]], words: Catalogue) -> Section:
    """Who has which version, with a score box for each."""
    headings = [words("sheet.name"), words("key.sheet"), words("key.score")]
    rows = [[name, version.id, _out_of(len(version.questions))] for name, version in pupils]
    lists = -(-len(rows) // _PUPILS_A_LIST)
    size = -(-len(rows) // (lists + lists % 2))
    tables = [
        Table(headings, rows[n : n + size], wide=0, align=["start", "center", "end"], boxed=True)
        for n in range(0, len(rows), size)
    ]
    return Section(Heading(words("key.scores")), [Columns(tables)])
