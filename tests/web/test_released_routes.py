"""A program that was written against the first release's routes."""

import io
import time

from support import config

from printkit.web.app import create_app
from printkit.web.workspace import Workspace


def has(answer, keys):
    return {*keys.split()} <= {*answer}


def test_every_released_route_answers_with_its_released_keys(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()

    def upload(route, name, data):
        return client.post(f"/api/{route}", data={"file": (io.BytesIO(data), name)}).json

    start = client.get("/api/start").json
    assert has(start, "settings games presets forms views")
    assert has(
        start["forms"]["big-small-same"]["common"][0]["fields"][0], "key label help kind default"
    )
    assert client.get("/api/themes/central-processing/mono.png").mimetype == "image/png"
    settings = upload("configs", "a.yaml", b"setups: {count: 2}")["settings"]
    settings["class"] = {"roster": upload("uploads", "7b.txt", b"Ada\nBen")["path"]}
    for view in ("cards", "deck", "reference", "setups", "worksheets", "mat", "box", "calibration"):
        shown = client.post("/api/preview", json={"settings": settings, "view": view}).json
        assert has(shown, "colors first more pictures pupils resolved totals warnings")
        assert has(shown["pictures"][0], "name source") and has(
            shown["pupils"][1], "name group level large_print"
        )
    (error,) = client.post("/api/preview", json={"settings": {"paper": "x"}}).json["errors"]
    assert has(error, "file key line message")

    build = f"/api/builds/{client.post('/api/builds', json={'settings': settings}).json['id']}"
    while (status := client.get(build).json)["state"] == "working":
        time.sleep(0.02)
    assert has(status, "errors warnings") and has(status["progress"], "task done total")
    assert has(status["files"][0], "advice ink_cm2 pages path sha256 sheets")
    assert client.get(f"{build}/files/deck.pdf").data.startswith(b"%PDF")
    assert client.get(f"{build}/kit.zip").data.startswith(b"PK")
    assert (client.delete(build).status_code, client.get(build).status_code) == (200, 404)

    dealt = client.post("/api/randomize", json={"par": "3", "difficulty": "4"}).json
    table = client.post("/api/table", json=dealt | {"plays": 1, "far_seat": True}).json
    assert has(table, "code facts hints picture") and len(table["plays"]) == 3
