"""The page's routes. Requests run side by side; the writers lock what is not thread-safe."""

import io
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict
from functools import cache
from pathlib import PurePosixPath
from typing import Annotated, Any, TypeVar

from flask import Flask, Response, abort, request, send_file, send_from_directory
from pydantic import BaseModel, Field, ValidationError

from printkit.config.loading import find_config, presets
from printkit.config.schema import Config
from printkit.editions.stuck.query import Query
from printkit.errors import InputError
from printkit.language.files import BASE_LANGUAGE, bundled_entries
from printkit.pipeline.game_registry import GAMES, edition_for_code
from printkit.pipeline.parts import part_name
from printkit.pipeline.queries import randomize
from printkit.reading.tree import MOST_BYTES
from printkit.resources import TEMPLATES
from printkit.themes.theme import built_in_themes
from printkit.web import bundles, previews, tables, views
from printkit.web.builds import Builds, Order
from printkit.web.form import form, preset_title
from printkit.web.guards import guard
from printkit.web.workspace import Tree, Workspace, safe_name

_Answer = dict[str, Any]
_Made = TypeVar("_Made")
_WHOLE_BUILD: dict[str, object] = {"class.only": None, "unit.only": None}

# Never guessed: that asks the system, and some Windows computers say that .js is plain text.
_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


class _Question(BaseModel):
    """A request's body. Each route reads the parts that it needs."""

    settings: Tree = {}
    view: str = "cards"
    first: Annotated[int, Field(ge=0, le=500)] = 0
    code: str = ""
    par: str = ""
    difficulty: str = ""
    plays: int = 0
    far_seat: bool = False
    game: str = ""
    position: dict[str, list[str]] = {}
    after: list[str] = []


def _question() -> _Question:
    request.max_content_length = MOST_BYTES
    try:
        return _Question.model_validate_json(request.get_data())
    except ValidationError as error:
        abort(400, f"The request cannot be read: {error.errors()[0]['msg']}.")


def _upload() -> tuple[str, bytes]:
    file = request.files["file"]
    return safe_name(PurePosixPath((file.filename or "").replace("\\", "/")).name), file.read()


def _type_of(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def _download(name: str, data: bytes) -> Response:
    return send_file(io.BytesIO(data), _type_of(name), as_attachment=True, download_name=name)


def create_app(workspace: Workspace, config: Config) -> Flask:
    """`config` is what the form starts from."""
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    _add_form_routes(app, workspace, bundles.adopted(workspace, config) | {"game": config.game})
    builds = Builds(workspace)
    _add_preview_route(app, workspace, builds)
    _add_build_routes(app, workspace, builds)
    _add_table_routes(app, workspace)
    return app


def _add_form_routes(app: Flask, workspace: Workspace, start: Tree) -> None:
    # Made now, which also has pydantic finish every model before threads share them.
    site = {
        "settings": start,
        "games": {game: bundled_entries(game, BASE_LANGUAGE)["game.title"] for game in GAMES},
        "presets": {name: bundles.settings_of(find_config(name).path, {}) for name in presets()},
        "preset_titles": {name: preset_title(name) for name in presets()},
        "forms": {game: form(game) for game in GAMES},
        "views": views.VIEWS,
    }

    @app.get("/")
    def page() -> Response:
        return send_from_directory("static", "index.html", mimetype=_TYPES[".html"])

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        return send_from_directory("static", filename, mimetype=_type_of(filename))

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        return send_from_directory(TEMPLATES / "fonts", name, mimetype=_type_of(name))

    @app.get("/api/start")
    def starting_point() -> _Answer:
        return site

    @cache
    def drawn_thumbnail(game: str, theme: str) -> bytes:
        with workspace.opened({"game": game, "theme": theme}) as config:
            return previews.thumbnail(config)

    @app.get("/api/themes/<game>/<theme>.png")
    def thumbnail(game: str, theme: str) -> Response:
        if game not in GAMES or theme not in built_in_themes(game):
            abort(404)
        return Response(drawn_thumbnail(game, theme), mimetype="image/png")

    @app.post("/api/uploads")
    def upload() -> _Answer:
        name, data = _upload()
        return {"path": f"{workspace.store({name: data})}/{name}"}

    @app.post("/api/configs")
    def load() -> _Answer:
        return {"settings": bundles.loaded(workspace, *_upload())}


def _add_preview_route(app: Flask, workspace: Workspace, builds: Builds) -> None:
    @app.post("/api/preview")
    def preview() -> _Answer:
        asked = _question()
        if (view := asked.view) not in views.VIEWS:
            abort(400, f"The views are {', '.join(views.VIEWS)}.")
        built = builds.files_of(asked.settings)
        with builds.paused(), ExitStack() as stack:
            config = shown = stack.enter_context(workspace.opened(asked.settings))
            if changes := views.as_if_chosen(config, view):
                # Loaded afresh, since a unit's other settings follow from its materials.
                shown = stack.enter_context(workspace.opened(asked.settings, changes))
            answer, warnings = previews.preview(shown, view, asked.first, built)
            answer |= {"resolved": config.resolved(), "note": views.note_on(config, view, built)}
        return answer | {
            "warnings": [asdict(workspace.for_the_page(w, asked.settings)) for w in warnings]
        }


def _add_build_routes(app: Flask, workspace: Workspace, builds: Builds) -> None:
    def order_of(name: str) -> Order:
        return builds.orders.get(name) or abort(404, "That build is gone. Change a setting.")

    @app.post("/api/builds")
    def start() -> _Answer:
        return {"id": builds.start(_question().settings)}

    @app.get("/api/builds/<name>")
    def status(name: str) -> _Answer:
        return builds.status(order_of(name))

    @app.delete("/api/builds/<name>")
    def cancel(name: str) -> _Answer:
        builds.cancel(name)
        return {}

    @app.get("/api/builds/<name>/files/<path:path>")
    def file(name: str, path: str) -> Response:
        build = order_of(name).build
        if build is None or path not in build.contents:
            abort(404)
        return _download(PurePosixPath(path).name, build.contents[path])

    @app.get("/api/builds/<name>/kit.zip")
    def everything(name: str) -> Response:
        order = order_of(name)
        if order.build is None:
            abort(404)
        data = bundles.zipped(workspace, order.settings, order.used, order.build.contents)
        part = part_name(order.build.manifest["config"])
        return _download(f"kit-{part}.zip" if part else "kit.zip", data)


def _add_table_routes(app: Flask, workspace: Workspace) -> None:
    @app.post("/api/randomize")
    def random_setup() -> _Answer:
        asked = _question()
        wishes = {"setups.par": asked.par, "setups.difficulty": asked.difficulty}
        wishes |= {"materials": "deck", "seed": secrets.token_hex(4)}
        overrides = {key: value for key, value in wishes.items() if value}
        with workspace.opened(asked.settings, _WHOLE_BUILD | overrides) as config:
            return {"code": randomize(config).data["code"]}

    def for_game(game: str, settings: Tree, make: Callable[[Config], _Made]) -> _Made:
        """The form's look and language if they will do; a stuck table cannot wait for a fix."""
        with suppress(InputError), workspace.opened(settings) as config:
            if config.game == game:
                return make(config)
        with workspace.opened({"game": game}) as config:
            return make(config)

    @app.post("/api/table")
    def table() -> _Answer:
        asked = _question()
        game = edition_for_code(asked.code).config().game
        shown = asked.code, asked.plays, asked.far_seat
        return for_game(game, asked.settings, lambda config: tables.table(config, *shown))

    @app.post("/api/help")
    def help_at_the_table() -> Response:
        asked = _question()
        if asked.code or asked.game not in GAMES:
            asked.game = edition_for_code(asked.code).config().game
        helper = for_game(asked.game, asked.settings, tables.helper)
        answer = helper(Query(asked.code, asked.position, asked.after))
        return Response(answer, mimetype=_TYPES[".json"])
