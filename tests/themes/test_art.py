"""What a config sets under `art` is printed, or the build says that it is not."""

from pathlib import Path

import pytest
from PIL import Image
from support import made, planned, refusal, saved, warnings_of

from printkit.drawing import elements
from printkit.drawing.elements import Text, leaves
from printkit.pipeline.drawing import draw
from printkit.plan.cards import SizedFace
from printkit.reading.lengths import CARD_SIZES
from printkit.themes.theme import built_in_themes

THEMES = built_in_themes("central-processing")
INFANTS = "game=big-small-same"
RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "configs"
OLD_THEME = RELEASED / "copied-out-infants" / "theme.yaml"
every_theme = pytest.mark.parametrize("theme", THEMES)


@pytest.fixture
def picture(tmp_path):
    def save(name, fit=""):
        Image.new("RGB", (600, 600), "wheat").save(path := tmp_path / name)
        return f"{{file: '{path}', fit: {fit}}}" if fit else str(path)

    return save


def shown(*drawings):
    """The words of some drawings, and the names of their pictures."""
    things = [each for drawing in drawings for each in leaves(drawing.elements)]
    words = " ".join(" ".join(each.text for each in things if isinstance(each, Text)).split())
    return words, {each.picture.name for each in things if isinstance(each, elements.Image)}


def face(name, *settings):
    tools = planned("materials=proof", *settings)[1]
    return shown(tools.face(SizedFace(name, CARD_SIZES["poker"])))


@every_theme
@pytest.mark.parametrize("fit", ["bleed", "contain"])
@pytest.mark.parametrize(
    ("game", "back"), [("central-processing", "back"), ("big-small-same", "number_back")]
)
def test_a_backs_picture_keeps_the_logo_and_the_label(picture, theme, fit, game, back):
    art = f"art.images.back={picture('back.png', fit)}", f"art.logo={picture('logo.png')}"
    found = face(back, f"game={game}", f"theme={theme}", "art.labels.back=Room 12", *art)
    assert found == ("Room 12", {"back.png", "logo.png"})


@every_theme
def test_a_picture_that_fills_the_back_is_otherwise_left_clear(picture, theme):
    art = f"art.images.back={picture('back.png', 'bleed')}"
    assert face("back", f"theme={theme}", art) == ("", {"back.png"})


@every_theme
@pytest.mark.parametrize(
    ("game", "card"),
    [("central-processing", "and"), ("central-processing", "red4"), ("big-small-same", "less")],
)
def test_a_picture_that_fills_a_face_keeps_all_of_its_words(picture, theme, game, card):
    settings = f"game={game}", f"theme={theme}"
    art = f"art.images.{card}={picture('art.png', 'bleed')}"
    assert face(card, *settings, art) == (face(card, *settings)[0], {"art.png"})


def test_a_rule_over_a_dark_picture_can_be_read(tmp_path):
    Image.new("RGB", (600, 600), "black").save(path := tmp_path / "night.png")
    art = f"art.images.and={{file: '{path}', fit: bleed}}"
    assert made("materials=deck", "deck.only=and", art).warnings == ()


def test_a_theme_with_no_place_for_a_setting_says_so(tmp_path, picture):
    theme = saved(tmp_path, "layouts: {back: [{type: rect, fill: silver}]}")
    art = "art.labels.back=Hi", f"art.logo={picture('logo.png')}"
    build = made("materials=proof", f"theme={theme}", *art, f"art.images.back={picture('a.png')}")
    keys = ["art.images.back", "art.logo", "art.labels.back"]
    assert [warning.key for warning in build.warnings] == keys
    build = made("materials=proof", f"theme={theme}", "art.colors.back=red")
    assert "art.colors.back: colours nothing" in warnings_of(build)


def test_a_released_theme_says_that_it_drops_a_logo(picture):
    art = f"art.images.back={picture('back.png', 'bleed')}", f"art.logo={picture('logo.png')}"
    build = made(INFANTS, "materials=proof", f"theme={OLD_THEME}", *art)
    assert "art.logo: is not printed on the cards' backs" in warnings_of(build)


def test_a_label_that_is_left_off_for_its_length_is_reported():
    build = made(INFANTS, "materials=proof", f"art.labels.number7={'seven ' * 12}")
    assert "art.labels.number7: does not fit, so it is left off" in warnings_of(build)


@every_theme
def test_the_colour_of_a_lit_bit_applies(theme):
    settings = "materials=[]", "exports.formats=svg", f"theme={theme}", "art.colors.lit=#fedcba"
    assert b"#fedcba" in made(*settings).contents["exports/svg/one.svg"]


@pytest.mark.parametrize("theme", [*THEMES, OLD_THEME], ids=[*THEMES, "released"])
def test_a_comparison_has_one_picture_everywhere(picture, theme):
    fits = {"greater": "", "less": "cover", "equal": "bleed"}
    art = [f"art.images.{card}={picture(f'{card}.png', fit)}" for card, fit in fits.items()]
    materials = "materials=deck,reference,setups,mat,worksheets", "setups.count=2"
    plan, tools = planned(INFANTS, "play.level=die", f"theme={theme}", *materials, *art)
    for path in ("die.pdf", "reference.pdf", "setups.pdf", "mat.pdf", "worksheets.pdf"):
        (file,) = (file for file in plan.files if file.path == path)
        assert shown(*draw(file, tools).pages)[1] == {f"{card}.png" for card in fits}, path


@pytest.mark.parametrize(
    ("key", "size", "fault"),
    [
        ("deck.size", "250x20mm", "too long and narrow"),
        ("deck.size", "15x15mm", "too small"),
        ("deck.bit_size", "15x15mm", "too small"),
    ],
)
def test_a_size_that_the_theme_cannot_fill_is_one_error_whose_advice_works(key, size, fault):
    theme = "theme=large-print" if key == "deck.bit_size" else "theme=classic"
    (line,) = refusal(theme, "text.card.one=I", f"{key}={size}").splitlines()
    assert f"{key}: {size} is {fault}" in line
    advised = f"{key}={line.split()[-1].rstrip('.')}"
    assert made("materials=deck", theme, "text.card.one=I", advised).files
