import numpy as np
import pytest
import resvg_py
from PIL import ImageFilter
from support import exported, image


@pytest.mark.parametrize("theme", ["classic", "circuit"])
def test_svg_and_pdf_agree_without_our_fonts(theme):
    svgs, pngs = (
        exported("svg", f"theme={theme}"),
        exported("png", f"theme={theme}", "exports.dpi=200"),
    )
    assert len(svgs) == len(pngs) == 23
    for name in ("xor", "red4", "one", "back"):
        markup, expected = svgs[f"{name}.svg"].decode(), image(pngs[f"{name}.png"])
        assert 'width="63.5mm"' in markup
        assert expected.size == (500, 700)
        assert expected.info["dpi"] == pytest.approx((200, 200), abs=0.1)
        drawn = resvg_py.svg_to_bytes(svg_string=markup, width=500, dpi=96, skip_system_fonts=True)
        a, b = (
            np.asarray(
                each.convert("RGB").resize((500, 700)).filter(ImageFilter.BoxBlur(2))
            ).astype(int)
            for each in (image(drawn), expected)
        )
        assert abs(a - b).max() < 64, name
