"""The puzzle book, read from its PDF as a child and a teacher would."""

import json
import re
from functools import cache

import pypdfium2
import pytest
from support import made, planned, questions_in, roster, run, sheets, texts, warnings_of

import printkit
from printkit.drawing.elements import Text, leaves
from printkit.editions.big_small_same.paper.names import SIGNS
from printkit.pipeline.drawing import draw

CP, BSS = PRESETS = "puzzle-book", "puzzle-book-big-small-same"


@cache
def built(preset, *settings):
    return made(*settings, source=preset)


def folded(pdf):
    """Each page's text, as the sheets are read once they are folded."""
    pages = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for side, sheet in enumerate(document):
            (width, height), words = sheet.get_size(), sheet.get_textpage()
            early, late = side + 1, 2 * len(document) - side
            for number, x in zip(
                (early, late)[:: 1 if side % 2 else -1], (0, width / 2), strict=True
            ):
                pages[number] = " ".join(
                    words.get_text_bounded(x, 0, x + width / 2, height).split()
                )
    return [pages[number] for number in sorted(pages)]


def pages_of(preset, *settings):
    return folded(built(preset, *settings).contents["puzzle-book.pdf"])


def page_with(pages, text):
    (number,) = (number for number, page in enumerate(pages, 1) if text in page)
    return number


@pytest.mark.parametrize("preset", PRESETS)
def test_it_folds_from_six_sheets_into_a_book_whose_signposts_are_true(preset):
    build, pages = built(preset), pages_of(preset)
    assert sheets(build) == {"puzzle-book.pdf": 6} and "short edge" in build.files[0].advice
    assert "Name" in pages[0] and "How to play" in pages[2] and "Well done" in pages[-1]
    assert all(page.endswith(f" {number}") for number, page in enumerate(pages[1:-1], 2))
    assert {*map(str, range(1, 41))} <= {*pages[1].split()}
    *chapters, hints, answers = map(int, re.findall(r"page (\d+)", pages[1]))
    numbers = range(1, len(build.manifest["chapters"]) + 1)
    assert sorted(chapters) == [page_with(pages, f"Chapter {n}:") for n in numbers]
    assert pages[hints - 1].startswith("Hints") and pages[answers - 1].startswith("Answers")
    assert hints % 2 and answers == hints + 1, "the answers are overleaf from the hints"
    places = [page_with(pages, puzzle["code"]) for puzzle in build.manifest["puzzles"]]
    assert places == sorted(places) and {*places} >= {*range(4, hints)}


def as_written(play):
    _, operator, *source, target = play.split()
    source = [re.sub(r"(\d)", r" \1", card).title().replace("Own", "Register") for card in source]
    return " ".join([operator.upper(), *source, *["→ Register"] * (target == "own")])


def as_signs(play):
    signs = (word.removeprefix("wild=") for word in play.split())
    return " ".join(SIGNS[sign] for sign in signs) + " takes"


@pytest.mark.parametrize(("preset", "write"), [(CP, as_written), (BSS, as_signs)])
def test_the_answers_are_the_manifests_with_every_second_one(preset, write):
    pages, puzzles = pages_of(preset), built(preset).manifest["puzzles"]
    text = " ".join(pages[page_with(pages, "there are no others") - 1 : -1])
    text = re.sub(
        r"(Central|Big,)[\w ,]+: Puzzle book \d+ ?|= [01]{8} |★ as |[()]|(?<=takes) [^.]+\.",
        "",
        text,
    )
    wanted = (
        f"{puzzle['number']} "
        + " Or: ".join(
            " ".join(map(write, line)) for line in (puzzle["solution"], *puzzle["other_solutions"])
        )
        for puzzle in puzzles
    )
    assert any(puzzle["other_solutions"] for puzzle in puzzles)
    assert text.partition("no others. ")[2].strip() == " ".join(wanted)


@pytest.mark.parametrize(
    ("preset", "end"), [(CP, r"(?= (?:AND|OR|XOR|NOT)\b)"), (BSS, r"(?<=\.) ")]
)
def test_solve_reads_each_answer_as_it_is_printed(preset, end):
    pages, puzzles = pages_of(preset), built(preset).manifest["puzzles"]
    text = " ".join(pages[page_with(pages, "there are no others") - 1 : -1])
    text = re.sub(r"(Central|Big,)[\w ,]+: Puzzle book \d+ ?", "", text).partition("no others. ")[2]
    for puzzle in reversed(puzzles):
        *_, start = re.finditer(rf"(?:^| ){puzzle['number']} (?=[A-Z]{{2}}|[<>=!(])", text)
        text, answer = text[: start.start()], text[start.end() :]
        plays = re.split(end, answer.partition(" Or: ")[0].strip())
        found = printkit.solve(puzzle["code"], after=plays).data
        assert (found["verdict"], found["after"]) == ("won", puzzle["solution"])


def test_no_one_knack_solves_the_last_chapter_and_the_register_is_taught_with_an_immediate():
    manifest = built(CP).manifest
    last = [puzzle["solution"] for puzzle in manifest["puzzles"] if puzzle["idea"] == "long"]
    assert sum("a: not own" in line for line in last) < len(last) - 1
    (example,) = (each["example"] for each in manifest["chapters"] if each["idea"] == "prepare")
    assert re.fullmatch(r"a: \w+ (red|black)\d own", example["solution"][0])


def test_a_puzzle_shows_the_rows_that_it_was_proved_with_and_no_answer():
    build = built(CP, "printer.duplex=none")
    for runs, puzzle in zip(
        questions_in(build.contents["puzzle-book.pdf"]), build.manifest["puzzles"], strict=True
    ):
        said = runs[0].within("figure")
        goal, center, own = map(" ".join, (puzzle["goals"][0], puzzle["center"], puzzle["a"]))
        assert said.startswith(f"No. {runs[0].within('question')}. Goal: {goal}. Center: {center}.")
        assert (f"Register: {own}" in said) == (puzzle["chapter"] > 2)
        assert not any(run.written for run in runs)
        assert [run.text for run in runs if re.fullmatch(r"\d\.", run.text)] == [
            f"{n + 1}." for n in range(puzzle["par"])
        ]


def test_each_hint_leads_to_an_answer():
    pages, puzzles = pages_of(CP), built(CP).manifest["puzzles"]
    found = re.findall(r"(\d+) (?:You do not need (\w+) (\d)|(\w+): ([01]{8}))", pages[20])
    for (number, colour, bit, name, row), puzzle in zip(found, puzzles, strict=True):
        assert int(number) == puzzle["number"]
        first = puzzle["solution"][0]
        if puzzle["par"] == 1:
            spare = f"{colour.lower()}{bit}"
            assert spare in puzzle["hands"]["a"] and spare not in first
            continue
        report = json.loads(run("solve", puzzle["code"], "--json").output)
        assert report["solution"] == puzzle["solution"]
        assert report["steps"][0]["a" if name == "Register" else "center"] == row


@pytest.mark.parametrize("preset", PRESETS)
def test_solve_reads_every_code_and_finds_its_par(preset):
    for puzzle in built(preset).manifest["puzzles"]:
        report = json.loads(run("solve", puzzle["code"], "--json").output)
        assert (report["par"], report["solution"]) == (puzzle["par"], puzzle["solution"])


@pytest.mark.parametrize(
    ("preset", "settings"),
    [
        (CP, ["language=es", "paper=letter", "play.bits=5", "theme=circuit"]),
        (CP, ["language=fr", "deck.counts={nand: 1, nor: 1, xnor: 1, shl: 1, shr: 1, rol: 1}"]),
        (CP, ["language=de", "theme=large-print", "deck.immediates=[11110000]"]),
        (BSS, ["language=fr", "play.level=die", "theme=mono", "paper=letter"]),
        (BSS, ["language=es", "play.level=arithmetic", "theme=large-print"]),
        (BSS, ["language=de", "play.level=sets", "paper=a5"]),
        (BSS, ["play.level=basic", "text.book.idea.piles.how=البطاقات في إطار واحد كومة"]),
    ],
)
def test_variations_pass_preflight(preset, settings):
    assert warnings_of(made(*settings, source=preset)) == ""


def test_right_to_left_words_do_not_mirror_an_answer():
    """On the drawings, since reading a PDF's text back mirrors such lines by itself."""
    settings = "play.level=basic", "printer.duplex=none", "text.book.takes=تأخذ $taken"
    plan, tools = planned(*settings, source=BSS)
    pages = draw(plan.files[0], tools).pages
    said = [each.text for page in pages for each in leaves(page.elements) if isinstance(each, Text)]
    printed = [text for text in said[said.index("Answers") :] if text in SIGNS.values()]
    puzzles = (each.puzzle for chapter in plan.chapters for each in chapter.puzzles)
    plays = (play for puzzle in puzzles for line in puzzle.answers for play in line)
    assert printed == [SIGNS[str(play)] for play in plays]


def test_each_pupil_has_a_named_copy_and_large_print_a_file_of_its_own(tmp_path):
    pupils = roster(tmp_path, "Name,Large print", "Ada,", "Ben,yes", "Cy,")
    build = made(pupils, "class.spare_sheets=1", source=CP)
    assert sheets(build)["puzzle-book.pdf"] == 3 * 6 and warnings_of(build) == ""
    covers = texts(build.contents["puzzle-book.pdf"])[::12]
    assert [re.findall("Ada|Ben|Cy", cover) for cover in covers] == [["Ada"], ["Cy"], []]
    large = texts(build.contents["puzzle-book-large-print.pdf"])
    assert "Ben" in large[0] and len(large) % 2 == 0
