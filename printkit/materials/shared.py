"""The order in which a build makes its materials."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from printkit.materials.extent import check_extent
from printkit.materials.job import Job
from printkit.press.documents import Attachment, Document

_FOR_GROUPS = {"deck", "setups", "mat"}


def materials_of(job: Job[Any]) -> Iterator[Document | Attachment]:
    check_extent(job)
    config = job.config
    names = [name for name in dict.fromkeys(config.materials) if name != "guide"]
    if config.class_.given and _FOR_GROUPS & {*names} and not config.deck.only:
        names.append("groups")
    if "guide" in config.materials:
        names.append("guide")  # its print plan lists the others
    if config.exports.formats:
        names.append("exports")
    for name in names:
        # Each is the function of its name in the module of its name, imported only if it is used.
        yield from getattr(import_module(f"printkit.materials.{name}"), name)(job)
