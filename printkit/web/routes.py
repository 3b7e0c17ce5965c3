"""Every route under api/. `printkit serve` and the static site's worker both ask these."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from printkit.config.schema import Config
from printkit.editions.stuck.query import Query
from printkit.errors import InputError, Problem
from printkit.language.files import languages
from printkit.pipeline.game_registry import GAMES, edition_for_code
from printkit.pipeline.parts import part_name
from printkit.themes.theme import built_in_themes
from printkit.web import bundles, class_lists, jobs, pictures, previews, tables
from printkit.web.builds import Builds, Order
from printkit.web.messages import RefusedError, Reply, Request, type_of
from printkit.web.start import description
from printkit.web.words import page_words
from printkit.web.workspace import HOME, Workspace, safe_path

_Answer = Reply | dict[str, Any]
_Route = Callable[..., _Answer]
_ROUTES: list[tuple[str, re.Pattern[str], _Route]] = []


def _route(method: str, pattern: str) -> Callable[[_Route], _Route]:
    """The route is given the request, and then each group of its pattern."""

    def listed(route: _Route) -> _Route:
        _ROUTES.append((method, re.compile(pattern), route))
        return route

    return listed


def _missing(message: str = "There is no such file.") -> RefusedError:
    return RefusedError(404, Problem(message))


def _png(data: bytes) -> Reply:
    return Reply(data, type_of("picture.png"))


class Routes:
    def __init__(self, workspace: Workspace, builds: Builds, config: Config | None = None) -> None:
        """`config` is what the form starts from."""
        self._workspace, self._builds = workspace, builds
        self._given = bundles.adopted(workspace, config) | {"game": config.game} if config else None
        self._theme_picture = cache(pictures.theme_picture)
        self._job_picture = cache(pictures.job_picture)

    def answer(self, request: Request) -> Reply:
        found = [(*each, at) for each in _ROUTES if (at := each[1].fullmatch(request.path))]
        try:
            for method, _, route, match in found:
                if method == request.method:
                    answer = route(self, request, *match.groups())
                    return answer if isinstance(answer, Reply) else Reply.of(answer)
            raise RefusedError(405 if found else 404, Problem("There is no such route."))
        except RefusedError as error:
            return Reply.refusing(error.status, error.problem)
        except InputError as error:
            return Reply.refusing(422, *error.problems)

    @cached_property
    def description(self) -> dict[str, Any]:
        return description(self._given)

    @_route("GET", r"start(?:\.json)?")
    def _start(self, request: Request) -> _Answer:
        return self.description

    @_route("GET", r"words/([\w-]+)\.json")
    def _words(self, request: Request, language: str) -> _Answer:
        if language not in languages():
            raise _missing()
        return page_words(language)

    @_route("GET", r"themes/([\w-]+)/([\w-]+)\.png")
    def _theme(self, request: Request, game: str, theme: str) -> _Answer:
        if game not in GAMES or theme not in built_in_themes(game):
            raise _missing()
        return _png(self._theme_picture(game, theme))

    @_route("GET", r"jobs/([\w-]+)/([\w-]+)\.png")
    def _job(self, request: Request, game: str, job: str) -> _Answer:
        if job not in jobs.JOBS.get(game, ()):
            raise _missing()
        return _png(self._job_picture(game, job))

    @_route("POST", "uploads")
    def _upload(self, request: Request) -> _Answer:
        name, data = request.upload
        return {"path": f"{self._workspace.store({name: data})}/{name}"}

    @_route("POST", "configs")
    def _load(self, request: Request) -> _Answer:
        return {"settings": bundles.loaded(self._workspace, *request.upload)}

    @_route("POST", "files")
    def _held(self, request: Request) -> _Answer:
        return {"held": {home: self._workspace.held_in(home) for home in request.question.homes}}

    @_route("PUT", f"({HOME})/(.+)")
    def _restore(self, request: Request, home: str, name: str) -> _Answer:
        if name != safe_path(name):
            raise RefusedError(400, Problem("A file cannot have that name. Rename it."))
        self._workspace.put(home, {name: request.upload[1]})
        return {}

    @_route("GET", f"({HOME})/(.+)")
    def _stored(self, request: Request, home: str, name: str) -> _Answer:
        if name not in self._workspace.held_in(home):
            raise _missing()
        return Reply.download(name, (self._workspace.folder / home / name).read_bytes())

    @_route("POST", "class")
    def _class(self, request: Request) -> _Answer:
        return class_lists.as_understood(self._workspace, request.question.settings)

    @_route("POST", "preview")
    def _preview(self, request: Request) -> _Answer:
        asked = request.question
        if asked.view not in previews.VIEWS:
            raise RefusedError(400, Problem(f"The views are {', '.join(previews.VIEWS)}."))
        with self._builds.paused():
            return previews.preview(self._workspace, asked.settings, asked.view, asked.first)

    def _order(self, name: str) -> Order:
        if order := self._builds.orders.get(name):
            return order
        raise _missing("That build is gone. Start another.")

    def _content(self, name: str, path: str) -> bytes:
        if (data := self._order(name).contents.get(path)) is None:
            raise _missing()
        return data

    @_route("POST", "builds")
    def _build(self, request: Request) -> _Answer:
        return {"id": self._builds.start(request.question.settings)}

    @_route("GET", r"builds/(\w+)")
    def _status(self, request: Request, name: str) -> _Answer:
        return self._builds.status(self._order(name))

    @_route("DELETE", r"builds/(\w+)")
    def _cancel(self, request: Request, name: str) -> _Answer:
        self._builds.cancel(name)
        return {}

    @_route("GET", r"builds/(\w+)/files/(.+)")
    def _file(self, request: Request, name: str, path: str) -> _Answer:
        return Reply.download(path, self._content(name, path))

    @_route("GET", r"builds/(\w+)/pages/([1-9][0-9]{0,5})/(.+\.pdf)")
    def _page(self, request: Request, name: str, number: str, path: str) -> _Answer:
        pdf, files = self._content(name, path), self._order(name).files
        if not any(file.path == path and int(number) <= file.pages for file in files):
            raise _missing("There is no such page.")
        with self._builds.paused():
            return _png(pictures.page_of(pdf, int(number)).png(quick=True))

    @_route("GET", r"builds/(\w+)/kit\.zip")
    def _everything(self, request: Request, name: str) -> _Answer:
        order = self._order(name)
        if order.build is None:
            raise _missing()
        data = bundles.zipped(self._workspace, order.settings, order.build.contents)
        part = part_name(order.build.manifest["config"])
        return Reply.download(f"kit-{part}.zip" if part else "kit.zip", data)

    @_route("POST", "randomize")
    def _randomize(self, request: Request) -> _Answer:
        asked = request.question
        wishes = {"setups.par": asked.par, "setups.difficulty": asked.difficulty}
        return {"code": tables.dealt(self._workspace, asked.settings, wishes, asked.hardness)}

    @_route("POST", "table")
    def _table(self, request: Request) -> _Answer:
        asked = request.question
        game = edition_for_code(asked.code).config().game
        shown = asked.code, asked.plays, asked.far_seat
        return tables.for_game(
            self._workspace, game, asked.settings, lambda config: tables.table(config, *shown)
        )

    @_route("POST", "help")
    def _help(self, request: Request) -> _Answer:
        asked = request.question
        if asked.code or asked.game not in GAMES:
            asked.game = edition_for_code(asked.code).config().game
        helper = tables.for_game(self._workspace, asked.game, asked.settings, tables.helper)
        answer = helper(Query(asked.code, asked.position, asked.after))
        return Reply(answer.encode(), type_of("answer.json"))
