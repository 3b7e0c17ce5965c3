"""The puzzle book's records, held against the checkers, the config and the printed book."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from printkit.checkers.objections import Record, require
from printkit.config.schema import Config
from printkit.editions.edition import Checks
from printkit.games.puzzles import PUZZLES
from printkit.pipeline.planning import contents_of
from printkit.pipeline.verification.files import Texts, check_puzzle_codes
from printkit.pipeline.verification.records import Asked, expected, objection
from printkit.progress import Progress, tracked

KINDS = ("chapters", "puzzles")
Lists = Mapping[str, Sequence[Record]]


def objections(
    lists: Lists, config: Config, asked: Asked, checks: Checks, progress: Progress
) -> Iterator[str]:
    chapters, puzzles = lists["chapters"], lists["puzzles"]
    if faults := objection("chapters", _check_chapters, chapters, config, asked):
        yield from faults
        return
    ideas = [chapter["idea"] for chapter in chapters]
    for number, chapter in enumerate(chapters, 1):
        where = f"chapters, example {number}"
        yield from objection(where, checks.puzzle, chapter.get("example"), ideas[:number])
    for number, record in enumerate(tracked(puzzles, "Checking puzzles", progress), 1):
        yield from objection(f"puzzles, number {number}", _check_puzzle, record, ideas, checks)
    yield from objection("puzzles", _check_order, puzzles, len(chapters), asked)


def unprinted(lists: Lists, texts: Texts) -> Iterator[str]:
    for path in filter(lambda path: path.startswith("puzzle-book"), texts):
        yield from objection(path, check_puzzle_codes, *map(lists.get, KINDS), texts[path])


def _check_chapters(chapters: Sequence[Record], config: Config, asked: Asked) -> None:
    if expected(chapters, asked, "puzzle-book"):
        ideas = (idea.name for idea in contents_of(config).puzzles.dealer.ideas)
        found = [(chapter["number"], chapter["idea"]) for chapter in chapters]
        require(found == list(enumerate(ideas, 1)), "they are not those of the config's deck")


def _check_puzzle(record: Record, ideas: Sequence[str], checks: Checks) -> None:
    require(1 <= record["chapter"] <= len(ideas), f"there is no chapter {record['chapter']}")
    known = ideas[: record["chapter"]]
    require(record["idea"] == known[-1], "its idea is not its chapter's")
    checks.puzzle(record, known)


def _check_order(puzzles: Sequence[Record], chapters: int, asked: Asked) -> None:
    if not expected(puzzles, asked, "puzzle-book"):
        return
    numbers = [record["number"] for record in puzzles]
    require(numbers == list(range(1, PUZZLES + 1)), f"they are not numbered 1 to {PUZZLES}")
    require(len({record["code"] for record in puzzles}) == PUZZLES, "one is there twice")
    require(len({record["chapter"] for record in puzzles}) == chapters, "a chapter has none")
    for before, after in pairwise(puzzles):
        ranks = [(each["chapter"], each["par"], each["choices"]) for each in (before, after)]
        rises = before["par"] <= after["par"] and ranks[0] <= ranks[1]
        require(rises, f"number {after['number']} is easier than the one before")
