import pytest
from PIL import Image
from support import made, planned, roster, texts

from printkit.drawing.text import overflowing


@pytest.fixture
def logo(tmp_path):
    Image.new("RGB", (600, 600), "wheat").save(tmp_path / "logo.png")
    return f"art.logo={tmp_path / 'logo.png'}"


@pytest.mark.parametrize("theme", ["classic", "circuit"])
def test_a_code_that_a_logo_leaves_no_room_for_goes_under_the_banner(tmp_path, logo, theme):
    pupils = roster(tmp_path, "Name,Large print", "Ann,yes", "Bo,")
    build = made("materials=setups", "setups.count=1", f"theme={theme}", logo, pupils)
    assert build.warnings == ()
    assert build.manifest["setups"][0]["code"] in texts(build.contents["setups.pdf"])[0]


def test_a_banner_grows_for_a_long_title(logo):
    paper = planned("materials=box", logo)[1].paper.enlarged
    assert overflowing(paper.banner("A title of very many words indeed " * 4)) == []
