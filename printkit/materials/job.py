"""One build: its config, and what its materials share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic

from printkit.drawing.elements import Drawing, Rasteriser
from printkit.drawing.images.library import ImageLibrary
from printkit.language.catalogue import Catalogue
from printkit.language.files import load_catalogue
from printkit.layout.page_style import PageStyle
from printkit.manifest import BuiltFile
from printkit.materials.classroom import Classroom, Kit, classroom_of
from printkit.materials.handouts import handouts_of
from printkit.materials.seam import CardKind, GameConfig, GameKit, Handout, Setups
from printkit.press.imposition import Press
from printkit.progress import Progress, unwatched
from printkit.reading.lengths import Size
from printkit.themes.faces import Face
from printkit.themes.painter import Painter
from printkit.themes.schema import Artwork, ThemeFile
from printkit.themes.theme import Theme, find_theme, load_theme


@dataclass
class Job(Generic[GameConfig]):
    """One build: its config, and what its materials draw with."""

    config: GameConfig
    game: GameKit[GameConfig]
    rasterise: Rasteriser
    progress: Progress = unwatched
    built: list[BuiltFile] = field(default_factory=list)
    """The files made so far."""
    _faces: dict[tuple[str, Size, float], Drawing] = field(default_factory=dict)

    @cached_property
    def words(self) -> Catalogue:
        return load_catalogue(self.config.game, self.config.language, self.config.text)

    @cached_property
    def theme(self) -> Theme:
        game, art = self.config.game, self.config.art
        logo = {"logo": Artwork.model_construct(file=art.logo)} if art.logo else {}
        overrides = ThemeFile.model_construct(
            colors=art.colors, labels=art.labels, images=art.images | logo, fonts=art.fonts
        )
        return Theme.of([overrides, *load_theme(game, find_theme(game, self.config.theme))])

    @cached_property
    def images(self) -> ImageLibrary:
        exports = self.config.exports
        return ImageLibrary(self.rasterise, exports.dpi if "png" in exports.formats else 0)

    @cached_property
    def press(self) -> Press:
        printer, deck = self.config.printer, self.config.deck
        return Press(
            paper=Size(*sorted(self.config.paper)),
            margin=printer.margin,
            duplex=printer.duplex,
            back_offset=printer.back_offset,
            reverse_backs=printer.reverse_backs,
            gutter=deck.gutter,
            marks=deck.marks,
            corner_radius=deck.corner_radius,
        )

    @cached_property
    def stationery(self) -> PageStyle:
        return PageStyle.for_press(self.theme, self.words, self.images, self.press)

    @cached_property
    def cards(self) -> Sequence[CardKind]:
        return self.game.cards(self)

    @cached_property
    def classroom(self) -> Classroom:
        return classroom_of(self.config, self.stationery.body)

    @cached_property
    def setups(self) -> Setups[Any]:
        return self.game.setups(self)

    @cached_property
    def handouts(self) -> Sequence[Handout[Any]]:
        return handouts_of(self)

    @property
    def marks_kits(self) -> bool:
        chosen = self.config.deck.kit_marks
        return self.config.class_.given if chosen is None else chosen

    def kit_name(self, kit: Kit) -> str:
        if not self.marks_kits and not kit.pupils:
            return ""
        return self.words("kit.name", number=kit.number, symbol=kit.symbol)

    def draw(self, face: Face, size: Size, bleed: float = 0, overlay: bool = False) -> Drawing:
        """A card's face. Asking twice gives the same Drawing, which a PDF then stores once."""
        key = face.name, size, bleed
        if key not in self._faces:
            drawing = Painter(self.theme, self.images, face, size, bleed).drawing()
            self._faces[key] = replace(drawing, overlay=overlay)
        return self._faces[key]

    def distinct_faces(self, bleed: float) -> list[Drawing]:
        """Each face of the deck once: fronts and both sides of two-faced cards, then backs."""
        kinds = [kind for kind in self.cards if kind.quantity]
        sides = [
            (face, kind) for kind in kinds for face in (kind.front, kind.back)[: 1 + kind.two_faced]
        ]
        sides += [(kind.back, kind) for kind in kinds]
        return list(dict.fromkeys(self.draw(face, kind.size, bleed) for face, kind in sides))

    def title(self, material: str) -> str:
        return self.words(
            "title.document", game=self.words("game.title"), part=self.words(f"title.{material}")
        )
