"""The materials that every game has, and the order in which a build makes them."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from printkit.materials.job import Job
from printkit.press.documents import Attachment, Document


def materials_of(job: Job[Any]) -> Iterator[Document | Attachment]:
    for name in dict.fromkeys(job.config.materials):
        yield from (
            job.game.materials[name](job) if name in job.game.materials else _shared(name, job)
        )
    if job.config.exports.formats:
        yield from _shared("exports", job)


def _shared(name: str, job: Job[Any]) -> Iterator[Document | Attachment]:
    """Each is the function of its name in the module of its name, imported only if it is used."""
    yield from getattr(import_module(f"printkit.materials.{name}"), name)(job)
