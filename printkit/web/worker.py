"""The routes inside a browser's worker, which has no threads. static/worker.js calls these."""

from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import Any

from printkit.drawing import fallback
from printkit.drawing.images import codecs
from printkit.web import site_fonts
from printkit.web.browser_codecs import BrowserCodecs
from printkit.web.builds import Builds
from printkit.web.messages import Reply, Request
from printkit.web.routes import Routes
from printkit.web.workspace import Workspace

_SECONDS_BETWEEN_LOOKS = 0.15


class Worker:
    def __init__(
        self,
        folder: str,
        pictures: Any,
        is_revoked: Callable[[str], bool],
        fetch: Callable[[str], Any],
    ) -> None:
        """`pictures` is static/pictures.js. A build has a ticket, which the page can revoke."""
        codecs.use(BrowserCodecs(pictures))
        fallback.use(site_fonts.SiteFonts(fetch).offers, site_fonts.ADVICE)
        workspace = Workspace(Path(folder))
        self._routes = Routes(workspace, Builds(workspace, self._queue, self._abandoned))
        self._is_revoked = is_revoked
        self._waiting: deque[tuple[Iterator[None], str]] = deque()
        self._ticket, self._looked = "", 0.0

    def answer(self, method: str, path: str, body: Any, file_name: str, ticket: str) -> Reply:
        self._ticket = ticket
        return self._routes.answer(Request(method, path, body.to_bytes(), file_name or None))

    def advance(self) -> bool:
        """Takes the oldest build one step further. Says whether any has more to do."""
        if self._waiting and next(self._waiting[0][0], "ended") is not None:
            self._waiting.popleft()
        return bool(self._waiting)

    def _queue(self, steps: Iterator[None]) -> None:
        self._waiting.append((steps, self._ticket))

    def _abandoned(self) -> bool:
        if monotonic() - self._looked < _SECONDS_BETWEEN_LOOKS:
            return False
        self._looked = monotonic()
        return self._is_revoked(self._waiting[0][1])
