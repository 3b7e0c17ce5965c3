import pytest

from printkit.drawing.elements import Drawing
from printkit.press.booklet import booklet_sides


@pytest.mark.parametrize("count", [4, 8, 16, 20])
def test_the_folded_stack_reads_in_order(count):
    sides = [
        [int(each.elements[0].drawing.name) for each in side.elements]
        for side in booklet_sides([Drawing(10, 20, name=str(n)) for n in range(1, count + 1)])
    ]
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # Turned on its short edge, a sheet's right half has the left half of its back behind it.
    going_in = [page for front, back in sheets for page in (front[1], back[0])]
    coming_out = [page for front, back in sheets[::-1] for page in (back[1], front[0])]
    assert going_in + coming_out == list(range(1, count + 1))


def test_pages_that_do_not_fill_their_sheets_are_refused():
    with pytest.raises(ValueError, match="fours"):
        list(booklet_sides([Drawing(10, 20)] * 6))
