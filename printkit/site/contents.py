"""Every file of a site: the page, the answers that never change, the packs and the runtime."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

from printkit.language.files import languages
from printkit.pipeline.stages import check
from printkit.progress import Progress, tracked
from printkit.resources import TEMPLATES
from printkit.site.pins import Pin
from printkit.site.runtime import files_in, licences, runtime_files
from printkit.themes.theme import built_in_themes
from printkit.web import site_fonts
from printkit.web.builds import Builds
from printkit.web.bundles import zipped
from printkit.web.jobs import JOBS
from printkit.web.messages import Request
from printkit.web.routes import Routes
from printkit.web.workspace import Workspace

_STATIC = Path(__file__).resolve().parent.parent / "web" / "static"
_PAGE_FONTS = (
    *("AtkinsonHyperlegibleNext-Regular.ttf", "AtkinsonHyperlegibleNext-Bold.ttf"),
    "AtkinsonHyperlegibleMono-Bold.ttf",
)
_PAPERS = ("a4", "letter")


def site_files(
    pinned: Mapping[Pin, bytes], pack_languages: Sequence[str], progress: Progress
) -> dict[str, bytes]:
    files = {f"static/{name}": file.read_bytes() for name, file in files_in(_STATIC)}
    files["index.html"] = files.pop("static/index.html")
    files |= {f"fonts/{name}": (TEMPLATES / "fonts" / name).read_bytes() for name in _PAGE_FONTS}
    progress("Packing Python", 0, 0)
    runtime = runtime_files(pinned)
    # Named after what it holds, so that no cache can mix one release's files with another's.
    home = f"runtime/{_digest(runtime)}"
    files |= {f"{home}/{name}": data for name, data in runtime.items()}
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        routes = Routes(workspace, Builds(workspace, lambda steps: None))
        for path in tracked(list(_unchanging_routes()), "Drawing the first screen", progress):
            files[f"api/{path}"] = routes.answer(Request("GET", path)).body
        packs = list(_packs(pack_languages))
        made = {each["path"]: _pack(workspace, each) for each in tracked(packs, "Packs", progress)}
    start = routes.description | {"runtime": home, "packs": packs}
    files["api/start.json"] = json.dumps(start).encode()
    return files | made | {"offline.js": _service_worker(files), "licences.txt": licences(pinned)}


def _unchanging_routes() -> Iterator[str]:
    """The page fetches these by address, and so needs no Python for its first screen."""
    yield from (f"words/{language}.json" for language in languages())
    for game, jobs in JOBS.items():
        yield from (f"themes/{game}/{theme}.png" for theme in built_in_themes(game))
        yield from (f"jobs/{game}/{job}.png" for job in jobs)


def _packs(pack_languages: Sequence[str]) -> Iterator[dict[str, str]]:
    for game, jobs in JOBS.items():
        for job, language, paper in product(jobs, pack_languages, _PAPERS):
            path = f"packs/{game}-{job}-{language}-{paper}.zip"
            yield {"game": game, "job": job, "language": language, "paper": paper, "path": path}


def _pack(workspace: Workspace, pack: Mapping[str, str]) -> bytes:
    """The zip that the page would give for that job, so it can be opened there and changed."""
    settings = JOBS[pack["game"]][pack["job"]].settings
    settings |= {key: pack[key] for key in ("language", "paper")}
    with workspace.opened(settings) as config:
        return zipped(workspace, settings, check(config).contents)


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(json.dumps(_integrity(files)).encode()).hexdigest()[:12]


def _integrity(files: Mapping[str, bytes]) -> dict[str, str]:
    digests = {path: hashlib.sha256(data).digest() for path, data in files.items()}
    return {path: f"sha256-{base64.b64encode(each).decode()}" for path, each in digests.items()}


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """Its list changes with any file, which is how a browser learns of a new release."""
    on_demand = {path: data for path, data in files.items() if f"/{site_fonts.FOLDER}/" in path}
    lists = {
        "RELEASE": _digest(files),
        "FILES": _integrity({path: files[path] for path in files if path not in on_demand}),
        "ON_DEMAND": _integrity(on_demand),
    }
    head = "".join(f"const {name} = {json.dumps(each)};\n" for name, each in lists.items())
    return head.encode() + Path(__file__).with_name("offline.js").read_bytes()
