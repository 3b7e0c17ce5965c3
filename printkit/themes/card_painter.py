"""Drawing each card face of a build once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from printkit.drawing.elements import Drawing, Text
from printkit.drawing.images.library import ImageLibrary
from printkit.drawing.text import overflowing
from printkit.errors import InputError, Problem, quoted
from printkit.frozen import frozen
from printkit.reading.lengths import CARD_SIZES, MM, Size
from printkit.themes.faces import Face
from printkit.themes.painter import Painter
from printkit.themes.theme import Theme
from printkit.themes.unused_art import unused_art

_STEPS = 10


@frozen
class CardPainter:
    theme: Theme
    images: ImageLibrary
    sized_by: Mapping[str, Sequence[Face]] = field(default_factory=dict)
    """The game's faces, by the setting that gives them their size."""
    notices: list[Problem] = field(default_factory=list)
    """Settings under `art` that the faces drawn so far have no place for."""
    _drawn: dict[tuple[str, Size, float], Drawing] = field(default_factory=dict)

    def draw(
        self, face: Face, size: Size, bleed: float = 0, overlay: bool = False, size_key: str = ""
    ) -> Drawing:
        """Asking twice gives the same Drawing, which a PDF then stores once.

        `size_key` is for what is no face of the game's but has a card's size, such as a kit's mark.
        """
        key = face.name, size, bleed
        if key not in self._drawn:
            size_key = size_key or self._size_key(face)
            painter = Painter(self.theme, self.images, face, size, bleed)
            drawing = replace(painter.drawing(), overlay=overlay, size_key=size_key)
            if size_key and (run := self._cramped(drawing)):
                self._blame_size(face, drawing, run)
            self.notices.extend(unused_art(painter))
            self._drawn[key] = drawing
        return self._drawn[key]

    def _size_key(self, face: Face) -> str:
        return next((key for key, faces in self.sized_by.items() if face in faces), "")

    def _cramped(self, drawing: Drawing) -> Text | None:
        """Text that does not fit, other than the user's own labels, which can be shortened."""
        own = {f"art.labels.{key}" for key in self.theme.files[0].labels}
        return next((run for run in overflowing(drawing) if run.setting not in own), None)

    def _blame_size(self, face: Face, drawing: Drawing, run: Text) -> None:
        """Raises InputError if another size is seen to work. If none does, preflight reports it."""
        faces = (face, *self.sized_by.get(drawing.size_key, ()))
        for size in _towards_poker(drawing.size):
            trials = (Painter(self.theme, self.images, each, size).drawing() for each in faces)
            if not any(map(self._cramped, trials)):
                larger = size.width >= drawing.width and size.height >= drawing.height
                message = (
                    f"{drawing.size} is too {'small' if larger else 'long and narrow'} for this"
                    f" theme: {quoted(run.text)} does not fit its place on card '{face.name}'."
                    f" Choose a size nearer to poker's, such as {size}."
                )
                raise InputError(Problem(message, drawing.size_key))


def _towards_poker(size: Size) -> Iterator[Size]:
    """Sizes in whole millimetres, and lastly poker's own, which is what themes are written for."""
    poker = CARD_SIZES["poker"]
    for step in range(1, _STEPS):
        sides = (a + (b - a) * step / _STEPS for a, b in zip(size, poker, strict=True))
        yield Size(*(round(side / MM) * MM for side in sides))
    yield poker
