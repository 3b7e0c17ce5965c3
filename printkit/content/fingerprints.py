"""Telling when two blocks say the same, so that what many pages repeat is set only once."""

from printkit.content.blocks import Bits, Block, Heading, Item, Paragraph
from printkit.content.groups import Columns, Stack, Step
from printkit.drawing.text import Phrase, spans_of
from printkit.language.twins import Twinned

_WORDS = {Paragraph, Heading, Bits}
_HOLDERS: dict[type[Block], str] = {Step: "items", Stack: "items", Columns: "cells"}

Fingerprint = tuple[object, ...]


def fingerprint(item: Item) -> Fingerprint | None:
    """Equal for items that are set alike. Only words, and small groups of them, have one."""
    if isinstance(item, str):
        return (item,) if isinstance(item, Twinned) else spans_of(item)
    kind, fields = type(item), vars(item)
    if kind in _WORDS:
        return kind, *[each.spans if type(each) is Phrase else each for each in fields.values()]
    if kind not in _HOLDERS:
        return None
    inner = tuple(map(fingerprint, fields[_HOLDERS[kind]]))
    if None in inner:
        return None
    own = [value for name, value in fields.items() if name != _HOLDERS[kind]]
    return kind, inner, *[tuple(each) if isinstance(each, list) else each for each in own]
