"""art.gate_symbols: IEC's rectangles take the place of ANSI's shapes wherever a gate is drawn."""

from itertools import combinations

import numpy as np
import pytest
from support import in_pillow, made, refusal, saved, texts, warnings_of

from printkit.drawing.art import gates
from printkit.drawing.color import BLACK, WHITE
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.geometry import Box
from printkit.language.files import bundled_entries, languages
from printkit.writers.raster import rasterise

IEC = "art.gate_symbols=iec"
QUESTIONS = ("materials=worksheets", "worksheets.topics=gates", "worksheets.level=3")
LESSON = ("unit.lessons=6", "setups.count=1")
ON_A_MINI_CARD = Box(0, 0, 24, 11)


def grey(name, box=ON_A_MINI_CARD, fill=WHITE):
    symbol = Drawing.of(box[2:], gates.gate(name, box, fill, Stroke(BLACK, 0.75), "iec"))
    return np.asarray(in_pillow(next(rasterise([symbol], 300))).convert("L")) < 128


def test_the_smallest_symbols_all_differ_and_a_negated_one_only_by_its_circle():
    inked = {name: grey(name) for name in gates.GATES}
    for first, second in combinations(inked, 2):
        assert (inked[first] ^ inked[second]).sum() > 60, (first, second)
    body = np.s_[:, : round(inked["and"].shape[1] * 0.68)]
    for name, opposite in (("nand", "and"), ("nor", "or"), ("xnor", "xor")):
        assert (inked[name][body] == inked[opposite][body]).all()


def test_a_sign_shows_on_a_dark_body():
    assert (grey("and", fill=BLACK) ^ grey("or", fill=BLACK)).sum() > 60


@pytest.mark.parametrize(
    "settings",
    [
        QUESTIONS,
        (*QUESTIONS, "theme=large-print"),
        ("materials=workbook", *LESSON),
        ("materials=test", *LESSON),
        ("materials=slides", *LESSON),
        ("materials=deck", "theme=circuit", "deck.size=mini", "deck.counts={nand: 1, xnor: 1}"),
        ("materials=[]", "theme=circuit", "exports.formats=svg"),
    ],
    ids=" ".join,
)
def test_every_gate_follows_the_setting_and_passes_preflight(monkeypatch, settings):
    drawn, gate = set(), gates.gate
    monkeypatch.setattr(gates, "gate", lambda *given: drawn.add(given[-1]) or gate(*given))
    assert warnings_of(made(IEC, *settings)) == ""
    assert drawn == {"iec"}


def test_a_theme_of_ones_own_follows_too(tmp_path):
    theme = saved(tmp_path, "layouts: {operator: [{type: gate, stroke: black, inset: safe}]}")
    ansi, iec = (
        made("materials=deck", "deck.only=or", f"theme={theme}", *more).contents["reprint.pdf"]
        for more in ((), (IEC,))
    )
    assert ansi != iec


def test_the_questions_stay_and_no_sign_is_text_that_could_be_read_as_a_bit():
    def printed(*more):
        return texts(made(*QUESTIONS, "text.topic.gates.ask=Go", *more).contents["worksheets.pdf"])

    assert printed(IEC) == printed()


def test_the_teacher_is_told_of_signs_and_not_of_curves():
    ansi, iec = (
        " ".join(texts(made("materials=guide", *LESSON, *more).contents["guide.pdf"]))
        for more in ((), (IEC,))
    )
    assert "curve" in ansi and "≥1" not in ansi
    assert "curve" not in iec and "OR (≥1) at least one" in iec


@pytest.mark.parametrize("language", languages())
def test_every_language_names_the_signs(language):
    said = bundled_entries("central-processing", language)["iec.unit.lessons.gates.say.shapes"]
    assert all(sign in said for sign in ("&", "≥1", "=1"))


def test_other_symbols_and_a_game_without_gates_are_refused():
    assert "iec" in refusal("art.gate_symbols=din")
    assert "gate_symbols" in refusal("game=big-small-same", IEC)
