"""Whole builds, made in the background and kept until they are downloaded."""

import logging
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from printkit.errors import InputError, Problem
from printkit.pipeline.manifest import BuiltFile
from printkit.pipeline.stages import Build, check
from printkit.reading.files import noting_files
from printkit.web.print_plan import print_plan
from printkit.web.workspace import Tree, Workspace

_MOST_KEPT, _LONGEST_PAUSE_SECONDS = 16, 2


class _CancelledError(Exception):
    pass


@dataclass
class Order:
    """One build. It ends with `build`, or with `errors`."""

    settings: Tree
    progress: tuple[str, int, int] = ("Starting", 0, 0)
    build: Build | None = None
    used: list[Path] = field(default_factory=list)
    errors: tuple[Problem, ...] = ()
    cancelled: bool = False


class Builds:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.orders: dict[str, Order] = {}
        self._pauses, self._resumed = 0, threading.Condition()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Builds wait at their next step: beside a busy one, a preview is many times slower."""
        with self._resumed:
            self._pauses += 1
        try:
            yield
        finally:
            with self._resumed:
                self._pauses -= 1
                self._resumed.notify_all()

    def start(self, settings: Tree) -> str:
        name, order = secrets.token_hex(8), Order(settings)
        self.orders[name] = order
        for oldest in list(self.orders)[:-_MOST_KEPT]:
            self.cancel(oldest)
        threading.Thread(target=self._make, args=(order,), daemon=True).start()
        return name

    def cancel(self, name: str) -> None:
        if order := self.orders.pop(name, None):
            order.cancelled = True

    def files_of(self, settings: Tree) -> tuple[BuiltFile, ...]:
        """Those of a finished build of these very settings, if there is one."""
        alike = (order for order in list(self.orders.values()) if order.settings == settings)
        return next((order.build.files for order in alike if order.build), ())

    def status(self, order: Order) -> dict[str, Any]:
        build = order.build
        warnings = (
            [self._workspace.for_the_page(w, order.settings) for w in build.warnings]
            if build
            else []
        )
        warnings += map(Problem, build.notes if build else ())
        return {
            "state": "done" if build else "failed" if order.errors else "working",
            "progress": dict(zip(("task", "done", "total"), order.progress, strict=True)),
            "files": [asdict(file) for file in build.files] if build else [],
            "print_plan": print_plan(build.files) if build else None,
            "errors": list(map(asdict, order.errors)),
            "warnings": list(map(asdict, warnings)),
        }

    def _make(self, order: Order) -> None:
        def progress(task: str, done: int, total: int) -> None:
            order.progress = task, done, total
            with self._resumed:
                self._resumed.wait_for(lambda: not self._pauses, _LONGEST_PAUSE_SECONDS)
            if order.cancelled:
                raise _CancelledError

        try:
            with noting_files() as used, self._workspace.opened(order.settings) as config:
                build = check(config, progress=progress)
            order.used, order.build = list(used), build
        except _CancelledError:
            pass
        except InputError as error:
            order.errors = error.problems
        except Exception:
            logging.getLogger(__name__).exception("A build failed")
            order.errors = (Problem("The build failed. The terminal says why."),)
