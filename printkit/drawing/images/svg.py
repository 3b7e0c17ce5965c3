"""SVG files: vector where that is seen to be faithful, and otherwise pixels from resvg."""

import io
import re
from typing import Any

import resvg_py
from lxml import etree
from PIL import Image, ImageChops, ImageFilter

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Path, Rasteriser
from printkit.drawing.fonts import BUNDLED
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.images.svg_document import drawn_elements, name_of, parse_svg
from printkit.drawing.shapes import rectangle
from printkit.resources import TEMPLATES

_MOST_PIXELS_ACROSS = 8_000
_TRIAL_PIXELS = 500
_BACKDROP = Color(90, 160, 130)  # unlike paper, it shows up white that should not be there
_NEVER_FLAT = {
    "text": "text, set in printkit's own fonts (convert it to paths to keep yours)",
    "image": "an embedded picture",
    "linearGradient": "a gradient",
    "radialGradient": "a gradient",
    "mask": "a mask",
    "filter": "a filter",
    "pattern": "a pattern",
    "marker": "markers",
}


class SvgFile:
    photo = False

    def __init__(self, data: bytes, rasterise: Rasteriser) -> None:
        root = parse_svg(data)
        self._markup = etree.tostring(root, encoding="unicode")
        trial = self._render(_TRIAL_PIXELS, _TRIAL_PIXELS)
        self.width: float = trial.width
        self.height: float = trial.height
        if not trial.getchannel("A").getbbox():
            raise ValueError(
                "draws nothing. Check that the art lies on its page, and export it again."
            )
        reason = next((_NEVER_FLAT[name] for name in _features(root) if name in _NEVER_FLAT), "")
        self.vector = None if reason else _faithful_vector(root, trial, rasterise)
        if self.vector:
            self.width, self.height = self.vector.size
        reason = reason or "transparency or another effect"
        self.notice = (
            "" if self.vector else f"has {reason}, so it is printed as pixels, at print resolution."
        )

    def pixels(self, width: int) -> Image.Image:
        return self._render(min(width, _MOST_PIXELS_ACROSS), _MOST_PIXELS_ACROSS)

    def _render(self, width: int, height: int) -> Image.Image:
        """As large as fits within this many pixels."""
        try:
            png = resvg_py.svg_to_bytes(
                svg_string=self._markup,
                width=width,
                height=height,
                dpi=96,
                skip_system_fonts=True,
                font_files=[str(TEMPLATES / "fonts" / f"{file}.ttf") for file in BUNDLED.values()],
                font_family="DejaVu Sans",
                serif_family="DejaVu Sans",
                sans_serif_family="DejaVu Sans",
                cursive_family="DejaVu Sans",
                fantasy_family="DejaVu Sans",
                monospace_family="Atkinson Hyperlegible Mono",
            )
        except ValueError as error:
            raise ValueError(
                f"is not an SVG that can be drawn ({error}). Export it again."
            ) from None
        return Image.open(io.BytesIO(png)).convert("RGBA")


def _features(root: Any) -> list[str]:
    """The kinds of element in use. Editors leave unused gradients behind, which do no harm."""
    used = set(re.findall(r"#([^\s\"')]+)", etree.tostring(root, encoding="unicode")))
    names = (
        name_of(element)
        for element in drawn_elements(root)
        if name_of(element) in ("text", "image") or element.get("id") in used
    )
    return sorted(names, key=lambda name: name != "text")


def _faithful_vector(root: Any, expected: Image.Image, rasterise: Rasteriser) -> Drawing | None:
    from printkit.drawing.images.svg_vector import as_drawing

    box = Box(0, 0, *expected.size)
    try:
        vector = as_drawing(root)
        fitted = box.fitted(*vector.size)
        if abs(fitted.width * fitted.height / (box.width * box.height) - 1) > 0.02:
            return None
        trial = [Path(rectangle(box), _BACKDROP), vector.under(Transform.mapping(vector.box, box))]
        (actual,) = rasterise([Drawing.of(expected.size, trial)], 72)
    except Exception:  # whatever svglib cannot convert, resvg has drawn already
        return None
    backdrop = Image.new("RGBA", expected.size, _BACKDROP)
    difference = ImageChops.difference(
        actual, Image.alpha_composite(backdrop, expected).convert("RGB")
    )
    red, green, blue = difference.split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    # Two renderers smooth edges differently: allow thin, faint differences, but no others.
    patches = sum(worst.filter(ImageFilter.MinFilter(3)).histogram()[12:])
    lines = sum(worst.filter(ImageFilter.BoxBlur(1)).histogram()[64:])
    return vector if patches + lines <= 12 else None
