"""Composing a book: chapters that each start a page, unless running on saves a sheet."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from printkit.content.blocks import Item
from printkit.drawing.elements import Drawing
from printkit.layout.breaks import pagefuls
from printkit.layout.furniture import footer
from printkit.layout.pages import PageRun, finished_page, fitting, run_frame
from printkit.layout.pieces import WELCOME, Piece, height_of
from printkit.style.page_style import PageStyle

_DEAR_PAGE = 30
"""So that a page is saved even by a break after an example, though never after a heading."""


@dataclass(frozen=True)
class Book:
    chapters: Sequence[Iterable[Item]]
    footer: Callable[[range], str]
    """For a page, from the indices of the chapters on it."""
    pages_before: int
    """Such as a cover."""
    pages_on_a_sheet: int
    answers: bool = False
    spare: str = ""
    may_run_on: bool = True


class Composed(NamedTuple):
    pages: list[Drawing]
    starts: list[int]
    """The number of each chapter's first page."""


def compose_book(style: PageStyle, book: Book) -> Composed:
    longest = book.footer(range(min(2, len(book.chapters))))
    frame = run_frame(style, PageRun((), longest, answers=book.answers))
    chapters = [
        [fitting(piece, frame) for piece in frame.flowed(items, "tight")] for items in book.chapters
    ]

    def sheets(pages: Sequence[object]) -> int:
        return -(-(book.pages_before + len(pages)) // book.pages_on_a_sheet)

    pages = [page for each in chapters for page in pagefuls(each, frame.height, ends_file=False)]
    fewest = math.ceil(sum(map(height_of, chapters)) / frame.height)
    if book.may_run_on and len(chapters) > 1 and sheets(range(fewest)) < sheets(pages):
        run_on = list(pagefuls(chain(*map(_may_run_on, chapters)), frame.height, False, _DEAR_PAGE))
        pages = min(pages, run_on, key=sheets)
    openings = {pieces[0].drawing for pieces in chapters}
    composed = Composed([], [])
    for number, pieces in enumerate(pages, book.pages_before + 1):
        first = len(composed.starts) - (pieces[0].drawing not in openings)
        composed.starts.extend(number for piece in pieces if piece.drawing in openings)
        foot = footer(style, book.footer(range(first, len(composed.starts))), str(number))
        composed.pages.append(finished_page(pieces, frame, book.spare, foot))
    return composed


def _may_run_on(pieces: Sequence[Piece]) -> list[Piece]:
    return [*pieces[:-1], replace(pieces[-1], cost=WELCOME)]
