"""A pupil whose own language is not the class's."""

import json
import re
from itertools import groupby, pairwise

import pytest
from reading_structure import structure_of
from support import made, pixels, planned, reader, roster, saved, sheets, texts, warnings_of

import printkit
from printkit.drawing.elements import FOOTER, Group, Shared, Text
from printkit.games.big_small_same.topics import TOPICS as INFANTS_TOPICS
from printkit.games.central_processing.topics import TOPICS
from printkit.language.files import languages
from printkit.pipeline.drawing import draw

EVERY_TOPIC = "materials=worksheets", "worksheets.questions=2"
PAGES = {
    "worksheets": ("classroom", *EVERY_TOPIC, f"worksheets.topics={','.join(TOPICS)}"),
    "infants": (
        "big-small-same",
        *EVERY_TOPIC,
        "play.level=arithmetic",
        f"worksheets.topics={','.join(INFANTS_TOPICS)}",
    ),
    "booklet": ("unit", "materials=workbook"),
    "test": ("unit", "materials=test"),
    "infants' workbook": ("unit-big-small-same", "materials=workbook"),
    "infants' test": ("unit-big-small-same", "materials=test"),
    "solo": (
        "unit",
        "materials=workbook",
        "unit={lessons: 2, workbook: pages}",
        "play={players: 1, bits: 4}",
    ),
}
SMALL_PRINT = FOOTER.role, "fine"
OTHERS = [code for code in languages() if code != "en"]


def passages(elements, language=""):
    """Each paragraph's or label's language and letters, in the order of reading. No small print."""
    runs = (each for each in elements if isinstance(each, Text))
    for _, own in groupby(runs, lambda run: run.limit):  # a banner's title and ID have a box each
        yield language, letters("".join(run.text for run in own))
    for each in elements:
        if isinstance(each, Shared):
            yield from passages(each.drawing.elements, language)
        elif isinstance(each, Group) and not (each.tag and each.tag.role in SMALL_PRINT):
            yield from passages(each.elements, (each.tag and each.tag.language) or language)


def letters(text):
    return "".join(re.findall(r"\w", text.casefold()))


def printed(source, *settings):
    """The passages of the pupils' own file."""
    plan, tools = planned(*settings, source=source)
    pages = draw(plan.files[0], tools).pages
    return [each for page in pages for each in passages(page.elements)], tools.words


def class_of(folder, language, large=""):
    rows = (
        f"{name},{level},{large},{language}" for level, name in enumerate(("Al", "Bo", "Cy"), 1)
    )
    return roster(folder, "Name,Level,Large print,Language", *rows)


def assert_says_all_of_both(folder, kind, first, second):
    source, *settings = PAGES[kind]
    both, _ = printed(source, *settings, class_of(folder, second), f"language={first}")
    whole = "".join(text for _, text in both)
    tagged = "".join(text for language, text in both if language == second)
    untagged = "".join(text for language, text in both if language != second)
    assert tagged
    for code, where in ((first, untagged), (second, tagged)):
        alone, words = printed(source, *settings, class_of(folder, ""), f"language={code}")
        # These depend on where the pages end.
        continued = letters(words("sheet.continued", title=""))
        spare = letters(words("sheet.working_space"))
        said = {text.removesuffix(continued) for _, text in alone if not text.isdigit()} - {spare}
        assert {text for text in said if text not in whole} == set()
        assert {text for text in said if text not in where and text not in untagged} == set()


@pytest.mark.parametrize("kind", PAGES)
def test_a_page_says_all_that_it_would_in_either_language_alone(tmp_path, kind):
    assert_says_all_of_both(tmp_path, kind, "en", "fr")


@pytest.mark.parametrize("code", OTHERS)
def test_every_language_can_come_second_or_first(tmp_path, code):
    assert_says_all_of_both(tmp_path, "worksheets", "en", code)
    assert_says_all_of_both(tmp_path, "infants' test", code, "en")


@pytest.mark.parametrize("source", ["unit", "unit-big-small-same"])
@pytest.mark.parametrize("large", ["", "yes"])
def test_every_language_passes_preflight(tmp_path, source, large):
    rows = (f"Pupil {code},{n % 3 + 1},{large},{code}" for n, code in enumerate(OTHERS))
    pupils = roster(tmp_path, "Name,Level,Large print,Language", *rows)
    assert made(pupils, "materials=workbook,test,reference", source=source).warnings == ()


@pytest.mark.parametrize(
    "settings",
    [
        ("classroom", "materials=worksheets"),
        ("classroom", "materials=worksheets", "worksheets.versions=2", "printer.save_paper=no"),
        ("unit", "materials=workbook,test", "unit.lessons=2", "printer.save_paper=no"),
    ],
)
def test_the_questions_and_the_keys_do_not_change(tmp_path, settings):
    source, *settings = settings
    rows = "Name,Language", "Al,Spanish", "Bo,", "Cy,German", "Di,es"
    pupils = roster(tmp_path, *rows)
    both = made(pupils, *settings, source=source)
    plain = made(pupils, *settings, "class.language_column=none", source=source)
    for records in ("worksheets", "workbooks", "tests"):
        assert both.manifest.get(records) == plain.manifest.get(records)
    for path in plain.contents.keys() - {"manifest.json"}:
        for_teacher = "-key" in path or path == "marks.xlsx"
        assert (both.contents[path] == plain.contents[path]) == for_teacher, path


def test_pupils_who_share_a_version_each_get_their_own_language(tmp_path):
    pupils = roster(tmp_path, "Name,Language", "Al,es", "Bo,", "Cy,fr")
    settings = "materials=test", "unit={lessons: 1, test_versions: 1}"
    pages = texts(made(pupils, *settings, source="unit").contents["test.pdf"])
    fronts = [page for page in pages if "Name" in page]
    assert [("Binario" in page, "Binaire" in page) for page in fronts] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert not re.search("Spanish|French|Español|Français", " ".join(pages), re.IGNORECASE)


@pytest.mark.parametrize("kind", ["worksheets", "infants", "booklet"])
def test_a_screen_reader_is_told_each_phrases_language(tmp_path, kind):
    def spoken(element, language):
        language = element.language or language
        if element.alt or element.actual or not element.elements:
            yield language, element.said
        else:
            for each in element.elements:
                yield from spoken(each, language)

    source, *settings = PAGES[kind]
    build = made(*settings, roster(tmp_path, "Name,Language", "Al,ar"), source=source)
    said = list(spoken(structure_of(next(iter(build.contents.values()))), "en"))
    assert {language for language, text in said if re.search("[ء-ي]", text)} == {"ar"}
    assert {language for language, text in said if re.search(r"\bthe\b", text)} == {"en"}


def test_a_twin_that_says_the_same_is_left_out(tmp_path):
    both, _ = printed("classroom", "materials=worksheets", class_of(tmp_path, "de"))
    twins = {text for language, text in both if language == "de"}
    assert {"ergebnis", "beispiel"} <= twins
    assert not {"name", "operator", "and", "centralprocessing"} & twins


def test_each_such_pupil_gets_the_rules_in_their_language(tmp_path):
    rows = "Al,fr,", "Bo,fr,", "Cy,fr,", "Di,English,", "Ed,,", "Flo,de,yes"
    pupils = roster(tmp_path, "Name,Language,Large print", *rows)
    build = made(pupils, "materials=reference,guide", source="classroom")
    counts = sheets(build)
    assert [*counts] == ["reference.pdf", "reference-de.pdf", "reference-fr.pdf", "guide.pdf"]
    assert counts["reference-fr.pdf"] == 3
    assert counts["reference-de.pdf"] > 1
    plan = texts(build.contents["guide.pdf"])[0]
    assert "reference-fr.pdf 6 3 Two-sided" in plan
    assert f"{sum(counts.values()) - counts['guide.pdf']} sheets are needed" in plan
    rules = build.contents["reference-fr.pdf"]
    assert reader(rules).root_object["/Lang"] == "fr"
    # The cards on the table are the class's.
    text = " ".join(texts(rules))
    assert "registre" in text
    assert re.search(r"Red \d", text)
    assert not re.search(r"Rouge \d", text)


@pytest.mark.parametrize(("ours", "theirs"), [("en", "ar"), ("ar", "en")])
def test_the_rules_run_the_way_of_the_pupils_language(tmp_path, ours, theirs):
    names = "text={card.red: R, card.black: B, card.immediate: $colour$bit}"
    settings = "materials=reference", names
    pupils = roster(tmp_path, "Name,Language", f"Al,{theirs}")
    own = made(*settings, pupils, f"language={ours}").contents[f"reference-{theirs}.pdf"]
    usual = made(*settings, f"language={theirs}").contents["reference.pdf"]
    for page in range(2):
        assert (pixels(own, page) == pixels(usual, page)).all()


@pytest.mark.parametrize(
    ("source", "material"),
    [("classroom", "worksheets"), ("unit", "test"), ("unit-big-small-same", "workbook")],
)
def test_classmates_keep_their_pages_and_no_sheet_is_shared(tmp_path, source, material):
    names = ["Quill", "Xena", "Zed", "Yara", "Wim"]
    rows = map(",".join, zip(names, ["ar,", ",", "zh,yes", "de,", ",yes"], strict=True))
    pupils = roster(tmp_path, "Name,Language,Large print", *rows)
    settings = pupils, f"materials={material},guide"

    def by_pupil(build):
        pages = texts(build.contents[f"{material}.pdf"])
        starts = [next(n for n, page in enumerate(pages) if name in page) for name in names]
        assert [start % 2 for start in starts] == [0] * len(names)
        return [pages[start:end] for start, end in pairwise([*starts, len(pages)])]

    both = made(*settings, source=source)
    paired = by_pupil(both)
    plain = by_pupil(made(*settings, "class.language_column=none", source=source))
    assert [a == b for a, b in zip(paired, plain, strict=True)] == [False, True, False, False, True]
    count = sum(map(len, paired))
    assert f"{material}.pdf {count} {count // 2} " in " ".join(texts(both.contents["guide.pdf"]))
    assert not re.search("|".join(names), json.dumps(both.manifest))


@pytest.mark.parametrize("kind", PAGES)
def test_a_language_file_may_leave_any_phrase_blank(tmp_path, kind):
    source, *settings = PAGES[kind]
    entries = planned(*settings, source=source)[1].words.entries
    keys = [key for key in entries if key != "language" and not key.startswith("rank.")]
    for half in range(2):
        blanks = json.dumps({"language": "cy", **dict.fromkeys(keys[half::2], "")})
        file = saved(tmp_path, blanks, f"{half}.yaml")
        both, _ = printed(source, *settings, class_of(tmp_path, "fr"), f"language={file}")
        assert "fr" in dict(both)


@pytest.mark.parametrize(("code", "translated"), [("fr-CA", False), ("fr_ca", False), ("cy", True)])
def test_a_language_file_counts_as_the_language_of_its_code(tmp_path, code, translated):
    file = saved(tmp_path, f"language: {code}\nsheet: {{name: Enw}}", "ours.yaml")
    pupils = roster(tmp_path, "Name,Language", "Al,French")
    build = made(pupils, f"language={file}", "materials=worksheets,reference", source="classroom")
    assert ("reference-fr.pdf" in build.contents) == translated
    assert ("Enw Nom Al" if translated else "Enw Al") in texts(build.contents["worksheets.pdf"])[0]


def test_the_configs_own_wording(tmp_path):
    def built(text):
        pupils = roster(tmp_path, "Name,Language", "Al,fr")
        build = made(pupils, "materials=worksheets", f"text={text}", source="classroom")
        return " ".join(texts(build.contents["worksheets.pdf"])), warnings_of(build)

    usual, _ = built("{}")
    text, warnings = built(
        "{game.title: Logic, card.and: BOTH, topic.masks.ask: '', plan.title: P}"
    )
    assert warnings == ""
    for gone in ("Central Processing", "AND", "Un masque"):
        assert gone in usual
        assert gone not in text
    text, warnings = built("{topic.apply.title: Try it}")
    assert "Try it Appliquer un opérateur" in text
    assert "usual wording of topic.apply.title." in warnings


def test_a_class_and_its_parts_verify_and_its_groups_keep_the_languages(tmp_path):
    pupils = roster(tmp_path, "Name,Language", "Al,fr", "Bo,")
    settings, out = (
        [pupils, "unit.lessons=1-2", "materials=reference,setups,workbook,test"],
        tmp_path / "out",
    )
    for part in ([], [], ["unit.only=2"], ["class.only=Al"]):
        build = printkit.build(printkit.load_config("unit", [*settings, *part]), out)
        assert build.warnings == ()
        assert printkit.verify(build.folder).failures == ()
        workbook = next(data for path, data in build.contents.items() if "workbook" in path)
        assert "Example Exemple" in " ".join(texts(workbook))
    plan, _ = planned(f"class.roster={out / 'groups.csv'}", "materials=worksheets")
    assert [pupil.language for pupil in plan.classroom.pupils] == ["fr", ""]
