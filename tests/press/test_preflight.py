import pytest
from PIL import Image
from support import made, planned, refusal, saved, warnings_of

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import label
from printkit.press.documents import Document
from printkit.press.preflight import Preflight
from printkit.press.rendered_faces import RenderedFaces
from printkit.writers.raster import rasterise

ONE_CARD = "materials=deck", "deck.only=and"


@pytest.mark.parametrize(
    ("layer", "finding"),
    [
        ("box: [0, 0, 30u, 10u], align: left", "card 'and': 'Hi' is within 3.2mm of the cut"),
        ("size: 4pt, min_size: 4pt", "card 'and': 'Hi' is set at 4.0pt"),
        ("color: '#ddd'", "art.colors.and: card 'and': 'Hi' has a contrast of 1.4"),
    ],
)
def test_findings_in_a_layout(tmp_path, layer, finding):
    theme = saved(tmp_path, f"layouts:\n  and:\n    - {{type: text, text: Hi, {layer}}}\n")
    assert finding in warnings_of(made(*ONE_CARD, f"theme={theme}"))


def test_text_wraps_then_shrinks_then_fails_naming_the_card():
    assert made(*ONE_CARD, "art.labels.and=Only where both of them are on").warnings == ()
    message = refusal(*ONE_CARD, f"art.labels.and={'much too long ' * 30}")
    assert "art.labels.and: card 'and'" in message


def test_a_missing_glyph_stops_the_build():
    assert "no font has '漢' (U+6F22)" in refusal(*ONE_CARD, "art.labels.and=漢")


def test_ink_in_the_margin():
    build = made("materials=deck", "paper=letter", "printer.back_offset=[10mm, 0mm]")
    assert "printer.back_offset: deck.pdf page" in warnings_of(build)


def test_a_blurred_picture(tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "small.png")
    build = made(*ONE_CARD, f"art.images.and={tmp_path / 'small.png'}")
    assert "card 'and': 'small.png' would print at" in warnings_of(build)


def test_faces_that_differ_only_in_colour(tmp_path):
    theme = saved(
        tmp_path,
        "colors: {and: '#c00', or: '#060'}\nlayouts:\n  operator: [{type: rect, fill: $color}]",
    )
    build = made("materials=deck", "deck.only=and, or", f"theme={theme}")
    assert "cards 'and' and 'or' look alike in black and white" in warnings_of(build)


def test_a_box_before_its_deck_is_the_same_kit():
    first, second = (made(f"materials={order}") for order in ("box,deck", "deck,box"))
    assert (set(first.files), set(first.warnings)) == (set(second.files), set(second.warnings))


def test_a_card_on_a_box_is_judged_as_a_card(tmp_path):
    theme = saved(tmp_path, "layouts: {back: [{type: text, text: Hi, color: '#ddd'}]}")
    (warning,) = made("materials=box,deck", f"theme={theme}").warnings
    assert warning.key == "art.colors.back"


@pytest.mark.parametrize("depth", [1, 2])
def test_text_is_judged_at_each_size_that_a_shared_drawing_is_placed_at(depth):
    shared = label("Hi", planned("materials=box")[1].paper.body.sized(10)).shared("word")
    if depth == 2:
        shared = Drawing.of(shared.size, [shared.at(0, 0)]).shared("around it")
    halved = shared.scaled_into(Box(50, 80, shared.width / 2, shared.height))
    page, preflight = (
        Drawing.of((200, 200), [shared.at(50, 50), halved]),
        Preflight(RenderedFaces(rasterise).look, 0, 6),
    )
    list(preflight.pages(Document("a.pdf", "", [page], min_text_size=7)))
    (finding,) = preflight.findings
    assert "'Hi' is set at 5.0pt" in finding.problem.message


def test_a_shared_drawing_is_judged_by_each_documents_least_size():
    shared = label("Hi", planned("materials=box")[1].paper.body.sized(10)).shared("word")
    page, preflight = (
        Drawing.of((200, 200), [shared.at(50, 50)]),
        Preflight(RenderedFaces(rasterise).look, 0, 6),
    )
    for least in (7, 18):
        list(preflight.pages(Document("a.pdf", "", [page], min_text_size=least)))
    assert [finding.check for finding in preflight.findings] == ["text-size"]


def test_a_blurred_logo_is_named_and_judged_by_its_largest_use(tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "small.png")
    (warning,) = made("materials=reference,proof", f"art.logo={tmp_path / 'small.png'}").warnings
    assert (warning.key, warning.message[:11]) == ("art.logo", "card 'back'")


def test_a_colour_that_cannot_be_read_on_a_sheet_is_named():
    (warning,) = made("materials=box", "art.colors.accent=yellow").warnings
    assert warning.key == "art.colors.accent"


def test_a_long_label_on_the_die_wraps_in_its_key_and_is_named_if_it_overflows():
    die = "game=big-small-same", "play.level=die", "materials=deck"
    assert made(*die, "art.labels.greater=is more than that").warnings == ()
    assert "art.labels.greater: die.pdf" in refusal(*die, f"art.labels.greater={'more ' * 7}")
