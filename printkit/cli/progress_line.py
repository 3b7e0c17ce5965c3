"""One line on a terminal that shows how far long work has come."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from printkit.progress import Progress, unwatched

_QUIET_SECONDS, _SECONDS_BETWEEN = 0.4, 0.1
_BAR_WIDTH = 24


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal and the work turns out to be long."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    line = ProgressLine(sys.stderr)
    try:
        yield line.report
    finally:
        line.clear()


class ProgressLine:
    """It writes over itself in plain characters, which every terminal can show."""

    def __init__(self, terminal: TextIO, clock: Callable[[], float] = monotonic) -> None:
        self._terminal, self._clock = terminal, clock
        self._due = clock() + _QUIET_SECONDS
        self._task, self._length = "", 0

    def report(self, task: str, done: int, total: int) -> None:
        now, new_task = self._clock(), self._length and task != self._task
        if now < self._due and not new_task:
            return
        self._due, self._task = now + _SECONDS_BETWEEN, task
        count = f" {done}"
        if total:
            filled = "#" * (_BAR_WIDTH * min(done, total) // total)
            count = f" [{filled:-<{_BAR_WIDTH}}] {done}/{total}"
        room = shutil.get_terminal_size().columns - 1  # a line that wraps cannot be written over
        self._show((task[: max(0, room - len(count))] + count)[-room:])

    def clear(self) -> None:
        if self._length:
            self._show("")

    def _show(self, text: str) -> None:
        self._terminal.write(f"\r{text:<{self._length}}\r")
        self._terminal.flush()
        self._length = len(text)
