"""The unit's six short sessions."""

from printkit.games.big_small_same.scope import Scope
from printkit.games.big_small_same.topics import TOPICS
from printkit.games.lessons import Curriculum

_STEPS = {"starter": 2, "example": 4, "game": 7, "practice": 4, "exit": 2, "close": 1}


def curriculum(scope: Scope) -> Curriculum:
    return Curriculum(TOPICS, (), _STEPS)
