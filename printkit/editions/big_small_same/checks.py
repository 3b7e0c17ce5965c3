"""For `verify`: a record is held against its code and the config, and then goes to the checker."""

from collections import Counter
from collections.abc import Sequence

from printkit.checkers.big_small_same import challenges, puzzles, questions
from printkit.checkers.objections import Record, require, require_as_coded, require_configured
from printkit.editions.big_small_same.records import position_record
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.editions.edition import Checks
from printkit.games.big_small_same.cards import reaches
from printkit.games.big_small_same.challenges import Challenge
from printkit.games.big_small_same.codes import decode
from printkit.games.big_small_same.plays import Play


def checks(config: BigSmallSameConfig) -> Checks:
    return Checks(
        setup=lambda record: _check_challenge(record, config),
        puzzle=lambda record, known: _check_puzzle(record, known, config),
        right_answer=questions.right_answer,
        printed=questions.printed,
        taught=lambda record, scope: questions.check_taught(
            record, scope.cards, reaches(scope.level, "tandem"), scope.highest
        ),
    )


def _check_challenge(record: Record, config: BigSmallSameConfig) -> None:
    challenge = decode(record["code"])
    require_as_coded(record, position_record(challenge))
    challenges.check_challenge(record)

    (_check_for_lesson if "lesson" in record else _check_as_configured)(record, challenge, config)
    _check_deck_has(challenge, config)


def _check_puzzle(record: Record, known: Sequence[str], config: BigSmallSameConfig) -> None:
    challenge = decode(record["code"])
    require_as_coded(record, position_record(challenge))
    puzzles.check_puzzle(record, known)
    require(reaches(config.play.level, challenge.level), "it is above the config's play.level")
    _check_deck_has(challenge, config)


def _check_deck_has(challenge: Challenge, config: BigSmallSameConfig) -> None:
    request = config.request
    lacking = Counter([*challenge.numbers, *challenge.hand])
    lacking -= Counter([*request.deck.numbers, *request.supply])
    require(not lacking, "it cannot be laid out with the config's deck")


def _check_as_configured(record: Record, challenge: Challenge, config: BigSmallSameConfig) -> None:
    request = config.request
    require_configured("play.level", challenge.level, [request.deck.level])
    if request.aim != "both":
        require_configured("setups.aim", record["aim"], [request.aim])
    require_configured("setups.par", record["par"], request.par)
    require_configured("setups.difficulty", record["difficulty"], request.difficulty)


def _check_for_lesson(record: Record, challenge: Challenge, config: BigSmallSameConfig) -> None:
    require_configured("unit.lessons", record["lesson"], config.unit.lessons)
    (lesson,) = (each for each in config.lessons if each.number == record["lesson"])
    require(challenge.level == lesson.focus.level, "its level is not its lesson's")
    require(record["par"] in lesson.pars, "its par is not one of its lesson's")
    plays = list(map(Play.parse, record["solution"]))
    require(lesson.focus.suits(challenge, plays), "it does not show its lesson's idea")
