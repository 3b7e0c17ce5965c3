"""The puzzle book's claims, tried again with nothing but each game's plain rules."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from support import config, refusal

from printkit.games import big_small_same as bss
from printkit.games import central_processing as cp
from printkit.games.central_processing.plays import plays_from
from printkit.games.hands import without
from printkit.games.proof import IllegalMoveError
from printkit.games.puzzles import chapters
from printkit.pipeline.planning import contents_of
from printkit.progress import unwatched

BSS = "game=big-small-same"
HOUSE = ("deck.counts={nand: 2, shl: 1}", "deck.immediates=[111000]", "play.bits=6")
DEEP = ["compare", "turns", "piles", "equal", "collect"]
BOOKS = {
    (): ["or", "and", "register", "not", "xor", "prepare", "long"],
    HOUSE: ["or", "and", "register", "not", "xor", "house", "prepare", "nand", "shl", "long"],
    ("deck.counts={xor: 0}", "play.bits=4"): ["or", "and", "register", "not", "prepare", "long"],
    (BSS, "play.level=die", "deck.highest=5"): DEEP,
    (BSS, "play.level=tandem"): [*DEEP, "tandem", "long"],
    (BSS, "deck.counts={number: 1}"): ["compare", "turns", "piles", "collect", "long"],
    (BSS, "play.level=arithmetic"): [
        *(*DEEP, "tandem", "not", "wild", "sets", "sums", "times2", "mod2", "long")
    ],
}
# What a line must have to use an idea, as its plays are written.
SIGNS = {
    "register": lambda line: " own" in line,
    "prepare": lambda line: any(play.endswith(" own") for play in line.split(",")),
    "house": lambda line: "111000" in line,
    "long": lambda line: line.count(",") >= 3,
    "turns": lambda line: "," in line,
    "compare": lambda line: "greater" in line or "less" in line,
    "tandem": lambda line: any(f"{x} equal" in line.replace("wild=", "") for x in ("ter", "less")),
    "sets": lambda line: "set_" in line,
    "sums": lambda line: "plus" in line or "minus" in line,
}


@cache
def book(settings, seed="1"):
    dealer = contents_of(config("materials=puzzle-book", *settings)).puzzles.dealer
    return list(chapters(dealer, seed, unwatched))


def puzzles(settings, seed="1"):
    return [puzzle for chapter in book(settings, seed) for puzzle in chapter.puzzles]


def bit_wins(table, hand, goal, line=()):
    if table.center == goal:
        yield line, None
        return
    for play in plays_from("a", hand):
        yield from bit_wins(table.after(play), without(hand, play.cards), goal, (*line, play))


def number_wins(table, line=()):
    if table.won:
        yield line, table
    for play in bss.plays_from(table.hand, table.level):
        try:
            after = table.after(play)
        except IllegalMoveError:
            continue
        yield from number_wins(after, (*line, play))


def wins(position):
    if isinstance(position, cp.Setup):
        return list(bit_wins(position.table, position.hands[0], position.goals[0]))
    return list(number_wins(position))


def uses(idea, position, line, end):
    if idea == "piles":
        return any(len(a) - len(b) > 1 for a, b in zip(position.piles, end.piles, strict=True))
    if idea == "collect":
        return any(end.piles)
    written = ",".join(map(str, line))
    words = written.replace(",", " ").replace("=", " ").split()
    return SIGNS[idea](written) if idea in SIGNS else idea in words


@pytest.mark.parametrize("settings", BOOKS, ids=str)
def test_every_win_needs_the_chapters_idea_and_the_answers_are_all_there(settings):
    ideas = BOOKS[settings]
    assert [chapter.idea for chapter in book(settings)] == ideas
    for index, chapter in enumerate(book(settings)):
        for puzzle in (chapter.example, *chapter.puzzles):
            start, found = puzzle.position, wins(puzzle.position)
            shortest = [win for win in found if len(win[0]) <= puzzle.par]
            assert Counter(line for line, _ in shortest) == Counter(puzzle.answers)
            assert {len(line) for line in puzzle.answers} == {puzzle.par}
            assert all(uses(chapter.idea, start, *win) for win in found)
            later = ideas[index + 1 :]
            assert not [idea for idea in later for win in shortest if uses(idea, start, *win)]


@pytest.mark.parametrize("settings", BOOKS, ids=str)
def test_forty_different_puzzles_rise_in_par_and_in_choices(settings):
    found = puzzles(settings)
    examples = {chapter.example.position for chapter in book(settings)}
    assert len({puzzle.position for puzzle in found} - examples) == len(found) == 40
    pars = [puzzle.par for puzzle in found]
    assert pars == sorted(pars) and pars[0] == 1 and pars[-1] >= 3
    for chapter in book(settings):
        ranks = [(puzzle.par, puzzle.choices) for puzzle in chapter.puzzles]
        assert ranks == sorted(ranks)
    luck = [len(puzzle.answers) / puzzle.choices for puzzle in found]
    thirds = [mean(luck[:13]), mean(luck[13:27]), mean(luck[27:])]
    assert max(luck) <= 1 / 2 and all(a > b for a, b in pairwise(thirds))


@pytest.mark.parametrize("settings", BOOKS, ids=str)
def test_no_one_answer_fits_most_of_a_chapter(settings):
    for chapter in book(settings):
        counts = Counter(line for puzzle in chapter.puzzles for line in puzzle.answers)
        assert max(counts.values()) <= len(chapter.puzzles) // 2 + 1, chapter.idea


def chapter_on(idea, level):
    (found,) = (each for each in book((BSS, f"play.level={level}")) if each.idea == idea)
    return found.puzzles


@pytest.mark.parametrize("level", bss.LEVELS)
@pytest.mark.parametrize("idea", ["turns", "piles"])
def test_the_second_play_is_not_always_the_opposite_of_the_first(idea, level):
    found = chapter_on(idea, level)
    only = {tuple(map(str, each.answers[0])) for each in found if len(each.answers) == 1}
    assert {first == second for first, second in only} == {True, False}
    assert len(only) >= (4 if len(found) == 8 else 3)
    assert len({len(each.position.hand) for each in found}) == 1, "the hand gives nothing away"


@pytest.mark.parametrize("level", bss.LEVELS)
def test_same_must_go_first_in_some_puzzles_and_may_not_in_others(level):
    found = chapter_on("equal", level)
    firsts = [{str(line[0]) == "equal" for line in each.answers} for each in found]
    assert {True} in firsts and {False} in firsts
    assert sum(len({*each.position.tests}) > 1 for each in found) > len(found) / 2


@pytest.mark.parametrize("settings", [(), (BSS, "play.level=basic")], ids=str)
def test_the_seed_alone_decides_the_puzzles(settings):
    assert book.__wrapped__((*settings, "play.players=4", "setups.par=3")) == book(settings)
    first, second = ({each.position for each in puzzles(settings, seed)} for seed in "12")
    assert len(first & second) <= 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["deck.counts={black: 0, red: 0}"], "deck.counts: a puzzle book needs"),
        (["deck.counts={and: 0, or: 0, xor: 0, shl: 2}"], "one of which takes a source"),
        ([BSS, "deck.counts={less: 0}"], "deck.counts: a puzzle book starts with"),
        ([BSS, "deck.counts={number: 1}", "deck.highest=5"], "has too few puzzles of par 2"),
    ],
)
def test_a_deck_that_cannot_fill_a_book_is_refused_with_the_fix(settings, message):
    said = refusal("materials=puzzle-book", *settings)
    assert message in said and "leave puzzle-book out of materials" in said
