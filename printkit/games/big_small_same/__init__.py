"""Big, Small, Same: take the number cards that meet a condition."""

from printkit.games.big_small_same.cards import LEVELS, Deck
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.codes import decode, encode
from printkit.games.big_small_same.generator import Request, generate
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.big_small_same.solver import Solution, solve
from printkit.games.big_small_same.turns import Game, Rules

__all__ = [
    "LEVELS",
    "Challenge",
    "Deck",
    "Game",
    "Play",
    "ProvedChallenge",
    "Request",
    "Rules",
    "Solution",
    "decode",
    "encode",
    "generate",
    "plays_from",
    "replay",
    "solve",
]
