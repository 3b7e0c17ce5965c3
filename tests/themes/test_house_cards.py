"""House cards and short words, in the built-in themes and in users' own."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import exported, in_pillow, made, planned, refusal, saved, texts

from printkit.drawing.art import lamps, negated_robots, shifting_robots
from printkit.drawing.elements import Text, leaves
from printkit.editions.central_processing.paper.card_pictures import named_card, operator_picture
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import EVERY_OPERATOR, HOUSE_OPERATORS
from printkit.plan.cards import SizedFace
from printkit.press.inspection import marks_of
from printkit.reading.lengths import CARD_SIZES, Size
from printkit.themes.faces import Face
from printkit.themes.theme import built_in_themes
from printkit.writers.raster import rasterise

OPERATORS = "deck.counts={nand: 2, nor: 2, xnor: 1, shl: 1, shr: 1, rol: 1, ror: 1}"
HOUSE = OPERATORS, "deck.immediates=[11110000, 11100000]"
RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "configs"
STANDING_ALONE = """
extends: none
colors: {ink: black, muted: black, line: black, accent: teal, heading: black, tint: white, answer: red}
fonts: {text: lexend}
layouts:
  bit: []
  back: []
  immediate: [{type: dots, count: $bit, inset: safe}]
"""
every_theme = pytest.mark.parametrize("theme", built_in_themes("central-processing"))


def tools_of(*settings):
    return planned("materials=proof", *settings)[1]


def face(tools, card, size="poker"):
    return tools.face(SizedFace(card, CARD_SIZES[size]))


def words(drawing):
    return [each.text for each in leaves(drawing.elements) if type(each) is Text]


def rows(drawing):
    """Each line of lone characters, read from the left."""
    found = {}
    for mark in sorted(marks_of(drawing.elements), key=lambda mark: mark.box.x):
        if type(mark.element) is Text and len(mark.element.text) == 1:
            found.setdefault(round(mark.element.y / 4), []).append(mark.element.text)
    return ["".join(found[y]) for y in sorted(found)]


def greys(drawings, dpi=100):
    return [
        np.asarray(in_pillow(image).convert("L"), int) for image in rasterise(list(drawings), dpi)
    ]


def picture(tools, card, size):
    return operator_picture(tools.paper, Names(tools.theme, tools.words), card, size)


@every_theme
@pytest.mark.parametrize(
    ("language", "size", "row"),
    [
        ("en", "poker", "1011"),
        ("de", "mini", "00111011"),
        ("es", "bridge", "10110"),
        ("fr", "mini", "1011001"),
    ],
)
def test_every_card_fits(theme, language, size, row):
    settings = f"theme={theme}", f"language={language}", f"deck.size={size}"
    short = f"play.bits={len(row)}", f"deck.immediates=[{row}]"
    assert made("materials=proof,box", OPERATORS, *short, *settings).warnings == ()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_a_mini_card_has_room_for_its_rule(language):
    tools = tools_of(*HOUSE, "theme=mono", f"language={language}")
    for card in HOUSE_OPERATORS:
        printed = "".join(words(face(tools, card, "mini")))
        assert "".join(tools.words(f"card.rule.{card}").split()) in "".join(printed.split())


@every_theme
def test_the_corner_of_each_card_tells_it_from_the_others_in_grey(theme):
    tools = tools_of(*HOUSE, f"theme={theme}")
    cards = *EVERY_OPERATOR, "11110000", "11100000", "black4", "red4"
    corners = [grey[16:80, 16:80] for grey in greys(face(tools, card) for card in cards)]
    for (first, a), (second, b) in combinations(zip(cards, corners, strict=True), 2):
        assert (abs(a - b) > 96).sum() > 25, (first, second)


def test_small_pictures_differ_in_black_and_white():
    tools = tools_of(*HOUSE, "theme=mono")
    inked = [g < 160 for g in greys(picture(tools, c, Size(28, 21)) for c in EVERY_OPERATOR)]
    for (first, a), (second, b) in combinations(zip(EVERY_OPERATOR, inked, strict=True), 2):
        assert (a & b).sum() / (a | b).sum() < 0.6, (first, second)


@pytest.mark.parametrize(
    ("card", "digits"), [("nand", "110"), ("nor", "001"), ("xnor", "111" + "001")]
)
def test_a_robots_lamps_are_true_of_its_operator(monkeypatch, card, digits):
    """Each three digits are two inputs and their output."""
    tools, shown = tools_of(*HOUSE), []
    for module in (lamps, negated_robots):
        monkeypatch.setattr(module, "numeral", lambda _, lit, __: shown.append(str(int(lit))))
    picture(tools, card, Size(120, 90))
    assert "".join(shown) == digits


@pytest.mark.parametrize("card", ["shr", "ror"])
def test_a_robot_that_goes_right_does_not_mirror_its_digits(monkeypatch, card):
    tools, places = tools_of(*HOUSE), []
    for module in (lamps, shifting_robots):
        monkeypatch.setattr(module, "numeral", lambda pen, *_: places.append(pen.place))
    picture(tools, card, Size(120, 90))
    assert [place.a > 0 for place in places] == [True] * 5


@every_theme
def test_the_tables_and_rows_read_from_the_left_in_any_language(theme):
    hebrew = "text={card.house: בית, term.target: יעד, term.result: תוצאה}"
    short = "play.bits=6", "deck.immediates=[110100]"
    tools = tools_of(OPERATORS, *short, f"theme={theme}", hebrew)
    expected = {
        "nand": ["0011", "0101", "1110"],
        "nor": ["0011", "0101", "1000"],
        "xnor": ["0011", "0101", "1001"],
        "shl": ["abcdef", "bcdef0"],
        "shr": ["abcdef", "0abcde"],
        "rol": ["abcdef", "bcdefa"],
        "ror": ["abcdef", "fabcde"],
    }
    for card, table in expected.items():
        assert rows(face(tools, card))[-len(table) :] == table
    index, *_, positions = rows(face(tools, "110100"))
    assert (index[:6], positions) == ("110100", "654321")


def test_an_own_immediate_lists_only_the_decks_operators():
    tools = tools_of("deck.counts.xor=0", "deck.immediates=[11110000]")
    assert {"OR", "XOR", "AND"} & set(words(face(tools, "11110000"))) == {"OR", "AND"}


def test_a_small_own_immediate_gives_its_bits_once():
    tools = tools_of(*HOUSE)
    card = named_card(tools.paper, Names(tools.theme, tools.words), "11110000", Size(80, 50))
    assert words(card) == ["House", "11110000"]


@every_theme
def test_a_config_restyles_house_cards(tmp_path, theme):
    Image.new("RGB", (900, 900), "navy").save(path := tmp_path / "crest.png")
    art = (
        "art.colors={rol: '#123456', house: '#234567', 11100000: '#345678'}",
        "art.labels={nand: NOPE, house: Ours, 11110000: Mask}",
        f"art.images={{shl: '{path}', 11110000: '{path}', nor: {{file: '{path}', fit: bleed}}}}",
    )
    build = made("materials=[]", "exports.formats=svg", f"theme={theme}", *HOUSE, *art)
    expected = {
        "rol": ["#123456"],
        "nand": ["NOPE"],
        "shl": ["<image"],
        "nor": ["<image"],
        "11110000": ["#234567", "Mask", "<image"],
        "11100000": ["#345678", "Ours"],
    }
    for card, parts in expected.items():
        svg = build.contents[f"exports/svg/{card}.svg"].decode()
        assert [part for part in parts if part not in svg] == [], card
    assert build.warnings == ()


def test_mono_has_no_colour_on_house_cards():
    tools = tools_of(*HOUSE, "theme=mono")
    faces = [face(tools, card) for card in (*HOUSE_OPERATORS, "11110000")]
    assert all(np.ptp(np.asarray(in_pillow(each)), 2).max() == 0 for each in rasterise(faces, 40))


@pytest.mark.parametrize("theme", ["orchard", "copied-out"])
def test_a_released_theme_draws_house_cards(theme):
    assert (
        made("materials=proof", f"theme={RELEASED / theme / 'theme.yaml'}", *HOUSE).warnings == ()
    )


@pytest.mark.parametrize(
    "layouts",
    [
        "{and: [], or: [], xor: [], not: []}",
        "{operator: [{type: use, layout: my_$name}], my_and: [], my_or: [], my_xor: [], my_not: []}",
        "{operator: [{type: image, source: $name.png}]}",
    ],
)
def test_a_theme_that_knows_four_operators_has_stand_ins_for_the_rest(tmp_path, layouts):
    for card in EVERY_OPERATOR[:4]:
        Image.new("RGB", (900, 900)).save(tmp_path / f"{card}.png")
    saved(tmp_path, STANDING_ALONE, "base.yaml")
    settings = f"theme={saved(tmp_path, f'{{extends: base.yaml, layouts: {layouts}}}')}", *HOUSE
    tools = tools_of(*settings)
    assert "1110" in rows(face(tools, "nand"))
    assert "bcdefgha" in rows(face(tools, "rol"))
    assert "11110000" in rows(face(tools, "11110000"))
    assert words(face(tools, "and")) == []
    only = "deck.only=[nand, xnor, shl, 11110000]"
    assert made("materials=deck", only, "deck.size=mini", *settings).warnings == ()


def test_a_sheets_picture_has_a_stand_in_too(tmp_path):
    theme = saved(tmp_path, "layouts: {sheet_picture: [{type: use, layout: my_$card}], my_and: []}")
    tools = tools_of(*HOUSE, f"theme={theme}")
    assert picture(tools, "and", Size(40, 30)).elements == ()
    assert picture(tools, "nor", Size(40, 30)).elements != ()


def test_a_stand_in_hides_no_typo(tmp_path):
    theme = saved(tmp_path, "layouts:\n  nand:\n    - {type: use, layout: panle}")
    message = refusal("materials=proof", f"theme={theme}", *HOUSE)
    assert "kit.yaml:3: there is no layout 'panle'" in message


@pytest.mark.parametrize(
    ("card", "shaded"), [("nand", [1, 1, 0]), ("nor", [1, 0, 0]), ("xnor", [1, 0, 1])]
)
def test_a_venn_diagram_is_shaded_where_the_result_is_one(card, shaded):
    """Outside both rings, within one, and within both."""
    diagram = Face((f"venn_{card}",), styled_as=(card,))
    (grey,) = greys([tools_of().paper.part(diagram, Size(96, 60))], dpi=72)
    assert [grey[30, x] < 230 for x in (6, 26, 48)] == shaded


def test_exports_name_an_own_immediate_by_its_bits():
    files = exported("svg", "play.bits=5", "deck.immediates=[00110]", "deck.counts.ror=1")
    assert {"00110.svg", "ror.svg", "red5.svg"} <= set(files)
    assert "red6.svg" not in files


def test_a_long_list_takes_no_more_labels_than_a_short_one():
    plain, house = (made("materials=box", "class.size=12", *more).contents for more in ((), HOUSE))
    assert len(texts(house["labels.pdf"])) == len(texts(plain["labels.pdf"]))
    for name in ("box.pdf", "labels.pdf"):
        assert all(line in texts(house[name])[0] for line in ("2 × NAND", "2 × House", "67 cards"))
