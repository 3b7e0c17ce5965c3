"""Keeping the page to this computer, and answering every mistake in JSON."""

from dataclasses import asdict

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from printkit.errors import Problem
from printkit.web.messages import over_the_limit
from printkit.web.workspace import MOST_UPLOAD_BYTES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_BYTES
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]

    @app.before_request
    def refuse_other_sites() -> None:
        if request.headers.get("Origin", own := f"http://{request.host}") != own:
            abort(403, "Only this page may ask.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(error: RequestEntityTooLarge) -> tuple[Response, int]:
        return _errors(over_the_limit(request.max_content_length or MOST_UPLOAD_BYTES)), 413

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Response, int]:
        return _errors(Problem(error.description or error.name)), error.code or 500


def _errors(*problems: Problem) -> Response:
    return jsonify(errors=list(map(asdict, problems)))
