from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from printkit.games.big_small_same import LEVELS, Deck, Game, Play, Rules, plays_from
from printkit.games.big_small_same.cards import ARITHMETIC, OPERATIONS, SETS
from printkit.games.big_small_same.simulation import any_play, greedy_play, play_out
from printkit.games.proof import IllegalMoveError

SIGNS = {"greater", "less", "equal"}


@pytest.mark.parametrize(
    ("play", "taken"),
    [
        ("less", [1, 2, 3, 4, 5]),
        ("greater", [7, 8, 9, 10]),
        ("equal", [6]),
        ("equal greater", [6, 7, 8, 9, 10]),
        ("less wild=equal", [1, 2, 3, 4, 5, 6]),
        ("not greater", [1, 2, 3, 4, 5, 6]),
        ("wild=not equal", [1, 2, 3, 4, 5, 7, 8, 9, 10]),
        ("set_a", [2, 6, 9]),
        ("not set_a", [1, 3, 4, 5, 7, 8, 10]),
        ("plus1 equal", [7]),
        ("plus2 greater", [9, 10]),
        ("minus1 less", [1, 2, 3, 4]),
        ("minus2 equal", [4]),
        ("times2 greater", []),
        ("mod2 equal", [2, 4, 6, 8, 10]),
        ("mod2 greater", [1, 3, 5, 7, 9]),
        ("mod2 less", []),
    ],
)
def test_what_a_play_takes_against_six(play, taken):
    assert [n for n in range(1, 11) if Play.parse(play).takes(n, 6, {"set_a": (2, 9)})] == taken


def first_level_of(a, b):
    """The rules' table of pairs, written out apart from the engine's."""
    if a == b:
        return None
    for one, other in ((a, b), (b, a)):
        if one == "equal" and other in SIGNS:
            return "tandem"
        if one in ("not", "wild") and other in {*SIGNS, "wild"}:
            return "not"
        if one in ("not", "wild") and other in SETS:
            return "sets"
        if one in ARITHMETIC and other in {*SIGNS, "wild"}:
            return "arithmetic"
    return None


@pytest.mark.parametrize("level", LEVELS)
def test_every_pair_of_cards_is_legal_from_its_level_or_never(level):
    for pair in combinations_with_replacement(OPERATIONS, 2):
        first = first_level_of(*pair)
        legal = first is not None and LEVELS.index(level) >= LEVELS.index(first)
        assert any(len(play.cards) == 2 for play in plays_from(pair, level)) == legal, pair


def test_what_stands_alone_and_what_the_wild_stands_for():
    assert {card for card in OPERATIONS if plays_from([card], "arithmetic")} == {
        *SIGNS,
        *SETS,
        "wild",
    }
    assert {play.wild for play in plays_from(["wild"], "sets")} == SIGNS
    assert {str(play) for play in plays_from(["wild", "set_a"], "sets") if play.cards[1:]} == {
        "wild=not set_a"
    }
    for illegal in (
        "not",
        "wild=not",
        "wild=set_a",
        "greater less",
        "not greater equal",
        "",
        "wild=not wild=less",
    ):
        with pytest.raises(IllegalMoveError):
            Play.parse(illegal)


def staged(hand, piles, test=6, **rules):
    game = Game(Rules(**rules), Random(1))
    game.hands, game.piles, game.test = [list(hand) for _ in game.hands], piles, test
    return game


def test_the_example_in_the_rules():
    game = staged(["less", "not", "equal"], [[9, 2], [3], [1, 8]])
    assert game.take(Play(("less",))) == [2, 3]
    assert game.piles == [[9], [], [1, 8]]
    assert (game.tests.discards, game.operations.discards) == ([6], ["less"])
    assert (len(game.hands[0]), game.player) == (3, 1)


def test_a_play_must_take_and_a_player_who_can_take_must():
    game = staged(["less", "greater", "greater"], [[2], [3], [1]])
    for move in (
        lambda: game.take(Play(("greater",))),
        lambda: game.take(Play(("equal",))),
        game.pass_turn,
    ):
        with pytest.raises(IllegalMoveError):
            move()


def test_a_round_of_passes_turns_the_test_card_and_ten_end_the_game():
    game = staged(["not"] * 3, [[2], [3], [1]], swap=False)
    with pytest.raises(IllegalMoveError):
        game.pass_turn("not")
    game.pass_turn()
    assert (game.test, game.tests.discards) == (6, [])
    game.pass_turn()
    assert game.tests.discards == [6]
    while not game.ending:
        game.pass_turn()
    assert (game.ending, game.passes, game.winners()) == ("stalled", 20, [0, 1])


def test_scoring():
    game = staged(["less"], [[1], [], [9]], test=2, deck=Deck(highest=5), win="sequence")
    game.taken = [[2, 3, 4, 5], [2, 2, 2, 3, 3, 3, 4]]
    assert game.winners() == [0]
    game.take(Play(("less",)))
    assert (game.ending, game.winners()) == ("sequence", [0])
    game.rules = Rules(win="most")
    assert game.winners() == [1]


@pytest.mark.parametrize("level", LEVELS)
def test_cards_are_conserved_and_every_game_ends(level):
    for seed in range(150):
        random = Random(seed)
        deck = Deck(
            level,
            random.choice([5, 7, 10]),
            random.randint(1, 5),
            {"number": random.randint(1, 5), "equal": random.randint(0, 3)},
        )
        game = Game(
            Rules(deck, seed % 4 + 1, random.choice(["most", "sequence"]), seed % 3 > 0), random
        )
        while not game.ending:
            if options := game.options():
                game.take(any_play(game, options, random))
            else:
                game.pass_turn(random.choice(game.hand) if game.may_swap else None)
            numbers = [game.tests.cards, game.tests.discards, [game.test], *game.piles, *game.taken]
            assert Counter(n for pile in numbers for n in pile) == Counter(deck.numbers)
            if level != "die":
                piles = [game.operations.cards, game.operations.discards, *game.hands]
                assert Counter(card for pile in piles for card in pile) == Counter(deck.operations)
                assert all(len(hand) == 3 for hand in game.hands)
            assert game.turns <= 40 * len(deck.numbers)


@pytest.mark.parametrize(("players", "known"), [(2, 0.20), (1, 0.86)])
def test_without_the_swap_the_basic_deck_sticks_as_often_as_is_known(players, known):
    rules, random = Rules(Deck("basic"), players, swap=False), Random(0)
    stuck = sum(play_out(rules, greedy_play, random).stuck_rounds > 0 for _ in range(2000))
    assert stuck / 2000 == pytest.approx(known, abs=0.04)
