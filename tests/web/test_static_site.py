"""What only the static site has to prove: it is printkit itself, private, and works offline."""

import json
import zipfile
from urllib.parse import unquote

import numpy as np
import openpyxl
import pytest
from browsing import (
    BSS,
    CP,
    SUB_PATH,
    add,
    begin,
    choose,
    download,
    field,
    finished,
    kit,
    late,
    message_at,
    open_saved,
    press,
    tick,
    visit,
)
from PIL import Image
from playwright.sync_api import expect
from support import pixels, run, saved, texts, xobjects

import printkit
from printkit.resources import TEMPLATES
from printkit.web.jobs import JOBS


@pytest.fixture
def address(host):
    return host.address


def told(out):
    """All that a manifest says, but for what depends on how a file was compressed or rendered."""
    manifest = json.loads((out / "manifest.json").read_text("utf-8"))
    files = [(file["path"], file["pages"], file["sheets"]) for file in manifest["files"]]
    return manifest | {"files": files, "digest": None}


@pytest.mark.parametrize("game", [CP, BSS])
def test_a_class_pack_verifies_and_is_the_command_lines(page, host, game, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Name", "Level"],
        ["Zoë Adams", 1],
        ["נועה כהן", 2],
        ["ليلى حسن", 3],
        ["Cy Cole", 2],
    ):
        book.active.append(row)
    book.save(tmp_path / "7b.xlsx")
    begin(page, "A lesson for my class", game)
    choose(page.get_by_label("Or choose a file"), tmp_path / "7b.xlsx")
    field(page, "seed").fill("Tuesday")
    out = kit(page, tmp_path / "kit")
    assert run("verify", out).exit_code == 0
    assert run("build", out.parent / "printkit.yaml", "-o", tmp_path / "here").exit_code == 0
    assert told(out) == told(tmp_path / "here")
    assert told(out)["setups"] and told(out)["worksheets"]
    for file in out.glob("*.pdf"):
        assert texts(file.read_bytes()) == texts((tmp_path / "here" / file.name).read_bytes())

    # The host was asked for its own files, and told nothing.
    own = [f"/{SUB_PATH}/{path}" for path in ("", *host.listing)]
    assert {(method, unquote(path) in own) for method, path, _ in host.requests} == {("GET", True)}


def test_fonts_are_fetched_only_for_names_that_need_them_and_then_kept(page, host, tmp_path):
    def fetched():
        paths = (path for _, path, _ in host.requests if "/name-fonts/Noto" in path)
        return {path.rpartition("/")[2].partition("_")[0] for path in paths}

    def printed(names, folder):
        choose(
            page.get_by_label("Or choose a file"),
            saved(tmp_path, "\n".join(names), f"{folder}.txt"),
        )
        text = " ".join(texts((kit(page, tmp_path / folder) / "worksheets.pdf").read_bytes()))
        return [name for name in names if name in text]

    expect(page.locator("#readiness")).to_contain_text("without a connection")
    page.reload()  # from now on the service worker answers
    begin(page, "A lesson for my class")
    assert printed(["Ada", "王芳"], "bundled") == ["Ada", "王芳"] and fetched() == set()
    names = ["प्रिया", "김민준", "高橋さくら", "น้ำฝน", "ሰላም"]
    assert printed(names, "fetched") == names
    assert fetched() == {
        f"NotoSans{each}" for each in ("Devanagari", "KR", "JP", "Thai", "Ethiopic")
    }

    host.shutdown()
    host.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    begin(page, "A lesson for my class")
    assert printed(["शर्मा", "கௌதம்"], "offline") == ["शर्मा"]
    expect(page.get_by_text("If you are offline, connect").first).to_be_attached()


def test_pictures_and_a_font_come_out_as_on_the_command_line(page, tmp_path):
    photo, turned = Image.new("RGB", (900, 600), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 450, 600))
    turned[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=turned)
    Image.new("RGBA", (600, 600), (0, 128, 0, 128)).save(tmp_path / "veil.png")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
    fade = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></linearGradient><rect width="9" height="9" fill="url(#g)"/><text y="5" font-size="4">Hi</text>'
    pictures = {"and": tmp_path / "photo.jpg", "or": tmp_path / "veil.png"}
    pictures["xor"] = saved(tmp_path, svg.format('<path d="M0 0H9V9z" fill="navy"/>'), "flat.svg")
    pictures["not"] = saved(tmp_path, svg.format(fade), "fade.svg")
    begin(page)
    tick(page, "materials", "Cards")
    field(page, "deck.only").fill("and, or, xor, not")
    choose(field(page, "art.logo"), saved(tmp_path, b"\x89PNG but not really", "crest.png"))
    expect(message_at(page, "art.logo")).to_contain_text("crest.png")
    page.get_by_role("button", name="Remove School logo").click()
    for card, file in pictures.items():
        choose(add(page, "art.images", card), file)
    choose(field(page, "art.fonts.text"), TEMPLATES / "fonts" / "Lexend-SemiBold.ttf")
    there = (kit(page, tmp_path / "kit") / "reprint.pdf").read_bytes()
    here = printkit.check(tmp_path / "kit/printkit.yaml").contents["reprint.pdf"]
    assert len(xobjects(there, "/Image")) == len(xobjects(here, "/Image")) == 5  # two are masks
    difference = np.abs(pixels(there, grey=False).astype(int) - pixels(here, grey=False))
    assert (difference > 40).mean() < 0.001


def test_packs_are_there_before_python_is_and_open_on_the_page(
    browser, host, site_folder, tmp_path
):
    with visit(browser, host.address) as page:
        page.context.add_init_script("holdNext('^python$')")
        page.reload()
        for name, game in zip((CP, BSS), JOBS, strict=True):
            page.get_by_role("radio", name=name).check()
            expect(page.locator(".packs a")).to_have_count(2 * len(JOBS[game]))
        link = page.get_by_role("link", name="A team game, ready-made for US Letter paper")
        with zipfile.ZipFile(pack := download(page, link, tmp_path)) as archive:
            archive.extractall(tmp_path / "pack")
        expect(page.locator("body")).to_have_attribute("data-python", "loading")
        assert printkit.verify(tmp_path / "pack/out").ok
        expect(page.locator("html")).to_have_attribute("data-held", "1")
        page.evaluate("releaseAll()")
        open_saved(page, pack)
        assert told(kit(page, tmp_path / "again")) == told(tmp_path / "pack/out")


def test_after_one_visit_it_works_with_the_host_gone(page, host, tmp_path):
    expect(page.locator("#readiness")).to_contain_text("without a connection")
    host.shutdown()
    host.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    begin(page, game=BSS)
    page.locator("#page-language").select_option("fr")
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>'
    choose(field(page, "art.logo"), saved(tmp_path, square, "crest.svg"))
    assert printkit.verify(kit(page, tmp_path / "kit")).ok
    page.locator('nav [href="#start"]').click()
    page.locator(".packs a").first.click()
    expect(page.locator("#jobs")).to_be_visible()


@pytest.mark.parametrize("lost", ["pyodide.bin", "standard-library.zip", "printkit.zip"])
def test_a_python_that_cannot_start_is_said_and_leaves_the_packs(browser, host, lost):
    host.refused = lost
    with visit(browser, host.address) as page:
        expect(page.locator("#trouble")).to_contain_text("could not start")
        expect(page.locator(".packs a").first).to_be_visible()


def test_a_failure_that_comes_before_the_words_is_said_in_them(browser, host):
    host.refused = "printkit.zip"
    with visit(browser, host.address) as page:
        page.context.add_init_script("holdNext('^words/')")
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-held", "1")
        expect(page.locator("body")).to_have_attribute("data-python", "failed")
        assert page.locator("#trouble").inner_text() == ""
        page.evaluate("releaseAll()")
        expect(page.locator("#trouble")).to_contain_text("could not start")
        page.locator("#page-language").select_option("fr")
        expect(page.locator("#trouble")).to_contain_text("démarrer")


def test_an_outdated_build_whose_files_are_slow_does_not_stop_the_latest(page, tmp_path):
    begin(page)
    tick(page, "materials", "Puzzles")
    finished(page)
    Image.new("RGB", (600, 600), "teal").save(crest := tmp_path / "crest.png")
    with late(page, "^files/") as held:
        choose(field(page, "art.logo"), crest)
        held()
        press(page, "Remove School logo")
        field(page, "setups.count").fill("100")
        expect(page.locator("#summary")).to_contain_text("Making")
    finished(page)
    expect(page.locator("#shelf label").first).to_contain_text("100 sheets")
