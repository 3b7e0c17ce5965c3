from random import Random

import pytest
from brute_force import brute_force

from printkit.errors import InputError
from printkit.games.central_processing import (
    STANDARD_DECK,
    Deck,
    Request,
    Setup,
    Table,
    generate,
    solve,
    win_shuffle,
)
from printkit.games.central_processing.examples import worked_example
from printkit.games.central_processing.search import Search
from printkit.games.proof import Budget


def random_table(random):
    return Table(*random.choices(range(256), k=3), random.choice(["facing", "side-by-side"]))


def test_the_solver_agrees_with_brute_force_on_hands():
    random, found = Random(1), set()
    for _ in range(150):
        cards = random.sample(STANDARD_DECK.cards, 8)
        setup = Setup((random.randrange(256),), random_table(random), (cards[:4], cards[4:]))
        solution, par = solve(setup), brute_force(setup)
        assert (solution.status, len(solution.plays)) == (
            ("impossible", 0) if par is None else ("solved", par)
        ), setup
        found.add(par)
    assert found >= {None, 1, 2, 3, 4}


def test_the_solver_agrees_with_brute_force_on_whole_decks():
    random = Random(2)
    for _ in range(25):
        setup = Setup((random.randrange(256),), random_table(random))
        par = len(solve(setup).plays)
        assert brute_force(setup, 2) == (par if par <= 2 else None), setup


@pytest.mark.parametrize("seating", ["facing", "side-by-side"])
def test_the_worked_example_has_par_3_and_needs_both_hands(seating):
    setup = worked_example(seating).setup
    assert len(solve(setup).plays) == brute_force(setup) == 3
    assert brute_force(setup, supplies=(setup.hands[0], ())) is None
    assert brute_force(setup, supplies=((), setup.hands[1])) is None


def test_the_unwinnable_deal():
    a = ["black7", "black8", "red7", "red8", "xor", "xor"]
    b = ["black1", "black2", "red1", "red2", "or", "or"]
    pile = list(STANDARD_DECK.cards)
    for card in a + b:
        pile.remove(card)
    assert solve(Setup((1,), Table(0, 0, 0), (a, b))).status == "impossible"
    assert win_shuffle(Setup((1,), Table(0, 0, 0)), a + b + pile).status == "impossible"
    passed = win_shuffle(Setup((1,), Table(0, 0, 0), rules="advanced"), a + b + pile)
    assert any(step.startswith("push") for turn in passed.record.turns for step in turn)


def test_a_search_that_is_cut_short_proves_nothing():
    solution = solve(worked_example("facing").setup, steps=10)
    assert solution.status == "unknown"
    assert 1 <= solution.at_least <= 3


@pytest.mark.parametrize(
    "request_",
    [
        Request(par=[2, 3]),
        Request(par=[3], seating="side-by-side", difficulty=[1]),
        Request(par=[3], goals=2),
        Request(par=[2], deck=Deck.of({"xor": 0, "red": 2})),
    ],
)
def test_generated_setups_have_true_par_and_need_teamwork(request_):
    setups = generate(request_, 4, "seed")
    assert [each.par for each in setups] == sorted(request_.par * (4 // len(request_.par)))
    assert len({each.setup for each in setups}) == 4
    for proved in setups:
        setup = proved.setup
        assert brute_force(setup, proved.par) == proved.par
        assert setup.difficulty in request_.difficulty
        for alone in ((setup.hands[0], ()), ((), setup.hands[1])):
            assert brute_force(setup, supplies=alone) is None


@pytest.mark.parametrize("rules", ["beginner", "advanced"])
def test_shuffled_setups_come_with_won_games(rules):
    for proved in generate(Request(deal="shuffled", rules=rules, par=[2, 3]), 2):
        assert (brute_force(proved.setup, 2) or 3) == proved.par
        assert len(proved.sample_games) == 3


def test_raising_the_count_keeps_the_earlier_setups():
    assert set(generate(Request(), 5)) < set(generate(Request(), 8))


@pytest.mark.parametrize(
    ("request_", "setting"),
    [
        (Request(deal="shuffled", par=[5]), "setups.par"),
        (Request(deal="shuffled", par=[4], difficulty=[1]), "widen setups.difficulty"),
        (Request(deck=Deck.of({"and": 0, "or": 0, "xor": 0, "not": 0})), "deck.counts"),
        (Request(deal="shuffled", goals=2), "setups.goals"),
        (Request(par=[1], teamwork=True), "teamwork"),
    ],
)
def test_a_request_that_cannot_be_met_names_the_setting(request_, setting):
    with pytest.raises(InputError, match=setting):
        generate(request_)


@pytest.mark.parametrize("earlier", [0, 1, 2])
def test_moving_positions_in_sets_finds_the_same_centers_for_the_same_steps(earlier):
    random, reached = Random(earlier), 0
    for _ in range(40):
        table, hands = random_table(random), (random.sample(STANDARD_DECK.cards, 6), ())
        scout = Search(table, hands, Budget(10**9))
        goals = random.choices(sorted(scout.endings([scout.start])) or [0], k=earlier)
        by_sets, singly = Budget(10**9), Budget(10**9)
        search, found = Search(table, hands, singly), set()
        layer = [search.start]
        for spare in range(search.longest - 2, -2, -1):
            found.update(*(search.endings([node]) for node in layer if node[2] == earlier))
            layer = list(search.following(layer, goals, spare)) if spare >= 0 else []
        assert Search(table, hands, by_sets).centers(goals) == found
        assert by_sets.steps == singly.steps
        reached += bool(found)
    assert reached > 5
