"""Requests and replies, as plain values that a server or a browser's worker can carry."""

import json
from dataclasses import asdict, dataclass
from pathlib import PurePosixPath
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from printkit.errors import Problem
from printkit.reading.files import MEGABYTE
from printkit.reading.tree import MOST_BYTES
from printkit.web.workspace import MOST_UPLOAD_BYTES, Tree, safe_name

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


def type_of(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def over_the_limit(limit: int) -> Problem:
    return Problem(f"That is over the limit of {limit // MEGABYTE} MB. Use a smaller file.")


class RefusedError(Exception):
    """A request that is at fault in itself, whatever its settings."""

    def __init__(self, status: int, problem: Problem) -> None:
        super().__init__(problem.message)
        self.status, self.problem = status, problem


class Question(BaseModel):
    """A request's body. Each route reads the parts that it needs."""

    settings: Tree = {}
    view: str = "cards"
    first: Annotated[int, Field(ge=0, le=500)] = 0
    code: str = ""
    par: str = ""
    difficulty: str = ""
    hardness: str = ""
    plays: int = 0
    far_seat: bool = False
    game: str = ""
    position: dict[str, list[str]] = {}
    after: list[str] = []
    homes: list[str] = []


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    """What follows `api/`, with no escapes."""
    body: bytes = b""
    file_name: str | None = None
    """If the body is a file."""

    @property
    def question(self) -> Question:
        try:
            return Question.model_validate_json(self._within(MOST_BYTES))
        except ValidationError as error:
            message = f"The request cannot be read: {error.errors()[0]['msg']}."
            raise RefusedError(400, Problem(message)) from None

    @property
    def upload(self) -> tuple[str, bytes]:
        if self.file_name is None:
            raise RefusedError(400, Problem("The request has no file."))
        name = PurePosixPath(self.file_name.replace("\\", "/")).name
        return safe_name(name), self._within(MOST_UPLOAD_BYTES)

    def _within(self, limit: int) -> bytes:
        if len(self.body) > limit:
            raise RefusedError(413, over_the_limit(limit))
        return self.body


@dataclass(frozen=True)
class Reply:
    body: bytes
    type: str
    status: int = 200
    download_name: str = ""

    @classmethod
    def of(cls, answer: Any, status: int = 200) -> "Reply":
        return cls(json.dumps(answer).encode(), _TYPES[".json"], status)

    @classmethod
    def refusing(cls, status: int, *problems: Problem) -> "Reply":
        return cls.of({"errors": list(map(asdict, problems))}, status)

    @classmethod
    def download(cls, name: str, data: bytes) -> "Reply":
        return cls(data, type_of(name), download_name=PurePosixPath(name).name)
