"""A stuck table is answered, and may be told of its draws, in each language."""

import re
from dataclasses import replace

import pytest
from support import config

import printkit
from printkit.editions.stuck.phrases import table_words
from printkit.games.central_processing import decode, encode
from printkit.language.files import languages, placeholders
from printkit.web.app import create_app
from printkit.web.workspace import Workspace

CODE = "01T9-21Q5-78TC-GAJR"
each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture
def ask(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()

    def answer(language, code, *after):
        asked = {"code": code, "after": after, "settings": {"language": language}}
        return client.post("/api/help", json=asked).json

    return answer


@each_language
def test_each_language_has_every_phrase_with_its_placeholders(language):
    def shapes(words):
        return {key: placeholders(entry) for key, entry in words.entries.items()}

    assert table_words(language).language == language
    assert shapes(table_words(language)) == shapes(table_words("en"))


def test_a_language_file_of_ones_own_gets_the_nearest():
    assert [table_words(code).language for code in ("pt-BR", "ZH_cn", "nl")] == ["pt", "zh", "en"]


@each_language
@pytest.mark.parametrize(("rules", "verb"), [("beginner", "discard"), ("advanced", "push")])
def test_a_change_of_hand_is_read_as_the_page_words_it(ask, language, rules, verb):
    code = encode(replace(decode(CODE), rules=rules))
    after = [f"a: {verb} red3", "a: draw xor"]
    made = ask(language, code, *after)["made"]
    assert printkit.solve(code, after=made).data == printkit.solve(code, after=after).data


@pytest.mark.parametrize("language", ["ar", "uk", "zh"])
def test_no_english_is_left(ask, language):
    challenge = printkit.randomize(config("setups.par=2", source="big-small-same")).data
    for code, *after in (
        (CODE, "a: or center own"),
        (CODE, "a: or center own", "b: xor red7 own"),
        (challenge["code"], challenge["solution"][0]),
    ):
        screen = ask(language, code, *after)
        shown = [screen["facts"], screen["verdict"]["headline"], *screen["verdict"]["details"]]
        shown += [*screen["made"], *screen["prompts"], *(step["said"] for step in screen["answer"])]
        shown += [row[part] for row in screen["rows"] for part in ("label", "note")]
        assert not re.findall("[a-z]+", " ".join(shown))


def test_the_verdict_counts_in_its_language(ask):
    assert ask("ar", CODE)["verdict"]["headline"] == "الفوز ممكن بحركتين."
    assert ask("uk", CODE)["verdict"]["headline"] == "Можна виграти за 2 ходи."
