"""The page asks in a teacher's words and the kit's language, on any screen and by keyboard."""

import re

import pytest
from browsing import (
    BSS,
    CP,
    begin,
    download,
    field,
    finished,
    kit,
    late,
    message_at,
    open_saved,
    tick,
    visit,
)
from playwright.sync_api import expect
from support import texts

from printkit.language.files import languages

A_CONFIG_KEY = re.compile(r"\b(setups|deck|play|class|printer|worksheets)\.[a-z]|: (false|true)")


def test_it_opens_on_jobs_and_follows_the_kits_language(page, tmp_path):
    expect(page.locator("a.job")).to_have_count(5)
    expect(page.locator("form:visible")).to_have_count(0)
    begin(page, "Just worksheets", BSS)
    levels = page.get_by_label("What are they ready for?").locator("option").all_inner_texts()
    assert all(re.match(r"(Ages|From) \d", each) for each in levels)
    page.get_by_label("How many pupils?").fill("2")
    with late(page, "words/fr") as held:
        page.locator("#page-language").select_option("fr")
        held()
        page.locator("#page-language").select_option("de")
        expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_label("Papier", exact=True)).to_be_visible()
    assert "Was ist größer?" in texts((kit(page, tmp_path) / "worksheets.pdf").read_bytes())[0]


def test_the_first_visit_guesses_the_language_and_the_paper(browser, server_address):
    with visit(browser, server_address, locale="es-MX") as page:
        expect(page.locator("html")).to_have_attribute("lang", "es")
        expect(field(page, "paper")).to_have_value("letter")


def test_each_mistake_is_beside_its_field_in_that_fields_words(page):
    begin(page)
    finished(page)
    pictures = page.locator("#pictures").inner_html()
    wrong = {"class.size": "<i>many", "printer.margin": "wide", "setups.uses": "nand"}
    for key, value in wrong.items():
        field(page, key).fill(value)
    expect(page.locator("#problems")).to_contain_text("3 choices need a change")
    for key, value in wrong.items():
        expect(message_at(page, key)).to_contain_text(value)
        expect(field(page, key)).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#zip")).to_have_attribute("aria-disabled", "true")
    assert page.locator("#pictures").inner_html() == pictures
    said = page.locator(".message").all_inner_texts()
    for key in wrong:
        field(page, key).fill("")
    field(page, "setups.teamwork").select_option("yes")
    field(page, "play.players").select_option("4")
    field(page, "play.bits").select_option("4")
    expect(page.locator("#problems")).to_contain_text("One choice needs a change")
    assert not A_CONFIG_KEY.search(" ".join(said + page.locator(".message").all_inner_texts()))


def test_every_length_of_puzzle_that_is_offered_can_be_made(page):
    begin(page)
    tick(page, "materials", "Puzzles")
    field(page, "setups.count").fill("2")
    for players in ("2", "1"):
        field(page, "setups.par").select_option(index=0)
        field(page, "play.players").select_option(players)
        finished(page)
        lengths = field(page, "setups.par").locator("option").all_inner_texts()
        assert lengths[0].startswith("A mix") and len(lengths) > 2
        for length in lengths[1:]:
            field(page, "setups.par").select_option(label=length)
            finished(page)


def test_a_class_that_is_set_field_by_field_is_offered_less_paper(page):
    def sheets():
        finished(page)
        return int(re.search(r"\d+", page.locator("#summary").inner_text())[0])

    begin(page)
    page.get_by_label("How many pupils?").fill("12")
    before = sheets()
    page.get_by_role("button", name="Use less paper").click()
    assert sheets() < before / 3
    expect(page.get_by_role("button", name="Use less paper")).to_be_hidden()


def test_a_teacher_makes_a_unit_and_prints_one_pupils_pages_again(page, tmp_path):
    begin(page, "Six lessons")
    page.locator("#names").fill("Ada Lovelace\nBen O'Neil\nCy Cole")
    for lesson in ("2. AND and OR", "4. ", "5. ", "6. "):
        page.get_by_role("checkbox", name=lesson).uncheck()
    lessons, pupils = field(page, "unit.only"), field(page, "class.only")
    expect(lessons.locator("option")).to_have_text(["Every lesson", "Lesson 1", "Lesson 3"])
    finished(page)
    page.locator("#summary").click()
    expect(page.locator("#files .sum th")).to_have_text(
        ["Print once", "Print for the test", "Optional", "Not for printing", "Needed in all"]
    )
    marks = download(page, page.get_by_role("button", name="marks.xlsx"), tmp_path)
    assert marks.read_bytes().startswith(b"PK")

    pupils.select_option("Ben O'Neil")
    lessons.select_option("3")
    kit(page, tmp_path / "part")
    lessons.select_option("")
    open_saved(page, next((tmp_path / "part").glob("*.zip")))
    expect(pupils).to_have_value("Ben O'Neil")
    expect(lessons).to_have_value("3")
    text = " ".join(texts((kit(page, tmp_path / "again") / "workbook-reprint.pdf").read_bytes()))
    assert "Ben O" in text and "Lesson 3" in text and "Ada" not in text


def test_ticking_a_workbook_makes_a_unit_with_a_lessons_worth_of_setups(browser, server_address):
    with visit(browser, server_address) as page:
        begin(page)
        count, ticked = (
            field(page, "setups.count"),
            page.locator('[data-key="unit.lessons"] :checked'),
        )
        page.get_by_role("checkbox", name="Workbooks").check()
        expect(ticked).to_have_count(6)
        expect(count).to_have_value("")
        expect(count).to_have_attribute("placeholder", "3")
        page.get_by_role("checkbox", name="Workbooks").uncheck()
        expect(ticked).to_have_count(0)
        expect(count).to_have_value("12")


@pytest.mark.parametrize("game", [CP, BSS])
def test_every_control_is_labelled_and_no_language_overflows(browser, server_address, game):
    unlabelled = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    with visit(browser, server_address) as page:
        begin(page, game=game)
        finished(page)
        assert page.locator("input, select, textarea").evaluate_all(unlabelled) == []
        page.locator("#folded details").evaluate_all("all => all.forEach(each => each.open = true)")
        for language in languages():
            page.locator("#page-language").select_option(language)
            expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
            for tool in page.locator("nav a").all():
                tool.click()
                assert not re.search(r"undefined|\$[a-z]", page.locator("body").inner_text())
                for width in (360, 1024):
                    page.set_viewport_size({"width": width, "height": 600})
                    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_on_a_phone_and_by_keyboard(page):
    page.locator("a.job").first.focus()
    page.keyboard.press("Enter")
    finished(page)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#stage")).to_be_focused()
    page.get_by_role("radio", name="Classic").focus()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Circuit")).to_be_checked()
    expect(page.locator('[data-key="theme"] :checked + span')).to_have_css("outline-style", "solid")

    page.set_viewport_size({"width": 390, "height": 800})
    finished(page)
    expect(page.locator("#zip")).to_be_in_viewport()
    page.get_by_role("button", name="See the pages").click()
    expect(picture := page.locator("#pictures img")).to_have_count(1)
    expect(picture).to_be_in_viewport()
    assert picture.bounding_box()["width"] > 330
    page.locator("#summary").click()
    edges = "all => all.map(each => each.getBoundingClientRect().right + each.scrollWidth - each.clientWidth)"
    assert max(page.locator("#files td, #files th").evaluate_all(edges)) <= 390
