import csv
import io
import re

import pytest
from support import exported, image, reader, xobjects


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
