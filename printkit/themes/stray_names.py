"""Names in a user's theme that nothing would ever draw, which are most likely typos."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.errors import Problem, did_you_mean, expected_one_of
from printkit.reading.tree import canonical, place_of
from printkit.themes.layers import AnyLayer, GroupLayer, Use
from printkit.themes.schema import ThemeFile


def stray_names(
    files: Sequence[ThemeFile], built_in: Sequence[ThemeFile], faces: Sequence[str]
) -> Iterator[Problem]:
    """`built_in` is a whole built-in theme, whose layouts show what a game asks for."""
    known = list(dict.fromkeys([*faces, *(name for file in built_in for name in file.layouts)]))
    layers = (layer for file in files for layout in file.layouts.values() for layer in layout)
    used = [re.sub(r"\\\$(\\\{\w+\\\}|\w+)", ".*", re.escape(name)) for name in _used(layers)]
    for file in files:
        for name in file.layouts:
            if name not in known and not any(re.fullmatch(form, name) for form in used):
                hint = did_you_mean(name, known) or " Use it in a 'use' layer, or remove it."
                message = f"no face or layer uses this layout.{hint}"
                yield place_of(name).problem(message, f"layouts.{name}")
        for section, names in (("labels", file.labels), ("images", file.images)):
            for name in names:
                if name not in (*faces, "logo"):
                    yield place_of(name).problem(expected_one_of(name, faces), f"{section}.{name}")


def _used(layers: Iterable[AnyLayer]) -> Iterator[str]:
    for layer in layers:
        if isinstance(layer, Use):
            yield from map(canonical, filter(None, (layer.layout, layer.otherwise)))
        elif isinstance(layer, GroupLayer):
            yield from _used(layer.layers)
