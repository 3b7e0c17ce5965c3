"""What a theme file holds, and the parts of it that a config can override."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from printkit.drawing.fonts import BUNDLED
from printkit.errors import expected_one_of
from printkit.reading.files import NamedFile
from printkit.reading.settings import Settings
from printkit.reading.tree import canonical
from printkit.reading.values import (
    LIST,
    File,
    Flag,
    Parsed,
    Words,
    choice,
    length,
    parse_file,
    whole,
)
from printkit.themes.colors import Ink
from printkit.themes.layers import AnyLayer, Fit

THEME_VERSION = 1


def _parse_font(text: str) -> str | NamedFile:
    if (name := canonical(text).replace("_", "-")) in BUNDLED:
        return name
    if "." not in text:
        raise ValueError(f"{expected_one_of(text, BUNDLED)} Or name a .ttf or .otf file.")
    return parse_file(text)


FontNames = Annotated[
    tuple[
        Annotated[
            str | NamedFile,
            Parsed(
                _parse_font,
                {"type": "string", "format": "file", "examples": list(BUNDLED)},
                lambda font: font if isinstance(font, str) else font.portable,
            ),
        ],
        ...,
    ],
    LIST,
    Field(max_length=20),
]


class Fonts(Settings):
    """Each is a .ttf or .otf file or a bundled font's name, or a list in order of preference."""

    text: FontNames = Field(default=(), description="The font for running text.")
    bold: FontNames = Field(default=(), description="The font for emphasis.")
    display: FontNames = Field(default=(), description="The font for titles and cards' names.")
    mono: FontNames = Field(default=(), description="The font for bits and codes.")
    mono_bold: FontNames = Field(default=(), description="The font for prominent bits.")
    fallback: FontNames = Field(default=(), description="Fonts for scripts that the others lack.")


class Artwork(Settings):
    """A picture for a face. A bare file name will do."""

    file: File = Field(description="A PNG, JPEG, WebP or SVG file.")
    fit: Annotated[Fit, choice(Fit)] | None = Field(
        default=None,
        description="Within the theme's picture box, filling it, or behind the whole face.",
    )

    @model_validator(mode="before")
    @classmethod
    def _from_file_name(cls, data: Any) -> Any:
        return data if isinstance(data, dict | list) else {"file": data}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [{"type": "string", "format": "file"}, handler(schema)]}


TextSize = Annotated[float, length(1, 9)]


class Cards(Settings):
    min_text_size: TextSize = Field(default=6, description="The floor for text on cards.")


class Sheets(Settings):
    text_size: TextSize = Field(
        default=10.5, description="The size of running text; the rest follow it."
    )
    min_text_size: TextSize = Field(
        default=7, description="The floor for all text on sheets, footers included."
    )
    radius: Annotated[float, length(0, 10)] = Field(default=4, description="Rounds boxes' corners.")
    solid: Flag = Field(default=True, description="Fills tags and badges; `no` outlines them.")


class ThemeFile(Settings):
    version: Annotated[int, whole(THEME_VERSION, THEME_VERSION)] = Field(
        default=THEME_VERSION, description="The version of the theme format."
    )
    extends: Words = Field(
        default="classic", description="A built-in theme or a file; `none` for neither."
    )
    description: Words = Field(default="", description="One line about the theme.")
    colors: dict[str, Ink] = Field(
        default={}, description="Colours by face, or by any name for layouts."
    )
    labels: dict[Words, Words] = Field(default={}, description="Cards' names, by face.")
    images: dict[Words, Artwork] = Field(default={}, description="Pictures by face.")
    fonts: Fonts = Field(default_factory=Fonts, description="Fonts by role.")
    cards: Cards = Field(default_factory=Cards, description="Rules for cards.")
    sheets: Sheets = Field(default_factory=Sheets, description="Rules for sheets.")
    layouts: dict[Words, tuple[AnyLayer, ...]] = Field(
        default={}, description="Layers by face or by part."
    )
