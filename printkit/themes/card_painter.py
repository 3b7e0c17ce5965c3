"""Drawing each card face of a build once."""

from dataclasses import dataclass, field, replace

from printkit.drawing.elements import Drawing
from printkit.drawing.images.library import ImageLibrary
from printkit.reading.lengths import Size
from printkit.themes.faces import Face
from printkit.themes.painter import Painter
from printkit.themes.theme import Theme


@dataclass(frozen=True)
class CardPainter:
    theme: Theme
    images: ImageLibrary
    _drawn: dict[tuple[str, Size, float], Drawing] = field(default_factory=dict)

    def draw(self, face: Face, size: Size, bleed: float = 0, overlay: bool = False) -> Drawing:
        """Asking twice gives the same Drawing, which a PDF then stores once."""
        key = face.name, size, bleed
        if key not in self._drawn:
            drawing = Painter(self.theme, self.images, face, size, bleed).drawing()
            self._drawn[key] = replace(drawing, overlay=overlay)
        return self._drawn[key]
