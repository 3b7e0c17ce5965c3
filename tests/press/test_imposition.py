"""Sheets are flipped or folded as paper would be, to find each back behind its own front."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from support import MM, made, pixels, refusal, sheets, texts, warnings_of

from printkit.drawing.color import BLACK
from printkit.drawing.elements import Drawing, Path, Shared
from printkit.drawing.fonts import bundled_font
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import points_of
from printkit.drawing.text import Style
from printkit.errors import InputError
from printkit.language.files import load_catalogue
from printkit.press.imposition import Batch, Card, Press, impose, impose_sparing, impose_tightly
from printkit.press.inspection import marks_of
from printkit.press.sheets import CardPrinter
from printkit.reading.lengths import CARD_SIZES, PAPERS, Size

WORDS, STYLE = (
    load_catalogue("central-processing", "en"),
    Style((bundled_font("atkinson"),), 6, BLACK),
)


def millimetres(lowest, highest):
    return st.integers(lowest * 2, highest * 2).map(lambda halves: halves / 2 * MM)


def sizes(lowest, highest):
    return st.builds(Size, millimetres(lowest, highest), millimetres(lowest, highest))


presses = st.builds(
    Press,
    paper=st.sampled_from(list(PAPERS.values())) | sizes(120, 400).map(lambda s: Size(*sorted(s))),
    margin=millimetres(0, 12),
    duplex=st.sampled_from(["long-edge", "short-edge", "manual", "fold", "none"]),
    back_offset=st.tuples(millimetres(-3, 3), millimetres(-3, 3)),
    reverse_backs=st.booleans(),
    gutter=millimetres(0, 4),
    marks=st.sampled_from(["crop", "lines"]),
)


def placed(page):
    """Each face's top left, top right and bottom left corners on the page."""
    return {
        face.name: np.array([at.point(0, 0), at.point(face.width, 0), at.point(0, face.height)])
        for element, at, *_ in marks_of(page.elements)
        if isinstance(element, Shared) and (face := element.drawing)
    }


KIT = [(Size(21 * MM, 21 * MM), 24), (CARD_SIZES["mini"], 32)]


@settings(max_examples=400)
@example(Press(PAPERS["a4"], marks="lines"), KIT, 0, impose_sparing)
@example(Press(PAPERS["letter"], duplex="short-edge", marks="lines"), KIT, 0, impose_sparing)
@example(Press(PAPERS["letter"], duplex="manual", marks="lines"), KIT, 0, impose_sparing)
@given(
    presses,
    st.lists(st.tuples(sizes(20, 130), st.integers(1, 20)), min_size=1, max_size=2),
    millimetres(0, 4),
    st.sampled_from([impose, impose_sparing, lambda kits, press: impose_tightly(*kits, press)]),
)
def test_every_back_lies_behind_its_own_front_the_right_way_up(press, kinds, bleed, way):
    faces = [size for size, count in kinds for _ in range(count)]
    cards = [
        Card(*(Drawing(*size, name=f"{side}{n}", bleed=bleed) for side in "fb"))
        for n, size in enumerate(faces)
    ]
    try:
        imposed = way([Batch("kit", cards)], press)
    except InputError:
        assume(False)
    printer = CardPrinter(press, WORDS, STYLE)
    files = [
        list(printer.document("d.pdf", "", imposed, backs_of).pages)
        for backs_of in ("", "fronts.pdf")[: 1 + (press.duplex == "manual")]
    ]
    folded = press.duplex in ("fold", "none")
    if press.duplex == "manual":
        pairs = zip(files[0], files[1][:: -1 if press.reverse_backs else 1], strict=True)
    else:
        pages = files[0]
        pairs = (
            zip(pages, pages, strict=True) if folded else zip(pages[::2], pages[1::2], strict=True)
        )

    found = []
    for front, back in pairs:
        page, backs = np.array(front.size), placed(back)
        if folded:
            paths = [m for m in marks_of(front.elements) if isinstance(m.element, Path)]
            crease = next(m.box for m in paths if m.element.stroke.dash)
            axis = 0 if crease.width < crease.height else 1
            line = crease[axis]
        else:
            axis = page.argmax() if press.duplex == "short-edge" else page.argmin()
            axis = int(press.duplex == "short-edge") if page[0] == page[1] else axis
            line = page[axis] / 2
        for name, corners in placed(front).items():
            if name.startswith("f"):
                behind = backs[f"b{name[1:]}"] - (0 if folded else press.back_offset)
                behind[:, axis] = 2 * line - behind[:, axis]
                # Turned over sideways, a card's top left corner is its back's top right.
                assert behind[[1, 0]] == pytest.approx(corners[:2], abs=0.01)
                assert behind[2] - behind[0] == pytest.approx(corners[2] - corners[0], abs=0.01)
                assert (corners >= press.margin + bleed - 0.01).all()
                assert (corners <= page - press.margin - bleed + 0.01).all()
                found.append(name)
        boxes = [Box.around(each).inset(0.01 - bleed) for each in placed(front).values()]
        assert not any(a.overlap(b) for a, b in combinations(boxes, 2))
    assert sorted(found) == sorted(card.front.name for card in cards)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", [1, 5, 8])
def test_crop_marks_serve_every_cut_and_touch_no_card(paper, count):
    press, face = Press(PAPERS[paper]), Drawing(*CARD_SIZES["poker"], name="face")
    imposed = impose([Batch("kit", [Card(face, None)] * count)], press)
    (page,) = CardPrinter(press, WORDS, STYLE).document("d.pdf", "", imposed).pages
    marks = list(marks_of(page.elements))
    cards = [mark.box for mark in marks if isinstance(mark.element, Shared)]
    (path,) = [mark.element for mark in marks if isinstance(mark.element, Path)]
    points = [points_of(numbers)[0] for _, numbers in path.outline]
    ticks = [Box.around(points[n : n + 2]) for n in range(0, len(points), 2)]
    assert not any(tick.overlap(card) for tick in ticks for card in cards)
    for card in cards:
        for x in (card.x, card.right):
            assert sum(abs(tick.x - x) + tick.width < 0.01 for tick in ticks) == 2
        for y in (card.y, card.bottom):
            assert sum(abs(tick.y - y) + tick.height < 0.01 for tick in ticks) == 2


@pytest.fixture
def flags(tmp_path):
    """A theme whose bits are a black flag in the top corner that the other side's flag backs."""
    (tmp_path / "flags.yaml").write_text(
        "layouts:\n"
        "  one: [{type: rect, fill: '#f00', box: [0, 0, 50%, 30%]}]\n"
        "  zero: [{type: rect, fill: '#00f', box: [50%, 0, 50%, 30%]}]\n"
    )
    return f"theme={tmp_path / 'flags.yaml'}"


@pytest.mark.parametrize(
    "settings",
    [
        ["printer.duplex=long-edge"],
        ["printer.duplex=short-edge", "paper=letter"],
        ["printer.duplex=long-edge", "deck.size=90x130mm", "printer.back_offset=[2mm, -1mm]"],
        ["printer.duplex=short-edge", "deck.size=tarot", "printer.back_offset=[2mm, -1mm]"],
        ["printer.duplex=fold"],
    ],
)
def test_registration_on_the_rendered_page(flags, settings):
    build = made("materials=deck", "deck.only=3 x bit", flags, *settings)
    pdf, folded = build.contents["reprint.pdf"], "fold" in settings[0]
    front, back = (pixels(pdf, n, 254, grey=False) for n in (0, 0 if folded else 1))
    ones = np.argwhere(front[..., 0] - front[..., 2] > 128)
    zeros = np.argwhere(back[..., 2] - back[..., 0] > 128)
    if "back_offset" in settings[-1]:
        zeros -= (-10, 20)  # ten pixels to the millimetre
    page = np.array(front.shape[:2])
    axes = (0, 1) if folded else [page.argmax() if "short" in settings[0] else page.argmin()]
    errors = []
    for axis in axes:
        behind = zeros.copy()
        behind[:, axis] = page[axis] - 1 - behind[:, axis]
        errors.append(max(abs(f(behind, 0) - f(ones, 0)).max() for f in (np.min, np.max, np.mean)))
    assert min(errors) <= 2


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (["paper=letter"], {"deck.pdf": 7}),
        (["printer.duplex=manual"], {"deck-fronts.pdf": 7, "deck-backs.pdf": 0}),
        (["printer.duplex=fold"], {"deck.pdf": 14}),
        (["printer.duplex=none"], {"deck.pdf": 10}),
        (["deck.backs=no"], {"deck.pdf": 3, "deck-single.pdf": 4}),
        (["deck.size=mini", "deck.bit_size=30x30mm"], {"deck.pdf": 3}),
        (["deck.size=mini", "deck.bit_size=tile", "deck.only=red4, 2 x bit"], {"reprint.pdf": 1}),
    ],
)
def test_files_and_sheets(settings, expected):
    assert sheets(made("materials=deck", *settings)) == expected


def test_an_exact_fit_fits():
    build = made("materials=deck", "deck.only=4 x and", "paper=5x7in", "printer.margin=0mm")
    assert sheets(build) == {"reprint.pdf": 1}
    assert "no room for crop marks" in warnings_of(build)


def test_a_card_that_is_too_large_is_told_the_largest_that_fits():
    assert "deck.size" in (message := refusal("materials=deck", "deck.size=250x350mm"))
    assert "The largest that fits is 200x287mm" in message


def test_the_edge_names_the_sheet_and_side(default_build):
    pages = texts(default_build.contents["deck.pdf"])
    assert "sheet 2 of 7 · front" in pages[2]
    assert "sheet 2 of 7 · back" in pages[3]
