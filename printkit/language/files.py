"""Reading the bundled languages and users' own, and checking them against English."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from string import Template
from typing import Any

from printkit.errors import InputError, Problem, did_you_mean, expected_one_of
from printkit.language.catalogue import Catalogue, Entry
from printkit.language.plurals import PLURAL_FORMS
from printkit.language.released import FORMER_PLACEHOLDERS, RETIRED_PHRASES
from printkit.reading.files import NamedFile
from printkit.reading.tree import canonical, place_of, read_mapping
from printkit.reading.values import MOST_CHARACTERS
from printkit.resources import TEMPLATES, yaml_names

BASE_LANGUAGE = "en"
CURRICULUM_LINKS = "guide.curriculum."
_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*")


def languages() -> list[str]:
    return yaml_names(TEMPLATES / "text")


def load_catalogue(game: str, language: str, changes: Mapping[str, Any] = {}) -> Catalogue:
    """A bundled language or a user's file, over English, with a config's changes on top."""
    english = bundled_entries(game, BASE_LANGUAGE)
    problems: list[Problem] = []
    notices: list[Problem] = []
    if canonical(language) in languages():
        entries = bundled_entries(game, canonical(language))
    elif "." not in language:
        message = f"{expected_one_of(language, languages())} Or name a .yaml file."
        raise InputError(Problem(message, "language"))
    else:
        file = NamedFile.at(language, place_of(language))
        entries = _checked(read_mapping(file, problems), english, "", problems, notices)
        # A copy of a bundled language takes any phrases that it lacks from that language.
        code = canonical(str(entries.get("language", BASE_LANGUAGE)))
        nearest = bundled_entries(game, code if code in languages() else BASE_LANGUAGE)
        if missing := [key for key in english if key not in entries]:
            how = "in English" if nearest is english else f"as in the bundled '{code}'"
            message = f"lacks {len(missing)} phrases, such as {missing[0]}. They print {how}."
            notices += file.error(message).problems
        if not _LANGUAGE_CODE.fullmatch(str(entries.get("language", BASE_LANGUAGE))):
            message = "is not a code such as it or pt-BR, so plurals follow English. Correct it."
            notices += file.error(f"its 'language' {message}").problems
        if not code.startswith(BASE_LANGUAGE):  # English curricula mean nothing to its readers
            nearest = nearest | {key: "" for key in english if key.startswith(CURRICULUM_LINKS)}
        entries = nearest | entries
    own = _checked(changes, english, "text.", problems, notices)
    if problems:
        raise InputError(*problems)
    return Catalogue(english | entries | own, notices, own.keys())


def catalogue_files(game: str, language: str) -> list[NamedFile]:
    """A bundled language's two files: what the games share, and one game's own."""
    return [NamedFile(each / "text" / f"{language}.yaml") for each in (TEMPLATES, TEMPLATES / game)]


@cache
def bundled_entries(game: str, language: str) -> dict[str, Entry]:
    return read_entries(catalogue_files(game, language))


def read_entries(files: Sequence[NamedFile]) -> dict[str, Entry]:
    problems: list[Problem] = []
    trees = [read_mapping(file, problems) for file in files]
    if problems:
        raise InputError(*problems)
    return {key: entry for tree in trees for key, _, entry in _flattened(tree)}


def placeholders(entry: Entry) -> set[str]:
    forms = [entry] if isinstance(entry, str) else entry.values()
    return {name for form in forms for name in Template(form).get_identifiers()}


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str, Any]]:
    """Each whole key, its last part as it was written, and its value."""
    for key, value in tree.items():
        if isinstance(value, dict) and not ("other" in value and value.keys() <= {*PLURAL_FORMS}):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", key, value


def _checked(
    tree: Mapping[str, Any],
    english: Mapping[str, Entry],
    lead: str,
    problems: list[Problem],
    notices: list[Problem],
) -> dict[str, Entry]:
    entries = {}
    for key, written, entry in _flattened(tree):
        if key in RETIRED_PHRASES and key not in english:  # the other game may still print it
            message = f"is no longer printed: {RETIRED_PHRASES[key]}. It can be removed."
            notices.append(place_of(written).problem(message, lead + key))
            continue
        if key not in english:
            mistake = f"is not a phrase that this game prints.{did_you_mean(key, english)}"
        else:
            mistake = _mistake(entry, english[key], FORMER_PLACEHOLDERS.get(key, ()))
        if mistake:
            problems.append(place_of(written).problem(mistake, lead + key))
        else:
            entries[key] = entry
    return entries


def _mistake(entry: Any, english: Entry, former: Sequence[str]) -> str:
    counted = not isinstance(english, str)
    forms = list(entry.values()) if isinstance(entry, dict) and counted else [entry]
    if not all(isinstance(form, str) and len(form) <= MOST_CHARACTERS for form in forms):
        return f"expected a phrase of up to {MOST_CHARACTERS:,} characters. Put it in quotes."
    if not all(Template(form).is_valid() for form in forms):
        return "a $ starts a placeholder. Write $$ for the sign."
    known = placeholders(english) | ({"count"} if counted else set())
    if unknown := sorted(placeholders(entry) - known - {*former}):
        listed = ", ".join(f"${name}" for name in sorted(known)) or "none"
        return f"${unknown[0]} is not a placeholder of this phrase. It has {listed}."
    return ""
