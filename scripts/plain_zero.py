"""Takes the slash out of the zero in the two bundled text fonts, as their licence allows.

Run it on fresh copies of Atkinson Hyperlegible Next: `python scripts/plain_zero.py FILE.ttf ...`.
In prose a slashed zero reads as a letter or an 8. Bits and codes keep theirs, in the mono font.
"""

import sys

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

Contour = list[tuple[str, tuple[object, ...]]]


def _bounds(*contours: Contour) -> tuple[float, ...]:
    pen = BoundsPen(None)
    for contour in contours:
        replayRecording(contour, pen)
    return tuple(pen.bounds)


def _without_slash(font: TTFont, name: str) -> None:
    """The outer edge stays. A smaller copy of it takes the place of the two counters."""
    font.getGlyphSet()[name].draw(recording := RecordingPen())
    contours: list[Contour] = []
    for step in recording.value:
        contours += [[]] * (step[0] == "moveTo")
        contours[-1].append(step)
    if len(contours) != 3:
        return
    outer, *counters = sorted(contours, key=lambda contour: _bounds(contour)[0])
    (left, foot, right, top), (x0, y0, x1, y1) = _bounds(outer), _bounds(*counters)
    across, up = (x1 - x0) / (right - left), (y1 - y0) / (top - foot)
    replayRecording(outer, pen := TTGlyphPen(None))
    inside = (across, 0, 0, up, x0 - left * across, y0 - foot * up)
    replayRecording(outer, ReverseContourPen(TransformPen(pen, inside)))
    font["glyf"][name] = pen.glyph()


if __name__ == "__main__":
    for path in sys.argv[1:]:
        font = TTFont(path, recalcTimestamp=False)
        _without_slash(font, "zero")
        font.save(path)
