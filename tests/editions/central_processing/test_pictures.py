"""The pictures show the true rows, and mark just the bits that change."""

from itertools import groupby, pairwise

import pytest
from support import made, planned, texts

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Path, Shared, Text, leaves
from printkit.games.central_processing import replay
from printkit.layout.typesetting import drawn
from printkit.pipeline.drawing import draw
from printkit.press.inspection import marks_of

TILES = {"sheet_one": "1", "sheet_zero": "0"}


def pages_of(path, *settings):
    plan, tools = planned(*settings)
    file = next(file for file in plan.files if file.path == path)
    return file, [marks(page) for page in draw(file, tools).pages], tools.paper.color("answer")


def marks(page):
    return list(marks_of(page.elements))


def in_rows(found):
    """(mark, digit) pairs in rows of eight, from the top left."""
    found = sorted(found, key=lambda each: (round(each[0].box.center[1]), each[0].box.x))
    lines = [list(line) for _, line in groupby(found, lambda each: round(each[0].box.center[1]))]
    return [line[n : n + 8] for line in lines for n in range(0, len(line), 8)]


def shared(page, *names):
    return [m for m in page if isinstance(m.element, Shared) and m.element.drawing.name in names]


def lamps(page):
    tiles = shared(page, *TILES)
    return in_rows((mark, TILES[mark.element.drawing.name]) for mark in tiles)


def goals(page):
    def digit(mark):
        return next(e.text for e in leaves([mark.element]) if isinstance(e, Text))

    return in_rows((mark, digit(mark)) for mark in shared(page, "goal bit"))


def read(rows):
    return ["".join(digit for _, digit in row) for row in rows]


def change_marks(page, color):
    paths = (m for m in page if isinstance(m.element, Path) and m.element.stroke)
    boxes = (
        m.box
        for m in paths
        if m.element.stroke.color == color and m.element.fill not in (None, WHITE)
    )
    return list(boxes)


def marked(row, boxes):
    return "".join(str(int(any(box.contains(mark.box) for box in boxes))) for mark, _ in row)


@pytest.mark.parametrize("layout", ["page", "slips"])
@pytest.mark.parametrize("seating", ["facing", "side-by-side"])
def test_a_setups_lamps_lie_as_the_cards_must_and_its_goal_has_none(layout, seating):
    settings = "setups.count=3", f"setups.layout={layout}", f"play.seating={seating}"
    file, pages, _ = pages_of("setups.pdf", "materials=setups", *settings)
    wanted = []
    for each in (setup.record for setup in file.setups):
        facing = [each["b"][::-1], each["center"], each["a"]]
        wanted += facing if seating == "facing" else [each["center"], each["a"], each["b"]]
    assert [row for page in pages for row in read(lamps(page))] == wanted
    assert [row for page in pages for row in read(goals(page))] == [
        setup.record["goals"][0] for setup in file.setups
    ]


def test_a_setups_code_and_jargon_are_in_its_footer_alone():
    file, pages, _ = pages_of("setups.pdf", "materials=setups", "setups.count=1")
    runs = [mark for mark in pages[0] if isinstance(mark.element, Text)]
    body, foot = (
        " ".join(m.element.text for m in runs if m.in_footer == is_foot)
        for is_foot in (False, True)
    )
    for term in (file.setups[0].code, "Par", "difficulty", "facing seats"):
        assert term in foot and term not in body


def test_the_reference_shows_the_table_and_then_a_turn_with_its_changes():
    _, (front, _), color = pages_of("reference.pdf", "materials=reference")
    rows = lamps(front)
    # The published example, from B's seat: A's register lies across the table.
    assert read(goals(front)) == ["01100001"]
    assert read(rows[:3]) == ["01100010", "11101011", "10101100"]
    first, second = rows[-6::2], rows[-5::2]
    assert read(first) == ["10101100", "10111111", "00010011"]
    assert read(second) == ["11101011", "00010011", "00000011"]
    boxes = change_marks(front, color)
    assert [marked(play[-1], boxes) for play in (first, second)] == ["10111111", "11101000"]
    assert len(boxes) == 7 + 4


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_front_of_the_reference_holds_a_whole_turn(language, paper):
    settings = "materials=reference", f"language={language}", f"paper={paper}"
    _, (front, _), color = pages_of("reference.pdf", *settings)
    assert len(change_marks(front, color)) == 7 + 4


def test_the_key_boxes_the_bits_that_each_play_changes():
    file, pages, color = pages_of("setups-key.pdf", "materials=setups", "play.seating=side-by-side")
    wanted = []
    for proved in (setup.proved for setup in file.setups):
        for a, b in pairwise((proved.setup.table, *replay(proved.setup, proved.solution))):
            wanted.append(f"{(a.center ^ b.center) | (a.a ^ b.a) | (a.b ^ b.b):08b}")
    found = []
    for page in pages:
        boxes = change_marks(page, color)
        for mark in (m for m in page if isinstance(m.element, Text) and m.element.tracking):
            pitch, (x, y) = (mark.box.width + mark.element.tracking) / 8, mark.box[:2]
            middles = [(x + (n + 0.4) * pitch, y + 3) for n in range(8)]
            row = "".join(str(int(any(box.covers(at) for box in boxes))) for at in middles)
            found += [row] * ("1" in row)
    assert found == wanted


def test_large_print_says_all_that_ordinary_print_does():
    def words(*settings):
        build = made("materials=reference,setups", "setups.count=1", *settings)
        assert build.warnings == ()
        pages = (
            page
            for name in ("reference", "setups")
            for page in texts(build.contents[f"{name}.pdf"])
        )
        return {word for page in pages for word in page.split() if word.strip(".,:").isalpha()}

    usual = words("language=de")
    for paper in ("letter", "a5"):
        assert usual - words("language=de", "theme=large-print", f"paper={paper}") == set()


@pytest.mark.parametrize("seating", ["facing", "side-by-side"])
def test_the_picture_of_setting_up_has_the_rows_of_the_table_above_it(seating):
    _, (front, _), _ = pages_of("reference.pdf", "materials=reference", f"play.seating={seating}")
    rows = [row for row in lamps(front) if row[0][0].box.width > 6]  # not those of the tiny sheet
    assert read(rows[:3]) == read(rows[3:6]) and len(set(read(rows[:3]))) == 3


def test_from_the_far_seat_the_goal_is_still_on_top_and_reads_as_b_reads_it():
    plan, tools = planned("materials=setups", "setups.count=1")
    (setup,) = plan.setups
    view = marks(drawn(tools.paper, tools.game.setups.position(setup.proved, 0, True), 600, 400))
    each = setup.record
    assert read(goals(view)) == [each["goals"][0][::-1]]
    assert read(lamps(view)) == [each["a"][::-1], each["center"][::-1], each["b"]]
    assert goals(view)[0][0][0].box.y < lamps(view)[0][0][0].box.y
