import io
import json
import mimetypes
import os
import socket
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image
from support import config, made, run, saved, serving

import printkit
from printkit.pipeline.game_registry import GAMES
from printkit.pipeline.json_schema import game_schema, settings_in
from printkit.web import workspace
from printkit.web.app import create_app
from printkit.web.previews import VIEWS


def client_for(folder, source=None):
    (folder / "uploads").mkdir()
    return create_app(workspace.Workspace(folder / "uploads"), config(source=source)).test_client()


@pytest.fixture
def client(tmp_path):
    return client_for(tmp_path)


def upload(client, name, data, route="uploads"):
    return client.post(f"/api/{route}", data={"file": (io.BytesIO(data), name)})


def errors(client, settings):
    return client.post("/api/preview", json={"settings": settings}).json["errors"]


def zip_of(client, settings):
    build = f"/api/builds/{client.post('/api/builds', json={'settings': settings}).json['id']}"
    while (status := client.get(build).json)["state"] == "working":
        time.sleep(0.02)
    assert status["errors"] == []
    return client.get(f"{build}/kit.zip").data


def members(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def picture():
    Image.new("RGB", (600, 600), "teal").save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_has_a_field_and_every_view_a_picture(client, game):
    form = client.get("/api/start").json["forms"][game]
    keys = [field["key"] for group in form["common"] + form["folded"] for field in group["fields"]]
    assert sorted([*keys, "game", "version"]) == sorted(dict(settings_in(game_schema(game))))
    for view in VIEWS:
        answer = client.post(
            "/api/preview", json={"settings": {"game": game}, "view": view, "first": 100}
        ).json
        assert answer["pictures"][0]["source"].startswith("data:image/png")
        assert (answer["warnings"], answer["more"]) == ([], False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
    ],
)
def test_other_sites_are_refused(client, headers):
    assert client.post("/api/builds", json={}, headers=headers).status_code in (400, 403)
    assert client.get("/api/start", headers=headers).status_code in (400, 403)


def test_no_setting_reaches_a_file_that_was_not_uploaded(client, tmp_path):
    secret = saved(tmp_path, "Private Pupil\n", "private.txt")
    theme = upload(client, "theme.yaml", f"extends: '{secret}'".encode()).json["path"]
    layout = upload(
        client, "layout.yaml", f"layouts: {{back: [{{type: image, source: '{secret}'}}]}}".encode()
    ).json["path"]
    attempts = [{"theme": theme}, {"theme": layout}]
    for path in (str(secret), "../private.txt", "files/../../private.txt", "../absent.txt"):
        attempts += [{"class": {"roster": path}}, {"theme": path}, {"language": path}]
        attempts += [
            {"art": {"logo": path}},
            {"art": {"images": {"and": path}}},
            {"art": {"fonts": {"text": path}}},
        ]
    for settings in attempts:
        (error,) = errors(client, settings)
        assert "is not one of this page's files" in error["message"]
        assert error["key"].startswith(next(iter(settings)))


def test_names_in_an_upload_or_a_zip_stay_inside_the_workspace(client, tmp_path):
    upload(client, "../../../escaped.txt", b"x")
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in ("printkit.yaml", "../../../escaped.txt", "/escaped.txt", "a", "a/b"):
            archive.writestr(name, "paper: letter")
    assert upload(client, "kit.zip", buffer.getvalue(), "configs").status_code in (200, 422)
    assert [path.name for path in tmp_path.iterdir()] == ["uploads"]


@pytest.mark.parametrize(("name", "data"), [("deck.pdf", b"%PDF-\0"), ("7b.csv", b"Ada\nBen")])
def test_another_kind_of_file_is_said_to_be_no_saved_kit(client, name, data):
    (error,) = upload(client, name, data, "configs").json["errors"]
    assert error["message"].startswith(f"'{name}' is not a saved kit. Choose a zip")


def test_uploads_have_limits(client, monkeypatch):
    client.application.config["MAX_CONTENT_LENGTH"] = 1_000_000
    response = upload(client, "big.png", bytes(1_000_001))
    response.request.input_stream.close()
    assert "limit of 1 MB" in response.json["errors"][0]["message"]
    monkeypatch.setattr(workspace, "MOST_STORED_BYTES", 10)
    assert "in all" in upload(client, "small.png", bytes(11)).json["errors"][0]["message"]
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("printkit.yaml", bytes(101_000_000))
    assert (
        "over the limit"
        in upload(client, "kit.zip", buffer.getvalue(), "configs").json["errors"][0]["message"]
    )


def test_a_problem_names_its_field_and_no_folder(client, tmp_path):
    roster = upload(client, "7b.csv", b"Name,Level\nAda,1\nBen,9\n").json["path"]
    logo = upload(client, "crest.png", b"not a picture").json["path"]
    cases = {
        "class.roster": {"class": {"roster": roster}},
        "art.logo": {"art": {"logo": logo}},
        "printer.margin": {"printer": {"margin": "x"}},
    }
    found = {key: errors(client, settings)[0] for key, settings in cases.items()}
    assert [error["key"] for error in found.values()] == list(cases)
    assert found["class.roster"]["message"].startswith("7b.csv:3: ")
    assert tmp_path.name not in json.dumps(found)


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        '{"settings": 1}',
        '{"view": "x"}',
        '{"settings": {"a": ' + "[" * 150 + "]" * 150 + "}}",
        '{"settings": {"art": {"logo": "\\u0000"}}}',
    ],
)
def test_a_malformed_request_gets_a_message(client, body):
    response = client.post("/api/preview", data=body)
    assert response.status_code in (400, 422) and response.json["errors"]


def test_the_zip_rebuilds_the_same_bytes_and_loads_again(tmp_path):
    (art := tmp_path / "Clase 7º" / "mi arte").mkdir(parents=True)
    saved(art, picture(), "pez.png")
    saved(art, "images: {xor: pez.png}\n", "theme.yaml")
    saved(tmp_path, "Ada\nBen\n", "list.txt")
    text = "theme: mi arte\\theme.yaml\nmaterials: [deck, worksheets]\nclass: {roster: ../list.txt}\nseed: 007\n"
    source = saved(art.parent, text)
    client = client_for(tmp_path, source)
    archive = zip_of(client, client.get("/api/start").json["settings"])
    files = members(archive)
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        opened.extractall(tmp_path / "elsewhere")
    rebuilt = printkit.check(tmp_path / "elsewhere" / "printkit.yaml")
    assert {f"out/{path}": data for path, data in rebuilt.contents.items()} == {
        name: data for name, data in files.items() if name.startswith("out/")
    }
    assert rebuilt.files == made(source=source).files
    fresh = client_for(tmp_path / "elsewhere")
    again = members(zip_of(fresh, upload(fresh, "kit.zip", archive, "configs").json["settings"]))
    assert again["out/deck.pdf"] == files["out/deck.pdf"]


def test_builds_and_previews_at_once_leave_each_other_alone(client):
    def build(theme):
        return members(zip_of(client.application.test_client(), {"theme": theme}))

    with ThreadPoolExecutor() as pool:
        builds = {theme: pool.submit(build, theme) for theme in ("mono", "circuit")}
        for _ in range(3):
            assert client.post("/api/preview", json={}).status_code == 200
    for theme, future in builds.items():
        assert all(
            future.result()[f"out/{path}"] == data
            for path, data in made(f"theme={theme}").contents.items()
            if path.endswith(".pdf")
        )


def test_a_busy_port_gets_a_clear_message(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = run("serve", "--no-browser", "--port", busy.getsockname()[1])
    assert result.exit_code == 1 and "is in use. Choose another with --port" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="terminate() cannot be caught on Windows")
def test_it_listens_on_loopback_and_removes_its_folder(tmp_path):
    with serving(tmp_path) as (server, address):
        assert address.startswith("http://127.0.0.1:")
        assert len(list(tmp_path.iterdir())) == 1
    assert (server.returncode, list(tmp_path.iterdir())) == (0, [])


def test_no_type_comes_from_the_system(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    settings = {"materials": "calibration", "exports": {"formats": "svg"}, "theme": "mono"}
    build = f"/api/builds/{client.post('/api/builds', json={'settings': settings}).json['id']}"
    while client.get(build).json["state"] == "working":
        time.sleep(0.02)
    kinds = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".html": "text/html",
    }
    static = Path(workspace.__file__).with_name("static").iterdir()
    expected = {f"/static/{file.name}": kinds[file.suffix] for file in static} | {
        "/": "text/html",
        "/fonts/DejaVuSans.ttf": "font/ttf",
        f"{build}/files/calibration.pdf": "application/pdf",
        f"{build}/files/manifest.json": "application/json",
        f"{build}/files/exports/svg/and.svg": "image/svg+xml",
        f"{build}/kit.zip": "application/zip",
    }
    for path, kind in expected.items():
        with client.get(path) as response:
            assert (response.status_code, response.mimetype) == (200, kind), path
