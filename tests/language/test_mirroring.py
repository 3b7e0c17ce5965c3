"""Arabic pages are mirrored, and what a pupil computes with is not."""

import re

import numpy as np
import pytest
from PIL import Image
from support import made, pixels, planned, runs_of, warnings_of

from printkit.drawing.elements import Group, Shared, Text, leaves
from printkit.drawing.text import paragraph
from printkit.pipeline.drawer_registry import drawer_of
from printkit.pipeline.game_registry import GAMES
from printkit.press.inspection import marks_of
from printkit.themes.theme import built_in_themes

MIDDLE = 595 / 2


def runs(language, file, *settings, source=None):
    return runs_of(made(f"language={language}", *settings, source=source).contents[file], depth=9)


@pytest.mark.parametrize("theme", built_in_themes("central-processing"))
def test_the_banners_title_and_code_change_sides(theme):
    for language, title_first in (("en", True), ("ar", False)):
        _, tools = planned(f"language={language}", f"theme={theme}", "materials=reference")
        banner = tools.paper.banner("Title", "CODE")
        places = {run.text: run.bounds for run in leaves(banner.elements) if type(run) is Text}
        left, right = (places[each] for each in ("Title", "CODE")[:: 1 if title_first else -1])
        assert left.x < banner.width * 0.05 and right.right > banner.width * 0.95


def test_a_logo_changes_sides_but_is_not_turned_round(tmp_path):
    logo = Image.new("RGB", (600, 300), (255, 0, 0))
    logo.paste((0, 255, 0), (300, 0, 600, 300))
    logo.save(tmp_path / "logo.png")
    build = made("language=ar", "materials=reference", f"art.logo={tmp_path / 'logo.png'}")
    banner = pixels(build.contents["reference.pdf"], grey=False)[:80]
    red, green = (
        np.nonzero((abs(banner - color) < 20).all(axis=2))[1].mean()
        for color in ((255, 0, 0), (0, 255, 0))
    )
    assert red < green < MIDDLE


def pictures(elements, asked=False):
    """The digits and signs of each picture and row of bits in a question, from the left."""
    for element in elements:
        role = element.tag.role if type(element) is Group and element.tag else ""
        if asked and role in ("figure", "bits"):
            marks = [mark for mark in marks_of(element.elements) if type(mark.element) is Text]
            signs = [each for each in marks if re.fullmatch(r"[\d<>=! ]+", each.element.text)]
            signs.sort(key=lambda mark: (round(mark.box.bottom / 12), mark.box.x))
            yield "".join(mark.element.text for mark in signs)
        elif type(element) in (Group, Shared):
            inner = getattr(element, "drawing", element).elements
            yield from pictures(inner, asked or role == "question")


@pytest.mark.parametrize("game", GAMES)
def test_bits_and_comparisons_lie_as_they_do_in_english(game):
    def rows(language):
        plan, tools = planned(f"language={language}", f"game={game}", "materials=worksheets")
        pages = drawer_of(plan.files[0])(plan.files[0], tools).pages
        return sorted(row for page in pages for row in pictures(page.elements) if row)

    english = rows("en")
    assert len([row for row in english if row != row[::-1]]) > 10
    assert rows("ar") == english


@pytest.mark.parametrize(("language", "side"), [("en", 1), ("ar", 0)])
def test_a_booklet_opens_from_its_languages_side(language, side):
    inside = runs(language, "puzzle-book.pdf", source="puzzle-book-big-small-same")[1]
    (second,) = (run for run in inside if run.text == "2" and run.within("footer") is not None)
    assert (second.left < 842 / 2) == side


def test_a_play_is_noted_from_the_right():
    _, tools = planned("language=ar", "materials=mat")
    titles = [tools.words(f"term.{each}") for each in ("result", "target", "source", "operator")]
    found = (run for run in runs("ar", "mat.pdf", "materials=mat")[-1] if run.text in titles)
    assert [run.text for run in sorted(found, key=lambda run: run.left)] == titles


def test_lines_with_stacked_marks_do_not_touch():
    _, tools = planned("language=ar", "materials=reference")
    tight = tools.paper.body._replace(leading=1)
    upper, lower = paragraph("في جميعٍ\nأُعدّت", tight, 300).elements
    assert upper.bounds.bottom <= lower.bounds.y + 0.01
    assert warnings_of(made("language=ar", "materials=mat")) == ""


def test_rules_listed_with_no_gap_do_not_touch():
    settings = "language=ar", "materials=setups", "play.level=sets"
    assert warnings_of(made(*settings, source="big-small-same")) == ""


def test_each_players_flap_is_on_the_side_of_their_seat():
    front = runs("ar", "setups.pdf", "materials=setups", "class.size=2", source="classroom")[0]
    owners = sorted((run.left, run.text.strip()) for run in front if run.text.strip() in ("A", "B"))
    assert (owners[0][1], owners[-1][1]) == ("A", "B")


def drawn(*settings):
    plan, tools = planned("language=ar", "game=big-small-same", *settings)
    return list(drawer_of(plan.files[0])(plan.files[0], tools).pages)


def placed(elements, *transform):
    for mark in marks_of(elements, *transform):
        if type(mark.element) is Text:
            yield mark.element.text.strip(), mark.box
        elif type(mark.element) is Shared:
            yield from placed(mark.element.drawing.elements, mark.transform)


def test_a_challenges_boxes_lie_under_their_caption():
    settings = "materials=setups", "setups.count=1", "setups.aim=collect", "setups.layout=page"
    page = list(placed(drawn(*settings)[0].elements))
    (caption,) = (box for text, box in page if text == "حركاتك")
    wanted = [box.x for text, box in page if text.isdigit() and 0 < box.y - caption.y < 60]
    assert wanted and caption.right < MIDDLE < min(wanted)


def test_an_arabic_list_repeats_its_and():
    _, tools = planned("language=ar", "materials=reference")
    assert tools.words.listed(["2", "7", "10"]) == "2 و7 و10"
    assert tools.words.listed(["A", "B", "C"], "or") == "A أو B أو C"


def test_every_sum_on_the_reference_is_true_from_the_left():
    back = drawn("materials=reference", "play.level=arithmetic")[1]
    sums = {text for text, _ in placed(back.elements)}
    assert {"4 + 1 = 5", "4 − 2 = 2", "4 × 2 = 8", "4 % 2 = 0"} <= sums
