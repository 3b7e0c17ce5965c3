"""Fonts that the static site fetches from its own host, when a name first needs them."""

import gzip
import json
import zlib
from bisect import bisect
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import uharfbuzz

from printkit.drawing.font_offers import Offer
from printkit.drawing.fonts import Font
from printkit.drawing.installed_fonts import FaceFont

FOLDER, INDEX = "name-fonts", "index.bin"
ADVICE = (
    "If you are offline, connect and try again, so that the page can fetch a font."
    " Or add a font that has them, as art.fonts.fallback."
)


class SiteFonts:
    def __init__(self, fetch: Callable[[str], Any]) -> None:
        """`fetch` gives a file of the runtime as a JavaScript array, or nothing if it cannot."""
        self._fetch = fetch
        self._offers: list[Offer] = []
        self._fonts: dict[str, Font] = {}

    def offers(self) -> list[Offer]:
        if not self._offers:
            self._offers = [
                Offer(family, tuple(weights), partial(_within, edges), partial(self._font, name))
                for name, family, weights, edges in json.loads(self._read(INDEX) or "[]")
            ]
        return self._offers

    def _font(self, name: str, weight: int) -> Font | None:
        if name not in self._fonts and (data := self._read(name)):
            self._fonts[name] = FaceFont(uharfbuzz.Face(data), weight)
        return self._fonts.get(name)

    def _read(self, name: str) -> bytes:
        try:
            found = self._fetch(f"{FOLDER}/{name}")
            return gzip.decompress(found.to_bytes()) if found else b""
        except (OSError, EOFError, zlib.error):  # such as a hotel's page in place of the file
            return b""


def _within(edges: Sequence[int], letters: str) -> bool:
    return all(bisect(edges, ord(char)) % 2 for char in letters)
