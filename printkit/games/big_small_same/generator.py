"""Challenges at an exact par: built backwards from a win, and then solved afresh."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Literal

from printkit.errors import Clash, InputError
from printkit.games.big_small_same.cards import (
    COMPARISONS,
    LEVELS,
    PLAY_PILES,
    SETS,
    Deck,
    Level,
    signs_at,
)
from printkit.games.big_small_same.challenges import (
    LARGEST_HAND,
    LONGEST_PILE,
    MOST_TESTS,
    Challenge,
    ProvedChallenge,
)
from printkit.games.big_small_same.plays import Play, plays_from, values_taken
from printkit.games.big_small_same.solver import solve
from printkit.games.proof import as_advice, each_par_in_turn, span_of
from printkit.progress import Progress, unwatched
from printkit.seeds import random_for

Aim = Literal["both", "clear", "collect"]
HIGHEST_PAR = MOST_TESTS - 1
_TRIAL_TRIES, _TRIES = 1_000, 20_000
_DECK = ("deck.counts", "deck.highest")


@dataclass(frozen=True)
class Request:
    deck: Deck = field(default_factory=Deck)
    aim: Aim = "both"
    par: Sequence[int] = range(2, 5)
    difficulty: Sequence[int] = range(1, 5)

    @cached_property
    def supply(self) -> list[str]:
        """What hands are dealt from. A die can show a face any number of times."""
        return [*COMPARISONS] * MOST_TESTS if self.deck.level == "die" else self.deck.operations

    @cached_property
    def easier(self) -> Level | None:
        """The level whose plays must fall short of par, if this deck has any that it lacks."""
        index = LEVELS.index(self.deck.level)
        lower = LEVELS[max(0, index - 1)]
        plays = plays_from(self.supply, self.deck.level)
        return None if all(play.allowed_at(lower) for play in plays) else lower

    @cached_property
    def feasible_pars(self) -> list[int]:
        """The requested pars at which a short trial finds a challenge. The seed plays no part."""
        if pars := self._found_in_a_trial(self.par):
            return pars
        working = self._found_in_a_trial(n for n in range(1, HIGHEST_PAR + 1) if n not in self.par)
        working.sort(key=lambda par: abs(par - min(self.par, default=0)))
        ways = [f"set setups.par to {par}, which works" for par in working[:1]]
        ways += ["widen setups.difficulty"] * (len(self.difficulty) < 4)
        ways += ["add cards in deck.counts"] * (not ways)
        message = f"no challenge of par {span_of(self.par)} was found with these settings."
        raise InputError(
            Clash(
                f"{message} {as_advice(ways)}", "setups.par", causes=(*_DECK, "setups.difficulty")
            )
        )

    def _found_in_a_trial(self, pars: Iterable[int]) -> list[int]:
        return [n for n in pars if _hunt(self, n, random_for("trial", n), set(), _TRIAL_TRIES)]


def generate(
    request: Request, count: int = 1, seed: str = "1", progress: Progress = unwatched
) -> list[ProvedChallenge]:
    """Different challenges, easiest first."""
    make = partial(generate_one, request, taken=set())
    found = each_par_in_turn(make, request.feasible_pars, count, seed, progress)
    return sorted(found, key=lambda proved: (proved.par, proved.difficulty))


def generate_one(
    request: Request, par: int, random: Random, taken: set[Challenge]
) -> ProvedChallenge:
    """A challenge that is not among those taken, to which it is added."""
    if proved := _hunt(request, par, random, taken, _TRIES):
        taken.add(proved.challenge)
        return proved
    message = f"this deck has no more different challenges at par {par}. Ask for fewer."
    raise InputError(Clash(message, "setups.count", causes=(*_DECK, "class.size", "class.roster")))


def _hunt(
    request: Request, par: int, random: Random, taken: set[Challenge], tries: int
) -> ProvedChallenge | None:
    collect = random.random() < 0.5 if request.aim == "both" else request.aim == "collect"
    for attempt in range(tries):
        if request.aim == "both" and attempt > _TRIAL_TRIES / 2:
            collect = not collect  # the chosen aim may have no challenges
        challenge = _candidate(request, par, collect, random)
        if challenge is None or challenge in taken:
            continue
        solution = solve(challenge)
        if len(solution.plays) != par or solution.difficulty not in request.difficulty:
            continue
        if request.easier:
            hand = tuple(card for card in challenge.hand if card in signs_at(request.easier))
            plain = replace(challenge, level=request.easier, hand=hand, tests=challenge.tests[:par])
            if solve(plain).status != "impossible":
                continue
        return ProvedChallenge(challenge, solution.plays, solution.difficulty)
    return None


def _candidate(request: Request, par: int, collect: bool, random: Random) -> Challenge | None:
    """One that can be won in `par` plays, and perhaps in fewer, with the deck's own cards."""
    deck, supply = request.deck, list(request.supply)
    numbers, members = deck.numbers, deck.members
    for cards in (supply, numbers, members):
        random.shuffle(cards)
    sets = {name: tuple(sorted((members.pop(), members.pop()))) for name in deck.set_names}
    plays = _some_plays(request, supply, par, random)
    tests, numbers = numbers[: par + 1], numbers[par + 1 :]
    hand = [card for play in plays for card in play.cards] + supply[: random.randint(1, 2)]
    if len(plays) < par or len(hand) > LARGEST_HAND or len(numbers) < 2 * PLAY_PILES:
        return None
    piles: list[list[int]] = [[] for _ in range(PLAY_PILES)]
    for play, test in reversed(list(zip(plays, tests, strict=False))):
        if not _untake(values_taken(play, test, sets), piles, numbers, random):
            return None
    if not all(0 < len(pile) <= LONGEST_PILE for pile in piles):
        return None
    wanted = None
    if collect:
        deepest = sorted(piles, key=len)[random.randint(0, 1) :]
        wanted = frozenset(pile[-1] for pile in deepest)
        for pile, spare in zip(piles, numbers, strict=False):
            pile += [spare] * (len(pile) < LONGEST_PILE)
    held = tuple((name, sets[name]) for name in SETS if name in hand)
    if any(first == second for _, (first, second) in held):
        return None
    return Challenge(deck.level, tuple(map(tuple, piles)), tuple(tests), tuple(hand), held, wanted)


def _some_plays(request: Request, supply: list[str], par: int, random: Random) -> list[Play]:
    """Plays whose cards leave the supply. One uses what the level adds."""
    plays: list[Play] = []
    for _ in range(par):
        options = plays_from(supply, request.deck.level)
        if request.easier and not plays:
            options = tuple(play for play in options if not play.allowed_at(request.easier))
        elif random.random() < 0.6:
            options = plays_from(supply, "basic") or options
        if options:
            plays.append(random.choice(options))
            for card in plays[-1].cards:
                supply.remove(card)
    random.shuffle(plays)
    return plays


def _untake(
    values: frozenset[int], piles: list[list[int]], numbers: list[int], random: Random
) -> bool:
    """Put back on the piles what a play took, if the numbers left allow it.

    One pile always gets a card until it is full, since a long pile is what keeps par high.
    """
    certain = max(random.sample(piles, len(piles)), key=lambda pile: len(pile) % LONGEST_PILE)
    for pile in piles:
        forced = pile is certain or (pile and pile[0] in values)
        if forced or (len(pile) < LONGEST_PILE - 1 and random.random() < 0.4):
            if (card := next((n for n in numbers if n in values), None)) is None:
                return False
            numbers.remove(card)
            pile.insert(0, card)
    return True
