"""A theme, with everything that it extends and everything that a config overrides."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from printkit.drawing.art.gates import Symbols
from printkit.drawing.color import Color
from printkit.drawing.fonts import (
    BOLD,
    BUNDLED,
    REGULAR,
    Font,
    FontChain,
    bundled_font,
    last_resorts,
)
from printkit.drawing.text import Style
from printkit.errors import Problem, did_you_mean, expected_one_of, quoted
from printkit.frozen import frozen
from printkit.reading.files import NamedFile, Place, absolute
from printkit.reading.settings import Settings, checked
from printkit.reading.tree import canonical, place_of, read_mapping
from printkit.resources import TEMPLATES, yaml_names
from printkit.themes.colors import Paint
from printkit.themes.layers import AnyLayer, FontRole
from printkit.themes.schema import Artwork, Cards, Fonts, Sheets, ThemeFile

MOST_ANCESTORS = 20
_Value = TypeVar("_Value")
_Settings = TypeVar("_Settings", bound=Settings)


@frozen(eq=False)
class Theme:
    """`files` lists the theme's files, the config's overrides first and the root theme last."""

    files: tuple[ThemeFile, ...]
    cards: Cards
    sheets: Sheets
    layouts: Mapping[str, tuple[AnyLayer, ...]]
    gate_symbols: Symbols = "ansi"
    rtl: bool = False
    """Whether its text is for a language that is read from the right."""
    _chains: dict[str, FontChain] = field(default_factory=dict)
    _colors: dict[tuple[str, ...], Color] = field(default_factory=dict, init=False)

    @classmethod
    def of(
        cls, files: Sequence[ThemeFile], gate_symbols: Symbols = "ansi", rtl: bool = False
    ) -> "Theme":
        return cls(
            tuple(files),
            _merged(Cards, [file.cards for file in files]),
            _merged(Sheets, [file.sheets for file in files]),
            {name: layers for file in files[::-1] for name, layers in file.layouts.items()},
            gate_symbols,
            rtl,
        )

    def color(self, *keys: str, place: Place = Place(), within: tuple[str, ...] = ()) -> Color:
        """The colour for the first of the keys, such as `red4` and then `red`, that has one."""
        if not within and keys in self._colors:
            return self._colors[keys]
        paint: Paint | None = self._first(lambda file: file.colors, keys)
        if paint is None:
            known = self.color_names()
            message = f"${keys[0]} is not a colour of this theme.{did_you_mean(keys[0], known)}"
            raise place.error(f"{message} Add it under 'colors'.")
        if keys[0] in within or len(within) > MOST_ANCESTORS:
            raise paint.place.error(f"the colour ${keys[0]} is defined by way of itself.")
        within = (*within, keys[0])
        self._colors[keys] = paint.resolve(
            lambda name, at: self.color(name, place=at, within=within)
        )
        return self._colors[keys]

    def face_color(self, *keys: str) -> Color:
        """A face has the accent only if it has no colour of its own in any file."""
        known = self._first(lambda file: file.colors, keys) is not None
        return self.color(*keys) if known else self.color("accent")

    def color_names(self) -> list[str]:
        return sorted({name for file in self.files for name in file.colors})

    def label(self, *keys: str) -> str | None:
        return self._first(lambda file: file.labels, keys)

    def image(self, *keys: str) -> Artwork | None:
        return self._first(lambda file: file.images, keys)

    def layout(self, *keys: str) -> tuple[AnyLayer, ...] | None:
        return self._first(lambda file: file.layouts, keys)

    def style(self, role: FontRole, size: float, color: Color) -> Style:
        bold = self.fonts("mono-bold" if role.startswith("mono") else "bold")
        return Style(self.fonts(role), size, color, bold, rtl=self.rtl)

    def fonts(self, role: FontRole) -> FontChain:
        """The role's fonts, nearest file first. A file that sets only `text` restyles all text."""
        if role not in self._chains:
            roles = {"display": ("display", "bold", "text"), "bold": ("bold", "text")}.get(
                role, ("mono_bold", "mono") if role == "mono-bold" else (role,)
            )
            bold = role not in ("text", "mono")
            names = [name for file in self.files for name in _first_set(file.fonts, roles)]
            names += [name for file in self.files for name in file.fonts.fallback]
            fonts = (_font(name, BOLD if bold else REGULAR) for name in names)
            self._chains[role] = tuple(dict.fromkeys((*fonts, *last_resorts(bold))))
        return self._chains[role]

    def _first(
        self, section: Callable[[ThemeFile], Mapping[str, _Value]], keys: Sequence[str]
    ) -> _Value | None:
        """The nearest file wins, so that restyling `red` also restyles an inherited `red4`."""
        for file in self.files:
            for key in keys:
                if key in section(file):
                    return section(file)[key]
        return None


def _first_set(fonts: Fonts, roles: Sequence[str]) -> Iterable[str | NamedFile]:
    """Where a bundled font for running text stands in for a bold one, its own bold does."""
    role = next((role for role in roles if getattr(fonts, role)), roles[0])
    stands_in = role != roles[0] and role in ("text", "mono")
    return (
        f"{name}-bold"
        if stands_in and isinstance(name, str) and f"{name}-bold" in BUNDLED
        else name
        for name in getattr(fonts, role)
    )


def _font(name: str | NamedFile, weight: int) -> Font:
    if isinstance(name, str):
        return bundled_font(name)
    from printkit.drawing.font_files import load_font

    return load_font(name, weight)


def _merged(model: type[_Settings], nearest_first: Sequence[_Settings]) -> _Settings:
    values = {key: getattr(s, key) for s in nearest_first[::-1] for key in s.model_fields_set}
    return model.model_construct(**values)


def built_in_themes(game: str) -> list[str]:
    return yaml_names(TEMPLATES / game / "themes")


def built_in_files(built_in: Path) -> tuple[Path, Path]:
    """A built-in theme's files: one game's cards, and the fonts and sheets that games share."""
    return built_in, TEMPLATES / "themes" / built_in.name


def find_theme(game: str, written: str) -> NamedFile:
    """A built-in theme by its name, or else a file. Raises ValueError for an unknown name."""
    name = canonical(written).replace("_", "-")
    if name in built_in_themes(game):
        return NamedFile(TEMPLATES / game / "themes" / f"{name}.yaml", name, place_of(written))
    file = NamedFile.at(written, place_of(written))
    if "." not in file.path.name:
        raise ValueError(f"{expected_one_of(written, built_in_themes(game))} Or name a .yaml file.")
    return file


def load_theme(game: str, file: NamedFile) -> list[ThemeFile]:
    """A theme's file and those that it extends, nearest first, and then the game's stand-ins."""
    files: list[ThemeFile] = []
    visited: list[Path] = []
    while True:
        built_in = file.path.parent == TEMPLATES / game / "themes"
        parts = list(map(_read_built_in, built_in_files(file.path))) if built_in else [_read(file)]
        files += parts
        visited.append(absolute(file.path))
        parent = parts[0].extends
        if canonical(parent) == "none":
            stand_ins = TEMPLATES / game / "stand-ins.yaml"
            return [*files, _read_built_in(stand_ins)] if stand_ins.exists() else files
        try:
            file = find_theme(game, parent)
        except ValueError as error:
            raise place_of(parent).error(str(error), "extends") from None
        if absolute(file.path) in visited:
            cycle = " extends ".join(path.name for path in (*visited, file.path))
            raise file.place.error(f"{cycle}, which is a cycle. Extend another theme.", "extends")
        if len(visited) >= MOST_ANCESTORS:
            message = f"{quoted(parent)} is over the limit of {MOST_ANCESTORS} themes in a chain."
            raise file.place.error(message, "extends")


def _read(file: NamedFile) -> ThemeFile:
    problems: list[Problem] = []
    return checked(ThemeFile, read_mapping(file, problems), problems)


@lru_cache(maxsize=32)
def _read_built_in(path: Path) -> ThemeFile:
    return _read(NamedFile(path))
