"""Big, Small, Same: take the number cards that meet a condition."""

from printkit.games.big_small_same.cards import LEVELS, Deck
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.codes import decode, encode
from printkit.games.big_small_same.generator import Request, generate
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.big_small_same.solver import Solution, solve
from printkit.games.big_small_same.together.courses import fair_course
from printkit.games.big_small_same.together.race import Course, Race
from printkit.games.big_small_same.turns import Game, Rules

__all__ = [
    "LEVELS",
    "Challenge",
    "Course",
    "Deck",
    "Game",
    "Play",
    "ProvedChallenge",
    "Race",
    "Request",
    "Rules",
    "Solution",
    "decode",
    "encode",
    "fair_course",
    "generate",
    "plays_from",
    "replay",
    "solve",
]
