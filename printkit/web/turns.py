"""One drawing at a time, since pdfium and reportlab's fonts are not thread-safe."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from printkit.progress import Progress


class Turns:
    """A fair lock that long work hands on between pages, so that a preview never waits for it."""

    def __init__(self) -> None:
        self._queue: deque[int] = deque()
        self._changed = threading.Condition()

    @contextmanager
    def taken(self, seconds: float) -> Iterator[Progress]:
        """Gives a progress report, at which others go first once the turn has lasted so long."""
        began = self._wait()

        def give_way(task: str, done: int, total: int) -> None:
            nonlocal began
            if monotonic() - began > seconds:
                self._leave()
                began = self._wait()

        try:
            yield give_way
        finally:
            self._leave()

    def _wait(self) -> float:
        with self._changed:
            self._queue.append(threading.get_ident())
            self._changed.wait_for(lambda: self._queue[0] == threading.get_ident())
        return monotonic()

    def _leave(self) -> None:
        with self._changed:
            self._queue.popleft()
            self._changed.notify_all()
