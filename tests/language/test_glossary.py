"""Each language keeps to the glossary in docs/languages.md."""

import re
from pathlib import Path

import pytest
from support import made, saved, texts, warnings_of

from printkit.language.files import bundled_entries
from printkit.pipeline.game_registry import GAMES

MANUAL = Path(__file__).parents[2] / "docs" / "languages.md"
LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "pl", "uk", "ar", "zh")
FOR_PUPILS = (
    "card setup challenge reminder play hint reference mat.checker mat.strip topic question kit"
    " working slides unit.playing unit.cutting unit.lessons"
)


def phrases(game, language, prefixes=""):
    entries = bundled_entries(game, language)
    chosen = {key: entries[key] for key in entries if key.startswith(tuple(prefixes.split()) or "")}
    if prefixes:  # a mark scheme, and what the teacher sees, are not addressed to pupils
        chosen = {k: v for k, v in chosen.items() if not re.search(r"\.marking$|\.mistakes\.", k)}
    return {
        key: each if isinstance(each, str) else " ".join(each.values())
        for key, each in chosen.items()
    }


def glossary():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \|(.*)\|$", MANUAL.read_text("utf-8"))
    return {key: [cell.strip() for cell in cells.split("|")] for key, cells in rows}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_glossary_has_the_terms_that_print_and_no_two_alike(language):
    terms = {key: row[LANGUAGES.index(language)] for key, row in glossary().items()}
    printed = {key: text for game in GAMES for key, text in phrases(game, language).items()}
    assert len(terms) >= 10 and len(set(terms.values())) == len(terms)
    assert terms == {key: printed[key] for key in terms}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("language", "among", "avoided"),
    [
        ("fr", FOR_PUPILS, r"\b(vous|votre|vos|faites|dites|\w+(?<!ch)ez)\b"),
        ("fr", "", "prendre une carte"),
        ("de", FOR_PUPILS, r"\b(Ihre[nmrs]?|Ihnen|\w+en Sie)\b"),
        ("de", "", r"\bZiel\b|eine Karte nehmen"),
        ("es", "", r"\busted|llevarte una carta"),
        ("pt", "", r"\b(tu|teus?|tuas?|ecrã|ficheiros?)\b|[Pp]egue uma carta"),
        ("it", "", r"[Pp]rendi una carta|\b(su|in|di|da|a) (il|lo|la|i|gli|le)\b"),
        # Before 1 and 8, these would have to be l’, dell’ and so on.
        ("it", "", r"\b(il|al|dal|del|nel|sul) \$(number|test|highest|width|count)\b"),
        ("pl", FOR_PUPILS, r"\w+ł[ae]ś\b|\bPa(ni?|ństwo)\b"),
        ("pl", "", r"\b(wziąć|weź) kartę"),
        ("uk", "", r"(взяти|візьми|забрати|забери) карту|[ыэъё]"),
        ("en", "", "[Rr]everse|draw up to|take a card"),
    ],
)
def test_no_phrase_has_a_word_that_misleads(game, language, among, avoided):
    found = phrases(game, language, among)
    assert len(found) > 50
    assert [
        key for key, text in found.items() if re.search(avoided, text, re.I * (language == "fr"))
    ] == []


def test_an_older_copy_of_a_language_takes_new_phrases_from_that_language(tmp_path):
    older = "language: fr\nquestion: {or_else: ou $row}\nguide: {aim: But $AND $XOR}\n"
    build = made("materials=setups,guide", "setups.count=1", f"language={saved(tmp_path, older)}")
    assert "3 points pour gagner" in texts(build.contents["setups.pdf"])[0]
    assert "But AND XOR" in texts(build.contents["guide.pdf"])[1]
    assert "They print as in the bundled 'fr'" in warnings_of(build)
    assert ":2: question.or_else: is no longer printed" in warnings_of(build)


@pytest.mark.parametrize(("code", "noticed"), [("it.", True), ("pt-BR", False)])
def test_a_mistyped_language_code_is_noticed(tmp_path, code, noticed):
    build = made("materials=box", f"language={saved(tmp_path, f'language: {code}')}")
    assert ("is not a code" in warnings_of(build)) == noticed
