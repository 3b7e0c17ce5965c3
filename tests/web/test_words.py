"""The page has the same phrases in every language, and one for every field."""

import re
from pathlib import Path

import pytest

from printkit.language.files import languages
from printkit.language.plurals import PLURAL_FORMS, plural_rule
from printkit.pipeline.game_registry import GAMES
from printkit.web import words
from printkit.web.form import form
from printkit.web.jobs import JOBS

ENGLISH = words.page_phrases("en")


def shape(phrase):
    if isinstance(phrase, list):
        return list(map(shape, phrase))
    if isinstance(phrase, dict):
        return shape(phrase["other"])
    return sorted(re.findall(r"\$[a-z]+", phrase))


@pytest.mark.parametrize("language", sorted({*languages()} - {"en"}))
def test_each_language_has_every_phrase_with_its_placeholders(language):
    phrases = words.page_phrases(language)
    assert {key: shape(each) for key, each in phrases.items()} == {
        key: shape(each) for key, each in ENGLISH.items()
    }


@pytest.mark.parametrize("language", languages())
def test_a_phrase_that_counts_has_each_form_that_its_language_uses(language):
    phrases = words.page_phrases(language)
    forms = {*map(plural_rule(language), range(1, 200))}
    for key in (key for key in ENGLISH if dict in (type(ENGLISH[key]), type(phrases[key]))):
        assert forms <= {*phrases[key]} <= {*PLURAL_FORMS}, key
        assert all({*shape(each)} <= {*shape(ENGLISH[key])} for each in phrases[key].values()), key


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
