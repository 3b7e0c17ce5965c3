"""The page has the same phrases in every language, and one for every field."""

import re
from pathlib import Path

import pytest

from printkit.language.files import languages
from printkit.pipeline.game_registry import GAMES
from printkit.web import words
from printkit.web.form import form
from printkit.web.jobs import JOBS

ENGLISH = words.page_phrases("en")


def shape(phrase):
    if isinstance(phrase, list):
        return list(map(shape, phrase))
    if isinstance(phrase, dict):
        return {"other": shape(phrase["other"]), "one": bool(phrase["one"])}
    return sorted(re.findall(r"\$[a-z]+", phrase))


@pytest.mark.parametrize("language", sorted({*languages()} - {"en"}))
def test_each_language_has_every_phrase_with_its_placeholders(language):
    phrases = words.page_phrases(language)
    assert {key: shape(each) for key, each in phrases.items()} == {
        key: shape(each) for key, each in ENGLISH.items()
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_field_group_and_job_has_a_name(game):
    groups = form(game)["common"] + form(game)["folded"]
    wanted = {f"field.{field['key']}" for group in groups for field in group["fields"]}
    wanted |= {f"group.{group['name']}" for group in groups} | {f"job.{job}" for job in JOBS[game]}
    assert wanted - {*ENGLISH} == set()


def test_every_phrase_that_the_page_names_exists():
    source = " ".join(
        file.read_text("utf-8") for file in Path(words.__file__).with_name("static").iterdir()
    )
    named = {*re.findall(r'(?:\bsay\(|data-say=|data-label=)"([a-z_.]+)"', source)}
    assert len(named) > 100 and named - {*ENGLISH} == set()
