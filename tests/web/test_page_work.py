"""Nothing that a person entered goes away without a word and a way back."""

import io

from browsing import (
    BSS,
    CP,
    add,
    begin,
    choose,
    field,
    finished,
    kit,
    late,
    message_at,
    open_saved,
    tick,
    visit,
)
from PIL import Image
from playwright.sync_api import expect
from support import made, ods, saved, serving, texts

import printkit

NAMES = "Ada Lovelace\nBen O'Neil\nCy Cole"


def picture(folder, name="fish.png"):
    Image.new("RGB", (600, 600), "teal").save(buffer := io.BytesIO(), "PNG")
    return saved(folder, buffer.getvalue(), name)


def names(page):
    return page.get_by_label("Names, if you want them printed")


def test_a_reload_another_job_and_another_game_keep_everything(page, tmp_path):
    begin(page)
    page.get_by_role("radio", name="Black and white").check()
    page.get_by_label("How many pupils?").fill("2")
    page.get_by_label("Class name").fill("7b")
    choose(add(page, "art.images", "xor"), picture(tmp_path))
    choose(field(page, "art.logo"), picture(tmp_path, "crest.png"))
    field(page, "art.colors")
    page.locator(".swatches").get_by_label("OR", exact=True).fill("#884400")
    before = (kit(page, tmp_path / "before") / "deck.pdf").read_bytes()

    page.get_by_label("What to make").select_option(label="Just worksheets")
    page.get_by_label("Game", exact=True).select_option(label=BSS)
    expect(page.locator("#notice")).to_contain_text("are kept for when you go back")
    expect(page.get_by_label("Ink or toner")).to_have_value("mono")
    expect(page.get_by_label("How many pupils?")).to_have_value("2")
    expect(page.locator('[data-key="art.logo"]')).to_contain_text("crest.png")
    finished(page)
    page.reload()
    expect(page.get_by_label("Class name")).to_have_value("7b")
    begin(page, game=CP)
    assert (kit(page, tmp_path / "after") / "deck.pdf").read_bytes() == before


def test_the_page_says_how_it_read_a_workbook_and_takes_a_row_back(page, tmp_path):
    begin(page, "Just worksheets")
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    rows = (cell.format(each) for each in ("Alunno", "Ida Berg", "Test Student", "Tom Ash"))
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    book = ods(f'<table:table table:name="3B">{table}</table:table>')
    choose(page.get_by_label("Or choose a file"), saved(tmp_path, book, "3b.ods"))
    expect(page.locator("#pupils li")).to_have_text(["Ida Berg", "Tom Ash"])
    how = ["Spreadsheet tab to read 3B", "Column of names Alunno"]
    expect(page.locator("#read-as li")).to_have_text(how)
    page.get_by_role("button", name="Add Test Student").click()
    expect(page.locator("#pupils li")).to_have_text(["Ida Berg", "Test Student", "Tom Ash"])
    expect(page.locator("#left-out li")).to_have_count(0)
    expect(names(page)).to_have_value("Ida Berg\nTest Student\nTom Ash\n")


def test_the_page_reads_an_older_encoding(page, tmp_path):
    begin(page, "Just worksheets")
    listed = "Фамилия;Имя\nОрлова;Юлия\n".encode("cp1251")
    choose(page.get_by_label("Or choose a file"), saved(tmp_path, listed, "3b.csv"))
    expect(page.locator("#pupils li")).to_have_text(["Юлия Орлова"])
    expect(page.locator("#read-as li").first).to_have_text("Encoding of the list windows-1251")
    choose(page.get_by_label("Or choose a file"), saved(tmp_path, "刘欣".encode("gbk"), "3c.csv"))
    expect(page.locator("#pupils li")).to_have_text(["刘欣"])


def test_names_outlive_a_wrong_file_and_come_back_after_a_right_one(page, tmp_path):
    begin(page, "Just worksheets")
    size = page.get_by_label("How many pupils?")
    size.fill("2")
    names(page).fill(NAMES)
    expect(size).to_have_value("3")
    expect(size).to_be_disabled()
    chooser = page.get_by_label("Or choose a file")
    choose(chooser, picture(tmp_path))
    expect(message_at(page, "class.roster")).to_contain_text("fish.png")
    expect(names(page)).to_have_value(NAMES)

    listed = "Nom;Prénom\nAdams;Zoë\nBell;<b>Ben</b>\n".encode("cp1252")
    choose(chooser, saved(tmp_path, listed, "7b.csv"))
    expect(page.locator("#pupils li")).to_have_text(["Zoë Adams", "<b>Ben</b> Bell"])
    expect(names(page)).to_have_value("Zoë Adams\n<b>Ben</b> Bell\n")
    page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(names(page)).to_have_value(NAMES)
    names(page).fill("")
    expect(size).to_have_value("2")


def test_a_late_reading_never_replaces_later_names(page, tmp_path):
    begin(page, "Just worksheets")
    with late(page, "^class$") as held:
        names(page).fill("Ada")
        held()
        names(page).fill(NAMES)
        expect(page.locator("#pupils li")).to_have_count(3)
    expect(page.locator("#pupils li")).to_have_count(3)
    with late(page, "^class$") as held:
        page.get_by_label("Or choose a file").set_input_files(saved(tmp_path, "Di\nEd", "7b.txt"))
        held()
        names(page).fill(f"{NAMES}\nFay")
    expect(names(page)).to_have_value(f"{NAMES}\nFay")
    expect(page.locator("#pupils li")).to_have_count(4)


def test_a_zip_with_no_deck_is_saved_and_opened_six_times_and_then_gains_a_name(page, tmp_path):
    begin(page)
    tick(page, "materials", "Worksheets")
    field(page, "worksheets.questions").fill("2")
    choose(page.get_by_label("Or choose a file"), saved(tmp_path, NAMES, "7b.csv"))
    choose(add(page, "art.images", "xor"), picture(tmp_path))
    first = (kit(page, tmp_path / "0") / "worksheets.pdf").read_bytes()
    for number in range(6):
        page.get_by_role("link", name="Start", exact=True).click()
        page.get_by_role("button", name="Start afresh").click()
        open_saved(page, next((tmp_path / str(number)).glob("*.zip")))
        assert (kit(page, tmp_path / str(number + 1)) / "worksheets.pdf").read_bytes() == first
    assert made("materials=deck", source=tmp_path / "6/printkit.yaml").warnings == ()
    expect(names(page)).to_have_value(f"{NAMES}\n")
    names(page).focus()
    page.keyboard.press("Control+End")
    page.keyboard.type("Di Day")
    expect(page.locator("#pupils li")).to_have_count(4)
    printed = " ".join(texts((kit(page, tmp_path / "7") / "worksheets.pdf").read_bytes()))
    assert "Ada Lovelace" in printed and "Di Day" in printed


def test_many_builds_in_another_tab_do_not_spoil_the_download(page, address, tmp_path):
    begin(page)
    tick(page, "materials", "Printer test page")
    finished(page)
    page.evaluate("""async () => {
      const { ask } = await import(new URL("static/transport.js", location.href));
      for (let n = 0; n < 17; n += 1) await ask("builds", { settings: { materials: [] } });
    }""")
    assert printkit.verify(kit(page, tmp_path)).ok
    (other := page.context.new_page()).goto(f"{address}#kit")
    other.get_by_label("Class name").fill("7b")
    expect(page.get_by_label("Class name")).to_have_value("7b")


def test_the_page_outlives_its_server(browser, tmp_path):
    with serving(tmp_path) as (server, address), visit(browser, address) as page:
        begin(page, "Just worksheets")
        names(page).fill(NAMES)
        finished(page)
        server.terminate()
        server.wait()
        page.locator("#zip").click()
        expect(page.locator("#problems")).to_contain_text("Your work is kept")
        with (
            page.expect_download() as started,
            serving(tmp_path, "--port", address.split(":")[2][:-1]),
        ):
            expect(page.locator("#problems .message")).to_have_count(0)
            out = kit(page, tmp_path / "kit")
        assert started.value.suggested_filename == "Central Processing - Just worksheets.zip"
        assert "Cy Cole" in " ".join(texts((out / "worksheets.pdf").read_bytes()))


def test_a_config_given_to_serve_opens_and_a_reload_keeps_its_changes(browser, tmp_path):
    saved(tmp_path, NAMES, "7b.txt")
    source = saved(tmp_path, "materials: [worksheets]\nclass: {roster: 7b.txt}\n")
    with serving(tmp_path, source) as (_, address), visit(browser, address) as page:
        expect(names(page)).to_have_value(f"{NAMES}\n")
        page.get_by_label("Class name").fill("7b")
        page.reload()
        expect(page.get_by_label("Class name")).to_have_value("7b")
        finished(page)


def test_work_is_removed_from_a_shared_computer_only_when_asked(page):
    begin(page, "Just worksheets")
    names(page).fill(NAMES)
    page.get_by_role("link", name="Start", exact=True).click()
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Remove my work").click()
    expect(page.get_by_role("link", name="Carry on")).to_be_hidden()
    homes = (
        "async () => (await import(new URL('static/storage.js', location.href))).keptFiles.homes()"
    )
    assert page.evaluate(homes) == []
    begin(page, "Just worksheets")
    expect(names(page)).to_have_value("")
