import csv
import io
import json
import re

import numpy as np
import pytest
from support import exported, image, made, planned, reader, refusal, run, warnings_of, xobjects


@pytest.mark.parametrize(
    ("service", "size"), [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_print_services(service, size):
    files = exported(service, "theme=mono")
    rows = list(csv.DictReader(io.StringIO(files["quantities.csv"].decode())))
    assert sum(int(row["quantity"]) for row in rows) == 56
    assert {image(files[row[side]]).size for row in rows for side in ("front", "back")} == {size}
    assert len({files[row["back"]] for row in rows}) == 2


@pytest.mark.parametrize(
    ("sizes", "game_crafter", "makeplayingcards"),
    [
        ("poker 63.5x88.9mm 63x88mm 3.5x2.5in", (825, 1125), (822, 1122)),
        ("bridge 57x89mm", (750, 1125), (747, 1122)),
        ("mini 1.75x2.5in 63x44mm", (600, 825), (597, 822)),
        ("tarot 70x120mm", (900, 1500), (897, 1497)),
        ("jumbo", (1125, 1725), (1122, 1572)),
        ("3.5x5in", None, (1122, 1572)),
        ("tile 60x90mm 63.5x91mm", None, None),
    ],
)
def test_each_service_has_its_own_sizes(sizes, game_crafter, makeplayingcards):
    for service, pixels in (("game-crafter", game_crafter), ("makeplayingcards", makeplayingcards)):
        for size in sizes.split():
            plan, _ = planned("materials=[]", f"exports.formats={service}", f"deck.size={size}")
            file = plan.files[0]
            sides = [round((side + 2 * file.face.bleed) * file.dpi / 72) for side in file.face.size]
            assert bool(file.notices) == (pixels is None), (service, size)
            assert pixels is None or tuple(sides[:: -1 if file.turn else 1]) == pixels


def test_a_wide_card_is_turned_to_fit_a_services_template():
    build = made(
        "materials=[]",
        "exports.formats=game-crafter,png",
        "deck.size=2.5x1.75in",
        "deck.bleed=1/8in",
    )
    assert "usual size" not in warnings_of(build)
    for side, face, anticlockwise in (("front", "and", -90), ("back", "back", 90)):
        sent = image(build.contents[f"exports/game-crafter/02-and-{side}.png"])
        upright = image(build.contents[f"exports/png/{face}.png"])
        assert sent.size == (600, 825)
        expected = np.asarray(upright.rotate(anticlockwise, expand=True), int)
        assert (abs(np.asarray(sent, int) - expected) > 100).mean() < 0.002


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
    assert {deck["Sideways"] for deck in decks} == {"off"}
    assert all(word in files["import.txt"].decode() for word in ("decks.json", "tabletop_url"))

    bits, hand = json.loads(files["decks.json"])["ObjectStates"]
    assert (len(bits["DeckIDs"]), len(set(hand["DeckIDs"]))) == (24, 80)
    assert (bits["HideWhenFaceDown"], hand["HideWhenFaceDown"]) == (False, True)
    assert bits["CustomDeck"] | hand["CustomDeck"] == {
        str(number): {
            "FaceURL": deck["Face"],
            "BackURL": deck["Back"],
            "NumWidth": int(deck["Width"]),
            "NumHeight": int(deck["Height"]),
            "BackIsHidden": True,
            "UniqueBack": deck["Unique Backs"] == "on",
        }
        for number, deck in enumerate(decks, 1)
    }


@pytest.mark.parametrize("address", ["https://example.org/7b", "file:///C:/My cards/"])
def test_the_saved_object_cuts_each_card_from_its_own_slot(address):
    settings = "theme=mono", "deck.size=mini"
    files = exported("tabletop-simulator", *settings, f"exports.tabletop_url={address}")

    def small(picture):
        return np.asarray(picture.convert("L").resize((44, 63)), int)

    faces = {name[:-4]: small(image(data)) for name, data in exported("png", *settings).items()}
    pictures = {
        f"{address.rstrip('/')}/{name}": image(data)
        for name, data in files.items()
        if ".png" in name
    }
    for deck in json.loads(files["decks.json"])["ObjectStates"]:
        assert deck["Name"] == "DeckCustom"
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        for card in deck["ContainedObjects"]:
            number, slot = divmod(card["CardID"], 100)
            sheet = deck["CustomDeck"][str(number)]
            assert card["CustomDeck"] == {str(number): sheet}
            assert sheet["BackURL"] in pictures
            picture, (row, column) = pictures[sheet["FaceURL"]], divmod(slot, sheet["NumWidth"])
            w, h = picture.width // sheet["NumWidth"], picture.height // sheet["NumHeight"]
            cut = small(picture.crop((column * w, row * h, column * w + w, row * h + h)))
            shown = min(faces, key=lambda name, cut=cut: abs(faces[name] - cut).sum())
            assert shown == {"bit": "one"}.get(card["Nickname"], card["Nickname"])


def test_a_deck_of_one_is_a_card():
    counts = "deck.counts={and: 1, or: 0, xor: 0, not: 0, red: 0, black: 0}"
    files = exported("tabletop-simulator", "deck.size=mini", counts)
    _, card = json.loads(files["decks.json"])["ObjectStates"]
    assert (card["Name"], card["CardID"], list(card["CustomDeck"])) == ("Card", 200, ["2"])
    assert not {"DeckIDs", "ContainedObjects"} & card.keys()


@pytest.mark.parametrize("address", ["cards", "C:\\cards", "https://example.org/share?id=7"])
def test_an_address_that_no_file_name_can_follow(address):
    assert "expected a folder's address" in refusal(f"exports.tabletop_url={address}")


def test_print_shop():
    pdf = exported("print-shop", "theme=mono")["cards.pdf"]
    pages = reader(pdf).pages
    assert len(pages) == 112
    assert (list(pages[0].trimbox), list(pages[0].bleedbox)) == ([9, 9, 189, 261], [0, 0, 198, 270])
    drawn = b"".join(form.get_data() for form in xobjects(pdf, "/Form"))
    assert b"0.0000 g" in drawn
    assert not re.search(rb" (rg|RG)\b", drawn)


def test_a_print_shop_gets_one_size_a_file_with_upright_backs():
    settings = "deck.size=3.5x2.5in", "deck.bit_size=1x2in", "theme=mono"
    found = {
        name: (
            len((pdf := reader(data)).pages),
            {(page.trimbox.width, page.trimbox.height) for page in pdf.pages},
            pdf.viewer_preferences["/Duplex"],
        )
        for name, data in exported("print-shop", *settings).items()
    }
    assert found == {
        "cards.pdf": (64, {(252, 180)}, "/DuplexFlipShortEdge"),
        "cards-25.4x50.8mm.pdf": (48, {(72, 144)}, "/DuplexFlipLongEdge"),
    }
    flags = [f"--set={each}" for each in (*settings, "materials=[]", "exports.formats=print-shop")]
    table = " ".join(run("check", *flags).stdout.split())
    assert re.search(r"cards\.pdf .*short edge.*50\.8mm\.pdf .*long edge", table)
