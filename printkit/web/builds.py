"""Builds, made a file at a time and kept for the page to show and to download."""

import contextvars
import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from printkit.errors import InputError, Problem
from printkit.pipeline.manifest import BuiltFile
from printkit.pipeline.stages import Build, Partway, file_by_file
from printkit.progress import Progress
from printkit.web.form import about
from printkit.web.inputs import with_hidden
from printkit.web.print_plan import print_plan
from printkit.web.tables import pars_of
from printkit.web.workspace import Tree, Workspace

_MOST_KEPT, _LONGEST_PAUSE_SECONDS = 16, 2


class _CancelledError(Exception):
    pass


@dataclass
class Order:
    """One build. It ends with `build`, or with `errors`."""

    settings: Tree
    progress: tuple[str, int, int] = ("Starting", 0, 0)
    about: Mapping[str, Any] | None = None
    partway: Partway = field(default_factory=lambda: Partway((), (), {}))
    build: Build | None = None
    errors: tuple[Problem, ...] = ()
    cancelled: bool = False

    @property
    def files(self) -> Sequence[BuiltFile]:
        return tuple(self.partway.files)

    @property
    def contents(self) -> Mapping[str, bytes]:
        return (self.build or self.partway).contents


class Builds:
    def __init__(
        self,
        workspace: Workspace,
        run: Callable[[Iterator[None]], None],
        abandoned: Callable[[], bool] = lambda: False,
    ) -> None:
        """`run` takes a build's steps, and sees to them later.

        `abandoned` can stop the step that is running, where no request can get in to do so.
        """
        self._workspace, self._run, self._abandoned = workspace, run, abandoned
        self.orders: dict[str, Order] = {}
        self._pauses, self._resumed = 0, threading.Condition()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Builds wait at their next page: beside a busy one, a picture is many times slower."""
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
        self._run(_in_own_context(self._steps(order)))
        return name

    def cancel(self, name: str) -> None:
        if order := self.orders.pop(name, None):
            order.cancelled = True

    def status(self, order: Order) -> dict[str, Any]:
        build, for_the_page = order.build, self._workspace.for_the_page
        warnings = [for_the_page(each, order.settings) for each in build.warnings] if build else []
        warnings += map(Problem, build.notes if build else ())
        return {
            "state": "done" if build else "failed" if order.errors else "working",
            "progress": dict(zip(("task", "done", "total"), order.progress, strict=True)),
            "about": order.about,
            "planned": order.partway.planned,
            "files": [] if order.errors else list(map(asdict, order.files)),
            "print_plan": print_plan(build.files) if build else None,
            "errors": list(map(asdict, order.errors)),
            "warnings": list(map(asdict, warnings)),
        }

    def _steps(self, order: Order) -> Iterator[None]:
        def progress(task: str, done: int, total: int) -> None:
            order.progress = task, done, total
            with self._resumed:
                self._resumed.wait_for(lambda: not self._pauses, _LONGEST_PAUSE_SECONDS)
            if order.cancelled or self._abandoned():
                raise _CancelledError

        try:
            yield from self._building(order, progress)
        except _CancelledError:
            order.errors = (Problem("The build was stopped."),)
        except Exception as error:
            logging.getLogger(__name__).exception("A build failed")
            order.errors = (Problem(f"printkit itself has failed, with {error!r}."),)

    def _building(self, order: Order, progress: Progress) -> Iterator[None]:
        workspace, settings = self._workspace, order.settings
        try:
            progress(*order.progress)
            with workspace.opened(settings) as config:
                order.about = about(config) | {"pars": self._usual_pars(settings)}
                for made in file_by_file(config, progress):
                    if isinstance(made, Build):
                        order.build = made
                    else:
                        order.partway = made
                        yield
                        progress(*order.progress)
        except InputError as error:
            order.errors = with_hidden(error.problems, workspace, settings, progress)

    def _usual_pars(self, settings: Tree) -> list[int]:
        with suppress(InputError), self._workspace.opened(settings, {"setups.par": None}) as usual:
            return list(pars_of(usual))
        return []


def _in_own_context(steps: Iterator[None]) -> Iterator[None]:
    """Between its steps, what a build may read must not bind the requests that come in."""
    context = contextvars.Context()
    while context.run(next, steps, True) is None:
        yield
