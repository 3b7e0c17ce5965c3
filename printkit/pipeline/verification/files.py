"""A build's files, held against its manifest: their hashes, and what their pages say."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.checkers.objections import Record, require
from printkit.config.unit import FOR_EACH_PUPIL
from printkit.drawing.scripts import right_to_left
from printkit.editions.edition import Checks
from printkit.errors import InputError
from printkit.games.codes import CodeReader
from printkit.pipeline.manifest import hash_on_disk
from printkit.pipeline.verification.records import Asked, objection
from printkit.writers.raster import read_pages

_SETUPS = "setups.pdf", "setups-key.pdf"
_TEACHING = "slides.pdf", "guide.pdf"
_WITH_RECORDS = re.compile("(setups|worksheets|workbook|test|slides|guide|puzzle)[-a-z0-9]*[.]pdf")
_CODE = re.compile("[0-9A-Z]{4}(?:-[0-9A-Z]{1,4}){2,}")
_ONE_DIRECTION = re.compile("[0-9]+|[A-Za-z]+|.")

Texts = Mapping[str, str]
"""The text of the files that print records, by path."""


def read_files(folder: Path, entries: Sequence[Record]) -> tuple[Texts, list[str]]:
    """The texts of those that are intact, and what is wrong with the others."""
    texts, failures = {}, []
    for entry in entries:
        path = entry["path"]
        if (digest := hash_on_disk(folder, path)) != entry["sha256"]:
            failures.append(f"{path} {'has changed' if digest else 'is missing'}.")
        elif path.endswith(".pdf"):
            prints_records = bool(_WITH_RECORDS.fullmatch(path))
            pages = read_pages((folder / path).read_bytes(), prints_records)
            if pages is None:
                failures.append(f"{path} is not a PDF that can be read.")
            elif len(pages) != entry.get("pages"):
                failures.append(f"{path} has {len(pages)} pages, not {entry.get('pages')}.")
            elif prints_records:
                texts[path] = "\n".join(map(_read_both_ways, "\n".join(pages).splitlines()))
    return texts, failures


def _read_both_ways(line: str) -> str:
    """Beside a Hebrew or Arabic name, pdfium may give a line's parts backwards: 4YJF as YJF4."""
    if not right_to_left(line):
        return line
    return f"{line}\n{''.join(reversed(_ONE_DIRECTION.findall(line)))}"


def unlisted(asked: Asked, entries: Sequence[Record]) -> Iterator[str]:
    for material in sorted(asked.materials):
        for stem in _stems(material, asked):
            pattern = f"{stem}(-single|-fronts)?[.](pdf|png)"
            if not any(re.fullmatch(pattern, entry["path"]) for entry in entries):
                yield f"files: the config asks for '{material}', and a file of it is not listed."


def _stems(material: str, asked: Asked) -> list[str]:
    """Of the files that a material always writes."""
    if material in FOR_EACH_PUPIL:
        stem = material + "-reprint" * bool(asked.reprinted)
        return [stem, f"{stem}-key"]
    if material == "setups":
        return [*([f"setups-lesson-{n}" for n in asked.lessons] or ["setups"]), "setups-key"]
    return ["(deck|reprint)" if material == "deck" else re.escape(material)]


def unprinted_setups(setups: Sequence[Record], texts: Texts, asked: Asked) -> Iterator[str]:
    for path in (*_SETUPS, *_TEACHING * bool(asked.lessons)):
        if path in texts:
            yield from objection(path, _check_codes, setups, texts[path], path == _SETUPS[0])
    for number in asked.lessons:
        if (path := f"setups-lesson-{number}.pdf") in texts:
            own = [
                each for each in setups if isinstance(each, dict) and each.get("lesson") == number
            ]
            yield from objection(path, _check_codes, own, texts[path], True)


def _check_codes(setups: Sequence[Record], text: str, may_have_none: bool) -> None:
    """A code is the whole setup. A theme can leave it off the pupils' sheets, but not the key."""
    codes, printed = [record["code"] for record in setups], list(_codes_in(text))
    if printed or not may_have_none:
        _require_in_order(codes, text, "setup")
    _require_listed(printed, set(codes), "setup")


def check_puzzle_codes(chapters: Sequence[Record], puzzles: Sequence[Record], text: str) -> None:
    """In any order, as it is a booklet."""
    codes = [record["code"] for record in (*(each["example"] for each in chapters), *puzzles)]
    squeezed = _squeezed(text)
    for code in codes:
        require(_squeezed(code) in squeezed, f"it does not print the manifest's puzzle {code}")
    _require_listed(_codes_in(text), set(codes), "puzzle")


def _require_listed(printed: Iterable[str], known: set[str], kind: str) -> None:
    for code in printed:
        # Part of a code that was wrapped can pass for a whole one.
        listed = code in known or any(code in each for each in known)
        require(listed, f"it prints {kind} {code}, which is not in the manifest")


def _codes_in(text: str) -> Iterator[str]:
    for code in _CODE.findall(text):
        with suppress(InputError):
            CodeReader(code)
            yield code


def unprinted_worksheets(sheets: Sequence[Record], texts: Texts, checks: Checks) -> Iterator[str]:
    for path in filter(lambda path: path.startswith("worksheets"), texts):
        yield from objection(path, _check_sheets, sheets, texts[path], checks)


def unprinted_unit(lists: Mapping[str, Sequence[Record]], texts: Texts) -> Iterator[str]:
    kinds = {"workbook": "workbooks", "test": "tests", "slides": "lessons", "guide": "lessons"}
    for path, text in texts.items():
        if kind := kinds.get(re.split("[-.]", path)[0]):
            yield from objection(path, _check_named, lists[kind], text)


def _check_named(sheets: Sequence[Record], text: str) -> None:
    """In any order, since a booklet's pages are not in the order that they are read."""
    words = set(re.findall("[0-9A-Z]+", text))
    for record in sheets:
        for name in (*record.get("id", "").split()[:1], record["check"]):
            require(name in words, f"it does not print the manifest's {name}")


def _check_sheets(sheets: Sequence[Record], text: str, checks: Checks) -> None:
    _require_in_order((record["id"].split()[0] for record in sheets), text, "sheet")
    _require_in_order(
        (record["check"] for record in sheets if "check" in record), text, "questions"
    )
    squeezed = _squeezed(text)
    # The first release printed no code of the questions, and a lettered ID tells nothing.
    for record in (
        each for each in sheets if "check" not in each and len(each["id"].split()[0]) == 1
    ):
        for number, question in enumerate(record["questions"], 1):
            shown = all(part in squeezed for part in checks.printed(question))
            require(shown, f"it does not print the manifest's question {number} of {record['id']}")


def _require_in_order(names: Iterable[str], text: str, kind: str) -> None:
    text, place = _squeezed(text), 0
    for name in names:
        place = text.find(_squeezed(name), place)
        require(place >= 0, f"it does not print the manifest's {kind} {name} in its place")


def _squeezed(text: str) -> str:
    """Without what a line break can add or take away."""
    return re.sub(r"[\s\ufffe-]", "", text)
