"""The kit is what its job promised, and the page says so wherever it is not."""

import pytest
from browsing import BSS, begin, field, finished, kit, late, message_at, open_saved, press, tick
from playwright.sync_api import expect

NAMES = "Ola\nPia\nQuin\nRex\nSam\nTia\nUma\nVic"


@pytest.fixture
def address(server_address):
    """None of this depends on the transport."""
    return server_address


def test_one_set_is_one_set_until_the_class_is_asked_for(page):
    begin(page)
    finished(page)
    one_set = page.locator("#summary").inner_text()
    begin(page, "Just worksheets")
    page.locator("#names").fill(NAMES)
    begin(page)
    finished(page)
    expect(page.locator("#summary")).to_have_text(one_set)
    expect(page.locator("#names")).to_be_hidden()
    press(page, "Make enough for the class")
    expect(page.locator("#names")).to_have_value(NAMES)
    expect(page.locator("#shelf")).to_contain_text("Groups")
    press(page, "Make just one")
    finished(page)
    expect(page.locator("#summary")).to_have_text(one_set)
    begin(page, "Just worksheets")
    expect(page.locator("#names")).to_have_value(NAMES)


def test_a_saved_kit_stays_on_offer_after_another_job_and_game(page, tmp_path):
    begin(page)
    tick(page, "materials", "Printer test page")
    kit(page, tmp_path)
    open_saved(page, next(tmp_path.glob("*.zip")))
    begin(page, "Just worksheets", BSS)
    begin(page, "Just worksheets")
    page.get_by_label("What to make").select_option(label="Your saved kit")
    assert [file.name for file in kit(page, tmp_path / "again").glob("*.pdf")] == [
        "calibration.pdf"
    ]


def test_a_part_is_announced_and_easily_left(page):
    begin(page, "Just worksheets")
    page.get_by_label("How many pupils?").fill("3")
    field(page, "class.only").select_option("2")
    page.reload()
    expect(page.locator("#part")).to_contain_text("only a part of the kit: Pupil 2")
    press(page, "Back to the whole kit")
    expect(page.locator("#part")).to_be_hidden()
    expect(field(page, "class.only")).to_have_value("")


def test_the_last_topic_stays_unticked_while_the_kit_is_made_again(page):
    begin(page, "Just worksheets")
    page.get_by_label("How many pupils?").fill("1")
    tick(page, "worksheets.topics", "Masks")
    finished(page)
    with late(page, "^builds$"):
        page.get_by_label("Masks", exact=True).click()
        assert page.locator('[data-key="worksheets.topics"] :checked').count() == 0


def test_a_style_that_gives_way_to_the_printer_is_named(page):
    begin(page)
    page.get_by_role("radio", name="Large print").check()
    page.get_by_label("Ink or toner").select_option("mono")
    expect(page.locator("#notice")).to_contain_text("has replaced Large print")


def test_messages_name_a_choice_as_the_menu_does_and_typed_names_by_their_line(page):
    begin(page, "Six lessons", BSS)
    page.get_by_label("What are they ready for?").select_option("die")
    expect(message_at(page, "play.level")).to_contain_text("level “Ages 3 to 5")
    expect(message_at(page, "play.level")).to_contain_text("Set this to “From 6")
    begin(page, "Just worksheets")
    page.locator("#names").fill("Name,Level\nAda,9")
    expect(message_at(page, "class.roster")).to_contain_text("Line 2: expected the level")
