"""A table's piles, hand and choices of play, for the web page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.editions.big_small_same.stuck.judging import Judgement, judged
from printkit.editions.big_small_same.stuck.moves import EXAMPLE
from printkit.editions.big_small_same.stuck.positions import PILE_KEYS, SET_SIZE
from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.query import Query
from printkit.editions.stuck.screen import Choice, Row, Screen, Step
from printkit.games.big_small_same.cards import HIGHEST, PLAY_PILES, SETS, signs_at
from printkit.games.big_small_same.challenges import (
    LARGEST_HAND,
    LONGEST_PILE,
    MOST_TESTS,
    Challenge,
)
from printkit.games.big_small_same.codes import decode, encode
from printkit.games.big_small_same.plays import plays_from
from printkit.language.catalogue import Catalogue, sentences
from printkit.materials.captions import hint_titles
from printkit.themes.theme import Theme

_NUMBERS = {str(value): str(value) for value in range(1, HIGHEST + 1)}


def screen(config: BigSmallSameConfig, theme: Theme, words: Catalogue, query: Query) -> Screen:
    """Every challenge has a code, so a table without one is playing an ordinary game."""
    level = config.play.level
    if not query.code:
        query = replace(query, position={"showing": "", **query.position})
    found = judged(query, Names(theme, words, level), Challenge(level, ((),) * PLAY_PILES, (), ()))
    review, names, table = found.review, found.names, found.left
    over = found.hidden or table.won or not table.tests
    say, aim = found.say, "clear" if table.wanted is None else "collect"
    facts = [say("facts.par", par=review.par)] * bool(found.from_a_sheet and review.par)
    facts += [say("facts.ordinary" if found.hidden else f"facts.{aim}")]
    facts += [say("facts.level", level=words(f"level.{table.level}.name"))]
    wild = f"{SIGNS['wild']} {words('card.wild')}"
    plays = () if over else plays_from(table.hand, table.level)
    return Screen(
        code=encode(decode(query.code)) if query.code else "",
        facts=" · ".join(facts),
        rows=list(_rows(table, names, found.hidden)),
        made=found.said,
        verdict=found.verdict(),
        lost_at=review.lost_at,
        left_par_at=review.left_par_at if found.from_a_sheet else None,
        hints=dict(zip(hint_titles(words), found.hints, strict=False)),
        answer=list(_answer(found)),
        choices=[
            Choice([*[wild] * bool(play.wild), names.play(play)], str(play)) for play in plays
        ],
        prompts=[say("ask.play"), say("ask.wild")],
        example=EXAMPLE,
    )


def _rows(table: Challenge, names: Names, hidden: bool) -> Iterator[Row]:
    words, say = names.words, table_words(names.words.language)

    def numbers(key: str, label: str, values: Iterable[int], most: int, note: str = "") -> Row:
        return Row(key, label, "cards", list(map(str, values)), _NUMBERS, most, note)

    if table.wanted is not None:
        yield numbers("collect", say("row.collect"), sorted(table.wanted), HIGHEST)
    if hidden:
        yield numbers("tests", words("term.test"), table.tests, 1)
        yield numbers("showing", words("term.showing"), table.showing, PLAY_PILES)
    else:
        yield numbers(
            "tests", words("challenge.tests"), table.tests, MOST_TESTS, say("row.next_first")
        )
        for number, (key, pile) in enumerate(zip(PILE_KEYS, table.piles, strict=True), 1):
            yield numbers(
                key, say("row.pile", number=number), pile, LONGEST_PILE, say("row.top_first")
            )
    cards = {card: names.card(card) for card in signs_at(table.level)}
    label = say("row.faces" if table.level == "die" else "row.hand")
    yield Row("hand", label, "cards", table.hand, cards, LARGEST_HAND)
    for name in (name for name in SETS if name in cards):
        members = numbers(name, say("row.set", set=cards[name]), table.sets.get(name, ()), SET_SIZE)
        yield replace(members, shown_with=name)


def _answer(found: Judgement) -> Iterator[Step]:
    table = found.left
    for play in found.best:
        said = found.instruction(table, play)
        if not found.hidden:
            table = table.after(play)
        rows = list(_rows(table, found.names, found.hidden))
        yield Step(sentences(said, found.say("answer.wins") * table.won), rows)
