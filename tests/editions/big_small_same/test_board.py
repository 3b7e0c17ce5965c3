"""The cooperative game's board, and the sheets that go with it."""

import math
from itertools import combinations

import pytest
from support import (
    config,
    made,
    planned,
    refusal,
    roster,
    run,
    runs_of,
    sheets,
    texts,
    warnings_of,
)

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.editions.big_small_same.paper.together import sea
from printkit.games.big_small_same import LEVELS, Course
from printkit.games.big_small_same.together.courses import MOST_SHARK_STEPS

PRESET = "together"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("paper", "language"), [("a4", "fr"), ("letter", "de"), ("letter", "es")])
def test_every_level_has_one_sheet_of_board_and_one_of_rules(level, paper, language):
    build = made(f"play.level={level}", f"paper={paper}", f"language={language}", source=PRESET)
    assert warnings_of(build) == ""
    assert (sheets(build)["board.pdf"], sheets(build)["reference.pdf"]) == (1, 1)


@pytest.mark.parametrize("level", ["die", "tandem"])
def test_the_board_numbers_the_open_water_of_the_simulated_course(level):
    settings = f"play.level={level}"
    (runs,) = runs_of(made(settings, source=PRESET).contents["board.pdf"], depth=3)
    home = config(settings, source=PRESET).course.fish
    numbers = [int(each.text) for each in runs if each.text.isdigit()]
    assert numbers == [n for n in range(1, home) if n % 3 or n > home - 3]


@pytest.mark.parametrize("course", [Course(35, MOST_SHARK_STEPS), Course(33, 6), Course(15, 1)])
def test_each_track_has_a_space_for_every_step_but_the_last_and_none_overlap(course, monkeypatch):
    placed, centered = [], Drawing.centered_in

    def noting(drawing, box):
        if drawing.width == drawing.height and box == Box(box.x, box.y, 0, 0):
            placed.append((drawing.name == "fin", (box.x, box.y), drawing.width))
        return centered(drawing, box)

    _, tools = planned(source=PRESET)
    monkeypatch.setattr(Drawing, "centered_in", noting)
    sea.Sea(tools.paper, course, 3).drawing()
    squares = [each[1:] for each in placed if each[0]]
    rounds = [each[1:] for each in placed if not each[0]]
    assert (len(rounds), len(squares)) == (course.fish - 1, course.shark - 1)
    assert all(math.dist(a, b) > side for (a, side), (b, _) in combinations(rounds, 2))
    for ((x, y), side), ((u, v), _) in combinations(squares, 2):
        assert max(abs(x - u), abs(y - v)) > side


def test_each_kit_has_a_board_in_its_own_print_which_the_plan_counts(tmp_path):
    pupils = roster(tmp_path, "Name,Group,Large print", "Ann,1,", "Bo,1,", "Cy,2,yes", "Di,2,")
    settings = (f"--set={each}" for each in (pupils, "materials=deck,guide"))
    out = tmp_path / "out"
    assert run("build", PRESET, *settings, "-o", out).exit_code == 0
    assert run("verify", out).exit_code == 0
    assert "board.pdf 2 2 One-sided, on card" in texts((out / "guide.pdf").read_bytes())[0]
    usual, large = (
        min(each.size for each in page) for page in runs_of((out / "board.pdf").read_bytes(), 3)
    )
    assert usual < 17.9 < large


@pytest.mark.parametrize("setting", ["play.win=most", "play.win=sequence", "deck.only=[7]"])
def test_no_other_game_and_no_reprint_has_a_board(setting):
    assert "board.pdf" not in made("materials=deck", setting, source=PRESET).contents


@pytest.mark.parametrize("level", ["die", "not"])
def test_no_sheet_gives_the_rules_of_the_other_game(level):
    def printed(win):
        settings = "materials=reference,mat,box,guide", "printer.save_paper=yes"
        build = made(*settings, f"play.level={level}", f"play.win={win}", source=PRESET)
        pdfs = (data for path, data in build.contents.items() if path.endswith(".pdf"))
        return " ".join(page for pdf in pdfs for page in texts(pdf))

    together, most = printed("together"), printed("most")
    for phrase in ("four piles", "and keep", "Tick each", "Old test cards"):
        assert phrase in most and phrase not in together
    for phrase in ("you all win", "seaweed", "no children have tried it"):
        assert phrase in together and phrase not in most
    assert ("roll for the shark" in together) == (level == "die")


def test_a_deck_that_cannot_win_is_refused_and_the_swap_is_said_to_be_idle():
    assert "beat the shark" in refusal("deck.counts={greater: 0, less: 0}", source=PRESET)
    assert "play.swap" in warnings_of(made("materials=reference", "play.swap=no", source=PRESET))
