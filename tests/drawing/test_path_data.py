import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from printkit.drawing.path_data import parse_outline
from printkit.drawing.pens import OutlinePen


@pytest.mark.parametrize(
    "data",
    [
        "M1 2 3 4 5,0zm1 1 2 2h3v-4H0V9Z",
        "m.5.5-1e1+2l1.5.5",
        "M0 0C1 2 3 4 5 0s3 4 5 0 1 1 2 2L0 9S4 4 8 8",
        "M0 0Q5 9 10 0t10 0 10 0L0 9T4 4c1 1 2 2 3 0T0 0",
        *(f"M3 4a30 20 25 {large} {sweep} 17 9" for large in (0, 1) for sweep in (0, 1)),
        "M0 0A1 2 0 0 1 40 0a20 20 0 00-40 0",
    ],
)
def test_path_data_is_read_as_fonttools_reads_it(data):
    parse_path(data, recorded := RecordingPen())
    recorded.value = [step for step in recorded.value if step[0] != "endPath"]
    recorded.replay(pen := OutlinePen())
    assert list(parse_outline(data)) == [
        (step, pytest.approx(numbers, abs=1e-5)) for step, numbers in pen.steps
    ]


def test_an_arc_without_a_radius_is_a_line():
    assert parse_outline("M0 0A0 5 0 0 1 9 9") == parse_outline("M0 0L9 9")


def test_a_line_after_a_close_starts_where_the_closed_one_did():
    assert parse_outline("M1 1h4v4zl2 0")[-2:] == (("M", (1, 1)), ("L", (3, 1)))


@pytest.mark.parametrize(
    "data",
    ["", "L1 1", "1 1", "M1", "M0 0L1", "M0 0z1 1", "M0 0X", "M0 1e999", "M0 0A5 5 0 2 0 1 1",
     "M0 0A1e999 1 0 0 0 1 1", "M0 0A1 1 1e999 0 0 1 1"],
)  # fmt: skip
def test_mistakes_are_refused(data):
    with pytest.raises(ValueError, match="expected SVG path data"):
        parse_outline(data)
