"""The preview is the kit."""

import base64
import json

from browsing import BSS, begin, field, finished, kit, late, message_at, tick
from PIL import ImageChops
from playwright.sync_api import expect
from support import image, pixels, reader

import printkit
from printkit.web.pictures import page_of

_AS_PNG = """each => {
  const canvas = Object.assign(document.createElement("canvas"), {width: each.naturalWidth, height: each.naturalHeight});
  canvas.getContext("2d").drawImage(each, 0, 0);
  return canvas.toDataURL().split(",")[1];
}"""


def tabs(page):
    return page.locator("#shelf label")


def shows(page, out, path, number):
    picture = page.locator("#pictures").get_by_alt_text(f"{path}, page {number}", exact=True)
    expect(picture).to_have_js_property("complete", True)
    shown = image(base64.b64decode(picture.evaluate(_AS_PNG))).convert("L")
    real = image(page_of((out / path).read_bytes(), number).png()).convert("L")
    # Two builds of pdfium may shade an edge a little differently.
    return shown.size == real.size and ImageChops.difference(shown, real).getextrema()[1] < 100


def test_every_file_is_shown_as_it_is_downloaded_with_its_true_sheets(page, tmp_path):
    begin(page)
    field(page, "setups.count").fill("20")
    field(page, "deck.backs").select_option("no")
    tick(page, "materials", "Cards", "Puzzles", "Teacher's guide")
    tick(page, "exports.formats", "SVG")
    out = kit(page, tmp_path)
    files = json.loads((out / "manifest.json").read_text("utf-8"))["files"]
    pdfs = [file for file in files if file["path"].endswith(".pdf")]
    assert {"deck.pdf", "setups-key.pdf", "guide.pdf"} < {file["path"] for file in pdfs}
    expect(tabs(page)).to_have_count(len(pdfs) + 1)
    for file in pdfs:
        tab = tabs(page).filter(has=page.locator(f'[value="{file["path"]}"]'))
        expect(tab).to_contain_text(f" {file['sheets']} sheet")
        tab.click()
        expect(page.get_by_alt_text(f"{file['path']}, page 1", exact=True)).to_be_visible()
        assert shows(page, out, file["path"], 1)
    tabs(page).filter(has=page.locator('[value="setups.pdf"]')).click()
    page.get_by_label("Page", exact=True).fill("11")
    page.keyboard.press("Enter")
    assert shows(page, out, "setups.pdf", 12)
    page.locator("#summary").click()
    exports = len(list((out / "exports/svg").iterdir()))
    expect(page.locator("#files tr", has_text="Export, SVG")).to_contain_text(f"{exports} files")


def test_what_is_not_ordered_is_not_shown_and_cannot_fail(page):
    begin(page)
    field(page, "deck.size").fill("jumbo")
    tick(page, "worksheets.operators", "NOT")
    finished(page)
    assert not [each for each in tabs(page).all_inner_texts() if each.startswith(("Box", "Work"))]
    tick(page, "materials", "Worksheets")
    finished(page)
    assert all(each.startswith("Worksheets") for each in tabs(page).all_inner_texts())
    tick(page, "worksheets.topics", "Masks")
    expect(page.locator("#summary")).to_contain_text("Nothing to download")
    expect(
        message_at(page, "worksheets.operators").or_(message_at(page, "worksheets.topics"))
    ).to_be_visible()


def test_black_and_white_is_in_the_files_and_the_die_has_a_preview(page, tmp_path):
    begin(page, game=BSS)
    page.get_by_label("What are they ready for?").select_option("die")
    page.get_by_label("Ink or toner").select_option(label="Black and white")
    page.get_by_label("Paper", exact=True).select_option("letter")
    out = kit(page, tmp_path)
    assert printkit.verify(out).ok
    for file in out.glob("*.pdf"):
        sheet = pixels(file.read_bytes(), grey=False)
        assert (sheet.max(axis=2) == sheet.min(axis=2)).all()
        assert sorted(reader(file.read_bytes()).pages[0].mediabox[2:]) == [612, 792]
    tabs(page).filter(has_text="Die").click()
    assert shows(page, out, "die.pdf", 1)


def test_a_late_reply_never_shows_or_downloads_an_earlier_kit(page, tmp_path):
    begin(page)
    tick(page, "materials", "Puzzles")
    finished(page)
    for count, path in enumerate(("^builds$", r"^builds/\w+$", "/pages/"), 2):
        with late(page, path) as held:
            field(page, "setups.count").fill("1")
            held()
            field(page, "setups.count").fill(str(count))
            expect(tabs(page).first).to_contain_text(f"{count} sheets")
            if path != "/pages/":
                finished(page)
        out = kit(page, tmp_path / str(count))
        assert len(reader((out / "setups.pdf").read_bytes()).pages) == count
        expect(tabs(page).first).to_contain_text(f"{count} sheets")
        assert shows(page, out, "setups.pdf", 2)


def test_a_long_build_gives_way_to_the_next(page):
    begin(page)
    tick(page, "materials", "Puzzles")
    finished(page)
    with late(page, "^builds$") as held:
        field(page, "setups.count").fill("10000")
        held()
    field(page, "setups.count").fill("2")
    finished(page)
    expect(tabs(page).first).to_contain_text("2 sheets")
