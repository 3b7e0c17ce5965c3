"""The cooperative race: its rules by examples, and the figures that the manual publishes."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from support import config, run

from printkit.games.big_small_same import LEVELS, Course, Deck, Game, Play, Race, Rules, fair_course
from printkit.games.big_small_same.together.players import careful, careless, greedy, played_turns
from printkit.games.proof import IllegalMoveError
from printkit.games.statistics import share_of_parts

MANUAL = Path(__file__).resolve().parents[3] / "docs" / "big-small-same.md"
BIG, SMALL, SAME = (Play((sign,)) for sign in ("greater", "less", "equal"))


def race(showing=(2, 7, 9), test=5, hand=None, fish=0, shark=0, level="basic", seed=0):
    """Home is 12 steps for the fish, with seaweed at 3, 6 and 9, and 4 steps for the shark."""
    game = Race(Deck(level), Course(12, 4), Random(seed))
    game.showing, game.test, game.fish, game.shark = list(showing), test, fish, shark
    if level != "die":
        game.hand = list(hand or ["greater", "greater", "less", "less", "equal"])
    return game


@pytest.mark.parametrize(
    ("start", "play", "after"),
    [
        ((0, 0), BIG, (2, 1, None)),
        ((1, 0), BIG, (3, 0, None)),  # it stops on seaweed
        ((2, 0), BIG, (4, 1, None)),  # to pass seaweed is no help
        ((3, 0), SMALL, (4, 1, None)),  # nor is to leave it
        ((11, 3), BIG, (12, 3, "home")),  # with a step to spare, and before the shark swims
        ((0, 3), BIG, (2, 4, "shark")),
        ((2, 3), SMALL, (3, 3, None)),
    ],
)
def test_the_fish_swims_a_space_for_each_card_and_then_the_shark_unless_it_hides(
    start, play, after
):
    game = race(fish=start[0], shark=start[1])
    game.take(play)
    assert (game.fish, game.shark, game.ending) == after


def test_only_the_play_the_cards_taken_and_the_test_card_are_replaced():
    game = race()
    game.numbers.cards, game.operations.cards = [1, 4, 4], ["equal"]
    assert game.take(BIG) == [7, 9]
    assert (game.showing, game.test, game.numbers.discards) == ([2, 4, 4], 1, [7, 9, 5])
    assert Counter(game.hand) == {"greater": 1, "less": 2, "equal": 2}


def test_a_player_who_can_take_must():
    game = race(hand=["greater"] * 4 + ["equal"])
    for move in (lambda: game.take(SAME), lambda: game.take(SMALL), game.renew_hand):
        with pytest.raises(IllegalMoveError):
            move()
    game.may_renew = False
    with pytest.raises(IllegalMoveError):
        game.pass_turn()


def test_a_stuck_hand_is_replaced_once_and_then_the_shark_passes_even_a_hidden_fish():
    game = race(showing=(1, 2, 3), hand=["greater"] * 5, fish=3)
    game.operations.cards, game.numbers.cards = ["equal"] * 5, [8]
    with pytest.raises(IllegalMoveError):
        game.pass_turn()
    game.renew_hand()
    assert (game.hand, game.shark) == (["equal"] * 5, 0)
    with pytest.raises(IllegalMoveError):
        game.renew_hand()
    game.pass_turn()
    assert (game.fish, game.shark, game.showing, game.test) == (3, 1, [1, 2, 3], 8)


def test_at_the_die_level_the_child_chooses_and_the_die_moves_the_shark():
    assert race((2, 5, 9), level="die").options() == {BIG: [9], SMALL: [2], SAME: [5]}
    steps = Counter()
    for seed in range(300):
        game, hidden = race(level="die", seed=seed), race(level="die", fish=1, seed=seed)
        game.take(BIG)
        hidden.take(BIG)
        steps[game.shark] += 1
        assert hidden.shark == 0
    assert sorted(steps) == [0, 1, 2] and min(steps.values()) > 75


@pytest.mark.parametrize("level", LEVELS)
def test_every_race_ends_and_loses_no_card_even_with_five_numbers(level):
    deck, random = Deck(level, 5, counts={"number": 1}), Random(1)
    for _ in range(20):
        game = Race(deck, Course(33, 9), random)
        for _ in played_turns(game, careless, random):
            numbers = [*game.showing, game.test, *game.numbers.cards, *game.numbers.discards]
            assert sorted(numbers) == deck.numbers
            if level != "die":
                cards = [*game.hand, *game.operations.cards, *game.operations.discards]
                assert len(game.hand) == 5 and Counter(cards) == Counter(deck.operations)
        assert (game.fish == 33) != (game.shark == 9)
        with pytest.raises(IllegalMoveError):
            game.take(BIG)


def first_turn(game, player=careful):
    return next(played_turns(game, player, Random(0)))


def test_careful_players_give_up_a_card_for_seaweed_and_greedy_ones_do_not():
    for player, fish in ((careful, 3), (greedy, 4)):
        first_turn(game := race(fish=2), player)
        assert game.fish == fish


@pytest.mark.parametrize(
    ("table", "choice", "dilemma"),
    [
        ({"fish": 2}, True, True),
        ({"fish": 1}, True, False),  # the most cards reach the seaweed too
        ({"showing": (2, 5, 9)}, False, False),  # three plays, of one step each
        ({"showing": (6, 7, 9)}, False, False),
        ({"fish": 11}, False, False),  # either play gets home
    ],
)
def test_a_choice_is_real_only_if_it_changes_where_the_fish_stops(table, choice, dilemma):
    turn = first_turn(race(**table))
    assert (turn.choice, turn.dilemma, turn.dead) == (choice, dilemma, False)


@pytest.mark.parametrize(("drawn", "dead"), [("less", False), ("equal", True)])
def test_a_turn_is_dead_if_its_new_hand_takes_nothing_either(drawn, dead):
    game = race(showing=(1, 2, 3), hand=["greater"] * 5)
    game.operations.cards = [drawn] * 6
    turn = first_turn(game)
    assert (turn.renewed, turn.dead) == (True, dead)


def test_a_share_of_turns_weighs_long_games_more():
    figure = share_of_parts("key", "Title", [1, 3], [2, 18])
    assert (figure.value, figure.sample) == (0.2, 2)
    assert figure.low < 0.2 < figure.high


def test_a_slow_deck_gets_a_shorter_course_and_a_hopeless_one_none():
    assert fair_course(Deck("basic", counts={"greater": 2, "less": 2, "equal": 20})).fish < 33
    assert fair_course(Deck("basic", counts={"greater": 0, "less": 0})) is None


def test_the_competitive_engine_refuses_the_race():
    with pytest.raises(ValueError, match="Race"):
        Game(Rules(win="together"), Random(0))


@pytest.mark.parametrize("highest", [10, 5])
@pytest.mark.parametrize("level", LEVELS)
def test_the_manuals_figures_are_the_simulators_and_meet_the_aims(level, highest):
    settings = f"play.level={level}", f"deck.highest={highest}"
    result = run("simulate", "together", "--json", *(f"--set={each}" for each in settings))
    players = {
        name: {key: figure["value"] for key, figure in series["figures"].items()}
        for name, series in json.loads(result.stdout)["series"].items()
    }
    best, course = players["careful"], config(*settings, source="together").course
    cells = [
        f"`{level}` | {highest} | {course.fish}, {course.shark}",
        *(f"{n:.1f}" for n in (best["turns"], best["minutes"], players["careless"]["minutes"])),
        *(f"{best[key]:.1%}" for key in ("dead_turns", "new_hands")),
        *(f"{best[key]:.0%}" for key in ("choices", "dilemmas")),
        *(f"{players[name]['wins']:.0%}" for name in ("careless", "greedy", "careful")),
    ]
    assert f"| {' | '.join(cells)} |" in MANUAL.read_text("utf-8").splitlines()
    assert best["turns"] * 23 >= 5 * 60 and best["turns"] * 43 <= 12 * 60
    assert max(each["new_hands"] for each in players.values()) < 0.05
    assert 0.7 <= best["wins"] <= 0.8


def test_the_report_says_once_what_it_assumes():
    text = run("simulate", "together", "--games", 5).stdout
    assert text.count("are an assumption. No children have tried this game.") == 1
    assert "notes" not in run("simulate", "big-small-same", "--games", 5, "--json").stdout
