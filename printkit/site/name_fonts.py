"""The site's fonts for names in other scripts, since a page cannot read the computer's."""

import gzip
import json
from collections.abc import Iterable, Mapping

import uharfbuzz

from printkit.consecutive import consecutive
from printkit.drawing.installed_fonts import offers_of
from printkit.site.pins import Pin
from printkit.web.site_fonts import FOLDER, INDEX


def name_font_files(pinned: Mapping[Pin, bytes]) -> dict[str, bytes]:
    """Each font, and an index by which the page picks one without fetching the others."""
    files, index = {}, []
    for pin, data in pinned.items():
        if pin.is_font:
            name = f"{pin.file.rpartition('/')[2].removesuffix('.ttf')}.bin"
            files[f"{FOLDER}/{name}"] = gzip.compress(data, 6, mtime=0)
            (offer,) = offers_of(uharfbuzz.Blob(data))
            edges = _edges(uharfbuzz.Face(data).unicodes)
            index.append([name, offer.family, offer.weights, edges])
    listing = json.dumps(index, separators=(",", ":")).encode()
    return files | {f"{FOLDER}/{INDEX}": gzip.compress(listing, mtime=0)}


def _edges(codes: Iterable[int]) -> list[int]:
    """Where each range of characters starts, and where it has ended."""
    return [edge for run in consecutive(sorted(codes)) for edge in (run[0], run[-1] + 1)]
