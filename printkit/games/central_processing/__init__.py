"""Central Processing: a team brings a register to a goal with AND, OR, XOR and NOT."""

from printkit.games.central_processing.cards import STANDARD_DECK, Deck
from printkit.games.central_processing.codes import decode, encode
from printkit.games.central_processing.generator import generate
from printkit.games.central_processing.plays import Play, Table
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import ProvedSetup, Setup, check_proof, replay
from printkit.games.central_processing.shuffles import outcome, win_shuffle
from printkit.games.central_processing.solver import Solution, solve
from printkit.games.central_processing.turns import Game, GameRecord

__all__ = [
    "STANDARD_DECK",
    "Deck",
    "Game",
    "GameRecord",
    "Play",
    "ProvedSetup",
    "Request",
    "Setup",
    "Solution",
    "Table",
    "check_proof",
    "decode",
    "encode",
    "generate",
    "outcome",
    "replay",
    "solve",
    "win_shuffle",
]
