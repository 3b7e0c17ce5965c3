"""Sheets as a pupil with a screen reader has them: enough to answer by, and no answers."""

import re
from functools import cache
from itertools import pairwise

import pytest
from reading_structure import structure_of
from support import made

INFANTS = "big-small-same"
SPACE = re.compile(r"Space for the answer|Boxes to fill in: \d")
GATES = {"AND": "&", "OR": "|", "XOR": "^", "NOT": "1 ^"}


@cache
def heard(topic, level, source=None):
    """Each question as the pupil hears it, and as the key has it."""
    settings = f"worksheets={{topics: {topic}, level: {level}, versions: 3, exit_ticket: no}}"
    files = made("materials=worksheets", settings, source=source).contents
    sheets, keys = (
        [each for each in structure_of(files[path]).all("Sect") if each.speech[0].isdigit()]
        for path in ("worksheets.pdf", "worksheets-key.pdf")
    )
    assert sheets
    return list(zip(sheets, keys, strict=True))


def answers(key):
    return [
        each.replace(" ", "") for each in re.findall(r"Answer: (\d(?: ?\d)*)", "|".join(key.speech))
    ]


def circled(key):
    return [each.speech[1] for each in key.all("LI") if each.speech[0] == "Circled"]


def row(said):
    assert re.fullmatch("[01]( [01]){7}", said)
    return int(said.replace(" ", ""), 2)


def value(formula, **inputs):
    python = re.sub("[A-Z]{2,}", lambda name: GATES[name[0]], " ".join(formula.split()))
    return str(eval(python, inputs))


@pytest.mark.parametrize(
    ("topic", "level", "source"),
    [
        *((each, 3, None) for each in ("binary", "truth-table", "apply", "missing-operator")),
        *((each, 3, None) for each in ("missing-operand", "masks", "trace", "mistake")),
        *((each, 3, None) for each in ("other-seat", "gates", "reach-goal")),
        *((each, 1, INFANTS) for each in ("bigger", "takes", "best-play", "missing-sign")),
        *((each, 3, INFANTS) for each in ("missing-sign", "odd-even", "not-equivalents", "sets")),
    ],
)
def test_a_question_says_where_to_answer_and_only_the_key_says_what(topic, level, source):
    for sheet, key in heard(topic, level, source):
        assert len(SPACE.findall(sheet.said)) == key.said.count("Answer: ")
        assert SPACE.search(sheet.said) or len(sheet.all("LI")) > 1
        assert "Answer: " not in sheet.said and "Circled" not in sheet.said
        assert not {"?", "!", ""} & {w for each in sheet.all("Figure") for w in each.alt.split(" ")}


def test_a_register_is_said_bit_by_bit():
    for sheet, key in heard("apply", 1):
        _, _, target, operator, *source, _, space = sheet.speech
        other = f"{GATES[operator.split()[0]]} {row(source[0])}" if source else "^ 255"
        assert space == "Boxes to fill in: 8"
        assert answers(key) == [f"{eval(f'{row(target)} {other}'):08b}"]


@pytest.mark.parametrize("level", [1, 3])
def test_each_box_of_a_circuit_is_named_by_its_gate(level):
    for sheet, key in heard("gates", level):
        gates = re.findall(r"\. ([^.]+): Space for the answer", sheet.said)
        assert gates and list(map(value, gates)) == answers(key)


def test_a_truth_table_is_a_table():
    for sheet, key in heard("truth-table", 3):
        (table,) = sheet.all("Table")
        head, *rows = table.elements
        assert [cell.kind for cell in (*head.elements, *rows[0].elements)] == [*["TH"] * 3, "TD"]
        letters, formula = head.speech[0].split(), sheet.speech[1].removeprefix("Q = ")
        inputs = (zip(letters, map(int, each.speech[0].split()), strict=True) for each in rows)
        assert [value(formula, **dict(each)) for each in inputs] == answers(key)


def test_the_thick_card_and_the_play_are_named():
    fits = {"BIG": int.__gt__, "small": int.__lt__, "same": int.__eq__}
    for sheet, key in heard("takes", 1, INFANTS):
        _, *cards, play, thick = sheet.speech
        test = int(re.fullmatch(r"Test card (\d+), with a thick edge", thick)[1])
        signs = [fits[each] for each in play.split() if each != "not"]
        fitting = (any(sign(int(card.split()[1]), test) for sign in signs) for card in cards)
        taken = [card for card, fit in zip(cards, fitting, strict=True) if fit != ("not" in play)]
        assert taken == circled(key)


@cache
def workbooks(language):
    build = made("materials=workbook", "class.size=2", f"language={language}", source="unit")
    return structure_of(build.contents["workbook.pdf"])


def test_booklets_are_read_in_the_order_of_their_pages():
    tree = workbooks("en")
    titles = [re.split("[,:]", each.said)[0] for each in tree.all("H1")]
    assert titles == ["Workbook", *(f"Lesson {n}" for n in range(1, 7))] * 2
    numbers = [int(each.said) for each in tree.all("H3") if each.said.isdigit()]
    assert all(b in (1, a + 1) for a, b in pairwise(numbers)) and numbers.count(1) == 12
    sides = [min(each.pages) for each in tree.all("H1")]
    assert sides != sorted(sides)


def test_a_page_from_the_right_is_read_in_the_same_order():
    def order(tree):
        said = (each.said for each in tree.all("H3", "Figure"))
        return [each for each in said if re.fullmatch(r"\d+|[01]( [01])+", each)]

    assert order(workbooks("ar")) == order(workbooks("en")) != []
