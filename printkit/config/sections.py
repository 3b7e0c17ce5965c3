"""The shared sections of a config, other than those about a class and its lessons."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from printkit.errors import quoted
from printkit.press.imposition import Duplex, Marks
from printkit.reading.lengths import CARD_SIZES, MM, Size
from printkit.reading.settings import Settings
from printkit.reading.tree import canonical
from printkit.reading.values import (
    LIST,
    File,
    Flag,
    FlagOrAuto,
    Parsed,
    Words,
    choice,
    length,
    size,
    whole,
)
from printkit.themes.colors import Ink
from printkit.themes.schema import Artwork, Fonts

MOST_COPIES = 500
MOST_SETUPS = 20_000

Layout = Literal["page", "slips"]
ExportFormat = Literal[
    "svg", "png", "tabletop-simulator", "game-crafter", "makeplayingcards", "print-shop"
]
CardSize = Annotated[Size, size(CARD_SIZES, 15, 600)]
Offset = Annotated[float, length(-20, 20)]


class Reprint(NamedTuple):
    card: str
    quantity: int


def _parse_reprint(text: str) -> Reprint:
    form = r"(?:([0-9]{1,3}) *(?:[x×*] +|[×*]| ))?(.+?)(?: *(?: x|[×*]) *([0-9]{1,3}))?"
    match = re.fullmatch(form, " ".join(text.lower().split()))
    if not match or not int(match[1] or match[3] or 1):
        raise ValueError(f"expected a card, such as red4 or '2 x bit', not {quoted(text)}.")
    return Reprint(canonical(match[2]).replace("_", ""), int(match[1] or match[3] or 1))


def _write_reprint(reprint: Reprint) -> str:
    return reprint.card if reprint.quantity == 1 else f"{reprint.quantity} x {reprint.card}"


def _parse_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#\s][^?#\s]*|file:///[^?#\n]+", text):
        raise ValueError(
            "expected a folder's address, such as https://example.org/cards or file:///C:/cards,"
            f" not {quoted(text)}."
        )
    return str(text)


class Printer(Settings):
    duplex: Annotated[Duplex, choice(Duplex)] = Field(
        default="long-edge", description="How cards get their second side."
    )
    margin: Annotated[float, length(0, 30)] = Field(
        default=5 * MM, description="The edge of the paper that the printer cannot reach."
    )
    back_offset: Annotated[tuple[Offset, Offset], LIST] = Field(
        default=(0, 0),
        description="Moves the backs right and down, as one looks at the back page."
        " The calibration sheet gives both numbers.",
    )
    reverse_backs: Flag = Field(
        default=False, description="With manual duplex, puts the last sheet's back first."
    )
    save_paper: Flag = Field(
        default=False,
        description="Lets two sizes of card share a sheet, puts the mat on the back of the"
        " reference and the play log on the back of the setups, and keeps keys to their tables.",
    )


class DeckSettings(Settings):
    copies: Annotated[int, whole(1, MOST_COPIES)] = Field(
        default=1, description="How many decks to print."
    )
    size: CardSize = Field(default=CARD_SIZES["poker"], description="The size of a card.")
    bleed: Annotated[float, length(0, 10)] = Field(
        default=0, description="How far the art runs past the cut."
    )
    gutter: Annotated[float, length(0, 30)] = Field(
        default=0, description="Blank space between cards, beyond any bleed."
    )
    marks: Annotated[Marks, choice(Marks)] = Field(
        default="crop",
        description="Crop marks for a knife, or cut lines for a guillotine or scissors.",
    )
    corner_radius: Annotated[float, length(0, 10)] = Field(
        default=0, description="Prints guides for rounding the corners."
    )
    backs: Flag = Field(default=True, description="Whether hand cards have backs.")
    kit_marks: FlagOrAuto = Field(
        default=None,
        description="Puts each kit's number and symbol on its cards. `auto` does so for a class.",
    )
    thickness: Annotated[float, length(0.05, 3)] = Field(
        default=0.3 * MM, description="The thickness of one card, which sizes the box."
    )
    only: Annotated[
        tuple[Annotated[Reprint, Parsed(_parse_reprint, {"type": "string"}, _write_reprint)], ...],
        LIST,
        Field(max_length=200),
    ] = Field(
        default=(), description="Cards to reprint, into reprint.pdf, in place of the whole deck."
    )
    kit: Annotated[int, whole(1, 2_000)] | None = Field(
        default=None, description="The kit whose number and symbol reprinted cards carry."
    )


class SetupSettings(Settings):
    count: Annotated[int, whole(1, MOST_SETUPS)] = Field(
        default=12,
        description="How many setups; with a class, how many for each group. In a unit, how many"
        " in each lesson, which by default follows from its length.",
    )
    layout: Annotated[Layout, choice(Layout)] = Field(
        default="page", description="One setup a page, or several slips."
    )


class Art(Settings):
    colors: dict[str, Ink] = Field(
        default={},
        description="Colours by face, by single card, or by one of the theme's own names.",
    )
    labels: dict[str, Words] = Field(
        default={}, description="Names by face or by single card. `back` is the text on the back."
    )
    images: dict[str, Artwork] = Field(
        default={}, description="Pictures by face or by single card."
    )
    logo: File | None = Field(
        default=None, description="A school's logo, for the backs and the sheets."
    )
    fonts: Fonts = Field(default_factory=Fonts, description="Fonts in place of the theme's.")


class Exports(Settings):
    formats: Annotated[tuple[Annotated[ExportFormat, choice(ExportFormat)], ...], LIST] = Field(
        default=(), description="Other forms of the cards, written under exports/."
    )
    dpi: Annotated[int, whole(30, 1200)] = Field(
        default=300, description="The resolution of `png`."
    )
    tabletop_url: Annotated[str, Parsed(_parse_address, {"type": "string"})] | None = Field(
        default=None,
        description="The address of the folder where Tabletop Simulator will find the pictures,"
        " starting with `https://` or `file:///`.",
    )


class ContactSheetSettings(Settings):
    guides: Flag = Field(default=False, description="Draws each face's cut line and safe zone.")
