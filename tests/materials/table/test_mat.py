import numpy as np
from support import (
    made,
    pixels,
    texts,
)


def test_the_mat_fits_the_tiles_and_spreads_over_sheets_for_poker_bits():
    build = made(
        "materials=mat", "setups.count=1", "deck.bit_size=tile", "play.seating=side-by-side"
    )
    page = pixels(build.contents["mat.pdf"], 0, 254)
    dark = np.flatnonzero(page[len(page) // 2 + 100] < 128)
    assert [30 < gap / 10 < 32 for gap in np.diff(dark) if gap > 50] == [True] * 8
    assert "Row 2, column 2" in " ".join(texts(made("materials=mat").contents["mat.pdf"]))
