"""The puzzle book: a cover, the trail, the chapters, hints, answers and a certificate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from printkit.content.blocks import Figure, Heading, Item, Paragraph
from printkit.content.groups import Columns, Row, Stack, Step, steps
from printkit.content.questions import NameLine
from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.frozen import frozen
from printkit.games.puzzles import PUZZLES
from printkit.layout.books import Book, Composed, compose_full_book, obstacle_to_folding
from printkit.layout.pages import PageRun, compose_one_page
from printkit.materials.puzzle_book.trail import Signpost, trail_figure
from printkit.materials.tools import Tools
from printkit.plan.files.puzzle_book import PuzzleBookFile
from printkit.plan.puzzles import PlannedChapter, PlannedPuzzle
from printkit.press.booklet import PAGES_ON_A_SHEET, booklet_sides
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle

_FRONT_PAGES, _BACK_PAGES = 2, 1


def draw_puzzle_book(file: PuzzleBookFile, tools: Tools) -> Document:
    """Half a sheet is too narrow for a puzzle in large print, which gets plain pages."""
    paper = tools.paper.enlarged if file.large_print else tools.paper
    folds = not paper.large_print and not obstacle_to_folding(paper)
    half = paper.halved(tools.press.margin) if folds else None
    book = BookPages(file, tools, half or paper, PAGES_ON_A_SHEET if half else 1 + paper.duplex)
    copies = map(book.pages, file.owners)
    pages = (page for copy in copies for page in (booklet_sides(copy, paper.rtl) if half else copy))
    document = tools.on_plain_paper(file.path, tools.title("puzzle_book"), pages, two_sided=True)
    if not half:
        return document
    return replace(document, sides="short-edge", advice=tools.words("advice.booklet"))


@frozen
class BookPages:
    file: PuzzleBookFile
    tools: Tools
    style: PageStyle
    pages_on_a_sheet: int

    def pages(self, owner: str) -> list[Drawing]:
        """Only the cover is the owner's own, so a PDF stores the others once."""
        return [self._page(self._cover(owner)), *self._after_the_cover]

    @cached_property
    def _after_the_cover(self) -> list[Drawing]:
        pages, starts = self._body()
        trail = self._page(self._trail(starts[1:]), str(_FRONT_PAGES))
        pages = [trail, *pages, self._page(self._certificate())]
        return [page.shared("page") for page in pages] if self.file.owners[1:] else pages

    def _page(self, items: Sequence[Item], number: str = "") -> Drawing:
        return compose_one_page(self.style, PageRun(items, self._footer if number else "", number))

    @property
    def _footer(self) -> str:
        return self.tools.title("puzzle_book")

    def _cover(self, owner: str) -> list[Item]:
        words = self.tools.words
        return [
            Heading(words("game.title"), 1),
            _display(words("title.puzzle_book")),
            Paragraph(words("book.tagline", puzzles=PUZZLES), "lead", "center"),
            Figure(self.tools.game.puzzles.art.cover, words("game.title"), "rest", "center"),
            NameLine(words("sheet.name"), owner, self.file.class_name),
        ]

    def _trail(self, starts: Sequence[int]) -> list[Item]:
        words, game = self.tools.words, self.tools.game.puzzles
        signposts = [
            Signpost(chapter, game.title(chapter.idea), words("book.page", page=page))
            for chapter, page in zip(self.file.chapters, starts, strict=False)
        ]
        hints, answers = starts[-2:]
        return [
            Heading(words("book.trail.title"), 1),
            words("book.trail.how"),
            trail_figure(game.art, signposts),
            Paragraph(words("book.stuck", hints=hints, answers=answers), align="center"),
        ]

    def _body(self) -> Composed:
        chapters = [list(self._chapter(chapter)) for chapter in self.file.chapters]
        words, game = self.tools.words, self.tools.game.puzzles
        how: list[Item] = [
            Heading(words("book.how_to_play"), 1),
            steps(game.how_to_play(), "tight"),
        ]
        book = Book(
            [how, *chapters],
            lambda _: self._footer,
            _FRONT_PAGES,
            self.pages_on_a_sheet,
            spare=words("sheet.working_space") if game.needs_writing else "",
        )
        return compose_full_book(self.style, book, [self._hints(), self._answers()], _BACK_PAGES)

    def _chapter(self, chapter: PlannedChapter) -> Iterator[Item]:
        game = self.tools.game.puzzles
        title = self.tools.words(
            "book.chapter", number=chapter.number, title=game.title(chapter.idea)
        )
        said = game.explanation(chapter.idea)

        def sketch(paper: PageStyle, width: float, _: float) -> Drawing:
            picture, gap = game.art.landmark(paper, chapter.idea, paper.em * 3.6), paper.gutter
            words = paper.text(said, max(paper.em, width - picture.width - gap))
            return paper.row([picture, words], gap, "middle")

        yield Stack([Heading(title), Figure(sketch, said), game.puzzle(chapter.example)], keep=True)
        yield from map(game.puzzle, chapter.puzzles)

    @property
    def _puzzles(self) -> list[PlannedPuzzle]:
        return [planned for chapter in self.file.chapters for planned in chapter.puzzles]

    def _hints(self) -> list[Item]:
        game = self.tools.game.puzzles
        hints = [Step(each.number, [game.hint(each.puzzle)]) for each in self._puzzles]
        title, lead = (self.tools.words(f"book.{key}") for key in ("hints", "hint.lead"))
        return [Heading(title, 1), lead, Columns(hints, 2, 13, gap="tight")]

    def _answers(self) -> Iterator[Item]:
        words = self.tools.words
        yield Heading(words("title.answers"), 1)
        yield words("book.every_answer")
        short = [each for each in self._puzzles if each.puzzle.par == 1]  # they come first
        yield Columns(list(map(self._answer, short)), 2, 13, gap="tight")
        yield from map(self._answer, self._puzzles[len(short) :])

    def _answer(self, planned: PlannedPuzzle) -> Item:
        words, game = self.tools.words, self.tools.game.puzzles
        first, *others = (game.answer(planned.puzzle, line) for line in planned.puzzle.answers)
        lines = [first, *([words("book.or"), *plays] for plays in others)]
        rows = Stack([Row(plays, "apart") for plays in lines], "hair", keep=True)
        return Step(planned.number, [rows])

    def _certificate(self) -> list[Item]:
        words = self.tools.words
        return [
            _display(words("book.done.title")),
            Figure(self.tools.game.puzzles.art.prize, words("book.done.title"), "rest", "center"),
            Paragraph(words("book.done.solved", puzzles=PUZZLES), "lead", "center"),
            NameLine(words("sheet.name")),
            NameLine(words("book.done.date")),
            Paragraph(words("book.codes"), "fine"),
            Paragraph(words("game.credits"), "fine"),
        ]


def _display(text: str) -> Figure:
    def sketch(paper: PageStyle, width: float, _: float) -> Drawing:
        style = paper.theme.style("display", width / 10, paper.color("heading"))
        return paragraph(text, style, width, "center")

    return Figure(sketch, text)
