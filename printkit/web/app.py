"""The page over HTTP. Requests run side by side; the writers lock what is not thread-safe."""

import io
import threading
from collections import deque
from collections.abc import Iterator

from flask import Flask, Response, request, send_file, send_from_directory

from printkit.config.schema import Config
from printkit.resources import TEMPLATES
from printkit.web.builds import Builds
from printkit.web.guards import guard
from printkit.web.messages import Request, type_of
from printkit.web.routes import Routes
from printkit.web.workspace import Workspace


def _in_a_thread(steps: Iterator[None]) -> None:
    threading.Thread(target=deque, args=(steps, 0), daemon=True).start()


def _asked(path: str) -> Request:
    method = "GET" if request.method == "HEAD" else request.method
    if request.mimetype == "multipart/form-data" and "file" in request.files:
        file = request.files["file"]
        return Request(method, path, file.read(), file.filename or "")
    return Request(method, path, request.get_data())


def create_app(workspace: Workspace, config: Config) -> Flask:
    """`config` is what the form starts from."""
    app = Flask(__name__, static_folder=None)
    guard(app)
    routes = Routes(workspace, Builds(workspace, _in_a_thread), config)
    _ = routes.description  # which has pydantic finish every model before threads share them

    @app.get("/")
    def page() -> Response:
        return static("index.html")

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        return send_from_directory("static", filename, mimetype=type_of(filename))

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        return send_from_directory(TEMPLATES / "fonts", name, mimetype=type_of(name))

    @app.route("/api/<path:path>", methods=["GET", "POST", "PUT", "DELETE"])
    def api(path: str) -> Response:
        reply = routes.answer(_asked(path))
        if name := reply.download_name:
            data = io.BytesIO(reply.body)
            return send_file(data, reply.type, as_attachment=True, download_name=name)
        return Response(reply.body, reply.status, mimetype=reply.type)

    return app
