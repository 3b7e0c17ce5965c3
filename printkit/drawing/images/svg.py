"""SVG files: vector where that is seen to be faithful, and otherwise pixels."""

import re
from xml.etree.ElementTree import Element

from printkit.drawing.color import Color
from printkit.drawing.differences import flaws
from printkit.drawing.elements import Drawing, Image, Path, Picture, Rasteriser
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.images import codecs
from printkit.drawing.images.svg_document import parse_svg
from printkit.drawing.images.svg_xml import write_xml
from printkit.drawing.pixels import Pixels
from printkit.drawing.shapes import rectangle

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
        self._markup = write_xml(root)
        trial = self._render(_TRIAL_PIXELS, _TRIAL_PIXELS)
        self.width: float = trial.width
        self.height: float = trial.height
        if not trial.channel("A").strip(b"\0"):
            raise ValueError(
                "draws nothing. Check that the art lies on its page, and export it again."
            )
        reason = _never_flat(root, self._markup)
        self.vector = None if reason else _faithful_vector(root, trial, rasterise)
        if self.vector:
            self.width, self.height = self.vector.size
        reason = reason or "transparency or another effect"
        self.notice = (
            "" if self.vector else f"has {reason}, so it is printed as pixels, at print resolution."
        )

    def pixels(self, width: int) -> Pixels:
        return self._render(min(width, _MOST_PIXELS_ACROSS), _MOST_PIXELS_ACROSS)

    def _render(self, width: int, height: int) -> Pixels:
        """As large as fits within this many pixels."""
        try:
            return codecs.current().render_svg(self._markup, width, height)
        except ValueError as error:
            raise ValueError(
                f"is not an SVG that can be drawn ({error}). Export it again."
            ) from None


class _Rendered:
    """A picture that has only the one size."""

    photo = False

    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels

    def pixels(self, width: int) -> Pixels:
        return self._pixels


def _never_flat(root: Element, markup: str) -> str:
    """What in it can only be pixels. Editors leave unused gradients behind, which do no harm."""
    used = set(re.findall(r"#([^\s\"'()&]+)", markup))
    names = [
        element.tag
        for element in root.iter()
        if element.tag in ("text", "image") or element.get("id") in used
    ]
    names.sort(key=lambda name: name != "text")
    return next((_NEVER_FLAT[name] for name in names if name in _NEVER_FLAT), "")


def _faithful_vector(root: Element, expected: Pixels, rasterise: Rasteriser) -> Drawing | None:
    from printkit.drawing.images.svg_vector import as_drawing

    box = Box(0, 0, *expected.size)
    try:
        vector = as_drawing(root)
        fitted = box.fitted(*vector.size)
        if abs(fitted.width * fitted.height / (box.width * box.height) - 1) > 0.02:
            return None
        picture = Picture(_Rendered(expected), expected.width, "", "")
        ours, theirs = rasterise(
            [
                Drawing.of(expected.size, [Path(rectangle(box), _BACKDROP), art])
                for art in (vector.under(Transform.mapping(vector.box, box)), Image(picture, box))
            ],
            72,
        )
    except Exception:  # whatever cannot be read as shapes has been rendered already
        return None
    # Two renderers smooth edges differently: allow thin, faint differences, but no others.
    return vector if flaws(ours, theirs, faint=12, strong=64) <= 12 else None
