"""The one way through: config, then materials, preflight, writers, and the output folder."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.config import loading
from printkit.config.loading import Overrides, Source
from printkit.config.schema import Config
from printkit.drawing.elements import Drawing
from printkit.errors import InputError, Problem
from printkit.manifest import MANIFEST, BuiltFile, as_json, manifest_of, sha256
from printkit.materials.job import Job
from printkit.materials.shared import materials_of
from printkit.press.documents import Attachment, Document
from printkit.press.preflight import Finding, Preflight, ink_of
from printkit.progress import Progress, unwatched
from printkit.registry import GAMES, game_kit
from printkit.writers.pdf import write_pdf
from printkit.writers.raster import rasterise, render_pages, write_png

_INK_SAMPLES, _INK_SAMPLE_DPI = 3, 100


@dataclass(frozen=True)
class Build:
    """What a build made. `stale` names earlier builds' files that this one did not write."""

    files: tuple[BuiltFile, ...]
    warnings: tuple[Problem, ...]
    manifest: Mapping[str, Any]
    contents: Mapping[str, bytes]
    folder: Path | None = None
    stale: tuple[str, ...] = ()


def load_config(source: Source = None, overrides: Overrides = ()) -> Config:
    """Read a YAML file or a preset. Raises InputError with every mistake in it."""
    return loading.load(source, overrides, list(GAMES), lambda game: game_kit(game).config)


def build(
    config: Config | Source = None,
    out: str | os.PathLike[str] = "out",
    *,
    clean: bool = False,
    force: bool = False,
    progress: Progress = unwatched,
) -> Build:
    """Make everything that a config asks for, and write it into a folder."""
    from printkit.output import publish

    made = check(config, progress=progress)
    stale = publish(made.contents, Path(out), force, clean)
    return replace(made, folder=Path(out), stale=tuple(stale))


def check(config: Config | Source = None, *, progress: Progress = unwatched) -> Build:
    """Make and preflight everything that a config asks for, in memory."""
    job = job_for(as_config(config), progress)
    with locating(job.config):
        return make(job, materials_of(job))


def as_config(config: Config | Source) -> Config:
    return config if isinstance(config, Config) else load_config(config)


def job_for(config: Config, progress: Progress = unwatched) -> Job[Any]:
    return Job(config, game_kit(config.game), rasterise, progress)


def make(job: Job[Any], parts: Iterable[Document | Attachment], sample_ink: bool = True) -> Build:
    """Without `sample_ink`, only cards have their ink estimated, which saves rendering pages."""
    preflight = Preflight(job.rasterise, job.press.margin, job.theme.cards.min_text_size)
    pages_made: Counter[str] = Counter()
    contents: dict[str, bytes] = {}
    records: dict[str, Any] = {}
    notices: list[Problem] = []
    for part in parts:
        if isinstance(part, Attachment):
            data = contents[part.path] = part.text.encode()
            job.built.append(BuiltFile(part.path, 0, 0, sha256(data)))
            continue
        pages = _counted(preflight.pages(part), part.path, pages_made, job.progress)
        data = contents[part.path] = _write(part, pages, job.words.language)
        job.built.append(_describe(part, data, pages_made[part.path], preflight.ink, sample_ink))
        records |= part.records
        notices += part.notices

    findings: list[Finding] = preflight.findings
    if any(finding.fatal for finding in findings):
        raise InputError(*(finding.problem for finding in findings))
    warnings = [
        *job.words.notices,
        *job.classroom.notices,
        *notices,
        *job.images.notices,
        *(finding.problem for finding in findings),
    ]
    manifest = manifest_of(job.config.resolved(), job.built, records)
    return Build(
        tuple(job.built),
        tuple(dict.fromkeys(map(job.config.located, warnings))),
        manifest,
        contents | {MANIFEST: as_json(manifest)},
    )


@contextmanager
def locating(config: Config) -> Iterator[None]:
    """Give errors that name a setting the place where the config sets it."""
    try:
        yield
    except InputError as error:
        raise InputError(*map(config.located, error.problems)) from None


def _counted(
    pages: Iterable[Drawing], path: str, made: Counter[str], progress: Progress
) -> Iterator[Drawing]:
    for page in pages:
        made[path] += 1
        progress(f"Drawing {path}", made[path], 0)
        yield page


def _write(document: Document, pages: Iterator[Drawing], language: str) -> bytes:
    if document.path.endswith(".pdf"):
        return write_pdf(pages, document.title, document.sides, language)
    (page,) = pages
    if document.path.endswith(".png"):
        return write_png(page, document.dpi)
    from printkit.writers.svg import write_svg

    return write_svg(page, document.title)


def _describe(
    document: Document,
    data: bytes,
    pages: int,
    ink_of_faces: Callable[[Mapping[Drawing, int]], float],
    sample_ink: bool,
) -> BuiltFile:
    if not document.for_printer:
        return BuiltFile(document.path, pages, 0, sha256(data), 0, str(document.advice))
    if document.faces or not sample_ink:
        ink = ink_of_faces(document.faces)
    else:
        samples = min(pages, _INK_SAMPLES)
        numbers = [n * pages // samples for n in range(samples)]
        images = render_pages(data, numbers, _INK_SAMPLE_DPI)
        ink = sum(ink_of(image, _INK_SAMPLE_DPI) for image in images) * pages / samples
    sheets = 0 if document.reuses_sheets else pages if document.sides == "one" else (pages + 1) // 2
    return BuiltFile(document.path, pages, sheets, sha256(data), round(ink), str(document.advice))
