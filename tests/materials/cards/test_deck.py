import pytest
from support import MM, made, planned, saved, sheets, texts

from printkit.drawing.geometry import Box
from printkit.drawing.shapes import points_of
from printkit.materials.cards.deck import _card, card_sheets
from printkit.press.inspection import marks_of
from printkit.press.marks import cutting_marks


def test_every_card_carries_its_kit_and_hand_cards_only_on_the_face(whole_class):
    pages = texts(whole_class.contents["deck.pdf"])[4:8]
    assert [page.count("2 ☂") - page.count("Kit 2 ☂") for page in pages] == [16, 0, 16, 0]
    assert [page.count("Kit 2") - page.count("Kit 2 ☂") for page in pages] == [12, 12, 12, 12]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("duplex", ["long-edge", "short-edge", "manual"])
def test_a_kit_is_two_sheets_of_its_own_that_say_how_to_cut_them(paper, duplex):
    settings = "materials=deck", "class.size=4", f"paper={paper}", f"printer.duplex={duplex}"
    build = made(*settings, source="classroom")
    deck = build.files[0]
    assert (deck.sheets, build.warnings) == (4, ())
    fronts = texts(build.contents[deck.path])[:: deck.pages // 4]
    assert [(page.count("Kit 1"), page.count("Kit 2")) for page in fronts] == [
        *[(13, 0)] * 2,
        *[(0, 13)] * 2,
    ]
    assert all("Cut off the strip of small cards first" in page for page in fronts)


@pytest.mark.parametrize("bit", ["21x21mm", "20x20mm"])
def test_no_cut_line_runs_into_a_card_of_the_other_size(bit):
    plan, tools = planned("materials=deck", f"deck.bit_size={bit}", source="classroom")
    blocks = card_sheets(plan.files[0].cards, tools)[0].blocks
    cards = [trim for block in blocks for trim in block.grid.fronts(len(block.cards))]
    assert len(blocks) == 2
    for block in blocks:
        (lines,) = marks_of(cutting_marks(block.grid, len(block.cards), tools.press))
        points = [points_of(numbers)[0] for _, numbers in lines.element.outline]
        for cut in (Box.around(points[n : n + 2]).inset(-0.1) for n in range(0, len(points), 2)):
            assert not any(cut.overlap(card.inset(0.2 * MM)) for card in cards)


@pytest.mark.parametrize(
    "setting", ["printer.save_paper=no", "deck.marks=crop", "deck.bit_size=tile"]
)
def test_sizes_share_a_sheet_only_if_that_is_asked_for_and_saves_one(setting):
    build = made("materials=deck", "class.size=2", setting, source="classroom")
    assert (sheets(build)["deck.pdf"], build.warnings) == (3, ())
    assert "56 cards in all" in texts(build.contents["deck.pdf"])[0]


@pytest.mark.parametrize("theme", ["classic", "mono", "circuit", "large-print"])
@pytest.mark.parametrize("kit", [1, 10, 11, 40])
def test_a_bits_mark_is_no_bare_number_has_no_symbol_and_is_clear_of_the_lamp(theme, kit):
    settings = f"theme={theme}", f"deck={{only: bit, kit: {kit}, bit_size: 30x30mm}}"
    plan, tools = planned("materials=deck", *settings)
    (copies,) = plan.files[0].cards.batches[0].cards
    card = _card(copies, 0, tools)
    for face in (card.front, card.back):
        plate, words = marks_of(face.elements[-1].drawing.elements)
        assert words.element.text in (f"Kit {kit}", f"#{kit}")
        assert plate.box.right < face.width * 0.38  # where the base of the lamp starts


@pytest.mark.parametrize("theme", ["classic", "large-print"])
def test_the_highest_kit_number_fits_a_small_bit(theme):
    build = made(
        "materials=deck", f"theme={theme}", "deck={only: bit, kit: 2000, bit_size: 30x30mm}"
    )
    assert "#2000" in texts(build.contents["reprint.pdf"])[0]


def test_a_long_class_name_does_not_cost_a_sheet_its_number():
    build = made("materials=deck", f"class.name={'Wednesday club ' * 25}")
    front, back, *_ = texts(build.contents["deck.pdf"])
    assert "sheet 1 of 7 · front" in front
    assert "sheet 1 of 7 · back" in back


def test_the_highest_kit_number_fits_its_mark_in_large_print():
    build = made("materials=deck", "theme=large-print", "deck={only: and, kit: 2000}")
    assert "2000" in texts(build.contents["reprint.pdf"])[0]


@pytest.mark.parametrize("base", ["classic", "large-print"])
def test_a_themes_own_badge_is_on_both_sides_of_the_bits_and_on_the_hand_cards(tmp_path, base):
    badge = "layouts: {kit_badge: [{type: text, text: Z$number, size: 6pt, min_size: 6pt}]}"
    theme = saved(tmp_path, f"extends: {base}\n{badge}")
    build = made("materials=deck", "class.size=2", f"theme={theme}")
    assert " ".join(texts(build.contents["deck.pdf"])).count("Z1") == 24 * 2 + 32
