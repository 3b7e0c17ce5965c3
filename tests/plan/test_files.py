"""The plan is whole before anything is drawn, and drawing adds nothing to it."""

from dataclasses import replace

import pytest
from support import made, planned

from printkit.drawing.elements import Drawing
from printkit.plan.records import read_questions, records_of

EVERYTHING = (
    "materials=deck,reference,setups,worksheets,mat,box,guide,calibration,proof",
    "exports.formats=svg,png,tabletop-simulator,game-crafter,makeplayingcards,print-shop",
    "class.size=3",
    "setups.count=2",
)
both_games = pytest.mark.parametrize("preset", ["default", "big-small-same"])


@both_games
def test_planning_draws_nothing(monkeypatch, preset):
    def refuse(*_, **__):
        raise AssertionError("something was drawn")

    monkeypatch.setattr(Drawing, "__init__", refuse)
    plan, tools = planned(*EVERYTHING, source=preset)
    assert (len(plan.setups), len(plan.packs)) == (2, 3)
    with pytest.raises(AssertionError, match="something was drawn"):
        tools.paper.banner("Title")


@both_games
def test_a_plan_is_a_value_that_theme_and_language_do_not_touch(preset):
    plan, _ = planned(*EVERYTHING, source=preset)
    assert planned(*EVERYTHING, "theme=large-print", "language=de", source=preset)[0] == plan
    assert planned(*EVERYTHING, "seed=2", source=preset)[0] != plan


@pytest.mark.parametrize(
    ("settings", "paths"),
    [
        (
            ["materials=guide,mat,setups", "class.size=2"],
            "setups setups-key mat hints groups guide",
        ),
        (
            ["materials=worksheets,box,box", "class.size=2"],
            "worksheets worksheets-key box labels marks.xlsx",
        ),
        (
            ["materials=deck,calibration", "printer.duplex=manual"],
            "deck-fronts deck-backs calibration-fronts calibration-backs",
        ),
        (
            ["materials=deck", "printer.duplex=manual", "deck.backs=no"],
            "deck-fronts deck-backs deck-single",
        ),
        (
            [
                "materials=deck",
                "printer.duplex=manual",
                "deck.backs=no",
                "deck.only=xor",
                "class.size=2",
            ],
            "reprint",
        ),
        (["game=big-small-same", "materials=deck", "play.level=die", "deck.backs=no"], "deck die"),
    ],
)
def test_the_files_that_are_planned_are_those_that_are_written(settings, paths):
    expected = [stem if "." in stem else f"{stem}.pdf" for stem in paths.split()]
    assert [file.path for file in planned(*settings)[0].files] == expected
    assert [file.path for file in made(*settings).files] == expected


@both_games
def test_the_manifest_holds_the_plan_and_gives_its_questions_back(preset):
    settings = ("materials=setups,worksheets", "class.size=3", "setups.count=2")
    (plan, _), manifest = planned(*settings, source=preset), made(*settings, source=preset).manifest
    assert [(each["code"], each["kit"]) for each in manifest["setups"]] == [
        (setup.code, 1) for setup in plan.setups
    ]
    assert [list(read_questions(each)) for each in manifest["worksheets"]] == [
        pack.version.questions for pack in plan.packs
    ]


def test_one_files_records_do_not_overwrite_anothers():
    first, second = (
        planned("materials=setups,worksheets", "setups.count=1", f"seed={n}")[0] for n in (1, 2)
    )
    both = records_of(replace(first, files=first.files + second.files))
    assert both == {
        key: records_of(first)[key] + records_of(second)[key] for key in ("setups", "worksheets")
    }


def test_setups_that_only_hints_are_printed_for_are_not_in_the_manifest():
    assert records_of(planned("materials=mat", "setups.count=1")[0]) == {"setups": []}
