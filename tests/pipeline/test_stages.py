import io
import json
import re
from typing import get_args

import pytest
from openpyxl import load_workbook
from support import (
    config,
    made,
    planned,
    reader,
    refusal,
    roster,
    sheets,
    texts,
    warnings_of,
)

import printkit
from printkit.config import schema
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.material_registry import MATERIALS
from printkit.pipeline.planning import make_plan, plan_first_file
from printkit.pipeline.writing import FileWriter

NAMES = ["Zoë", "Łukasz", "Nguyễn", "Даша", "محمد"]


def test_31_pupils_get_15_kits_of_2_sheets(whole_class):
    assert whole_class.warnings == ()
    counts = sheets(whole_class)
    assert [counts[f"{name}.pdf"] for name in ("deck", "reference", "setups", "worksheets")] == [
        30,
        15,
        15,
        31,
    ]


def test_names_go_on_worksheets_and_group_lists_only(tmp_path):
    build = made(roster(tmp_path, *NAMES, "김민준"), source="classroom")
    assert re.search(r"list.csv:6: .*left blank.*art.fonts.fallback", warnings_of(build))
    for path, data in build.contents.items():
        pdf = path.endswith(".pdf")
        if path.endswith(".json"):
            data = json.dumps(json.loads(data), ensure_ascii=False).encode()
        elif path.endswith(".xlsx"):
            data = str([list(tab.values) for tab in load_workbook(io.BytesIO(data))]).encode()
        text = " ".join(texts(data)) if pdf else data.decode()
        assert [name in text for name in NAMES] == [
            path.startswith(("worksheets", "groups", "marks"))
        ] * 5, path
        assert not pdf or not any(name in str(reader(data).metadata) for name in NAMES)


@pytest.mark.parametrize("preset", ["default", "big-small-same"])
def test_any_planned_file_can_be_drawn_alone(preset):
    """So no file, a key least of all, learns anything from the drawing of another."""
    settings = (
        "materials=deck,reference,setups,worksheets,mat,box,calibration",
        "class.size=2",
        "setups.count=1",
        "printer.duplex=manual",
    )
    whole = made(*settings, source=preset).contents
    for file in planned(*settings, source=preset)[0].files:
        writer = FileWriter(tools := tools_for(config(*settings, source=preset)))
        writer.write(file, draw(file, tools))
        assert writer.contents == {file.path: whole[file.path]}


def test_the_registry_has_every_material_that_a_config_can_name():
    assert list(MATERIALS) == [*get_args(schema.Material), "groups", "marks", "exports"]


def test_a_mistake_in_the_plan_is_found_before_any_page_is_drawn():
    tasks = []
    settings = config(
        "materials=deck,worksheets", "worksheets={topics: truth-table, level: 1, questions: 4}"
    )
    with pytest.raises(printkit.InputError, match="only 3 different questions"):
        printkit.check(settings, progress=lambda task, *_: tasks.append(task))
    assert tasks == []


def test_a_preview_plans_no_more_than_its_file():
    settings = config("materials=mat", "setups.deal=shuffled", "setups.par=9")
    plan = plan_first_file(settings, "mat", lambda _: "")
    assert [file.path for file in plan.files] == ["mat.pdf"]
    with pytest.raises(printkit.InputError, match="par 9 cannot be met"):
        make_plan(settings, lambda _: "")


def test_the_order_of_the_materials_changes_no_file():
    first, second = (made(f"materials={order}") for order in ("box,guide,deck", "deck,box,guide"))
    assert first.files == second.files


@pytest.mark.parametrize(
    ("idle", "put_to_use"),
    [
        (["printer.reverse_backs=yes"], "printer.duplex=manual"),
        (["printer.back_offset=[1mm, 0mm]", "printer.duplex=fold"], "printer.duplex=long-edge"),
        (["deck.kit=3"], "deck.only=xor"),
    ],
)
def test_a_setting_with_nothing_to_do_gets_a_notice(idle, put_to_use):
    (notice,) = made("materials=deck", *idle).warnings
    assert (notice.file, notice.key) == ("--set", idle[0].partition("=")[0])
    assert made("materials=deck", *idle, put_to_use).warnings == ()


def test_a_faulty_colour_stops_only_a_build_that_uses_it():
    assert made("materials=deck", "art.colors.tint=$nope").files
    assert "$nope is not a colour" in refusal("materials=reference", "art.colors.tint=$nope")
