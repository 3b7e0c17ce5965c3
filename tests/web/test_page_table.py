"""The randomizer, and help for a stuck table."""

import re

from browsing import BSS, begin, field, late
from playwright.sync_api import expect
from support import config

import printkit

CODE = "01T9-21Q5-78TC-GAJR"


def find(page, code):
    page.get_by_role("link", name="Stuck table").first.click()
    page.get_by_label("Setup code").fill(code)
    page.get_by_role("button", name="Find the setup").click()
    expect(page.locator("#headline")).to_contain_text("It can be won")


def pick(page, *names):
    for name in names:
        page.locator("#picker").get_by_role("button", name=name, exact=True).click()


def test_a_teacher_finds_the_play_that_lost_it_and_goes_back(page):
    find(page, CODE)
    pick(page, "Player A", "OR", "Center", "A's register")
    expect(page.locator("#headline")).to_have_text("It can still be won, in 1 more play.")
    pick(page, "Player B", "XOR", "B's register", "Red 7")
    expect(page.locator("#made li").last).to_have_text("B: XOR Red 7 into B's register lost it")
    expect(page.get_by_role("button", name="Show a hint")).to_be_hidden()
    page.get_by_role("button", name="Go back to before it").click()
    expect(page.locator("#made li")).to_have_count(1)
    expect(page.locator("#hints dd, #plays li")).to_have_count(0)
    page.get_by_role("button", name="Next play").click()
    expect(page.locator("#plays li")).to_contain_text("That reaches the goal.")
    expect(page.locator('[data-row="Center"] .bit')).to_have_text(list("01000001"))
    expect(page.locator(".changed")).to_have_count(5)

    page.get_by_label("Or type a play").fill("<b>xor")
    page.keyboard.press("Enter")
    expect(page.locator("#play-problems")).to_contain_text("play 2, '<b>xor'")
    expect(page.locator("#made li")).to_have_count(1)
    page.locator("#page-language").select_option("fr")
    expect(page.locator('[data-row="Centre"] .bit')).to_have_count(8)
    expect(page.locator("#made li")).to_have_count(1)
    page.reload()
    expect(page.locator("#code")).to_have_value(CODE)
    expect(page.locator("#made li")).to_have_count(1)


def test_rows_and_hands_are_edited_on_a_phone_and_undone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    find(page, CODE)
    pick(page, "Player A", "OR", "Center", "A's register")
    expect(page.locator("#made li")).to_have_count(1)
    remove = page.get_by_role("button", name="Remove XOR from B's hand")
    remove.scroll_into_view_if_needed()
    place = page.locator("#rows").bounding_box()["y"]
    remove.click()
    expect(page.locator("#echo")).to_have_text("The cards in hand cannot win.")
    expect(page.locator("#echo")).to_be_in_viewport()
    assert abs(page.locator("#rows").bounding_box()["y"] - place) < 2
    page.get_by_label("Add to B's hand").select_option("red3")
    expect(page.locator("#row-problems")).to_contain_text("B's hand: the hands hold 2 of Red 3")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for _ in range(2):
        page.locator("#undo").click()
    expect(page.locator("#made li")).to_have_count(1)
    for bit in (2, 3, 5, 6, 7):
        page.get_by_role("button", name=f"Center, bit {bit}").click()
    expect(page.locator("#headline")).to_have_text("Already won.")


def test_a_game_with_no_code_is_entered_by_keyboard(page):
    page.get_by_role("link", name="Stuck table").first.click()
    page.get_by_text("No code?").click()
    page.get_by_role("button", name="Big, Small, Same").click()
    expect(page.locator("#headline")).to_have_text("Enter the cards as they lie.")
    for row, places in (("Test card", [6]), ("Play cards", [2, 3, 8]), ("Hand", [2])):
        page.get_by_label(f"Add to {row}", exact=True).focus()
        for place in places:
            for key in [*["ArrowDown"] * place, "Enter"]:
                page.keyboard.press(key)
    expect(page.locator("#headline")).to_have_text("The best play takes 2 cards.")
    page.get_by_role("button", name="Next play").click()
    expect(page.locator("#plays li")).to_have_text("Play < against 6, to take 2 and 3.")


def test_hints_come_one_at_a_time_and_the_buttons_stay_put(page):
    find(page, CODE)
    page.reload()
    for shown in (1, 2, 3):
        page.get_by_role("button", name="Show a hint").click()
        expect(page.locator("#hints dd")).to_have_count(shown)
    (step := page.get_by_role("button", name="Next play")).click()
    place = step.bounding_box()
    step.click()
    expect(page.locator("#plays li").last).to_contain_text("That reaches the goal.")
    assert step.bounding_box() == place

    challenge = printkit.randomize(config("setups.par=2", source="big-small-same")).data
    page.get_by_label("Setup code").fill(challenge["code"].lower())
    page.keyboard.press("Enter")
    expect(page.locator("#plays li")).to_have_count(0)
    for test in challenge["tests"][:2]:
        step.click()
        expect(page.locator("#plays li").last).to_contain_text(f"against {test},")


def test_a_shuffled_deal_asks_for_the_real_hands(page):
    page.get_by_role("link", name="Stuck table").first.click()
    page.get_by_label("Setup code").fill(
        printkit.randomize(config("setups.deal=shuffled")).data["code"]
    )
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("The hands are not known")


def test_a_late_answer_never_replaces_a_later_table(page):
    page.get_by_role("link", name="Stuck table").first.click()
    with late(page, "^help$") as held:
        page.get_by_label("Setup code").fill("0000-1111")
        page.keyboard.press("Enter")
        held()
        page.get_by_label("Setup code").fill(CODE)
        page.get_by_role("button", name="Find the setup").dblclick()
        expect(page.locator("#headline")).to_contain_text("It can be won")
    expect(page.locator("#headline")).to_contain_text("It can be won")
    expect(page.locator("#code-problems")).to_be_empty()


def test_a_late_answer_follows_a_change_of_language(page):
    page.get_by_role("link", name="Stuck table").first.click()
    with late(page, "^help$") as held:
        page.get_by_label("Setup code").fill(CODE)
        page.keyboard.press("Enter")
        held()
        page.locator("#page-language").select_option("fr")
        expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator('[data-row="Centre"] .bit')).to_have_count(8)


def par_dealt(page, hardness):
    page.get_by_label("How hard", exact=True).select_option(label=hardness)
    page.get_by_role("button", name="New puzzle").click()
    expect(page.locator("#dealt")).not_to_have_attribute("aria-busy", "true")
    return int(re.search(r"Par (\d)", page.locator("#dealt figcaption").inner_text())[1])


def test_the_randomizer_hides_hands_and_follows_the_game_but_not_the_forms_wishes(page):
    begin(page)
    field(page, "setups.par").select_option("2")
    page.get_by_role("link", name="Project a puzzle").first.click()
    with late(page, "^randomize$") as held:
        page.get_by_label("How hard", exact=True).select_option(label="Easy")
        page.get_by_role("button", name="New puzzle").click()
        held()
        hard = par_dealt(page, "Hard")
        code = page.locator("#dealt figcaption code").inner_text()
    expect(page.locator("#dealt figcaption code")).to_have_text(code)
    expect(page.locator("#open-hand b")).to_have_count(0)
    for seat in "AB":
        page.get_by_role("button", name=f"Cards for {seat}").click()
        expect(page.locator("#open-hand b").first).to_be_visible()
        expect(page.locator('#dealt [aria-pressed="true"]')).to_have_text(f"Cards for {seat}")
    assert par_dealt(page, "Easy") < hard
    assert any(par_dealt(page, "Any") != 2 for _ in range(25))

    begin(page, game=BSS)
    page.get_by_role("link", name="Project a puzzle").first.click()
    expect(page.locator("#dealt img")).to_be_visible()
    expect(page.locator(".projected")).to_have_count(0)
