"""The marking table and the answered sheets are made apart, and must agree."""

import re

import pytest
from support import made, questions_in, texts

from printkit.games.big_small_same import topics as big_small_same
from printkit.games.central_processing import topics as central_processing

GAMES = {"central-processing": [], "big-small-same": ["play.level=arithmetic"]}
TOPICS = [("central-processing", topic) for topic in central_processing.TOPICS]
TOPICS += [("big-small-same", topic) for topic in big_small_same.TOPICS]
VERSIONS = "ABCDEF"


def squeezed(text):
    return re.sub(r"[\s;]", "", text)


def shown(runs):
    """What is written in or ringed. Where several answers are right, a note says so first."""
    note = [run.text for run in runs if run.text == "(one possible solution)"]
    return "".join(note + [run.text for run in runs if run.written or run.ringed])


@pytest.mark.parametrize(("game", "topic"), TOPICS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_marking_table_gives_what_the_answered_sheets_show(game, topic, level):
    settings = f"worksheets={{topics: {topic}, level: {level}, versions: {len(VERSIONS)}, exit_ticket: no}}"
    build = made(f"game={game}", "materials=worksheets", settings, *GAMES[game])
    key = build.contents["worksheets-key.pdf"]
    answers = iter([squeezed(shown(runs)) for runs in questions_in(key)])
    rows = (
        f"{version}questions{record['check']}"
        + "".join(f"{number}){next(answers)}" for number in (1, 2, 3))
        for version, record in zip(VERSIONS, build.manifest["worksheets"], strict=True)
    )
    table = squeezed(texts(key)[0])
    footer = table.rindex(("CentralProcessing", "Big,Small,Same")[game == "big-small-same"])
    assert table[table.index("Aquestions") : footer] == "".join(rows)
    assert next(answers, None) is None
