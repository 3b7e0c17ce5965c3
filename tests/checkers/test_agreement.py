"""The checkers and the engines are written apart, and agree on everything that is generated."""

import json
from dataclasses import asdict

import pytest
from support import config

from printkit.checkers.objections import ObjectionError
from printkit.games.big_small_same import LEVELS
from printkit.pipeline.game_registry import edition_of
from printkit.seeds import random_for

OLDER = ["worksheets.bits=8", "worksheets.bits=4", "deck.counts={xor: 0, red: 0}"]
HOUSE = "deck.counts={nand: 1, nor: 1, xnor: 1, shl: 1, shr: 1, rol: 1, ror: 1}"
OLDER += [HOUSE, "deck.immediates=11110000,10101010", "play.bits=5", "play.bits=6", "play.bits=7"]
OLDER += ["deck.counts={and: 0, or: 0, xor: 0, not: 0, nand: 4, nor: 4, rol: 2}"]
YOUNGER = [f"game=big-small-same play.level={level}" for level in LEVELS]


def parts(settings):
    loaded = config(*(settings.split() if "{" not in settings else [settings]))
    edition = edition_of(loaded.game)
    return edition.contents(loaded), edition.checks(loaded)


@pytest.mark.parametrize("settings", [*OLDER, *YOUNGER])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_on_every_question(settings, level):
    contents, checks = parts(settings)
    for seed in "abcde":
        for section in contents.syllabus.sheet(seed, "A", level, None, True):
            for question in (*section.examples, *section.questions):
                record = json.loads(json.dumps(asdict(question)))
                assert checks.right_answer(record) == question.answer
                assert checks.right_answer(record | {"answer": ["none"]}) != ["none"]


@pytest.mark.parametrize(
    "settings",
    [
        "setups.par=1-5",
        "setups.goals=3",
        "setups.deal=shuffled",
        "play.seating=side-by-side setups.teamwork=no",
        HOUSE,
        "play.players=1 play.bits=4",
        "play.players=3 play.bits=6 setups.goals=2",
        "play.players=4",
        "play.players=4 setups.goals=3",
        "play.players=4 setups.goals=2 play.bits=5 setups.uses=xor",
        "play.players=3 setups.goals=3 deck.counts.rol=1 setups.uses=rol",
        "play.players=4 setups.teamwork=no",
        "play.players=3 deck.counts.shr=2 setups.uses=shr",
        "play.players=4 deck.counts.nor=1 setups.uses=nor",
        "play.players=3 play.bits=5 setups.deal=shuffled play.rules=advanced",
        "deck.immediates=00111100 setups.uses=00111100",
        "play.players=4 play.bits=5 setups.uses=not",
        "play.players=4 play.bits=6 deck.immediates=110100 setups.uses=110100",
        "play.players=4 play.bits=6 deck.counts.shl=1 setups.uses=shl",
        "play.players=3 setups.teamwork=no deck.counts.nand=2 setups.uses=nand,not",
        *YOUNGER,
    ],
)
def test_on_every_setup(settings):
    contents, checks = parts(settings)
    finder = contents.setups
    for number, par in enumerate([*finder.pars()] * 3):
        record = finder.record(finder.generate(par, random_for("agreement", number)))
        checks.setup(record)
        with pytest.raises(ObjectionError, match="difficulty"):
            checks.setup(record | {"difficulty": record["difficulty"] + 2})
