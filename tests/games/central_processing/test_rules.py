import pytest

from printkit.games.central_processing import Game, Play, Setup, Table, outcome, replay
from printkit.games.central_processing.cards import STANDARD_DECK, immediate_value, truth_table
from printkit.games.central_processing.examples import worked_example
from printkit.games.proof import IllegalMoveError

A = ("xor", "red2", "red5", "red6", "black6", "black8")
B = ("and", "or", "xor", "not", "red7", "black1")
TABLE = Table(0b11010111, 0b01000110, 0b10101100)


def game(rules="beginner", pile=("and", "or", "not"), **more):
    return Game(TABLE, (0b10000110,), rules, (A, B), pile, **more)


def test_the_cards():
    assert len(STANDARD_DECK.cards) == 32
    assert (immediate_value("black3"), immediate_value("red4")) == (0b00000100, 0b11110111)
    results = {op: [row[-1] for row in truth_table(op)] for op in ("and", "or", "xor", "not")}
    assert results == {"and": [0, 0, 0, 1], "or": [0, 1, 1, 1], "xor": [0, 1, 1, 0], "not": [1, 0]}


def test_the_worked_example():
    setup = Setup((0b10000110,), TABLE, (A, B))
    plays = [Play.parse(p) for p in ("b: xor red7 own", "b: and own center", "a: xor own center")]
    first, second, third = replay(setup, plays)
    assert first.b == 0b00010011
    assert (second.read("b", "center"), second.center) == (0b00000011, 0b11000000)
    assert third.center == 0b10000110
    assert worked_example("facing").setup == setup


@pytest.mark.parametrize(("seating", "center"), [("facing", 0b10000000), ("side-by-side", 1)])
def test_an_immediate_of_b_depends_on_the_seats(seating, center):
    assert Table(0, 0, 0, seating).after(Play.parse("b: or black1 center")).center == center


@pytest.mark.parametrize(
    "text", ["a: not own center", "a: and center", "a: or own own", "a: or own red1", "e: not own"]
)
def test_illegal_plays(text):
    with pytest.raises(IllegalMoveError):
        Play.parse(text)


@pytest.mark.parametrize(
    ("rules", "turn"),
    [
        ("beginner", []),
        ("beginner", ["discard xor"]),
        ("beginner", ["push xor", "draw"]),
        ("beginner", ["discard and", "draw"]),
        ("beginner", ["discard xor", "draw", "draw"]),
        ("beginner", ["discard xor", "draw", "discard red2", "draw"]),
        ("advanced", ["discard xor", "draw"]),
        ("advanced", ["push xor", "pop"]),
        ("advanced", ["push xor", "push red2", "draw", "draw"]),
    ],
)
def test_illegal_turns(rules, turn):
    with pytest.raises(IllegalMoveError):
        game(rules).take_turn(turn)


def test_a_card_passes_through_the_stack():
    after = game("advanced").take_turn(["push red2", "draw"]).take_turn(["not own", "pop"])
    assert "red2" in after.hands[1]
    assert (after.stack, after.pile, after.player) == ((), ("or", "not"), "a")


def test_winning_and_losing():
    won = game(player="b").take_turn(["xor red7 own", "and own center", "draw", "draw", "draw"])
    assert outcome(won) == "open"
    assert outcome(won.take_turn(["xor own center"])) == "won"
    spent = Game(TABLE, (0b10000110,), "beginner", (("red1",), ()), ())
    assert outcome(spent) == "lost"
    assert spent.take_turn(["discard red1"]).take_turn([]).player == "a"


def test_one_play_reaches_one_goal():
    setup = Setup((255, 255), Table(0, 0, 0), (("not", "or"), ()))
    with pytest.raises(IllegalMoveError):
        replay(setup, [Play.parse("a: not center")])
    assert len(replay(setup, [Play.parse("a: not center"), Play.parse("a: or own center")])) == 2
