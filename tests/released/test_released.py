"""What users stored with a release still opens, and what they wrote against it still runs."""

import io
import json
import re
import runpy
import shutil
import zipfile
from pathlib import Path

import pytest
from released import observing
from support import config, run, saved, serving, texts

import printkit

FORMAT_1 = Path(__file__).parent / "format-1"
RELEASES = sorted(Path(__file__).parent.glob("format-*"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def every(name):
    """A test for each entry of one recording, in each release."""
    return pytest.mark.parametrize(
        ("release", "key", "then"),
        [
            pytest.param(release, key, then, id=f"{release.name} {key}")
            for release in RELEASES
            for key, then in recorded(release, name).items()
        ],
    )


every_build = pytest.mark.parametrize(
    "build",
    [build for release in RELEASES for build in sorted((release / "builds").iterdir())],
    ids=lambda build: f"{build.parent.parent.name} {build.name}",
)


def as_then(now, then):
    """Today's value without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def words_in(build):
    return " ".join(
        " ".join(texts(data)) for path, data in build.contents.items() if path.endswith(".pdf")
    )


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as (_, address):
        yield address


@every("settings")
def test_a_config_means_what_it_did_and_builds(release, key, then):
    settings = observing.config_in(release, key)
    assert as_then(settings.resolved(), then) == then
    assert printkit.check(settings).files


def test_a_custom_theme_and_language_apply_whole():
    build = printkit.check(observing.config_in(FORMAT_1, "orchard"))
    faces = b"".join(
        data for path, data in build.contents.items() if path.endswith(".svg")
    ).decode()
    files = ("theme.yaml", "base.yaml", "leaf.svg")
    written = "".join(
        (FORMAT_1 / "configs" / "orchard" / name).read_text("utf-8") for name in files
    )
    colours = set(re.findall("#[0-9a-f]{6}", written))
    assert len(colours) == 12
    assert {colour for colour in colours if colour not in faces} == set()
    words = words_in(build)
    phrases = (
        "OPPURE",
        "NON",
        "Orchard School",
        "Enigma 1",
        "Mazzo 2",
        "50 carte",
        "Nome",
        "Minimo",
        "4 alunni",
        "Pupil Three",
    )
    assert [phrase for phrase in phrases if phrase not in words] == []


@pytest.mark.parametrize("name", ["copied-out", "copied-out-infants"])
def test_a_copied_out_theme_and_language_are_what_prints(tmp_path, name):
    """They equal built-in ones, so only an edit can show that they are the ones in use."""
    folder = shutil.copytree(FORMAT_1 / "configs" / name, tmp_path / name)
    for file, pattern, new in (
        ("theme.yaml", r"text: \$label\b", "text: Mine"),
        ("language.yaml", r"(?m)^(  title: ).*\$number.*", r"\1Edited $number"),
    ):
        text, edits = re.subn(pattern, new, (folder / file).read_text("utf-8"))
        assert edits
        saved(folder, text, file)
    words = words_in(
        printkit.check(
            config("materials=deck,setups", "setups.count=1", source=folder / "printkit.yaml")
        )
    )
    assert "Mine" in words and "Edited 1" in words


@every("worksheet-ids")
def test_a_worksheet_keeps_its_id(release, key, then):
    name, *overrides = key.split()
    assert observing.worksheet_ids(release, name, overrides) == then


@every("codes")
def test_a_printed_code_means_what_it_did(release, key, then):
    assert as_then(observing.meaning_of(key), then) == then


def test_every_tag_of_format_1_has_a_code():
    assert {code[0] for code in recorded(FORMAT_1, "codes")} == set("0123456789ABCDEFGHJKMN")


@every_build
def test_a_build_still_verifies(build):
    manifest, result = recorded(build, "manifest"), printkit.verify(build)
    assert result.failures == ()
    for kind in ("files", "setups", "worksheets"):
        assert result.checked[kind] == len(manifest.get(kind, ()))


@every_build
def test_a_build_is_known_for_ours_and_is_built_over(tmp_path, build):
    folder = shutil.copytree(build, tmp_path / "out")
    result = printkit.build(config("materials=calibration"), folder, clean=True)
    assert set(result.stale) == {file["path"] for file in recorded(build, "manifest")["files"]}


@every_build
def test_a_manifests_config_loads_and_its_keys_are_still_written(tmp_path, build):
    then = recorded(build, "manifest")
    folder = shutil.copytree(build.parent.parent / "configs" / build.name, tmp_path / "config")
    now = printkit.check(saved(folder, json.dumps(then["config"]), "again.yaml")).manifest
    assert as_then(now["config"], then["config"]) == then["config"]
    assert now.keys() >= then.keys()
    assert {file["path"] for file in now["files"]} >= {file["path"] for file in then["files"]}
    for kind in ("files", "setups", "worksheets"):
        if then.get(kind):
            assert now[kind][0].keys() >= then[kind][0].keys()


@every_release
def test_a_saved_zip_builds_unzipped_and_on_the_page(release, address, tmp_path):
    with zipfile.ZipFile(release / "kit.zip") as archive:
        archive.extractall(tmp_path)
    assert printkit.verify(tmp_path / "out").ok
    then = recorded(tmp_path / "out", "manifest")
    unzipped = printkit.check(tmp_path / "printkit.yaml")
    assert as_then(unzipped.manifest["config"], then["config"]) == then["config"]

    file = "kit.zip", (release / "kit.zip").read_bytes()
    settings = observing.ask(address, "POST", "/api/configs", file=file)[2]["settings"]
    again = observing.ask(address, "GET", f"{observing.finished_build(address, settings)}/kit.zip")[
        2
    ]
    with zipfile.ZipFile(io.BytesIO(again)) as archive:
        for each in then["files"]:
            assert archive.read(f"out/{each['path']}") == unzipped.contents[each["path"]]


@every_release
def test_every_route_answers_as_it_did(release, address):
    then = recorded(release, "routes")
    assert as_then(observing.routes(address), then) == then


@every_release
def test_every_command_and_flag_is_still_there(release):
    then = recorded(release, "commands")
    assert as_then(observing.command_lines(), then) == then
    assert run("--version").stdout.startswith("printkit ")


def still_accepts(now, then):
    """Whether every call that fitted the parameters then fits them now."""
    (places, names), (old_places, old_names) = (
        [part.split() for part in each.partition("*")[::2]] for each in (now, then)
    )
    same_order = [each.rstrip("=") for each in places[: len(old_places)]] == [
        each.rstrip("=") for each in old_places
    ]
    new, old = {*places, *names}, {*old_places, *old_names}
    none_lost = all(each in new or f"{each}=" in new for each in old)
    return same_order and none_lost and all(each.endswith("=") for each in new - old)


@pytest.mark.parametrize(
    ("now", "accepted"),
    [
        ("a b= c= * d= e=", True),
        ("a= b= d= *", True),
        ("b= a * d=", False),
        ("a b * d=", False),
        ("a b= *", False),
        ("a b= * d= e", False),
    ],
)
def test_what_counts_as_a_break_in_a_signature(now, accepted):
    assert still_accepts(now, "a b= * d=") == accepted


@every_release
def test_every_public_name_takes_the_arguments_that_it_did(release):
    now, then = observing.public_names(), recorded(release, "public-names")
    assert [
        name for name in then if name not in now or not still_accepts(now[name], then[name])
    ] == []


@every_release
def test_a_program_written_against_it_runs(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(release / "program.py"))
    assert (tmp_path / "out" / "manifest.json").is_file()
