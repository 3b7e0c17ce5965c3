"""For `verify`: a record is held against its code and the config, and then goes to the checker."""

from collections.abc import Sequence

from printkit.checkers.central_processing import puzzles, questions, setups
from printkit.checkers.objections import Record, require, require_as_coded, require_configured
from printkit.editions.central_processing.records import position_record
from printkit.editions.central_processing.settings import CentralProcessingConfig
from printkit.editions.edition import Checks
from printkit.games.central_processing.cards import difficulty, in_order
from printkit.games.central_processing.codes import decode
from printkit.games.central_processing.generator import SAMPLE_GAMES
from printkit.games.central_processing.plays import SEATS, Play
from printkit.games.central_processing.setups import Setup, check_game
from printkit.games.central_processing.turns import GameRecord


def checks(config: CentralProcessingConfig) -> Checks:
    settings = config.worksheets
    return Checks(
        setup=lambda record: _check_setup(record, config),
        puzzle=lambda record, known: _check_puzzle(record, known, config),
        question=lambda record: questions.check_scope(record, settings.bits, settings.operators),
        taught=lambda record, scope: questions.check_scope(record, scope.width, scope.operators),
        right_answer=questions.right_answer,
        printed=questions.printed,
    )


def _as_coded(record: Record, config: CentralProcessingConfig) -> Setup:
    setup = decode(record["code"])
    hands = {player: list(in_order(hand)) for player, hand in record.get("hands", {}).items()}
    require_as_coded({**record, "hands": hands}, {"hands": {}} | position_record(setup))
    seats = [seat for seat in SEATS if seat in record]
    require(seats == [*setup.table.players], "its players are not those of its code")
    require(setup.deck == config.hand_cards, "its deck is not the config's deck.counts")
    return setup


def _check_puzzle(record: Record, known: Sequence[str], config: CentralProcessingConfig) -> None:
    require(len(_as_coded(record, config).table.players) == 1, "it is not for one player")
    puzzles.check_puzzle(record, known)


def _check_setup(record: Record, config: CentralProcessingConfig) -> None:
    setup, request = _as_coded(record, config), config.request
    if "lesson" in record:
        setups.check_setup(record, setup.deck.cards, False, none_alone=record["par"] > 1)
    else:
        teamwork = setup.hands is not None and request.needs_everyone(record["par"])
        setups.check_setup(record, setup.deck.cards, teamwork, request.uses)
    if setup.hands is None:
        _check_sample_games(record, setup)

    require_configured("play.players", len(setup.table.players), [request.players])
    require_configured("play.rules", setup.rules, [request.rules])
    require_configured("play.seating", setup.table.seating, [request.seating])
    require_configured("setups.deal", setup.deal, [request.deal])
    require_configured("setups.goals", len(setup.goals), [request.goals])
    if "lesson" in record:
        _check_for_lesson(record, setup, config)
        return
    require_configured("setups.par", record["par"], request.pars)
    for goal in setup.goals:
        require_configured(
            "setups.difficulty", difficulty(goal, setup.table.width), request.difficulty
        )


def _check_for_lesson(record: Record, setup: Setup, config: CentralProcessingConfig) -> None:
    (lesson,) = (each for each in config.curriculum.lessons if each.number == record["lesson"])
    held = {card for hand in setup.hands or () for card in hand}
    require(held <= {*lesson.focus.cards}, "a hand has a card that its lesson does not use")
    require(record["par"] in lesson.pars, "its par is not one of its lesson's")
    plays = list(map(Play.parse, record["solution"]))
    require(lesson.focus.suits(plays), "its solution does not show its lesson's idea")


def _check_sample_games(record: Record, setup: Setup) -> None:
    games = record.get("sample_games", ())
    require(len(games) == SAMPLE_GAMES, f"it has {len(games)} sample games, not {SAMPLE_GAMES}")
    for game in games:
        first = SEATS[SEATS.index(game["first"])]
        check_game(setup, GameRecord(tuple(game["cards"]), first, tuple(map(tuple, game["turns"]))))
