"""The course that is fair for a deck, found by playing it. Board and simulator both ask here."""

from collections import Counter
from functools import lru_cache

from printkit.games.big_small_same.cards import USUAL_COUNTS, Deck, Level
from printkit.games.big_small_same.together.players import careful, played_turns
from printkit.games.big_small_same.together.race import Course, Race
from printkit.seeds import random_for

CAREFUL_WINS = 0.75
MOST_SHARK_STEPS = 12
"""All that the board has room for."""
_FISH_STEPS = (range(33, 36), range(24, 27), range(15, 18))
"""The shorter ones are for slow decks. Those of a range have the same weeds."""
_TRIALS, _SHORTFALL = 2_000, 0.05


def fair_course(deck: Deck) -> Course | None:
    """The one on which careful players win nearest to 3 games in 4, unless the deck is too slow.

    A config's seed plays no part, so that one deck always has one board.
    """
    counts = tuple((USUAL_COUNTS | {**deck.counts}).items())
    return _fair_course(deck.level, deck.highest, deck.sets, counts)


@lru_cache(maxsize=64)
def _fair_course(
    level: Level, highest: int, sets: int, counts: tuple[tuple[str, int], ...]
) -> Course | None:
    for lengths in _FISH_STEPS:
        wins = _careful_wins(Deck(level, highest, sets, dict(counts)), lengths)
        course = min(wins, key=lambda each: abs(wins[each] - CAREFUL_WINS))
        if wins[course] >= CAREFUL_WINS - _SHORTFALL:
            return course
    return None


def _careful_wins(deck: Deck, lengths: range) -> dict[Course, float]:
    """Careful play heeds only the weeds, so one race on the longest course tries all the others."""
    random, longest = random_for("course"), Course(lengths[-1], MOST_SHARK_STEPS)
    arrivals: Counter[tuple[int, int]] = Counter()  # by length, and the shark's steps until then
    for _ in range(_TRIALS):
        race, fish, shark = Race(deck, longest, random), 0, 0
        for _ in played_turns(race, careful, random):
            arrivals.update((length, shark) for length in lengths if fish < length <= race.fish)
            fish, shark = race.fish, race.shark
    return {
        Course(length, steps): sum(arrivals[length, shark] for shark in range(steps)) / _TRIALS
        for length in lengths
        for steps in range(1, MOST_SHARK_STEPS + 1)
    }
