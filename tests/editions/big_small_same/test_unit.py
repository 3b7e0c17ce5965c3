"""The unit for infants: what it asks, how it is worked, its paper and its refusals."""

import copy
import re
from functools import cache

import pytest
from comparing import takes
from support import config, made, planned, refusal, roster, sheets, texts, warnings_of

from printkit.checkers.objections import ObjectionError
from printkit.content.questions import Choice
from printkit.content.revealing import revealed
from printkit.editions.big_small_same.checks import checks
from printkit.games.big_small_same import LEVELS

UNIT = "unit-big-small-same"


@cache
def small_unit():
    return made("class.size=2", "materials=setups,workbook,test,guide", source=UNIT)


def plays_of(question):
    givens = question["givens"]
    return givens.get("plays") or [*filter(None, [givens.get("play")])]


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_class_of_31_needs_at_most_220_sheets(language, paper):
    build = made("class.size=4", f"language={language}", f"paper={paper}", source=UNIT)
    assert warnings_of(build) == ""
    used = sheets(build)
    assert (used["workbook.pdf"], used["test.pdf"]) == (4 * 3, 4)
    kit = used["deck.pdf"] + used["reference.pdf"]
    teacher = sum(used[f"{name}.pdf"] for name in ("guide", "test-key", "groups"))
    key_for_31 = 6
    assert 31 * 4 + 8 * kit + teacher + key_for_31 <= 220


def test_a_lesson_starts_its_own_page_with_little_to_read():
    pages = texts(small_unit().contents["workbook.pdf"])[:6]
    starts = [n for n, page in enumerate(pages, 1) if re.match(r"Lesson \d", page)]
    assert starts == [1, 2, 3, 4, 5, 6]
    assert max(len(re.findall("[A-Za-z]{2,}", page)) for page in pages) < 100
    assert not re.search("[<>!]|==", " ".join(pages))
    assert re.search(r"Exit question\s+Circle the smaller", pages[0])


@pytest.mark.parametrize("lessons", ["1", "1-2", "1-4", "1-5", "1-6"])
def test_nothing_is_asked_before_it_is_taught(tmp_path, lessons):
    levels = roster(tmp_path, "Name,Level,Large print", "Ada,1,yes", "Ben,2,", "Cy,3,")
    build = made(levels, f"unit.lessons={lessons}", "materials=workbook,test", source=UNIT)
    assert warnings_of(build) == ""
    for record in (*build.manifest["workbooks"], *build.manifest["tests"]):
        reached = record.get("lesson") or int(lessons[-1])
        for play in (play for question in record["questions"] for play in plays_of(question)):
            assert reached >= (6 if "not" in play else 5 if " " in play else 3)


@cache
def a_class_at(level):
    settings = "class.size=12", "unit.test_versions=6", "materials=workbook,test"
    return made(*settings, f"worksheets.level={level}", source=UNIT).manifest


def signs_of(play):
    return [{"greater": ">", "less": "<", "equal": "==", "not": "!"}[each] for each in play.split()]


def taken_by(play, givens):
    return [card for card in givens["cards"] if takes(signs_of(play), card, givens["test"])]


def first_that_fits(givens):
    return next(play for play in givens["plays"] if givens["cards"][0] in taken_by(play, givens))


USUAL_MISTAKES = {
    1: lambda givens: max(givens["terms"]),
    3: lambda givens: taken_by(givens["play"], givens)[:1],
    4: first_that_fits,
    5: lambda givens: taken_by(givens["play"].split()[0], givens),
    6: lambda givens: [n for n in taken_by(givens["play"], givens) if n != givens["test"]],
}


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("lesson", USUAL_MISTAKES)
def test_the_lessons_usual_mistake_fails_its_exit_question(level, lesson):
    books = [each for each in a_class_at(level)["workbooks"] if each["lesson"] == lesson]
    exits = [each for book in books for each in book["questions"] if each.get("part") == "exit"]
    assert len(exits) == 12
    for each in exits:
        assert USUAL_MISTAKES[lesson](each["givens"]) != each["answer"]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_one_answer_given_throughout_wins_at_most_one_mark_of_a_topic(level):
    for version in a_class_at(level)["tests"]:
        for topic in ("missing-sign", "best-play"):
            one, other = (each for each in version["questions"] if each["topic"] == topic)
            assert one["answer"] != other["answer"]
            if topic == "best-play":
                assert taken_by(other["answer"], other["givens"]) != other["givens"]["cards"]


def test_the_slides_name_the_kits_cards_before_the_first_setup():
    slides = texts(made("unit.lessons=6", "materials=slides", source=UNIT).contents["slides.pdf"])
    cards, setup = (
        next(n for n, text in enumerate(slides) if text.startswith(title))
        for title in ("Your cards", "Setup 1")
    )
    assert cards < setup and re.search(r">\s+BIG\s+<\s+small\s+!\s+not", slides[cards])


def test_the_older_games_preset_can_be_lent():
    build = made("game=big-small-same", "class.size=2", source="unit")
    assert warnings_of(build) == "" and len(build.manifest["lessons"]) == 6


def test_the_die_will_do_for_four_lessons():
    build = made("play.level=die", "unit.lessons=1-4", "class.size=2", source=UNIT)
    assert "die.pdf" in build.contents and warnings_of(build) == ""
    assert not re.search("[<>]|==", " ".join(texts(build.contents["slides.pdf"])))


@pytest.mark.parametrize(
    ("setting", "told"),
    [
        ("play.level=basic", "play.level.*lesson 5 or 6. Set this to not, or choose earlier"),
        ("deck.counts.not=0", "deck.counts.not.*lesson 6 needs this card. Set 1 or more"),
        ("deck.counts.number=1", "deck.counts.*no setup for lesson"),
    ],
)
def test_a_deck_that_cannot_teach_a_lesson_is_refused(setting, told):
    assert re.search(told, refusal(setting, "class.size=2", source=UNIT))


def test_the_settings_for_challenges_are_said_to_have_no_effect():
    build = made("setups.par=5", "unit.lessons=1", "materials=setups", source=UNIT)
    assert [each.key for each in build.warnings] == ["setups.par"]


def test_verify_holds_a_challenge_and_a_question_to_their_lesson():
    unit, manifest = config(source=UNIT), small_unit().manifest
    check, by_lesson = (
        checks(unit),
        {(each["lesson"], each["par"]): each for each in manifest["setups"]},
    )
    for record in manifest["setups"]:
        check.setup(record)
    for made_for, claimed, objection in (
        ((6, 2), 5, "level"),
        ((1, 1), 2, "par"),
        ((1, 2), 2, "idea"),
    ):
        with pytest.raises(ObjectionError, match=objection):
            check.setup(copy.deepcopy(by_lesson[made_for]) | {"lesson": claimed})
    with pytest.raises(ObjectionError, match="has not been taught"):
        check.taught(manifest["tests"][0]["questions"][-1], unit.lessons[4].tasks[0].scope)


def ringed(part):
    if isinstance(part, Choice):
        return int(part.right)
    return sum(map(ringed, getattr(part, "items", ())))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_working_rings_each_answer_only_when_it_says_so(level):
    plan, tools = planned("class.size=1", f"worksheets.level={level}", source=UNIT)
    pages = tools.game.questions
    for asked in (each for lesson in plan.lessons for each in lesson.questions):
        steps, shown = pages.working(asked), pages.question(asked)
        rings = [ringed(revealed(shown, step.shown)) for step in steps]
        assert len(steps) > 1 and ringed(revealed(shown, 0)) == 0 and rings[-1] == ringed(shown)
        if asked.topic != "takes":
            assert not any(rings[:-1])
            continue
        signs = signs_of(asked.givens["play"])
        for step, before, after in zip(steps, [0, *rings], rings, strict=False):
            card, test = map(int, re.findall(r"\d+", step.text))
            assert ("take" in step.text) == takes(signs, card, test) == after - before


@pytest.mark.parametrize("level", LEVELS)
def test_the_curriculum_links_follow_the_level(level):
    build = made("materials=guide", f"play.level={level}", source="big-small-same")
    text = " ".join(texts(build.contents["guide.pdf"]))
    links = ["K.CC.C.7", "1.NBT.B.3", "KS3", "KS3", "K.MD.B.3", "2.OA.C.3"]
    assert {each for each in links if each in text} == {*links[: LEVELS.index(level) + 1]}
