"""A ten-frame: two rows of five places, with a dot in as many as the number."""

from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, joined, polyline, rectangle

PLACES, _COLUMNS = 10, 5


def ten_frame(count: int, box: Box, color: Color, stroke: Stroke, paired: bool) -> list[Path]:
    """The top row fills first or, if `paired`, each column, which shows odd and even."""
    box = box.fitted(_COLUMNS, 2)
    step, (_, middle) = box.height / 2, box.center
    lines = [polyline([(box.x, middle), (box.right, middle)])]
    lines += [
        polyline([(box.x + n * step, box.y), (box.x + n * step, box.bottom)])
        for n in range(1, _COLUMNS)
    ]
    places = (divmod(n, 2) if paired else divmod(n, _COLUMNS)[::-1] for n in range(count))
    dots = joined(
        circle((box.x + (column + 0.5) * step, box.y + (row + 0.5) * step), step * 0.36)
        for column, row in places
    )
    frame = [Path(rectangle(box, step * 0.16), WHITE, stroke), Path(joined(lines), None, stroke)]
    return [*frame, Path(dots, color)] if dots else frame
