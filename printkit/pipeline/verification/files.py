"""A build's files, held against its manifest: their hashes, and what their pages say."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.checkers.objections import Record, require
from printkit.editions.edition import Checks
from printkit.errors import InputError
from printkit.games.codes import CodeReader
from printkit.pipeline.manifest import hash_on_disk
from printkit.pipeline.verification.records import Asked, objection
from printkit.writers.raster import read_pages

_SETUPS, _WORKSHEETS = ("setups.pdf", "setups-key.pdf"), ("worksheets.pdf", "worksheets-key.pdf")
_STEMS = {"deck": ["(deck|reprint)"], "setups": ["setups", "setups-key"]}
_STEMS |= {"worksheets": ["worksheets", "worksheets-key"]}
"""The files that a material always writes, where that is not just one of its own name."""
_CODE = re.compile("[0-9A-Z]{4}(?:-[0-9A-Z]{1,4}){2,}")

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
            prints_records = path in (*_SETUPS, *_WORKSHEETS)
            pages = read_pages((folder / path).read_bytes(), prints_records)
            if pages is None:
                failures.append(f"{path} is not a PDF that can be read.")
            elif len(pages) != entry.get("pages"):
                failures.append(f"{path} has {len(pages)} pages, not {entry.get('pages')}.")
            elif prints_records:
                texts[path] = "\n".join(pages)
    return texts, failures


def unlisted(asked: Asked, entries: Sequence[Record]) -> Iterator[str]:
    for material in sorted(asked.materials):
        for stem in _STEMS.get(material, [re.escape(material)]):
            pattern = f"{stem}(-single|-fronts)?[.](pdf|png)"
            if not any(re.fullmatch(pattern, entry["path"]) for entry in entries):
                yield f"files: the config asks for '{material}', and a file of it is not listed."


def unprinted_setups(setups: Sequence[Record], texts: Texts) -> Iterator[str]:
    for path in _SETUPS:
        if path in texts:
            yield from objection(path, _check_codes, setups, texts[path], path == _SETUPS[0])


def _check_codes(setups: Sequence[Record], text: str, may_have_none: bool) -> None:
    """A code is the whole setup. A theme can leave it off the pupils' sheets, but not the key."""
    codes, printed = [record["code"] for record in setups], list(_codes_in(text))
    if printed or not may_have_none:
        _require_in_order(codes, text, "setup")
    known = set(codes)
    for code in printed:
        # Part of a code that was wrapped can pass for a whole one.
        listed = code in known or any(code in each for each in known)
        require(listed, f"it prints setup {code}, which is not in the manifest")


def _codes_in(text: str) -> Iterator[str]:
    for code in _CODE.findall(text):
        with suppress(InputError):
            CodeReader(code)
            yield code


def unprinted_worksheets(sheets: Sequence[Record], texts: Texts, checks: Checks) -> Iterator[str]:
    for path in _WORKSHEETS:
        if path in texts:
            yield from objection(path, _check_sheets, sheets, texts[path], checks)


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
