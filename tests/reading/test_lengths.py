import pytest
from support import MM, config


@pytest.mark.parametrize("written", ["25.4mm", "2,54 cm", "1in", '1"', "72pt", "1/1 inch"])
def test_lengths(written):
    assert config(f"printer.margin={written}").printer.margin == pytest.approx(25.4 * MM)
