"""How long work reports its progress, without knowing who is watching."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

Progress = Callable[[str, int, int], None]
"""Called with the task's name, the steps done and the steps in all."""

_Item = TypeVar("_Item")


def unwatched(task: str, done: int, total: int) -> None:
    """The progress report for when nobody is watching."""


def tracked(items: Collection[_Item], task: str, progress: Progress) -> Iterator[_Item]:
    """Yield the items, reporting each one that has been dealt with."""
    for done, item in enumerate(items, 1):
        yield item
        progress(task, done, len(items))
