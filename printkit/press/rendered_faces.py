"""What only rendering tells of card faces: their ink, and which look alike in black and white."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.drawing.differences import Greys
from printkit.drawing.elements import Drawing, Image, Rasteriser, leaves
from printkit.drawing.pixels import Pixels

# Lines are never rendered thinner than a pixel, so this keeps those of 0.5 pt true.
INK_DPI = 144
# Two faces are alike when less than this share of the card differs by a clear step of grey.
_LEAST_DIFFERENCE, _CLEAR_STEP = 0.001, 64


class Looks(NamedTuple):
    inks: Sequence[float]
    """Of each new face."""
    alike: Sequence[Sequence[int]]
    """Pairs of places among the earlier faces and then the new ones. The second is a new one."""


Look = Callable[[Sequence[Drawing], Sequence[Drawing]], Looks]
"""Takes a build's earlier faces and its new ones."""


def ink_of(pixels: Pixels, dpi: float = INK_DPI) -> float:
    """The area in cm2 of solid black that would use as much toner."""
    return pixels.darkness() * (2.54 / dpi) ** 2


def has_pictures(face: Drawing) -> bool:
    return any(isinstance(each, Image) for each in leaves(face.elements))


class RenderedFaces:
    """Renders each face of a build once, when it is first needed."""

    def __init__(self, rasterise: Rasteriser) -> None:
        self._rasterise = rasterise
        self._inks: dict[Drawing, float] = {}
        self._greys: dict[Drawing, Greys] = {}

    def look(self, earlier: Sequence[Drawing], new: Sequence[Drawing]) -> Looks:
        faces = [*earlier, *new]
        self._render([face for face in faces if face not in self._inks])
        alike = [
            (first, second)
            for first in range(len(faces))
            for second in range(max(first + 1, len(earlier)), len(faces))
            if self._alike(faces[first], faces[second])
        ]
        return Looks([self._inks[face] for face in new], alike)

    def _render(self, faces: Sequence[Drawing]) -> None:
        # Faces that are rendered together share the sharpest copy of a picture, which moves ink.
        plain = [face for face in faces if not has_pictures(face)]
        for batch in (plain, *([face] for face in faces if face not in plain)):
            for face, pixels in zip(batch, self._rasterise(batch, INK_DPI), strict=True):
                grey = pixels.grey()
                self._inks[face] = ink_of(grey)
                if not face.overlay:
                    self._greys[face] = Greys(grey.reduced(3))

    def _alike(self, first: Drawing, second: Drawing) -> bool:
        if first.overlay or second.overlay:
            return False
        return self._greys[first].resembles(self._greys[second], _CLEAR_STEP, _LEAST_DIFFERENCE)
