import json
import re

import numpy as np
import pytest
from support import (
    MM,
    config,
    made,
    pixels,
    planned,
    questions_in,
    reader,
    refusal,
    run,
    saved,
    sheets,
    texts,
    warnings_of,
)

from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.text import Style, label
from printkit.materials.cards.box import inside_of
from printkit.plan.classroom import plan_classroom

NAMES = ["Zoë", "Łukasz", "Nguyễn", "Даша", "محمد"]
STYLE = Style((bundled_font("atkinson"), bundled_font("dejavu")), 12, BLACK)


def roster(folder, *rows):
    return f"class.roster={saved(folder, chr(10).join(rows), 'list.csv')}"


def groups(*settings):
    return [
        [p.name or p.identity for p in kit.pupils]
        for kit in plan_classroom(config(*settings), str.isprintable).kits
    ]


@pytest.fixture(scope="module", params=["a4", "letter"])
def whole_class(request):
    return made("class.size=31", f"paper={request.param}", source="classroom")


def test_31_pupils_get_15_kits_of_3_sheets(whole_class):
    assert whole_class.warnings == ()
    counts = sheets(whole_class)
    assert [counts[f"{name}.pdf"] for name in ("deck", "reference", "setups", "worksheets")] == [
        45,
        15,
        15,
        31,
    ]


def test_every_card_carries_its_kit_and_hand_cards_only_on_the_face(whole_class):
    pages = texts(whole_class.contents["deck.pdf"])[6:12]
    assert [page.count("2 ☂") - page.count("Kit 2 ☂") for page in pages] == [24, 24, 16, 0, 16, 0]


def test_groups_get_different_setups_of_the_same_pars(whole_class):
    setups = whole_class.manifest["setups"]
    assert len({setup["code"] for setup in setups}) == 60
    for kit, page in enumerate(texts(whole_class.contents["setups.pdf"]), 1):
        own = [setup for setup in setups if setup["kit"] == kit]
        assert [setup["par"] for setup in own] == [2, 2, 3, 4]
        assert all(setup["code"] in page for setup in own)


def test_the_print_plan_lists_every_file_on_one_page(whole_class):
    plan = texts(whole_class.contents["guide.pdf"])[0]
    for file in whole_class.files[:-1]:
        assert f"{file.path} {file.pages} {file.sheets} {file.advice}" in plan


def test_pairs_and_one_trio():
    assert sorted(map(len, groups("class.size=31", "class.spare_kits=1"))) == [0] + [2] * 14 + [3]
    assert groups("class.size=8") != groups("class.size=8", "seed=2")
    assert groups("class.size=5", "class.pairing=in order") == [["#0", "#1"], ["#2", "#3", "#4"]]


def test_groups_from_the_list(tmp_path):
    listed = roster(tmp_path, "Name,Group", "Al,2", "Bo,10", "Cy,2", "Di,10", "Ed,")
    assert groups(listed) == [["Al", "Cy", "Ed"], ["Bo", "Di"]]


def test_levels_show_only_as_symbols(tmp_path):
    listed = roster(tmp_path, "Name,Level", "Al,1", "Bo,3", "Cy,1", "Di,3")
    build = made(listed, "materials=setups,worksheets", source="classroom")
    pars = {tuple(s["par"] for s in build.manifest["setups"] if s["kit"] == kit) for kit in (1, 2)}
    assert pars == {(2, 2, 3, 3), (3, 3, 4, 4)}
    assert [sheet["level"] for sheet in build.manifest["worksheets"]] == [1, 3, 1, 3]
    for name in ("setups", "worksheets", "groups"):
        assert not re.search(
            "level|easy|hard", " ".join(texts(build.contents[f"{name}.pdf"])), re.I
        )


def test_names_go_on_worksheets_and_group_lists_only(tmp_path):
    build = made(roster(tmp_path, *NAMES, "王芳"), source="classroom")
    assert re.search(r"list.csv:6: .*left blank.*art.fonts.fallback", warnings_of(build))
    for path, data in build.contents.items():
        pdf = path.endswith(".pdf")
        text = " ".join(texts(data)) if pdf else json.dumps(json.loads(data), ensure_ascii=False)
        assert [name in text for name in NAMES] == [
            path.startswith(("worksheets", "groups"))
        ] * 5, path
        assert not pdf or not any(name in str(reader(data).metadata) for name in NAMES)


def test_arabic_is_joined_and_runs_from_right_to_left():
    runs = [run for run in label("محمد علي (2)", STYLE).elements if run.text.strip()]
    assert [run.text.strip() for run in runs][-2:] == ["علي", "محمد"]
    assert "".join(run.text for run in runs).startswith("(2)")
    font = runs[-1].font
    glyphs = [glyph for glyph, _, _ in font.positioned("محمد")]
    assert glyphs == [next(font.positioned(form))[0] for form in "\ufeaa\ufee4\ufea4\ufee3"]


def test_adding_a_pupil_changes_nobody_elses_questions(tmp_path):
    def packs(*names):
        build = made(roster(tmp_path, *names), "materials=worksheets", source="classroom")
        return {sheet["id"]: sheet["questions"] for sheet in build.manifest["worksheets"]}

    before, after = packs("Al", "Cy"), packs("Al", "Bo", "Cy")
    assert len({json.dumps(questions) for questions in after.values()}) == 3
    assert before == {key: after[key] for key in before}


def test_versions_spares_and_fresh_sheets(tmp_path):
    build = made(
        "class.size=4",
        "class.spare_sheets=1",
        "materials=worksheets",
        "worksheets={versions: 3, topics: binary}",
    )
    assert [(s["id"], s["pupils"]) for s in build.manifest["worksheets"]] == [
        ("A", [1, 4]),
        ("B", [2]),
        ("C", [3]),
    ]
    pages = texts(build.contents["worksheets.pdf"])
    assert [page.split()[2] for page in pages[::2]] == list("ABCAB")
    assert pages[1::2] == ["Working space"] * 5


def test_large_print_has_the_same_questions_laid_out_afresh(tmp_path):
    def pack(mark):
        build = made(
            roster(tmp_path, "Name,Large print", f"Al,{mark}"),
            "materials=worksheets",
            "worksheets.topics=binary,apply",
        )
        assert build.warnings == ()
        return build

    usual, large = pack("no"), pack("yes")
    assert usual.manifest["worksheets"] == large.manifest["worksheets"]
    assert len(questions_in(large.contents["worksheets.pdf"])) == 9
    sizes = re.findall(
        rb"([0-9.]+) Tf <",
        reader(large.contents["worksheets.pdf"]).pages[0].get_contents().get_data(),
    )
    assert min(map(float, sizes)) >= 18


def test_asking_for_more_questions_than_exist():
    message = refusal(
        "materials=worksheets", "worksheets={topics: truth-table, level: 1, questions: 4}"
    )
    assert "worksheets.questions: 'truth-table' has only 3 different questions" in message


def test_verify_checks_the_worksheets(tmp_path):
    run("build", "-o", tmp_path, "--set", "materials=worksheets")
    assert "worksheets: 1" in run("verify", tmp_path).stdout
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    questions = manifest["worksheets"][0]["questions"]
    questions[0]["answer"] = questions[2]["answer"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert "question 1 is wrong" in run("verify", tmp_path).stderr


def test_the_mat_fits_the_tiles_and_spreads_over_sheets_for_poker_bits(whole_class):
    page = pixels(whole_class.contents["mat.pdf"], 0, 254)
    dark = np.flatnonzero(page[len(page) // 2 + 100] < 128)
    assert [30 < gap / 10 < 32 for gap in np.diff(dark) if gap > 50] == [True] * 8
    assert "Row 2, column 2" in " ".join(texts(made("materials=mat").contents["mat.pdf"]))


def test_the_box_follows_the_cards_and_their_thickness():
    plan, _ = planned("materials=box", "deck.thickness=0.5mm", "deck.counts.and=8")
    inside = [side / MM for side in inside_of(plan.files[0])]
    assert inside == pytest.approx([65, 90.4, 31.5])
    assert (
        "60 cards in all"
        in texts(made("materials=box", "deck.counts.and=8").contents["labels.pdf"])[0]
    )
    assert "Choose larger paper" in refusal("materials=box", "deck.size=jumbo")


def test_other_questions_have_another_id():
    changes = (
        "seed=1",
        "worksheets.level=1",
        "worksheets.bits=4",
        "worksheets.topics=gates",
        "game=big-small-same",
    )
    assert (
        len(
            {made("materials=worksheets", each).manifest["worksheets"][0]["id"] for each in changes}
        )
        == 5
    )


def test_a_group_too_large_for_a_kit_is_split_with_a_warning(tmp_path):
    roster = saved(tmp_path, "Name,Group\nAda,7B\nBen,7B\nCy,7B\nDi,7B", "list.csv")
    assert "is split" in warnings_of(made("materials=deck", f"class.roster={roster}"))


def test_the_worked_play_uses_only_cards_of_the_deck():
    pages = texts(made("materials=guide", "deck.counts.xor=0").contents["guide.pdf"])
    play = " ".join(pages).partition("A worked play to project")[2]
    assert "into" in play and "XOR" not in play


def test_beginners_setups_do_not_speak_of_the_stack():
    for rules in ("beginner", "advanced"):
        (page,) = texts(
            made("materials=setups", "setups.count=1", f"play.rules={rules}").contents["setups.pdf"]
        )
        assert ("stack" in page) == (rules == "advanced")
