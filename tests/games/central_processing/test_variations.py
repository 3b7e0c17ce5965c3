"""One to four players, short registers and house cards, in the engine."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from brute_force import brute_force

from printkit.errors import InputError
from printkit.games.central_processing import (
    STANDARD_DECK,
    Deck,
    Game,
    Play,
    Request,
    Setup,
    Table,
    decode,
    encode,
    generate,
    replay,
    solve,
)
from printkit.games.central_processing.cards import HOUSE_OPERATORS, SHIFTS, shifted
from printkit.games.central_processing.plays import plays_from
from printkit.games.central_processing.reach import Reach
from printkit.games.central_processing.turns import dealt
from printkit.games.codes import CodeReader, CodeWriter
from printkit.games.hands import with_hand, without
from printkit.games.proof import Budget, IllegalMoveError

SEATINGS = ("facing", "side-by-side")
HOUSE = dict.fromkeys(HOUSE_OPERATORS, 2)


def random_setup(random, players, width, counts, size, goals=1):
    deck = Deck.of(counts, width).grown_for(players)
    center, *rows = (random.getrandbits(width) for _ in range(players + 1))
    table = Table.of(center, rows, random.choice(SEATINGS), width)
    hands = dealt(random.sample(deck.cards, players * size), players, size) if size else None
    wanted = tuple(random.getrandbits(width) for _ in range(goals))
    return Setup(wanted, table, hands, random.choice(["beginner", "advanced"]), deck)


def within_reach(setup, random):
    """With its last goals taken from a game of random plays, since few random goals can be won."""
    table, hands, centers = setup.table, dict(zip("abcd", setup.hands, strict=False)), []
    while plays := [play for each in hands.items() for play in plays_from(*each)]:
        play = random.choice(plays)
        table, hands[play.player] = table.after(play), without(hands[play.player], play.cards)
        centers.append(table.center)
    return replace(setup, goals=(*setup.goals, *centers)[-len(setup.goals) :])


@pytest.mark.parametrize(
    ("play", "center"),
    [
        ("a: nand own center", "01111110"),
        ("a: nor own center", "00001100"),
        ("a: xnor own center", "10001101"),
        ("a: shl center", "01100010"),
        ("a: shr center", "01011000"),
        ("a: rol center", "01100011"),
        ("a: ror center", "11011000"),
        ("c: shl center", "01100010"),
        ("c: xor 11110000 center", "01000001"),
        # Across the table, left is right, and an immediate lies the other way about.
        ("b: shl center", "01011000"),
        ("d: ror center", "01100011"),
        ("d: xor 11110000 center", "10111110"),
    ],
)
def test_what_house_cards_do_to_the_center_as_a_reads_it(play, center):
    table = Table.of(0b10110001, [0b11000011, 0, 0, 0])
    assert f"{table.after(Play.parse(play)).center:08b}" == center


def test_a_shift_is_shown_in_letters():
    assert [shifted(each, "abcde") for each in SHIFTS] == ["bcde0", "0abcd", "bcdea", "eabcd"]


def test_a_short_register_has_short_immediates_and_no_others():
    deck, table = Deck.of({}, 5), Table.of(0b00000, [0, 0], width=5)
    assert deck.immediates == tuple(f"{c}{n}" for c in ("red", "black") for n in range(1, 6))
    assert table.after(Play.parse("a: or red2 center")).center == 0b11101
    assert table.after(Play.parse("b: or black1 center")).center == 0b10000
    assert table.after(Play.parse("a: not center")).center == 0b11111
    for play in ("a: or black6 center", "a: or 11110000 center", "c: not center"):
        with pytest.raises(IllegalMoveError, match="there is no"):
            table.after(Play.parse(play))


@pytest.mark.parametrize(("players", "width"), list(product((3, 4), range(4, 9))))
def test_the_deck_grows_only_as_far_as_every_hand_and_a_pile_need(players, width):
    asked = Deck.of({}, width)
    grown = asked.grown_for(players)
    assert grown.holds(asked.cards)
    assert len(grown.cards) == max(len(asked.cards), players * 6 + 4)


def test_turns_go_round_the_table_and_only_a_team_may_pass():
    cards = STANDARD_DECK.cards
    game, order = Game.deal(Table.of(0, [0, 0, 0]), (1,), "beginner", cards, "b"), ""
    for _ in range(4):
        order, game = order + game.player, game.take_turn([])
    assert (order, len(game.pile)) == ("bcab", len(cards) - 18)
    for registers in ([0], [0, 0]):
        with pytest.raises(IllegalMoveError, match="must act"):
            Game.deal(Table.of(0, registers), (1,), "beginner", cards, "a").take_turn([])


@pytest.mark.parametrize(("players", "size"), [(1, 5), (2, 3), (3, 2), (4, 2)])
@pytest.mark.parametrize("width", range(4, 9))
@pytest.mark.parametrize("house", [False, True])
def test_par_agrees_with_brute_force(players, size, width, house):
    random, found = Random(players * 10 + width), set()
    counts = HOUSE | {"0110".rjust(width, "1"): 3} if house else {}
    for number, goals in enumerate([1] * 32 + [2] * 8):
        setup = random_setup(random, players, width, counts, size, goals)
        setup = within_reach(setup, random) if number % 4 else setup
        if players == 4 and sum(not card[-1].isdigit() for h in setup.hands for card in h) > 5:
            continue  # too many lines for brute force
        solution, par = solve(setup), brute_force(setup)
        assert (solution.status, len(solution.plays)) == (
            ("impossible", 0) if par is None else ("solved", par)
        ), setup
        found.add(par)
    assert found >= {None, 1, 2}


@pytest.mark.parametrize("card", HOUSE_OPERATORS)
def test_each_house_card_is_searched_as_itself_first_last_and_from_either_seat(card):
    random, pars = Random(card), set()
    for _ in range(40):
        setup = random_setup(random, 2, 5, {card: 2}, 0)
        hands = (card, "black2"), (card, "and", "red4")
        setup = Setup(setup.goals, setup.table, hands, deck=setup.deck)
        solution, par = solve(setup), brute_force(setup)
        assert (len(solution.plays) if solution.status == "solved" else None) == par, setup
        pars.add(par)
    assert pars >= {None, 1, 2}


@pytest.mark.parametrize("players", [1, 3, 4])
def test_par_with_any_card_of_the_deck_agrees_with_brute_force(players):
    random = Random(players)
    for _ in range(6):
        setup = random_setup(random, players, 5, {"nor": 1, "ror": 1, "red": 0}, 0)
        par = len(solve(setup).plays)
        assert brute_force(setup, 2) == (par if par <= 2 else None), setup


def test_the_search_by_sets_reaches_what_brute_force_does():
    random = Random(3)
    for _ in range(12):
        setup = random_setup(random, 2, 4, HOUSE, 3)
        layers = list(Reach(setup.table, setup.hands, (), Budget(10**7)).centers())
        for goal in set(range(16)) - {setup.table.center}:
            first = next((n for n, centers in enumerate(layers, 1) if goal in centers), None)
            aimed = Setup((goal,), setup.table, setup.hands, deck=setup.deck)
            assert first == brute_force(aimed), aimed


def request_for(players=2, width=8, counts=None, **more):
    return Request(deck=Deck.of(counts or {}, width).grown_for(players), players=players, **more)


@pytest.mark.parametrize(
    "request_",
    [
        request_for(1),
        request_for(1, 4, goals=2),
        request_for(2, 4),
        request_for(2, 6, HOUSE, par=[2, 3]),
        request_for(3, par=[3]),
        request_for(3, 5, seating="side-by-side"),
        request_for(4, 7, par=[4]),
        request_for(4, 4),
    ],
)
def test_generated_setups_have_true_par_and_a_part_for_everyone(request_):
    for proved in generate(request_, 2, "seed"):
        setup = proved.setup
        assert [len(hand) for hand in setup.hands] == [6] * request_.players
        assert replay(setup, proved.solution)[-1].center == setup.goals[-1]
        assert brute_force(setup, min(proved.par - 1, 2)) is None
        if request_.needs_everyone(proved.par):
            assert {play.player for play in proved.solution} == {*setup.table.players}
            for seat in range(request_.players):
                most = 24 if request_.players == 2 else 2
                assert brute_force(setup, most, with_hand(setup.hands, seat, ())) is None


def test_a_team_of_three_cannot_win_without_each_player_however_long_it_tries():
    for proved in generate(request_for(3, counts={"shl": 2}, uses=["shl"]), 3, "seed"):
        for seat in range(3):
            others = with_hand(proved.setup.hands, seat, ())
            assert brute_force(proved.setup, supplies=others) is None


@pytest.mark.parametrize("card", [*HOUSE_OPERATORS, "11110000", "xor", "red3"])
def test_a_setup_cannot_be_won_without_the_card_that_it_uses(card):
    for proved in generate(request_for(counts={card: 2}, uses=[card], par=[2]), 3, "seed"):
        others = [[each for each in hand if each != card] for hand in proved.setup.hands]
        assert brute_force(proved.setup, supplies=others) is None
        assert brute_force(proved.setup, 2) == 2


@pytest.mark.parametrize("card", ["not", "nand", "rol", "0110"])
@pytest.mark.parametrize("teamwork", [None, False])
def test_three_players_cannot_do_without_it_either(card, teamwork):
    """Every line is too much for brute force, so it tries the short ones."""
    request = request_for(3, 4, {card: 2}, uses=[card], teamwork=teamwork)
    for proved in generate(request, 2, "seed"):
        others = [[each for each in hand if each != card] for hand in proved.setup.hands]
        assert any(card in play.cards for play in proved.solution)
        assert brute_force(proved.setup, 3, others) is None
        for seat in range(3):
            assert brute_force(proved.setup, 5, with_hand(others, seat, ())) is None


@pytest.mark.parametrize(
    ("request_", "advice"),
    [
        (request_for(4, teamwork=True, par=[3]), "Raise setups.par to 4, which works"),
        (request_for(4, 4, teamwork=True), "set setups.teamwork to no"),
        (request_for(2, 4, par=[9]), "Lower setups.par"),
        (request_for(2, 5, difficulty=[3]), "difficulty 2 at most"),
        (request_for(uses=["nand"]), "the deck has no nand. Add it in deck.counts"),
        (request_for(counts=HOUSE, uses=["nor"], deal="shuffled"), "Set setups.deal to hands"),
        (request_for(1, counts=HOUSE, uses=HOUSE_OPERATORS), "hold only 6 cards"),
    ],
)
def test_a_combination_with_no_setups_is_refused_with_what_to_change(request_, advice):
    with pytest.raises(InputError, match=f"(?i){advice}"):
        generate(request_)


def test_every_variation_comes_back_from_its_code():
    random, tags = Random(4), set()
    for players, width, size in product(range(1, 5), range(4, 9), (0, 3, 6)):
        for counts in ({}, {"nand": 2, "ror": 20, "red": 2, "1" * width: 1, "0" * width: 3}):
            setup = random_setup(random, players, width, counts, size, random.randint(1, 3))
            if (players, width, counts) != (2, 8, {}):
                assert decode(encode(setup)) == setup
                tags.add(CodeReader(encode(setup)).tag)
    assert tags == {22}


@pytest.mark.parametrize(
    ("code", "rows", "last_hand", "house"),
    [
        (
            "PGV1-8TCR-F8EN-2887-1FVG-8GRV-319X",
            "00000101 01010000 11100001 01100100 10100000 01000100",
            "or or xor red2 red3 black3",
            {},
        ),
        ("P08C-JFZ0-PA", "0100 1111 0000", "xor not not red1 black1 black3", {}),
        (
            "P8SW-WFC8-G0PS-AWFQ-DYCF-PGV9-SVZ8-0MX",
            "000111 111011 010010 101010 101001",
            "nand red4 red6 black2 black4 black6",
            {"nand": 2, "ror": 1, "111000": 2},
        ),
    ],
)
def test_printed_codes_of_variations_keep_their_meaning(code, rows, last_hand, house):
    setup = decode(code)
    table = setup.table
    read = (f"{row:0{table.width}b}" for row in (*setup.goals, table.center, *table.registers))
    assert (" ".join(read), " ".join(setup.hands[-1])) == (rows, last_hand)
    assert dict(setup.deck.house) == house


@pytest.mark.parametrize("tag", [30, 31, 32, 62])
def test_tags_go_on_past_the_last_character(tag):
    writer = CodeWriter(tag)
    writer.put(1234, 5000)
    reader = CodeReader(writer.code())
    assert (reader.tag, reader.take(5000)) == (tag, 1234)
