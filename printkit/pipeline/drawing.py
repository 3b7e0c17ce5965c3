"""The third stage: a planned file goes in, and a document of drawings comes out."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from printkit.config.schema import Config
from printkit.drawing.color import Color
from printkit.drawing.images.library import ImageLibrary
from printkit.drawing.images.sharpening import sharpened
from printkit.errors import InputError
from printkit.language.files import load_catalogue
from printkit.materials.tools import Tools
from printkit.pipeline.drawer_registry import drawer_of
from printkit.pipeline.game_registry import edition_of
from printkit.pipeline.manifest import BuiltFile, to_print
from printkit.pipeline.translating import ConfigTranslator
from printkit.plan.cards import CardKind
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.lessons import PrintPlanFile
from printkit.press.documents import Attachment, Document
from printkit.press.imposition import Press
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle
from printkit.themes.card_painter import CardPainter
from printkit.themes.faces import Face
from printkit.themes.schema import Artwork, ThemeFile
from printkit.themes.theme import Theme, find_theme, load_theme
from printkit.writers.raster import rasterise


def draw(
    file: PlannedFile, tools: Tools, earlier: Iterable[BuiltFile] = ()
) -> Document | Attachment:
    """`earlier` are the build's files so far, whose lengths the guide's print plan gives."""
    if isinstance(file, PrintPlanFile):
        printed = (
            each for each in earlier if each.advice and each.path.endswith((".pdf", ".xlsx"))
        )
        file = replace(file, to_print=tuple(map(to_print, printed)))
    document = drawer_of(file)(file, tools)
    if isinstance(document, Attachment):
        return document
    if document.path.endswith(".png"):
        pages = [sharpened(page, document.dpi) for page in document.pages]
        document = replace(document, pages=pages)
    notices = (*document.notices, *tools.painter.notices)
    return replace(document, notices=notices, own_colors=_own_colors(tools.theme))


def _own_colors(theme: Theme) -> dict[Color, str]:
    """The config's colours, each with its setting. A faulty one is reported where it is used."""
    found = {}
    for key in theme.files[0].colors:
        with suppress(InputError):
            found[theme.color(key)] = f"art.colors.{key}"
    return found


def tools_for(config: Config) -> Tools:
    """Fonts and pictures are not read here, but when something first needs them."""
    edition = edition_of(config.game)
    words = edition.reworded(config, load_catalogue(config.game, config.language, config.text))
    theme, press = _theme(config, words.direction == "rtl"), _press(config)
    images = ImageLibrary(rasterise)
    duplex = press.duplex in ("long-edge", "short-edge")
    pages = edition.pages(config, theme, words)
    return Tools(
        PageStyle.for_paper(theme, words, images, press.paper, press.margin, duplex),
        CardPainter(theme, images, _sized_by(edition.contents(config).cards, pages.cards.faces)),
        press,
        pages,
        ConfigTranslator(config),
    )


def _sized_by(cards: Iterable[CardKind], faces: Mapping[str, Face]) -> dict[str, list[Face]]:
    found: dict[str, list[Face]] = {}
    for key, name in dict.fromkeys(
        (kind.size_key, name) for kind in cards for name in (kind.front, kind.back)
    ):
        found.setdefault(key, []).append(faces[name])
    return found


def _theme(config: Config, rtl: bool) -> Theme:
    """The config's `art` acts as one more theme file, which extends the chosen theme."""
    game, art = config.game, config.art
    logo = {"logo": Artwork.model_construct(file=art.logo)} if art.logo else {}
    overrides = ThemeFile.model_construct(
        colors=art.colors, labels=art.labels, images=art.images | logo, fonts=art.fonts
    )
    files = [overrides, *load_theme(game, find_theme(game, config.theme))]
    return Theme.of(files, config.gate_symbols, rtl)


def _press(config: Config) -> Press:
    printer, deck = config.printer, config.deck
    return Press(
        paper=Size(*sorted(config.paper)),
        margin=printer.margin,
        duplex=printer.duplex,
        back_offset=printer.back_offset,
        reverse_backs=printer.reverse_backs,
        gutter=deck.gutter,
        marks=deck.marks,
        corner_radius=deck.corner_radius,
    )
