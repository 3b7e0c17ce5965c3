"""What the Big, Small, Same puzzle book draws, at each level and in each language."""

import json
import re
from functools import cache

import pytest
from support import planned, run

from printkit.drawing.elements import Group, Path, Shared, Text, leaves
from printkit.games.big_small_same import LEVELS
from printkit.materials.puzzle_book.book import BookPages

LANGUAGES = "en", "de", "es", "fr"
SUM = "[+−×%][12]"


@cache
def book(level, *settings):
    """Its pages before they are folded, its tools and its plan."""
    plan, tools = planned(f"play.level={level}", *settings, source="puzzle-book-big-small-same")
    half = tools.paper.halved(tools.press.margin)
    return BookPages(plan.files[0], tools, half, 4).pages(""), tools, plan


def runs(*pages):
    return [each for page in pages for each in leaves(page.elements) if isinstance(each, Text)]


def said(*pages):
    return " ".join(each.text for each in runs(*pages))


def shared(elements, name):
    for each in elements:
        if isinstance(each, Group):
            yield from shared(each.elements, name)
        elif isinstance(each, Shared) and each.drawing.name == name:
            yield each.drawing


def figure(tools, planned_puzzle, height=0):
    half = tools.paper.halved(tools.press.margin)
    return tools.game.puzzles.puzzle(planned_puzzle).sketch(half, half.width, height)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sum_is_written_after_its_comparison_and_worked_in_the_example(language):
    pages, tools, plan = book("arithmetic", f"language={language}")
    plays = [each.text for each in runs(*pages) if re.fullmatch(r"[<>=+−×%12 ]+", each.text)]
    assert sum(bool(re.fullmatch(f"(<|>|==) {SUM}", play)) for play in plays) >= 9
    assert not [play for play in plays if re.match(f"{SUM} ", play)]
    for chapter in plan.chapters[-4:-1]:
        (test,) = chapter.example.puzzle.position.tests
        assert re.search(rf"\b{test} [+−×%] [12] = ", said(figure(tools, chapter.example)))


def test_solve_reads_a_sum_in_the_order_that_the_book_writes_it():
    _, tools, plan = book("arithmetic", "language=en")
    for chapter in plan.chapters[-4:-1]:
        example = chapter.example
        (row,) = tools.game.puzzles.answer(example.puzzle, example.puzzle.answers[0])
        result = run("solve", example.code, "--after", row.items[0].text, "--json")
        assert result.exit_code == 0 and json.loads(result.output)["solution"] == []


@pytest.mark.parametrize(
    ("language", "dark"), [("en", "dark"), ("de", "dunklen"), ("es", "oscuro"), ("fr", "foncé")]
)
def test_the_die_level_tells_its_pictures_apart_by_the_dark_fish(language, dark):
    pages, tools, _ = book("die", f"language={language}")
    assert dark in said(pages[2])
    labels = [said(face) for face in shared(pages[2].elements, "face")]
    assert labels[:2] == [tools.words("card.greater"), tools.words("card.less")]


def test_an_examples_rings_are_painted_after_the_pictures_they_circle():
    _, tools, plan = book("die", "language=en")
    red = tools.paper.color("answer")

    def painted(elements):
        for each in elements:
            if isinstance(each, Group):
                yield from painted(each.elements)
            elif isinstance(each, Shared) and each.drawing.name == "face":
                yield "face"
            elif isinstance(each, Path) and each.stroke and each.stroke.color == red:
                yield from ["ring"] * (len(each.outline) > 2)

    for chapter in plan.chapters:
        puzzle, wanted = chapter.example.puzzle, []
        for play in puzzle.answers[0]:
            for face in dict.fromkeys(puzzle.position.hand):
                wanted += ["face", "ring"] if face in play.signs else ["face"]
        assert list(painted(figure(tools, chapter.example).elements)) == wanted


@pytest.mark.parametrize("level", LEVELS)
def test_nothing_pads_the_hints_or_the_answers(level):
    texts = list(map(said, book(level, "language=en")[0]))
    (hints,) = (n for n, text in enumerate(texts) if text.startswith("Hints"))
    assert len(texts) % 4 == 0 and len(texts[hints:-1]) <= 4
    assert "Working space" not in " ".join(texts[0 if level == "die" else hints :])


def test_a_child_who_writes_has_working_space():
    assert "Working space" in said(*book("arithmetic", "language=en")[0])


@pytest.mark.parametrize("theme", ["classic", "mono", "circuit"])
def test_a_hand_card_has_one_design_however_much_room_its_puzzle_has(theme):
    _, tools, plan = book("arithmetic", f"theme={theme}")
    puzzles = [each for chapter in plan.chapters for each in chapter.puzzles]
    figures = [figure(tools, each, height) for each in puzzles for height in (0, 400)]
    cards = [card for each in figures for card in shared(each.elements, "operation")]
    assert len({len(list(leaves(card.elements))) for card in cards if said(card) == ">"}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_star_or_a_shape_is_in_the_fallback_font(language):
    found = runs(*book("arithmetic", f"language={language}")[0])
    fallbacks = {each.font for each in found if "★" in each.text}
    printed = {each.text for each in found if each.font in fallbacks}
    assert "★" in printed and printed <= {*"★●■▲◆♥"}


@pytest.mark.parametrize(("level", "sheets"), list(zip(LEVELS, (6, 5, 6, 6, 7, 7), strict=True)))
def test_each_level_keeps_to_its_sheets(level, sheets):
    assert len(book(level, "language=en")[0]) <= 4 * sheets
