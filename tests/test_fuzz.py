"""Each reader of ours gives a right result or a clear error, whatever it is given."""

import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import config, saved

import printkit
from printkit.config.roster import read_class
from printkit.games.codes import ALPHABET, CodeWriter
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import GAMES
from printkit.pipeline.json_schema import game_schema, settings_in
from printkit.pipeline.planning import contents_of
from printkit.plan.cards import distinct_faces
from printkit.reading.lengths import CARD_SIZES, MM, parse_length, parse_size
from printkit.resources import PRESETS, as_one_file
from printkit.themes.theme import built_in_files, find_theme
from printkit.writers.pdf import write_pdf

AWKWARD = [
    *"\t\n\r\0 :-#&*!|>%$[]{},;'\"\\/.~=", "\u00a0", "\u2028", "\ufeff", "²", "٣", "😀", "<<", "---", "&a ", "*a", "${",
    "0", "-1", "1e999", "nan", "9" * 400, "0mm", "9999in", "100%", "-50u", "1x1mm", "2-1", "no", "null", "$color", "$label",
]  # fmt: skip
fragments = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=3).map("".join)
values = st.recursive(
    fragments | st.integers(-2, 40) | st.none(),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(fragments | st.sampled_from(["and", "file", "other"]), inner, max_size=2)
    ),
    max_leaves=4,
)
edits = st.lists(
    st.tuples(st.integers(0, 20_000), st.integers(0, 6), fragments), min_size=1, max_size=3
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def edited(text, changes):
    for place, length, new in changes:
        start = place * 7919 % len(text)
        text = text[:start] + new + text[start + length :]
    return text


def with_one_value_changed(tree, path, value):
    tree = json.loads(json.dumps(tree))
    branch, key = {"": tree}, ""
    for step in path:
        if not isinstance(branch[key], dict | list) or not branch[key]:
            break
        branch = branch[key]
        key = (list(branch) if isinstance(branch, dict) else range(len(branch)))[step % len(branch)]
    branch[key] = value
    return tree


def loads_again(folder, settings):
    resolved = settings.resolved()
    assert (
        config(
            source=saved(folder, yaml.safe_dump(json.loads(json.dumps(resolved))), "again.yaml")
        ).resolved()
        == resolved
    )


@given(st.sampled_from(sorted(PRESETS.glob("*.yaml"))), edits)
def test_a_damaged_config(folder, preset, changes):
    with suppress(printkit.InputError):
        loads_again(
            folder, config(source=saved(folder, edited(preset.read_text("utf-8"), changes)))
        )


@given(
    st.sampled_from([(game, key) for game in GAMES for key, _ in settings_in(game_schema(game))]),
    values,
)
def test_any_value_for_any_setting(folder, setting, value):
    game, key = setting
    with suppress(printkit.InputError):
        loads_again(folder, printkit.load_config(saved(folder, f"game: {game}"), {key: value}))


THEMES = {
    game: yaml.safe_load(as_one_file(built_in_files(find_theme(game, "classic").path)))
    for game in GAMES
}


@given(st.sampled_from(list(GAMES)), st.lists(st.integers(0, 99), min_size=4, max_size=5), values)
def test_a_damaged_theme(folder, game, path, value):
    layouts = with_one_value_changed(THEMES[game]["layouts"], path, value)
    theme = saved(folder, yaml.safe_dump(THEMES[game] | {"layouts": layouts}), "theme.yaml")
    with suppress(printkit.InputError):
        settings = config(f"theme={theme}", source=saved(folder, f"game: {game}"))
        tools = tools_for(settings)
        faces = map(tools.face, distinct_faces(contents_of(settings).cards, 0))
        assert write_pdf([*faces, tools.paper.banner("Title", "ID")]).startswith(b"%PDF")


@given(fragments, fragments)
def test_lengths_and_sizes(first, second):
    with suppress(ValueError):
        assert abs(parse_length(first + "mm")) < float("inf")
    with suppress(ValueError):
        assert max(map(abs, parse_size(f"{first}x{second}", CARD_SIZES))) < float("inf")


@given(st.integers(0, 99_999), st.sampled_from(".,"), st.sampled_from(["mm", " mm", "\u00a0MM"]))
def test_a_length_means_its_number(hundredths, point, unit):
    assert parse_length(f"{hundredths // 100}{point}{hundredths % 100:02}{unit}") == pytest.approx(
        hundredths / 100 * MM
    )


ROSTER = 'Class 7B\nSurname,First name,Group,Level,Large print\nAdams,Zoë,1,2,\n"Bell, Jr",Ben,1,3,yes\nCole,Cy,2,1,no\n'


@given(
    edits.map(lambda changes: edited(ROSTER, changes))
    | st.binary(max_size=60)
    | st.binary(max_size=60).map(b"PK\3\4".__add__)
)
def test_a_damaged_class_list(folder, content):
    with suppress(printkit.InputError):
        pupils, _ = read_class(config(f"class.roster={saved(folder, content, 'list.csv')}").class_)
        assert all(pupil.name for pupil in pupils)
        assert len({pupil.identity for pupil in pupils}) == len(pupils) > 0


@given(st.integers(0, 31), st.integers(1, 130), st.randoms(use_true_random=False), fragments)
def test_any_code_with_good_check_characters(tag, bits, random, noise):
    writer = CodeWriter(tag)
    writer.put(random.getrandbits(bits), 1 << bits)
    with suppress(printkit.InputError):
        assert printkit.solve(writer.code(), limit=2_000).data["code"] == writer.code()
    with pytest.raises(printkit.InputError):
        printkit.solve(f"{noise}?")


@pytest.mark.parametrize("preset", ["default", "big-small-same"])
def test_any_one_wrong_character_in_a_code_is_caught(preset):
    code = printkit.randomize(preset).data["code"].replace("-", "")
    for place, right in enumerate(code):
        for wrong in ALPHABET.replace(right, ""):
            with pytest.raises(printkit.InputError):
                printkit.solve(code[:place] + wrong + code[place + 1 :])


@pytest.fixture(scope="module")
def manifests():
    settings = ("materials=setups,worksheets", "setups.count=2", "worksheets.questions=1")
    return [
        printkit.check(config(*settings, source=preset)).manifest
        for preset in ("default", "big-small-same")
    ]


@given(st.integers(0, 1), st.lists(st.integers(0, 99), min_size=1, max_size=7), values)
def test_a_damaged_manifest(folder, manifests, game, path, value):
    manifest = {key: each for key, each in manifests[game].items() if key != "config"} | {
        "files": []
    }
    saved(folder, json.dumps(with_one_value_changed(manifest, path, value)), "manifest.json")
    with suppress(printkit.InputError):
        assert all(failure.endswith(".") for failure in printkit.verify(folder).failures)
