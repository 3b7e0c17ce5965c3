"""What players must be able to see on the cards, judged from grey pixels."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image, ImageDraw, ImageFilter
from support import in_pillow, made, planned, saved

from printkit.drawing.art import lamps, robots
from printkit.drawing.elements import Text, leaves
from printkit.plan.cards import SizedFace
from printkit.press.inspection import marks_of
from printkit.reading.lengths import CARD_SIZES, MM, Size
from printkit.themes.faces import Face
from printkit.themes.theme import built_in_themes
from printkit.writers.raster import rasterise

CP, BSS = "central-processing", "big-small-same"
OPERATORS = "and", "or", "xor", "not"
FIRST_LAYOUTS = yaml.safe_load(Path(__file__).with_name("first-layouts.yaml").read_text("utf-8"))
RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "configs"
POKER = CARD_SIZES["poker"]
every_theme = pytest.mark.parametrize("theme", built_in_themes(CP))
both_games = pytest.mark.parametrize("game", [CP, BSS])


def tools_of(*settings):
    return planned("materials=proof", *settings)[1]


def greys(*drawings, dpi=100):
    return [np.asarray(in_pillow(image).convert("L"), int) for image in rasterise(drawings, dpi)]


def hand_cards(tools):
    faces = tools.game.cards.faces.values()
    return [face.name for face in faces if face.keys[-1] not in ("bit", "back", "marker", "member")]


def picture_of(card, tools, size):
    face = Face((f"sheet_picture {card}", "sheet_picture"), {"card": card}, (card, "operator"))
    return tools.paper.part(face, size)


@every_theme
@both_games
def test_the_corner_of_a_hand_card_tells_it_from_every_other(game, theme):
    tools = tools_of(f"game={game}", f"theme={theme}")
    cards = hand_cards(tools)
    faces = greys(*(tools.face(SizedFace(card, POKER)) for card in cards))
    # What shows of each card in a fan: 20 mm of the corner, less the margin and its patterns.
    corners = [np.s_[16:80, 16:68]]
    if (game, theme) != (CP, "large-print"):
        corners.append(np.s_[16:80, -68:-16])
    for corner in corners:
        for (first, a), (second, b) in combinations(zip(cards, faces, strict=True), 2):
            assert (abs(a[corner] - b[corner]) > 96).sum() > 25, (first, second)


@every_theme
@both_games
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_kits_mark_covers_no_text(game, theme, size):
    tools, size = tools_of(f"game={game}", f"theme={theme}", "language=de"), CARD_SIZES[size]
    mark = tools.painter.draw(Face(("kit_mark",), {"number": 12, "symbol": "▲", "kit": ""}), size)
    badge = next(marks_of(mark.elements)).box
    for card in hand_cards(tools):
        marks = marks_of(tools.face(SizedFace(card, size)).elements)
        covered = [
            m.element.text for m in marks if type(m.element) is Text and m.box.overlap(badge)
        ]
        assert covered == [], card


def test_operators_differ_in_outline_alone(monkeypatch):
    monkeypatch.setattr(robots, "_both_lit", lambda *_: None)  # an inset is no part of a robot
    tools, outlines = tools_of("theme=mono"), []
    for grey in greys(*(picture_of(card, tools, Size(120, 90)) for card in OPERATORS)):
        image = Image.fromarray(np.uint8(np.pad(grey < 200, 4) * 255))
        image = image.filter(ImageFilter.MaxFilter(3))
        ImageDraw.floodfill(image, (0, 0), 128)
        outlines.append(np.asarray(image) != 128)
    for a, b in combinations(outlines, 2):
        assert (a & b).sum() / (a | b).sum() < 0.6


@every_theme
def test_a_one_has_a_flag_and_a_foot(theme):
    tools = tools_of(f"theme={theme}")
    (grey,) = greys(tools.paper.part(Face(("bar",)), Size(68, 100)), dpi=72)
    flag, stem, foot = ((grey[row] < 128).sum() for row in (20, 60, 95))
    assert flag > 1.5 * stem
    assert foot > 2.5 * stem


@every_theme
@pytest.mark.parametrize("size", ["poker", "tile"])
def test_a_lit_bit_differs_from_an_unlit_one_from_afar(theme, size):
    tools = tools_of(f"theme={theme}")
    faces = (tools.face(SizedFace(name, CARD_SIZES[size])) for name in ("one", "zero"))
    one, zero = (255 - grey.mean() for grey in greys(*faces, dpi=200))
    assert one > 1.5 * zero


def test_a_drawn_sign_shows_over_a_dark_picture(tmp_path):
    Image.new("RGB", (600, 600), "black").save(path := tmp_path / "night.png")
    tools = tools_of(f"game={BSS}", f"art.images.less={{file: '{path}', fit: bleed}}")
    (grey,) = greys(tools.face(SizedFace("less", POKER)))
    assert np.median(grey[100:180, 60:190]) == 255


def test_a_long_label_takes_the_place_of_the_second_index():
    def indices(*settings):
        face = tools_of(*settings).face(SizedFace("and", CARD_SIZES["mini"]))
        return [each.text for each in leaves(face.elements) if type(each) is Text].count("∧")

    assert (indices(), indices("art.labels.and=Undverknüpfungen")) == (2, 1)


@pytest.mark.parametrize(
    "theme", ["classic", "large-print", RELEASED / "copied-out" / "theme.yaml"]
)
def test_a_long_card_has_room_for_its_row_of_bits(theme):
    assert made("materials=proof", f"theme={theme}", "deck.size=250x90mm").warnings == ()


@every_theme
@both_games
def test_the_first_releases_layouts_are_all_there(game, theme):
    layouts = tools_of(f"game={game}", f"theme={theme}").theme.layouts
    names = [*FIRST_LAYOUTS[game]["classic"], *FIRST_LAYOUTS[game][theme]]
    assert [name for name in names if name not in layouts] == []


@both_games
def test_replacing_any_of_classics_first_layouts_shows(tmp_path, game):
    names = [name for name in FIRST_LAYOUTS[game]["classic"] if not name.startswith("sheet_")]
    # These need a picture or a die.
    unseen = {"back_pictures", "over_backdrop", "die", "die_frame"}
    for name in set(names) - unseen:
        theme = saved(tmp_path, f"layouts: {{{name}: [{{type: rect, fill: '#010203'}}]}}")
        tools = tools_of(f"game={game}", f"theme={theme}")
        faces = (tools.face(SizedFace(face, POKER)) for face in tools.game.cards.faces)
        fills = (getattr(each, "fill", 0) for face in faces for each in leaves(face.elements))
        assert (1, 2, 3) in fills, name


@pytest.mark.parametrize(
    ("game", "back", "part"),
    [
        (CP, "back", "dark_header"),
        (CP, "back", "bit_details"),
        (BSS, "set_back", "operation_frame"),
    ],
)
def test_a_part_can_be_used_on_a_face_of_another_kind(tmp_path, game, back, part):
    theme = saved(tmp_path, f"layouts: {{{back}: [{{type: use, layout: {part}}}]}}")
    tools = tools_of(f"game={game}", f"theme={theme}", "art.labels.back=Hi")
    face = tools.face(SizedFace(back, POKER))
    assert "Hi" in [each.text for each in leaves(face.elements) if type(each) is Text]


def test_a_theme_that_extends_nothing_still_has_the_sheets_pictures(tmp_path):
    theme = saved(
        tmp_path, "extends: none\ncolors: {ink: black, accent: teal}\nfonts: {text: lexend}"
    )
    tools, size = tools_of(f"theme={theme}"), Size(30 * MM, 30 * MM)
    parts = picture_of("xor", tools, size), tools.paper.part(Face(("sheet_emblem",)), size)
    assert all((grey < 128).any() for grey in greys(*parts))


@pytest.mark.parametrize(
    ("width", "shown"),
    [(30, {"or": "101", "xor": "110"}), (70, {"or": "101111", "xor": "101110"})],
)
def test_the_pictures_of_or_and_xor_show_where_they_differ(monkeypatch, width, shown):
    """Each three digits are two inputs and their output."""
    tools, digits = tools_of(), []
    for module in (lamps, robots):
        monkeypatch.setattr(module, "numeral", lambda _, lit, __: digits.append(str(int(lit))))
    for card, expected in shown.items():
        digits.clear()
        picture_of(card, tools, Size(width, width))
        assert "".join(digits) == expected


@pytest.mark.parametrize("theme", ["classic", "circuit", "mono"])
def test_a_red_index_has_room_around_its_numeral(theme):
    tools = tools_of(f"theme={theme}")
    (grey,) = greys(tools.face(SizedFace("red8", POKER)), dpi=288)
    marks = marks_of(tools.face(SizedFace("red8", POKER)).elements)
    eights = [m for m in marks if type(m.element) is Text and m.element.text == "8"]
    index = min(eights, key=lambda m: (round(m.box.y), m.box.x))
    run, (x, y) = index.element, index.box.center
    height = run.size * index.transform.scale * 0.7
    half_width, half_height = round(height * 0.5 * 4), round((height / 2 + 1.5) * 4)
    x, y = round(x * 4), round(y * 4)
    for row in (y - half_height, y + half_height):
        assert np.ptp(grey[row, x - half_width : x + half_width]) < 30
