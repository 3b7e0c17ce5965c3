import re
import zipfile

import pytest
from playwright.sync_api import expect
from support import pixels, saved, texts

import printkit


def downloaded(page, link, folder):
    expect(page.locator("#zip")).to_have_attribute("aria-disabled", "false")
    with page.expect_download() as download:
        page.get_by_role("link", name=link, exact=True).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_teacher_makes_a_kit_and_loads_it_again(page, tmp_path):
    card = page.get_by_alt_text("and", exact=True)
    before = card.get_attribute("src")
    page.get_by_role("radio", name="Mono").check()
    expect(card).not_to_have_attribute("src", before)
    roster = saved(
        tmp_path,
        "Nom;Prénom\nAdams;Zoë\nBell;<b>Ben</b>\nCole;Cy\nDay;Di\n".encode("cp1252"),
        "7b.csv",
    )
    page.get_by_label("Class list", exact=True).set_input_files(roster)
    expect(page.locator("#pupils li")).to_have_text(
        ["Zoë Adams", "<b>Ben</b> Bell", "Cy Cole", "Di Day"]
    )
    page.get_by_role("checkbox", name="Worksheets").check()
    page.get_by_label("Paper", exact=True).select_option("letter")
    archive = downloaded(page, "Download everything", tmp_path)
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(kit := tmp_path / "kit")
    assert printkit.verify(kit / "out").ok
    assert "<b>Ben</b> Bell" in " ".join(texts((kit / "out/worksheets.pdf").read_bytes()))
    deck = (kit / "out/deck.pdf").read_bytes()
    sheet = pixels(deck, grey=False)
    assert sorted(sheet.shape) == [3, 612, 792] and (sheet.max(axis=2) == sheet.min(axis=2)).all()
    assert printkit.check(kit / "printkit.yaml").contents["deck.pdf"] == deck

    page.reload()
    expect(page.locator("#pictures img").first).to_be_visible()
    page.get_by_label("Or load a saved kit").set_input_files(archive)
    expect(page.locator("#pupils li")).to_have_count(4)
    expect(page.get_by_role("radio", name="Mono")).to_be_checked()
    page.locator("#summary").click()
    assert downloaded(page, "deck.pdf", tmp_path).read_bytes() == deck


def test_a_mistake_appears_beside_its_field_and_the_preview_stays(page):
    pictures = page.locator("#pictures").inner_html()
    page.get_by_label("Class size").fill("<i>many")
    expect(page.locator('[data-key="class.size"] .message')).to_contain_text("not '<i>many'")
    expect(page.locator("#zip")).to_have_attribute("aria-disabled", "true")
    assert page.locator("#pictures").inner_html() == pictures
    page.get_by_label("Class size").fill("31")
    expect(page.locator(".message")).to_have_count(0)
    expect(page.locator("#totals")).to_contain_text("105 sheets")


def test_colours_pictures_and_pasted_names_reach_the_preview(page, tmp_path):
    def changes(face, action):
        card = page.get_by_alt_text(face, exact=True)
        before = card.get_attribute("src")
        action()
        expect(card).not_to_have_attribute("src", before)

    square = saved(
        tmp_path,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>',
        "a.svg",
    )
    changes("or", lambda: page.locator('input[type=color][name="or"]').fill("#884400"))
    changes("back", lambda: page.get_by_label("School logo", exact=True).set_input_files(square))
    page.get_by_label("What to add to Card pictures").select_option("xor")
    page.get_by_role("button", name="Add to Card pictures").click()
    changes("xor", lambda: page.locator('[id="art.images.xor"]').set_input_files(square))
    page.get_by_label("Or paste the names").fill("Lovelace, Ada\nHopper, Grace")
    expect(page.locator("#pupils li")).to_have_text(["Ada Lovelace", "Grace Hopper"])


def test_a_slow_deal_never_replaces_a_later_one(page):
    held = []
    page.route("**/api/randomize", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/randomize"):
        page.get_by_role("link", name="Randomizer").click()
    page.locator("#par").select_option("3")
    page.get_by_role("button", name="New setup").click()
    expect(page.locator("#dealt figcaption")).to_contain_text("Par 3")
    wanted = page.locator("#dealt code").inner_text()
    with page.expect_request_finished(lambda request: request.url.endswith("/randomize")):
        held[0].continue_()
    with page.expect_response(
        lambda answer: '"far_seat":true' in (answer.request.post_data or "")
    ) as last:
        page.get_by_label("From seat B").check()
    assert last.value.json()["code"] == wanted


def test_the_randomizer_and_the_stuck_table(page):
    page.get_by_role("link", name="Randomizer").click()
    page.locator("#par").select_option("3")
    page.get_by_role("button", name="New setup").click()
    expect(page.locator("#dealt figcaption")).to_contain_text("Par 3")
    before = page.locator("#dealt img").get_attribute("src")
    page.get_by_label("From seat B").check()
    expect(page.locator("#dealt img")).not_to_have_attribute("src", before)

    page.get_by_role("link", name="Stuck table").click()
    page.get_by_label("Setup code").fill("0000-1111")
    page.keyboard.press("Enter")
    expect(page.locator("#code-problems")).to_contain_text("not a setup code")
    challenge = printkit.randomize(printkit.load_config("big-small-same", {"setups.par": 2})).data
    page.get_by_label("Setup code").fill(challenge["code"].lower())
    page.keyboard.press("Enter")
    for shown in (1, 2, 3):
        page.get_by_role("button", name="Show a hint").click()
        expect(page.locator("#hints dd")).to_have_count(shown)
    for test in challenge["tests"][:2]:
        page.get_by_role("button", name="Next play").click()
        expect(page.locator("#plays li").last).to_contain_text(re.compile(f"against {test},"))


@pytest.mark.parametrize("game", ["Central Processing", "Big, Small, Same"])
def test_every_control_is_labelled_and_works_by_keyboard_on_a_small_screen(page, game):
    page.get_by_role("radio", name=game).check()
    unlabelled = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    assert page.locator("input, select, textarea").evaluate_all(unlabelled) == []
    page.get_by_role("radio", name="Classic").focus()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Circuit")).to_be_checked()
    expect(page.locator("#themes :checked + span")).to_have_css("outline-style", "solid")
    page.set_viewport_size({"width": 1024, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 1024
    expect(page.locator("#zip")).to_be_in_viewport()


def test_another_preset_keeps_the_class_and_the_form_shows_the_level_that_is_built(page):
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Or paste the names").fill("Ada\nBen")
    expect(page.locator("#pupils li")).to_have_count(2)
    page.get_by_label("Start from a preset").select_option("classroom")
    expect(page.locator("#totals")).to_contain_text("2 sheets")
    page.get_by_role("radio", name="Big, Small, Same").check()
    expect(page.get_by_label("Or paste the names")).to_have_value("Ada\nBen")
    expect(page.get_by_label("Paper", exact=True)).to_have_value("letter")
    page.get_by_label("Game level").select_option("die")
    expect(page.get_by_label("Worksheet level")).to_have_value("1")


def test_a_teacher_makes_a_unit_and_prints_one_pupils_pages_again(page, tmp_path):
    page.get_by_label("Start from a preset").select_option(label="A unit of lessons")
    page.get_by_label("Or paste the names").fill("Ada Lovelace\nBen O'Neil\nCy Cole")
    for lesson in ("2. AND and OR", "4. ", "5. ", "6. "):
        page.get_by_role("checkbox", name=lesson).uncheck()
    lessons, pupils = page.get_by_label("Just one lesson"), page.get_by_label("Just one pupil")
    expect(lessons.locator("option")).to_have_text(["Every lesson", "Lesson 1", "Lesson 3"])
    page.get_by_role("radio", name="Guide").check()
    expect(page.locator("#pupils li")).to_have_count(3)
    expect(page.get_by_alt_text("guide.pdf, page 1")).to_be_visible()
    page.locator("#summary").click()
    expect(page.locator("#files .sum th")).to_have_text(
        ["Print once", "Print for the test", "Optional", "Not for printing", "Needed in all"]
    )
    assert zipfile.is_zipfile(downloaded(page, "marks.xlsx", tmp_path))

    pupils.select_option("Ben O'Neil")
    lessons.select_option("3")
    expect(page.locator("#note")).to_contain_text("for just one pupil")
    archive = downloaded(page, "Download everything", tmp_path)
    page.reload()
    expect(page.locator("#pictures img").first).to_be_visible()
    page.get_by_label("Or load a saved kit").set_input_files(archive)
    expect(pupils).to_have_value("Ben O'Neil")
    expect(lessons).to_have_value("3")
    expect(page.locator('[id="unit.lessons"] :checked')).to_have_count(2)
    page.locator("#summary").click()
    text = " ".join(texts(downloaded(page, "workbook-reprint.pdf", tmp_path).read_bytes()))
    assert "Ben O" in text and "Lesson 3" in text and "Ada" not in text

    page.get_by_label("Start from a preset").select_option("default")
    expect(pupils).to_have_value("")
    expect(lessons).to_be_disabled()
    expect(page.locator("#files")).to_contain_text("deck.pdf")
    expect(page.locator("#pupils li")).to_have_count(3)


def test_ticking_a_workbook_makes_a_unit_with_a_lessons_worth_of_setups(page):
    count, ticked = (
        page.locator('[id="setups.count"]'),
        page.locator('[id="unit.lessons"] :checked'),
    )
    expect(ticked).to_have_count(0)
    page.get_by_role("checkbox", name="Workbook").check()
    expect(ticked).to_have_count(6)
    expect(count).to_have_value("")
    expect(count).to_have_attribute("placeholder", "3")
    expect(page.locator("#files")).to_contain_text("Print before each lesson")
    page.get_by_role("checkbox", name="Workbook").uncheck()
    expect(ticked).to_have_count(0)
    expect(count).to_have_value("12")


def test_another_game_keeps_a_unit_a_unit(page):
    preset = page.get_by_label("Start from a preset")
    preset.select_option("unit")
    page.get_by_label("Class size").fill("2")
    page.get_by_label("Just one pupil").select_option(label="Pupil 2")
    page.get_by_role("radio", name="Big, Small, Same").check()
    expect(preset.locator("option")).to_contain_text(
        ["Choose…", "One kit", "A cooperative game", "A unit of short lessons"]
    )
    expect(preset).to_have_value("unit-big-small-same")
    expect(page.get_by_label("Just one pupil")).to_have_value("")
    expect(page.locator("#files")).to_contain_text("slides.pdf")
    preset.select_option(label="One kit")
    page.get_by_role("radio", name="Central Processing").check()
    expect(preset).to_have_value("default")
