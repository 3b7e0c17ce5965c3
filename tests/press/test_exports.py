import csv
import io
import re

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter
from support import made, reader, xobjects


def exported(name, *settings):
    build = made("materials=[]", f"exports.formats={name}", *settings)
    prefix = f"exports/{name}/"
    return {p.removeprefix(prefix): data for p, data in build.contents.items() if prefix in p}


def image(data):
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize("theme", ["classic", "circuit"])
def test_svg_and_pdf_agree_without_our_fonts(theme):
    svgs, pngs = (
        exported("svg", f"theme={theme}"),
        exported("png", f"theme={theme}", "exports.dpi=200"),
    )
    assert len(svgs) == len(pngs) == 23
    for name in ("xor", "red4", "one", "back"):
        markup, expected = svgs[f"{name}.svg"].decode(), image(pngs[f"{name}.png"])
        assert 'width="63.5mm"' in markup
        assert expected.size == (500, 700)
        assert expected.info["dpi"] == pytest.approx((200, 200), abs=0.1)
        drawn = resvg_py.svg_to_bytes(svg_string=markup, width=500, dpi=96, skip_system_fonts=True)
        a, b = (
            np.asarray(
                each.convert("RGB").resize((500, 700)).filter(ImageFilter.BoxBlur(2))
            ).astype(int)
            for each in (image(drawn), expected)
        )
        assert abs(a - b).max() < 64, name


@pytest.mark.parametrize(
    ("service", "size"), [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_print_services(service, size):
    files = exported(service, "theme=mono")
    rows = list(csv.DictReader(io.StringIO(files["quantities.csv"].decode())))
    assert sum(int(row["quantity"]) for row in rows) == 56
    assert {image(files[row[side]]).size for row in rows for side in ("front", "back")} == {size}
    assert len({files[row["back"]] for row in rows}) == 2


def test_tabletop_simulator():
    files = exported("tabletop-simulator", "theme=mono", "deck.counts.and=20", "deck.counts.red=5")
    decks = [
        dict(re.findall(r"(.+): (.+)", part))
        for part in files["import.txt"].decode().split("\n\n")[1:]
    ]
    assert [(deck["Number"], deck["Unique Backs"]) for deck in decks] == [
        ("24", "on"),
        ("69", "off"),
        ("11", "off"),
    ]
    for deck in decks:
        faces, width, height = image(files[deck["Face"]]), int(deck["Width"]), int(deck["Height"])
        assert (faces.mode, faces.width % width, faces.height % height) == ("RGB", 0, 0)
        assert max(faces.size) <= 4096
        assert int(deck["Number"]) < width * height
        assert (width <= 10, height <= 7) == (True, True)
    assert image(files[decks[0]["Back"]]).size == image(files[decks[0]["Face"]]).size


def test_print_shop():
    pdf = exported("print-shop", "theme=mono")["cards.pdf"]
    pages = reader(pdf).pages
    assert len(pages) == 112
    assert (list(pages[0].trimbox), list(pages[0].bleedbox)) == ([9, 9, 189, 261], [0, 0, 198, 270])
    drawn = b"".join(form.get_data() for form in xobjects(pdf, "/Form"))
    assert b"0.0000 g" in drawn
    assert not re.search(rb" (rg|RG)\b", drawn)
