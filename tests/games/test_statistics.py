import pytest

from printkit.games.statistics import mean, share


def test_intervals_match_textbook_values():
    figure = share("", "", [1] * 81 + [0] * 182)
    assert (figure.low, figure.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    figure = mean("", "", [2, 4, 4, 4, 5, 5, 7, 9])
    assert (figure.value, figure.high) == pytest.approx((5, 6.4816), abs=1e-4)
