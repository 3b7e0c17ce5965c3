"""Each worksheet question answered afresh, mostly by trying every answer that it could have."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from itertools import product
from typing import Any

from printkit.checkers.central_processing.rules import (
    OPERATORS,
    WIDTH,
    Action,
    acted,
    actions,
    cards_of,
    immediate,
    operate,
)
from printkit.checkers.objections import Record, only, require

_MOST_PLAYS, _MOST_CARDS, _MOST_INPUTS = 3, 6, 3


def right_answer(question: Record) -> Any:
    """Where several answers are right, the question's own if it is one of them."""
    if question["topic"] == "reach-goal":
        wins = _shortest_wins(question["givens"])
        return question["answer"] if question["answer"] in wins else wins[0]
    return _BY_TOPIC[question["topic"]](question["givens"])


def check_scope(question: Record, width: int, operators: Collection[str]) -> None:
    """That it keeps to the config's length of row and to its operators."""
    written = json.dumps(question["givens"])
    widths = {*map(len, printed(question)), question["givens"].get("width", width)}
    require(widths == {width}, f"its rows are not the config's {width} bits long")
    for operator in OPERATORS:
        allowed = operator in operators or f'"{operator}"' not in written
        require(allowed, f"it uses {operator.upper()}, which the config leaves out")


def printed(question: Record) -> list[str]:
    """What its sheet must show, in any language."""
    return re.findall('"([01]{4,})"', json.dumps(question["givens"]))


def _rows(width: int) -> list[str]:
    require(width <= WIDTH, f"a row has over {WIDTH} bits")
    return list(map("".join, product("01", repeat=width)))


def _played(row: str, play: Record) -> str:
    if "card" in play:
        require(play["source"] == immediate(play["card"], len(row)), "a card has the wrong bits")
    return operate(play["operator"], row, *([play["source"]] if "source" in play else []))


def _decimal(row: str) -> int:
    return sum(2**place for place, bit in enumerate(reversed(row)) if bit == "1")


def _binary(givens: Record) -> int | str:
    if "bits" in givens:
        return _decimal(givens["bits"])
    return str(only([row for row in _rows(givens["width"]) if _decimal(row) == givens["decimal"]]))


def _outputs(part: Any, letters: Record, outputs: list[str]) -> str:
    """A part's value. Each gate's is added to `outputs`, after those that feed it."""
    if not isinstance(part, list):
        return str(letters.get(part, part))
    outputs.append(operate(part[0], *[_outputs(each, letters, outputs) for each in part[1:]]))
    return outputs[-1]


def _truth_table(givens: Record) -> str:
    letters = sorted(set(re.findall("[A-Z]", json.dumps(givens["expression"]))))
    require(len(letters) <= _MOST_INPUTS, "it has too many inputs")
    inputs = (dict(zip(letters, row, strict=True)) for row in _rows(len(letters)))
    return "".join(_outputs(givens["expression"], each, []) for each in inputs)


def _gates(givens: Record) -> list[int]:
    outputs: list[str] = []
    _outputs(givens["circuit"], {}, outputs)
    return list(map(int, outputs))


def _apply(givens: Record) -> Record:
    row = _played(givens["target"], givens)
    row = _played(row, givens["then"]) if "then" in givens else row
    return {"result": row, "decimal": _decimal(row)} if givens["decimal"] else {"result": row}


def _trace(givens: Record) -> list[str]:
    rows = [givens["start"]]
    for step in givens["steps"]:
        rows.append(_played(rows[-1], step))
    return rows[1:]


def _missing_operator(givens: Record) -> Any:
    sources, fitting = givens["sources"], []
    require(len(sources) <= _MOST_PLAYS, "it has too many plays")
    for operators in product({*givens["choices"]}, repeat=len(sources)):
        steps = [{"operator": o, "source": s} for o, s in zip(operators, sources, strict=True)]
        if _trace({"start": givens["target"], "steps": steps})[-1] == givens["result"]:
            fitting.append(list(operators))
    return only(fitting)


def _missing_operand(givens: Record) -> list[str]:
    """Every source that fits."""
    width, pairs = len(givens["target"]), [givens, givens.get("also", givens)]
    fitting = [
        source
        for source in _rows(width)
        if not givens["immediate"] or source.count("1") in (1, width - 1)
        if all(
            operate(givens["operator"], each["target"], source) == each["result"] for each in pairs
        )
    ]
    require(fitting, "no source fits")
    return fitting


def _masks(givens: Record) -> Any:
    """A mask that does the job on a row of zeros and on a row of ones does it on any."""
    width = givens["width"]
    rows = _rows(width)
    chosen = [bit in givens["positions"] for bit in range(width, 0, -1)]
    becomes = {"set": "11", "clear": "00", "flip": "10"}[givens["task"]]
    wanted = {
        old * width: "".join(new if each else old for each in chosen)
        for old, new in zip("01", becomes, strict=True)
    }
    return only(
        [
            {"operator": operator, "mask": mask}
            for operator, mask in product({*givens["choices"]}, rows)
            if all(operate(operator, row, mask) == result for row, result in wanted.items())
        ]
    )


def _mistake(givens: Record) -> Any:
    steps = givens["steps"]
    before = [givens["start"], *(step["result"] for step in steps)]
    return only(
        [
            {"play": number, "result": _played(row, step)}
            for number, (row, step) in enumerate(zip(before, steps, strict=False), 1)
            if _played(row, step) != step["result"]
        ]
    )


def _other_seat(givens: Record) -> list[str]:
    def across(row: str) -> str:
        return "".join(reversed(row))

    if "play" not in givens:
        return [across(givens["row"])]
    changed = _played(across(givens["row"]), givens["play"])
    return [across(givens["row"]), changed, across(changed)]


def _shortest_wins(givens: Record) -> list[list[str]]:
    par, hand = givens["par"], givens["hand"]
    require(par <= _MOST_PLAYS and len(hand) <= _MOST_CARDS, "it has too many plays or cards")

    def wins(center: str, own: str, cards: list[str], made: list[Action]) -> Iterator[list[str]]:
        if center == givens["goal"]:
            yield [" ".join(action) for action in made]
        elif len(made) < par:
            for action in actions(cards):
                left = list(cards)
                for card in cards_of(action):
                    left.remove(card)
                yield from wins(*acted(action, center, own), left, [*made, action])

    found = list(wins(givens["center"], givens["own"], hand, []))
    require(found, f"it cannot be won in {par}")
    require(min(map(len, found)) == par, f"its par is {par}, but it can be won in fewer")
    return found


_BY_TOPIC: dict[str, Callable[[Record], Any]] = {
    "binary": _binary,
    "truth-table": _truth_table,
    "apply": _apply,
    "missing-operator": _missing_operator,
    "missing-operand": _missing_operand,
    "masks": _masks,
    "trace": _trace,
    "mistake": _mistake,
    "other-seat": _other_seat,
    "gates": _gates,
}
