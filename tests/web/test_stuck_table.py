from playwright.sync_api import expect
from support import config

import printkit
from printkit.web.app import create_app
from printkit.web.form import preset_title
from printkit.web.workspace import Workspace

CODE = "01T9-21Q5-78TC-GAJR"
VARIATION = ("play={players: 3, bits: 6}", "deck.counts={nand: 2}", "deck.immediates=[111000]")


def find(page, code):
    page.get_by_role("link", name="Stuck table").click()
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
        page.get_by_role("button", name="Undo").click()
    expect(page.locator("#made li")).to_have_count(1)
    for bit in (2, 3, 5, 6, 7):
        page.get_by_role("button", name=f"Center, bit {bit}").click()
    expect(page.locator("#headline")).to_have_text("Already won.")


def test_a_game_with_no_code_is_entered_by_keyboard(page):
    page.get_by_role("link", name="Stuck table").click()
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


def test_the_rows_that_the_page_is_sent_come_back_as_the_same_table(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()
    for settings in (
        VARIATION,
        ("setups.deal=shuffled",),
        ("setups.goals=2",),
        ("game=big-small-same", "play.level=sets", "setups.aim=collect"),
    ):
        dealt = printkit.randomize(config("materials=deck", *settings)).data
        asked = {"code": dealt["code"], "after": dealt["solution"][:1]}
        played, position = client.post("/api/help", json=asked).json, {}
        for row in played["rows"]:
            position.setdefault(row["key"], []).append(" ".join(row["items"]))
        edited = client.post("/api/help", json={"code": dealt["code"], "position": position}).json
        assert edited["rows"] == played["rows"]
        assert len(edited["answer"]) == len(played["answer"]) == dealt["par"] - 1
        assert client.post("/api/table", json={"code": dealt["code"]}).status_code == 200


def test_help_is_in_the_forms_words_and_outlives_a_mistake_in_it(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()

    def made(settings):
        asked = {"code": CODE, "after": ["b: xor red7 own"], "settings": settings}
        return client.post("/api/help", json=asked).json["made"]

    assert made({"language": "de"}) == ["B: Rot 7 mit XOR auf Register B"]
    assert made({"play": {"cards": "standard"}}) == ["B: J (XOR) 7♥ into B's register"]
    for settings in ({"paper": "a99"}, {"play": {"players": "1"}}):
        assert made(settings) == ["B: XOR Red 7 into B's register"]


def test_a_table_with_no_code_has_the_forms_players_and_bits(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()
    asked = {"game": "central-processing", "settings": {"play": {"players": "3", "bits": "5"}}}
    rows = client.post("/api/help", json=asked).json["rows"]
    assert {
        row["key"]: len(row["items"]) for row in rows if row["kind"] == "bits"
    } == dict.fromkeys(("goal", "center", "a", "b", "c"), 5)


def test_the_form_offers_the_variations(page):
    page.get_by_label("Players at a table").select_option("3")
    page.get_by_label("Bits in a register").select_option("6")
    expect(page.get_by_alt_text("red7", exact=True)).to_have_count(0)
    expect(page.get_by_label("What to add to Cards in the deck")).to_contain_text("NAND")
    page.get_by_label("Cards that setups need").fill("nand")
    expect(page.locator('[data-key="setups.uses"] .message')).to_contain_text("deck has no nand")
    page.get_by_role("radio", name="Big, Small, Same").check()
    page.get_by_label("Start from a preset").select_option(label="A cooperative game")
    expect(page.get_by_label("How to win")).to_have_value("together")


def test_a_preset_with_no_title_gets_one_from_its_name():
    assert preset_title("rainy-day") == preset_title("rainy-day-big-small-same") == "Rainy day"
