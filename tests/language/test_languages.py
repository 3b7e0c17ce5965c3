import re

import pytest
import yaml
from support import made, refusal, run, saved, texts, warnings_of

from printkit.language.files import bundled_entries, catalogue_files, load_catalogue, placeholders
from printkit.pipeline.game_registry import GAMES
from printkit.resources import as_one_file
from printkit.themes.theme import built_in_themes

TRANSLATIONS = ["es", "fr", "de", "zh", "pt", "it", "pl", "uk", "ar"]
EVERYTHING = "materials=deck,reference,setups,worksheets,mat,box,guide,calibration"
FULLEST = {
    "central-processing": [],
    "big-small-same": ["play.level=arithmetic", "deck.die=yes"],
}
CLASS = "Name,Level\nAda,1\nBen,2\nCy,3\n"


def everything(folder, game, *settings):
    roster = f"class.roster={saved(folder, CLASS, 'list.csv')}"
    return made(
        f"game={game}",
        EVERYTHING,
        roster,
        "setups.count=2",
        "worksheets.questions=1",
        *FULLEST[game],
        *settings,
        source=saved(folder, ""),
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_keys_placeholders_and_plurals_match_english(game, language):
    english, other = bundled_entries(game, "en"), bundled_entries(game, language)
    assert list(other) == list(english)
    assert other["language"] == language
    for key, entry in english.items():
        assert placeholders(other[key]) == placeholders(entry), key
        assert isinstance(other[key], str) == isinstance(entry, str), key
        forms = [other[key]] if isinstance(entry, str) else other[key].values()
        assert all(form.count("**") % 2 == 0 for form in forms), key


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
@pytest.mark.parametrize(
    ("game", "theme"), [(game, theme) for game in GAMES for theme in built_in_themes(game)]
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_everything_passes_preflight(tmp_path, language, game, theme, paper):
    build = everything(tmp_path, game, f"language={language}", f"theme={theme}", f"paper={paper}")
    assert warnings_of(build) == ""
    if theme != "large-print":
        assert len(texts(build.contents["reference.pdf"])) == 2


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize(
    "settings",
    [
        ["classroom", "class.size=4"],
        [
            "default",
            "setups.deal=shuffled",
            "setups.count=1",
            "play.cards=standard",
            "printer.duplex=fold",
        ],
        ["big-small-same", "play.level=die", "deck.size=mini", "setups.layout=slips"],
        [
            "big-small-same",
            "play.level=arithmetic",
            "deck.size=mini",
            "theme=mono",
            "materials=deck",
        ],
    ],
)
def test_other_layouts_pass_preflight(language, settings):
    assert warnings_of(made(f"language={language}", *settings[1:], source=settings[0])) == ""


@pytest.mark.parametrize("game", GAMES)
def test_no_printed_word_bypasses_the_catalogue(tmp_path, game):
    def masked(entry):
        if isinstance(entry, dict):
            return {str(form): masked(text) for form, text in entry.items()}
        return re.sub(r"(\$\w+)|[A-Za-z]", lambda match: match[1] or "í", entry)

    entries = {key: masked(entry) for key, entry in bundled_entries(game, "en").items()}
    language = saved(tmp_path, yaml.safe_dump(entries | {"language": "xx"}), "xx.yaml")
    build = everything(tmp_path, game, f"language={language}")
    text = " ".join(
        page
        for path, data in build.contents.items()
        if path.endswith(".pdf")
        for page in texts(data)
    )
    names = r"[\w-]+\.(pdf|xlsx)|Ada|Ben|Cy|(long|short)-edge|printer|back_offset|duplex|mm\b| in\b"
    assert set(re.findall("[A-Za-z]*[a-z]{2,}", re.sub(names, " ", text))) == set()


def test_one_phrase_can_be_changed_and_a_wrong_one_is_explained():
    build = made("materials=setups", "setups.count=1", "text.setup.title=Puzzle <$number> $$")
    assert "Puzzle <1> $" in texts(build.contents["setups.pdf"])[0]
    assert "It has $number" in refusal("text.setup.title=Puzzle $n")
    assert "Did you mean 'setup.title'" in refusal("text.setup.titel=Puzzle")


def test_a_new_language_has_its_own_plurals_and_falls_back_on_english(tmp_path):
    phrases = "language: hr\nkit:\n  total: {one: karta, few: $count karte, other: $count karata}\n"
    language = f"language={saved(tmp_path, phrases, 'hr.yaml')}"
    for nots, expected in ((4, "56 karata"), (2, "54 karte")):
        build = made("materials=box", language, f"deck.counts.not={nots}")
        (labels,) = texts(build.contents["labels.pdf"])
        assert labels.endswith(expected) and "Count back" in labels
        assert "They print in English" in warnings_of(build)


@pytest.mark.parametrize("game", ["central-processing", "big-small-same"])
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_copied_language_has_the_games_own_phrase_where_both_files_have_one(
    tmp_path, game, language
):
    text = as_one_file(file.path for file in catalogue_files(game, language))
    copied = load_catalogue(game, str(saved(tmp_path, text, "copy.yaml")))
    assert copied.entries == load_catalogue(game, language).entries and not copied.notices


@pytest.mark.parametrize("preset", ["default", "classroom", "big-small-same"])
def test_init_copies_out_a_whole_language_and_theme(tmp_path, preset):
    assert run("init", preset, tmp_path, "--language", "fr", "--theme", "mono").exit_code == 0
    settings = ("materials=deck,reference", "class.size=2")
    copied, built_in = (
        made(*settings, source=tmp_path / "printkit.yaml"),
        made(*settings, "language=fr", "theme=mono", source=preset),
    )
    assert warnings_of(copied) == ""
    assert copied.files == built_in.files


def test_braces_and_dollars_in_a_phrase_print_as_they_are():
    words = load_catalogue(
        "central-processing", "en", {"setup": {"title": "{$number} $$ {0} ${number}x"}}
    )
    assert words("setup.title", number="{a}") == "{{a}} $ {0} {a}x"
