"""No way of answering without thought does much better than chance, on any topic or level."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from support import config

from printkit.games.big_small_same import LEVELS, Play
from printkit.games.big_small_same import topics as younger
from printkit.games.central_processing import topics as older

SEEDS, VERSIONS = 40, 4
MARGIN = 0.16
"""Over chance. Most of it is sampling error, at the best of many strategies, in 160 sheets."""

SCOPES = [
    ("central-processing", setting)
    for setting in ("worksheets.bits=8", "worksheets.bits=4", "worksheets.operators=and,or,not")
]
SCOPES += [("big-small-same", f"play.level={level}") for level in LEVELS]
SCOPES.insert(-1, ("big-small-same", "worksheets.topics=smaller"))


@cache
def syllabus_of(game, setting):
    return config(f"game={game}", setting).syllabus


@cache
def sections(game, setting, topic, level):
    one = replace(syllabus_of(game, setting), chosen=(topic,))
    return [
        one.sheet(str(seed), str(version), level, None, False)[0]
        for seed in range(10 if topic == "reach-goal" else SEEDS)
        for version in range(VERSIONS)
    ]


def flipped(row):
    return row.translate(str.maketrans("01", "10"))


def rows_in(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [row for part in parts for row in rows_in(part)]
    return [value] if isinstance(value, str) and len(value) > 3 and not value.strip("01") else []


def options(question):
    """What there is to circle, in the order of the page, and which of it is right."""
    givens, answer = question.givens, question.answer
    match question.topic:
        case "missing-operator":
            return givens["choices"], answer[-1]
        case "masks":
            return givens["choices"], answer["operator"]
        case "mistake":
            return list(range(1, len(givens["steps"]) + 1)), answer["play"]
        case "gates":
            return [0, 1], answer[-1]
        case "bigger" | "smaller":
            return givens["terms"], answer
        case "missing-sign":
            return ["greater", "less", "equal"], answer
        case "odd-even" if "terms" in givens:
            return [0, 1], {"even": 0, "odd": 1}.get(answer, answer)
        case "not-equivalents" if "sign" in givens:
            return [givens["test"] + step for step in (-1, 0, 1)], answer
        case "best-play" | "not-equivalents" if "plays" in givens:
            return givens["plays"], answer
    return None, None


def choosing(question, earlier):
    """Strategies for a question with one thing to circle. `earlier` has the places of answers."""
    choices, _ = options(question)
    givens, places = question.givens, range(len(choices))
    picks = {f"place {n}": choices[n] for n in places}
    picks |= {f"always {each}": each for each in choices if isinstance(each, str)}
    picks["as the last"] = choices[earlier[-1] % len(choices)]
    picks["the next along"] = choices[(earlier[-1] + 1) % len(choices)]
    picks["the least used"] = choices[min(places, key=earlier[1:].count)]
    for pick in (min, max):
        if "plays" in givens:
            picks[f"{pick.__name__} signs"] = pick(choices, key=lambda play: len(play.split()))
        if question.topic == "best-play":
            picks[f"{pick.__name__} numbers taken, whatever the cards"] = pick(
                choices,
                key=lambda play: sum(
                    Play.parse(play).takes(n, givens["test"], givens.get("sets"))
                    for n in range(1, 6 if givens["level"] == 1 else 11)
                ),
            )
        if question.topic in ("bigger", "smaller") and len(choices[0]) > 1:
            picks[f"{pick.__name__} first number"] = pick(choices, key=lambda term: term[0])
    if len(givens.get("terms", [[]])[0]) > 1 and question.topic not in ("bigger", "smaller"):
        first, last = givens["terms"][0][0], givens["terms"][-1][0]
        sign = "greater" if first > last else "less" if first < last else "equal"
        picks["skip the sum"] = first % 2 if question.topic == "odd-even" else sign
    return picks


def circling(question):
    """Strategies for a row of cards, of which some but not all are to be circled."""
    cards = question.givens["cards"]
    for n, card in enumerate(cards):
        yield f"card {n}", [card]
        yield f"all but card {n}", cards[:n] + cards[n + 1 :]
    if test := question.givens.get("test"):
        yield "like the test card", [card for card in cards if card == test]
        yield "unlike the test card", [card for card in cards if card != test]
    yield "the biggest", [max(cards)]
    yield "the smallest", [min(cards)]


def copying(question):
    """Strategies for a row of bits. Flipping a row is no trick where NOT is played."""
    for n, row in enumerate(rows_in(question.givens)):
        yield f"copy row {n}", row
        if '"not"' not in json.dumps(question.givens):
            yield f"flip row {n}", flipped(row)


def scores(sheets):
    """For each strategy, what it gains over chance on the questions that it applies to."""
    gains = defaultdict(list)
    for section in sheets:
        choices, right = options(section.examples[0])
        earlier = [choices.index(right)] if choices else []
        for number, question in enumerate(section.questions, 1):
            choices, right = options(question)
            if choices:
                for name, pick in choosing(question, earlier).items():
                    gains[name].append((pick == right) - 1 / len(choices))
                    if name.startswith("place"):
                        gains[f"{name} for question {number}"].append(gains[name][-1])
                earlier.append(choices.index(right))
            elif "cards" in question.givens:
                chance = 1 / (2 ** len(question.givens["cards"]) - 2)
                for name, pick in circling(question):
                    gains[name].append((pick == question.answer) - chance)
            if written := rows_in(question.answer):
                for name, pick in copying(question):
                    gains[name].append((pick == written[-1]) - 1 / 2 ** len(pick))
    # Where the choice that it always circles is not on offer, a strategy is left with chance.
    asked = sum(len(section.questions) for section in sheets)
    return {
        name: sum(each) / (asked if name.startswith("always") else len(each))
        for name, each in gains.items()
        if len(each) >= 100
    }


CASES = [
    (*scope, topic, level)
    for scope in SCOPES
    for topic in syllabus_of(*scope).chosen
    for level in (1, 2, 3)
]


def test_every_topic_is_tried():
    assert {topic for _, _, topic, _ in CASES} == {*older.TOPICS, *younger.TOPICS}


@pytest.mark.parametrize(("game", "setting", "topic", "level"), CASES)
def test_no_trick_beats_thinking(game, setting, topic, level):
    sheets = sections(game, setting, topic, level)
    assert {name: gain for name, gain in scores(sheets).items() if gain > MARGIN} == {}

    answers = [[json.dumps(each.answer) for each in sheet.questions] for sheet in sheets]
    assert [sheet for sheet in answers if len(sheet) > 2 and len(set(sheet)) == 1] == []
    # Nor do a neighbour's answers help, question by question or as a whole.
    for column in zip(*answers, strict=False):
        assert max(Counter(column).values()) / len(column) < 1 / 2 + MARGIN
    assert max(Counter(map(tuple, answers)).values()) / len(answers) < 1 / 3


def test_the_strategies_catch_a_topic_that_can_be_guessed():
    in_order = [
        replace(sheet, questions=sorted(sheet.questions, key=lambda each: each.givens["task"]))
        for sheet in sections(*SCOPES[0], "masks", 1)
    ]
    assert max(scores(in_order).values()) > 2 * MARGIN


def test_a_long_sheet_keeps_its_answers_level():
    one = replace(syllabus_of("big-small-same", "play.level=basic"), chosen=("best-play",))
    for seed in "abcde":
        (section,) = one.sheet(seed, "A", 2, 30, False)
        counts = Counter(question.answer for question in section.questions)
        assert len(counts) == 3 and max(counts.values()) - min(counts.values()) <= 2


def bit_work(question):
    """Digits that differ from their neighbours, and operators, inputs and plays to keep in mind."""
    givens, text = question.givens, json.dumps(question.givens)
    if question.topic == "binary":
        ones = (givens.get("decimal") or int(givens["bits"], 2)).bit_count()
        return ones + 2 * (not givens["place_values"])
    changes = sum(a != b for row in rows_in([givens, question.answer]) for a, b in pairwise(row))
    things = sum(text.count(f'"{name}"') for name in ("and", "or", "xor", "not", "C"))
    return changes + 4 * (things + len(givens.get("positions", ())) + givens.get("par", 0))


def number_work(question):
    """The numbers, plays and sets to look at, how high they go, and a number to work out."""
    givens = question.givens
    numbers = [*givens.get("cards", ()), *(term[0] for term in givens.get("terms", ()))]
    things = len(numbers) + 2 * len(givens.get("plays", ())) + len(givens.get("sets", ()))
    things += sum(len(term) > 1 for term in givens.get("terms", ())) * 6 + 8 * ("sign" in givens)
    close = question.topic == "missing-sign" and abs(numbers[0] - numbers[1]) <= 2
    return things + 2 * close + max([*numbers, givens.get("test", 0)]) / 1.5


@pytest.mark.parametrize(
    ("scope", "topic", "work"),
    [(SCOPES[0], topic, bit_work) for topic in older.TOPICS]
    + [(SCOPES[-1], topic, number_work) for topic in younger.TOPICS],
)
def test_a_higher_level_takes_more_work(scope, topic, work):
    first, second, third = (
        mean(work(each) for sheet in sections(*scope, topic, level) for each in sheet.questions)
        for level in (1, 2, 3)
    )
    assert first < second < third
