import pytest
from support import config, saved

PLAIN = """paper: a4
printer:
  duplex: short-edge
  margin: 3.5mm
setups:
  par: 2-4
art:
  colors:
    and: navy
  labels:
    back: "Café"
"""


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("  ", "\t"),
        PLAIN.replace(" ", "\u00a0"),
        PLAIN.replace("a4", "A4").replace("short-edge", "Short Edge"),
        PLAIN.replace("short-edge", "short_edge").replace("colors", "Colours"),
        PLAIN.replace("3.5mm", "3,5 mm").replace("2-4", "2–4"),
        PLAIN.replace('"Café"', "“Café”"),
    ],
)
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, text):
    expected = config(source=saved(tmp_path, PLAIN, "plain.yaml")).resolved()
    assert config(source=saved(tmp_path, text)).resolved() == expected
