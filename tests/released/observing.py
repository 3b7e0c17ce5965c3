"""What a release promises, as plain values. Only the public API and the commands are used."""

import inspect
import json
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import printkit
from printkit.cli import commands

_DIRECT = build_opener(ProxyHandler({}))
_KEYED_BY_SETTINGS = ("resolved", "colors")


def config_in(release, name, *overrides):
    return printkit.load_config(release / "configs" / name / "printkit.yaml", overrides)


def worksheet_ids(release, name, overrides):
    build = printkit.check(config_in(release, name, "materials=worksheets", *overrides))
    return [[each["id"], each["level"], each["pupils"]] for each in build.manifest["worksheets"]]


def meaning_of(code):
    """A code's position, par and deck. Which shortest solution is shown is no promise."""
    data = printkit.solve(code).data
    meaning = {key: value for key, value in data.items() if key not in ("solution", "steps")}
    if "center" in data:
        meaning["deck"] = " ".join(sorted(printkit.central_processing.decode(code).deck.cards))
    return meaning


def public_names():
    """Each function, class, method and attribute, with its parameters if it has any."""
    names = {}
    for module in (printkit, printkit.central_processing, printkit.big_small_same):
        for name in module.__all__:
            thing = getattr(module, name)
            names[f"{module.__name__}.{name}"] = _parameters(thing)
            for member in _members(thing):
                found = getattr(thing, member, None)
                names[f"{module.__name__}.{name}.{member}"] = _parameters(found)
    return names


def _members(thing):
    ours = [
        each for each in getattr(thing, "__mro__", ()) if each.__module__.startswith("printkit")
    ]
    names = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def _parameters(thing):
    """`name` must be given, `name=` need not be, and `*` starts those given only by name."""
    if thing is printkit.Config or not callable(thing):
        return ""  # a Config comes from load_config
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return ""
    words = [each.name + "=" * (each.default is not each.empty) for each in parameters]
    by_place = sum(each.kind != each.KEYWORD_ONLY for each in parameters)
    return " ".join([*words[:by_place], "*", *words[by_place:]])


def command_lines():
    """Each command's arguments and flags, and whether each takes a value or repeats."""
    return {
        name: {
            spelling: {"values": 0 if getattr(each, "is_flag", False) else each.nargs}
            | ({"repeats": True} if each.multiple else {})
            for each in command.params
            for spelling in each.opts
        }
        for name, command in commands.commands.items()
    }


def ask(address, method, path, body=None, file=None):
    """A running server's status, media type and answer. `file` is an upload's name and bytes."""
    headers, data = {}, None if body is None else json.dumps(body).encode()
    if file:
        lead = (
            f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{file[0]}"\r\n\r\n'
        )
        data = lead.encode() + file[1] + b"\r\n--edge--\r\n"
        headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    try:
        response = _DIRECT.open(Request(address + path[1:], data, headers, method=method))
    except HTTPError as error:
        response = error
    with response:
        kind, answer = response.headers.get_content_type(), response.read()
    return response.status, kind, json.loads(answer) if kind == "application/json" else answer


def finished_build(address, settings):
    """The path of a build that the server has ended."""
    path = "/api/builds/" + ask(address, "POST", "/api/builds", {"settings": settings})[2]["id"]
    while ask(address, "GET", path)[2]["state"] == "working":
        time.sleep(0.05)
    return path


def routes(address):
    """Each route's status, and the keys and types in its answer."""
    seen = {}

    def note(name, method, path, body=None, file=None, depth=3):
        status, kind, answer = ask(address, method, path, body, file)
        shape = _shape(answer, depth) if kind == "application/json" else repr(answer[:2])
        seen[f"{method} {name}"] = {"status": status, "answer": shape}
        return answer

    def plainly(method, path, **more):
        return note(path, method, path, **more)

    plainly("GET", "/")
    plainly("GET", "/fonts/AtkinsonHyperlegibleNext-Regular.ttf")
    plainly("GET", "/api/themes/big-small-same/mono.png")
    plainly("GET", "/api/start", depth=2)
    plainly("POST", "/api/configs", file=("mine.yaml", b"paper: letter"))
    roster = plainly("POST", "/api/uploads", file=("7b.csv", b"Name,Level\nA One,1\nB Two,2\n"))
    settings = {"class": {"roster": roster["path"]}, "setups": {"count": 1}}
    for view in ("cards", "deck", "reference", "setups", "worksheets", "mat", "box", "calibration"):
        note(
            f"/api/preview {view}",
            "POST",
            "/api/preview",
            {"settings": settings, "view": view, "first": 0},
        )
    note("/api/preview wrong", "POST", "/api/preview", {"settings": {"paper": "a44"}})
    code = plainly("POST", "/api/randomize", body={"settings": {}, "par": "2", "difficulty": "3"})
    plainly("POST", "/api/table", body={"settings": {}, "plays": 1, "far_seat": True, **code})
    settings["materials"] = ["setups"]
    plainly("POST", "/api/builds", body={"settings": settings})
    build = finished_build(address, settings)
    for ending in ("", "/files/setups.pdf", "/kit.zip"):
        note(f"/api/builds/ID{ending}", "GET", build + ending)
    note("/api/builds/ID", "DELETE", build)
    note("/api/builds/ID gone", "GET", build)
    return seen


def _shape(value, depth):
    """A key that holds null has no shape yet, and so is left free."""
    if depth and isinstance(value, dict):
        return {
            key: _shape(each, 0 if key in _KEYED_BY_SETTINGS else depth - 1)
            for key, each in value.items()
            if each is not None
        }
    if depth and isinstance(value, list) and value:
        return [_shape(value[0], depth - 1)]
    return type(value).__name__
