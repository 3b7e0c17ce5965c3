"""A table's rows, hands and choices of play, for the web page."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.editions.central_processing.stuck.judging import Judgement, judged
from printkit.editions.central_processing.stuck.moves import EXAMPLE
from printkit.editions.central_processing.stuck.positions import HAND_KEYS
from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.query import Query
from printkit.editions.stuck.screen import Choice, Row, Screen, Step
from printkit.games.central_processing.cards import HAND_SIZE, Deck, bits
from printkit.games.central_processing.codes import decode, encode
from printkit.games.central_processing.midgame import Midgame
from printkit.games.central_processing.plays import Table, plays_from, sides
from printkit.games.central_processing.setups import Setup
from printkit.language.catalogue import Catalogue, sentences
from printkit.materials.captions import hint_titles
from printkit.themes.theme import Theme


def screen(config: CentralProcessingConfig, theme: Theme, words: Catalogue, query: Query) -> Screen:
    play, sheet = config.play, decode(query.code) if query.code else None
    table = Table.of(0, [0] * play.players, play.seating, play.bits)
    blank = Setup((0,), table, None, play.rules, config.hand_cards)
    if not (sheet or blank).hands and not any(query.text(key) for key in HAND_KEYS.values()):
        # The page sends every row, and hands that nobody has filled in are not empty ones.
        typed = {key: row for key, row in query.position.items() if key not in HAND_KEYS.values()}
        query = replace(query, position=typed)
    found = judged(query, Names(theme, words, play.cards == "standard"), blank)
    review, names, setup = found.review, found.names, found.start
    terms = rules_and_seats(names.words, setup.rules, setup.table.seating)
    several = len(setup.table.players) > 1
    facts = [found.say("facts.par", par=review.par)] * bool(found.from_a_sheet and review.par)
    asked = ["who"] * several + ["operator", "target", "source"]
    return Screen(
        code=encode(sheet) if sheet else "",
        facts=" · ".join([*facts, terms["rules"], *[terms["seats"]] * several]),
        rows=list(_rows(found.left, setup.deck, names)),
        made=found.said,
        verdict=found.verdict(),
        lost_at=review.lost_at,
        left_par_at=review.left_par_at if found.from_a_sheet else None,
        hints=dict(zip(hint_titles(names.words), found.hints, strict=False)),
        answer=list(_answer(found)),
        choices=list(_choices(found.left, names)) if found.left.goals else [],
        prompts=[found.say(f"ask.{each}") for each in asked],
        example=EXAMPLE,
    )


def _rows(game: Midgame, deck: Deck, names: Names) -> Iterator[Row]:
    setup, table, words = game.setup, game.setup.table, names.words
    say = table_words(words.language)
    far = words.listed([player.upper() for player in sides(table.players, table.seating)[1]])
    cards = {card: names.card(card) for card, count in deck.counts.items() if count}

    def row(key: str, label: str, value: int, reader: str, mirrored_for: str = "") -> Row:
        note, items = say("row.read_by", player=reader) * bool(far), list(bits(value, table.width))
        return Row(key, label, "bits", items, note=note, mirrored_for=mirrored_for)

    goals = game.goals or setup.goals[-1:]
    for number, goal in enumerate(goals, 1):
        yield row("goal", words("table.goal", count=len(goals), number=number), goal, "A", far)
    yield row("center", words("table.center"), table.center, "A", far)
    for player, register in zip(table.players, table.registers, strict=True):
        who, hand = player.upper(), game.supply(player) if setup.hands else ()
        yield row(player, words(f"solution.{player}"), register, who)
        yield Row(
            HAND_KEYS[player], say("row.hand_of", player=who), "cards", hand, cards, HAND_SIZE
        )


def _answer(found: Judgement) -> Iterator[Step]:
    game = found.left
    for play in found.review.now.plays:
        before, game = game, game.after(play)
        reached = found.say("answer.goal") * (len(game.goals) < len(before.goals))
        rows = list(_rows(game, found.start.deck, found.names))
        yield Step(sentences(found.say("answer.play", play=found.names.play(play)), reached), rows)


def _choices(game: Midgame, names: Names) -> Iterator[Choice]:
    players = game.setup.table.players
    for player in players:
        rows = {"center": names.words("table.center"), "own": names.words(f"solution.{player}")}
        who = [names.words("table.own", player=player.upper())] * (len(players) > 1)
        for play in plays_from(player, game.supply(player)):
            source = [rows.get(play.source) or names.card(play.source)] if play.source else []
            yield Choice([*who, names.card(play.operator), rows[play.target], *source], str(play))
