"""A unit of lessons, through the page's routes."""

import io
import json
import threading
import time
import zipfile

import pytest
from PIL import ImageChops
from support import config, image, made, texts

from printkit.config.loading import presets
from printkit.web.app import create_app
from printkit.web.builds import Builds
from printkit.web.previews import VIEWS
from printkit.web.print_plan import print_plan
from printkit.web.workspace import Workspace
from printkit.writers.raster import render_pages

UNITS = [name for name in presets() if name.startswith("unit")]
NAMES = b'Name\nAda Lovelace\n"Bo ""Bee"" O\'Neil, Jr."\nCy Cole\n'


def client_in(folder):
    return create_app(Workspace(folder), config()).test_client()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return client_in(tmp_path_factory.mktemp("uploads"))


def preset(client, name="unit", **groups):
    settings = client.get("/api/start").json["presets"][name]
    return settings | {
        key.strip("_"): settings.get(key.strip("_"), {}) | each for key, each in groups.items()
    }


def preview(client, settings, view, first=0):
    answer = client.post("/api/preview", json={"settings": settings, "view": view, "first": first})
    assert answer.status_code == 200, answer.json
    return answer.json


def upload(client, name, data, route="uploads"):
    return client.post(f"/api/{route}", data={"file": (io.BytesIO(data), name)}).json


def built(client, settings):
    path = f"/api/builds/{client.post('/api/builds', json={'settings': settings}).json['id']}"
    while (status := client.get(path).json)["state"] == "working":
        time.sleep(0.05)
    assert status["errors"] == []
    return path, status


@pytest.fixture(scope="module")
def small(client):
    settings = preset(client, class_={"size": 12}, unit={"lessons": [1, 3]})
    return settings, *built(client, settings)


@pytest.mark.parametrize("name", UNITS)
@pytest.mark.parametrize(
    "part", [{"unit": {"only": 3}}, {"class_": {"only": 2}}], ids=["lesson", "pupil"]
)
def test_no_view_is_empty_when_only_a_part_is_built(client, name, part):
    settings = preset(client, name, **part)
    answers = {view: preview(client, settings, view) for view in VIEWS}
    assert all(answer["pictures"] for answer in answers.values())
    assert client.post("/api/randomize", json={"settings": settings}).json["code"]


def test_each_page_that_is_shown_is_that_page_of_the_download(client, small):
    _, build, status = small
    for file in (each for each in status["files"] if each["path"].endswith(".pdf")):
        path, last = file["path"], file["pages"]
        shown = image(client.get(f"{build}/pages/{last}/{path}").data).convert("RGB")
        pdf = client.get(f"{build}/files/{path}").data
        (real,) = render_pages(pdf, [last - 1], 110)
        assert ImageChops.difference(shown, image(real.png()).convert("RGB")).getbbox() is None
        assert client.get(f"{build}/pages/{last + 1}/{path}").status_code == 404


def test_a_build_waits_for_a_preview(tmp_path):
    builds = Builds(
        Workspace(tmp_path), lambda steps: threading.Thread(target=list, args=[steps]).start()
    )
    with builds.paused():
        order = builds.orders[builds.start({"materials": "calibration"})]
        time.sleep(0.3)
        assert not order.about and not order.build
    while builds.status(order)["state"] == "working":
        time.sleep(0.01)
    assert order.build


def test_the_files_come_as_a_print_plan(client, small):
    _, build, status = small
    plan, sheets = status["print_plan"], {file["path"]: file["sheets"] for file in status["files"]}
    parts = {part["title"]: part for part in plan["parts"]}
    assert [*parts] == ["Print once", "Print for the test", "Optional", "Not for printing"]
    assert sorted(path for part in plan["parts"] for path in part["paths"]) == sorted(sheets)
    assert {"slides.pdf", "marks.xlsx"} <= {*parts["Not for printing"]["paths"]}
    assert plan["needed"] == parts["Print once"]["sheets"] + parts["Print for the test"]["sheets"]
    guide = texts(client.get(f"{build}/files/guide.pdf").data)[0]
    assert f"{plan['needed'] - sheets['guide.pdf']} sheets are needed" in guide
    assert client.get(f"{build}/files/marks.xlsx").mimetype.endswith("spreadsheetml.sheet")


def test_setups_are_needed_without_slides_and_backs_are_printed():
    build = made("materials=deck,setups", "printer.duplex=manual", "unit.lessons=1-2")
    parts = {part["title"]: part["paths"] for part in print_plan(build.files)["parts"]}
    assert parts["Print before each lesson"] == ["setups-lesson-1.pdf", "setups-lesson-2.pdf"]
    assert "deck-backs.pdf" in parts["Print once"]


def test_the_zip_of_one_pupils_pages_loads_again(client, tmp_path):
    roster = upload(client, "7b.csv", NAMES)["path"]
    name = preview(client, {"class": {"roster": roster}}, "mat")["pupils"][1]["name"]
    settings = preset(client, class_={"roster": roster, "only": [name]}, unit={"lessons": [1, 3]})
    build, status = built(client, settings)
    archive, fresh = client.get(f"{build}/kit.zip").data, client_in(tmp_path)
    loaded = upload(fresh, "kit.zip", archive, "configs")["settings"]
    assert (loaded["class"]["only"], loaded["unit"]["lessons"]) == ([name], ["1", "3"])
    assert built(fresh, loaded)[1]["files"] == status["files"]
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        assert "Neil" in texts(opened.read("out/test-reprint.pdf"))[0]
        assert "Neil" not in json.dumps(json.loads(opened.read("out/manifest.json")))


def test_a_loaded_zip_keeps_its_groups_when_the_list_changes(client, tmp_path):
    def with_names(client, settings, names):
        listed = upload(client, "7b.csv", "\n".join(names).encode())["path"]
        about_class = settings.get("class", {}) | {"roster": listed}
        build, _ = built(client, settings | {"class": about_class})
        rows = client.get(f"{build}/files/groups.csv").data.decode("utf-8-sig").splitlines()[1:]
        return client.get(f"{build}/kit.zip").data, {tuple(row.split(",")[:2]) for row in rows}

    names, settings = [f"{letter}a Li" for letter in "ABCDEFGHIJKL"], {"materials": ["deck"]}
    archive, before = with_names(client, settings, names)
    for gone, new in ((0, "Newcomer"), (5, "Latecomer")):
        fresh = client_in(tmp_path)
        settings = upload(fresh, "kit.zip", archive, "configs")["settings"]
        left = names.pop(gone)
        names.insert(3, new)
        archive, after = with_names(fresh, settings, names)
        assert {name for _, name in before ^ after} == {left, new}
        before = after


def test_a_parts_zip_is_named_after_it(client):
    build, _ = built(client, preset(client, class_={"size": 1}, unit={"only": 3}))
    assert "kit-lesson-3.zip" in client.get(f"{build}/kit.zip").headers["Content-Disposition"]
