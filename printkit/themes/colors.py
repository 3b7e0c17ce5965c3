"""Colours in a theme: `navy`, `$accent`, the tint `$accent 15%`, `on $color`, `dark $color`."""

import re
from collections.abc import Callable
from typing import Annotated, NamedTuple

from printkit.drawing.color import WHITE, Color, parse_color
from printkit.reading.files import Place
from printkit.reading.tree import canonical, place_of
from printkit.reading.values import Parsed

_FORM = re.compile(r"(?:(on|dark) +(?=[$#]))?(.*?)(?: +(100|[0-9]{1,2}) ?%)?", re.DOTALL)


class Paint(NamedTuple):
    """A colour or the name of one, and what to do to it."""

    base: Color | str
    change: str = ""
    strength: float = 1
    written: str = ""
    place: Place = Place()

    def resolve(self, named: Callable[[str, Place], Color]) -> Color:
        color = named(self.base, self.place) if isinstance(self.base, str) else self.base
        color = color.mixed(WHITE, self.strength)
        if self.change:
            return color.readable_on() if self.change == "on" else color.darkened()
        return color


def parse_paint(text: str) -> Paint:
    match = _FORM.fullmatch(" ".join(text.split()))
    assert match  # every part of the form is optional
    change, base, percent = match.groups("")
    color = canonical(base[1:]) if base.startswith("$") else parse_color(base)
    return Paint(color, change, int(percent or 100) / 100, str(text), place_of(text))


Ink = Annotated[
    Paint, Parsed(parse_paint, {"type": "string", "format": "color"}, lambda paint: paint.written)
]
