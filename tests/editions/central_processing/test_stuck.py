from dataclasses import replace
from random import Random

import pytest
from brute_force import brute_force

import printkit
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.settings import GAME
from printkit.games.central_processing import Deck, Setup, Table, encode
from printkit.games.central_processing.cards import SHIFTS
from printkit.games.central_processing.plays import SEATS, plays_from
from printkit.language.files import languages, load_catalogue
from printkit.themes.theme import Theme

HANDS = (
    ("xor", "red2", "red5", "red6", "black6", "black8"),
    ("and", "or", "xor", "not", "red7", "black1"),
)
EXAMPLE = Setup((0b10000110,), Table(0b11010111, 0b01000110, 0b10101100), HANDS)
CODE = encode(EXAMPLE)
WIN = ["b: xor red7 own", "b: and own center", "a: xor own center"]
HOUSE = {"nand": 2, "nor": 1, "xnor": 1, **dict.fromkeys(SHIFTS, 1), "1100": 1}


def small_setup(random, players, width, counts, goals, shuffled):
    """With few enough cards for brute force."""
    deck = Deck.of(counts, width)
    operators = random.sample([card for card in deck.cards if card in deck.operators], 4)
    cards = operators + random.sample(deck.immediates, 4)
    hands = tuple(tuple(cards[seat::players])[:6] for seat in range(players))
    if shuffled:
        kept = {card: [*operators[:3], *cards[4:6]].count(card) for card in deck.counts}
        deck, hands = Deck.of(kept, width), None
    center, *registers = (random.getrandbits(width) for _ in range(players + 1))
    table = Table.of(center, registers, random.choice(["facing", "side-by-side"]), width)
    # Goals that lie along some line of play, or most setups would be lost from the start.
    line = walk(Setup((center ^ 1,), table, hands, deck=deck), random, 3)[0]
    reached = [each.table.center for each in line[-goals:]]
    return Setup(tuple(reached), table, hands, deck=deck)


def walk(setup, random, most):
    """Random plays, and each setup that they leave, by the test's own bookkeeping."""
    line, plays = [setup], []
    for _ in range(most):
        now = line[-1]
        supplies = [list(each) for each in now.supplies]
        options = [
            play
            for seat, player in enumerate(now.table.players)
            for play in plays_from(player, supplies[seat % len(supplies)])
        ]
        goals = now.goals[now.goals[0] == now.table.center :]
        if not options or not goals:
            break
        plays.append(play := random.choice(options))
        for card in play.cards:
            supplies[SEATS.index(play.player) % len(supplies)].remove(card)
        counts = {card: supplies[0].count(card) for card in now.deck.counts}
        left = {"hands": supplies} if now.hands else {"deck": Deck.of(counts, now.deck.width)}
        line.append(replace(now, goals=goals, table=now.table.after(play), **left))
    return line, plays


@pytest.mark.parametrize(
    ("players", "width", "counts", "goals", "shuffled"),
    [
        (2, 8, {}, 1, False),
        (2, 5, {}, 2, False),
        (2, 6, {}, 1, True),
        (1, 5, {}, 1, False),
        (3, 6, {}, 1, False),
        (4, 4, {}, 1, False),
        (2, 4, HOUSE, 1, False),
        (3, 4, HOUSE, 2, False),
        (4, 4, HOUSE, 1, True),
    ],
)
def test_verdict_par_and_blame_agree_with_brute_force(players, width, counts, goals, shuffled):
    random, statuses, blamed = Random(f"{players} {width} {goals}"), set(), 0
    for _ in range(40):
        setup = small_setup(random, players, width, counts, goals, shuffled)
        line, plays = walk(setup, random, random.randint(1, 3))
        if not plays:
            continue
        pars = [brute_force(each) for each in line]
        data = printkit.solve(**given(setup), after=map(str, plays)).data
        assert (data["par"], data["start_par"]) == (pars[-1], pars[0])
        assert data["status"] == ("impossible" if pars[-1] is None else "solved")
        lost = [n for n, par in enumerate(pars) if par is None]
        assert data["lost_at"] == (lost[0] or None if lost else None)
        if pars[0] is not None:
            late = [n for n, par in enumerate(pars) if par is None or n + par > pars[0]]
            assert (data["left_par_at"], data["on_par"]) == (min(late, default=None), not late)
        statuses.add(data["status"])
        blamed += bool(data["lost_at"])
    assert statuses == {"solved", "impossible"} and blamed


def given(setup):
    """Only the published game has no code for short hands."""
    table = setup.table
    if (len(table.players), table.width, setup.deck.house) != (2, 8, ()):
        return {"code": encode(setup)}
    rows = {"goal": setup.goals[0], "center": table.center, "a": table.a, "b": table.b}
    hands = {"hand_a": setup.hands[0], "hand_b": setup.hands[1], "seating": table.seating}
    return {"position": {key: f"{row:08b}" for key, row in rows.items()} | hands}


def test_following_the_key_counts_down_to_the_win():
    key = printkit.solve(CODE).data["solution"]
    for made in (1, 2, 3):
        report = printkit.solve(CODE, after=key[:made])
        assert (report.data["par"], report.data["solution"]) == (3 - made, key[made:])
    assert report.data["verdict"] == "won" and "Won in 3 plays.\nThat makes par" in report.text


def test_the_hints_are_for_what_is_left_and_come_before_the_answer():
    report = printkit.solve(CODE, after=WIN[:2])
    assert report.data["hints"][1:] == ["A plays XOR.", "A: XOR A's register into the center"]
    assert report.text.index("Hint 3") < report.text.index("1. a: xor own center")


def test_a_draw_can_save_hands_that_cannot_win():
    wasted = [*WIN[:2], "a: xor center own"]
    report = printkit.solve(CODE, after=[*wasted, "b: or black1 own"])
    assert (report.data["verdict"], report.data["lost_at"]) == ("needs-draws", 3)
    assert "Play 3 (A: XOR the center into A's register) lost it. Before it, 1 play" in report.text
    saved = printkit.solve(CODE, after=[*wasted, "a: discard red5", "A draws XOR, XOR"]).data
    assert (saved["verdict"], saved["lost_at"], saved["on_par"]) == ("winnable", None, False)
    assert saved["hands"]["a"].count("xor") == 2 and "red5" not in saved["hands"]["a"]


@pytest.mark.parametrize(("rules", "verdict"), [("beginner", "lost"), ("advanced", "needs-draws")])
def test_lost_means_that_no_draw_or_pop_can_help(rules, verdict):
    """Only black1, red1, black2 and red2 part A's first two bits, and B holds them all."""
    hands = (
        ("black7", "black8", "red7", "red8", "xor", "xor"),
        ("black1", "black2", "red1", "red2", "or", "or"),
    )
    report = printkit.solve(
        encode(Setup((1,), Table(0, 0, 0), hands, rules)), after="or own center"
    )
    assert (report.data["verdict"], report.data["lost_at"]) == (verdict, None)
    assert "No play is to blame" in report.text


def test_a_search_that_gives_up_blames_nobody():
    report = printkit.solve(CODE, after="b: not own", limit=1)
    assert [report.data[key] for key in ("status", "verdict", "par", "lost_at", "on_par")] == [
        *("unknown", "unknown", None, None, None)
    ]
    assert "no proof that it is lost" in report.text


def test_a_shuffled_deal_says_what_it_assumes_until_the_hands_are_given():
    code = encode(replace(EXAMPLE, hands=None))
    assert "hands are not known" in printkit.solve(code, after="a: not own").text
    report = printkit.solve(code, position={"hand_a": HANDS[0], "hand_b": " ".join(HANDS[1])})
    assert report.data["par"] == 3 and "hands are not known" not in report.text


@pytest.mark.parametrize(
    ("written", "play"),
    [
        ("B XOR Red 7 Own", "b: xor red7 own"),
        ("xor red-7 into B’s register", "b: xor red7 own"),
        ("Player B plays NOT on the centre.", "b: not center"),
        ("2. b: and own center", "b: and own center"),
        ("xor center with black 8", "a: xor black8 center"),
        ("b: or into own from center", "b: or center own"),
        ("a: xor 1111 1101 a", "a: xor red2 own"),
        ("a: J 6♠ → center", "a: xor black6 center"),
        ("１．　Ａ：XOR黑６→中央行。", "a: xor black6 center"),
        ("\u0412: xor red٧ \u2066own\u2069", "b: xor red7 own"),
    ],
)
def test_a_play_is_read_as_people_write_it(written, play):
    assert printkit.solve(CODE, after=written).data["after"] == [play]


@pytest.mark.parametrize("standard", [False, True])
@pytest.mark.parametrize("language", languages())
def test_a_play_is_read_as_any_key_prints_it(language, standard):
    names = Names(Theme.of([]), load_catalogue(GAME, language), standard)
    for player, hand in zip("ab", HANDS, strict=True):
        for play in plays_from(player, [card for card in hand if card not in ("red5", "red6")]):
            report = printkit.solve(CODE, after=names.play(play), limit=1)
            assert report.data["after"] == [str(play)], names.play(play)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("heading", ["solution.b", "question.own"])
def test_a_register_is_read_as_a_sheet_heads_it(language, heading):
    written = f"b: xor red7 {load_catalogue(GAME, language)(heading)}"
    assert printkit.solve(CODE, after=written, limit=1).data["after"] == [WIN[0]]


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        (["c: not center"], "no player C. Write A or B"),
        (["e: not center"], "no player E"),
        (["xor own center"], "could be A or B. Start with the player"),
        (["and red2 center"], "nobody holds AND and Red 2"),
        (["a: not center"], "not in A's hand, but in B's. If A drew one, add 'a: draw not'"),
        (["a: xor red1 own"], "Red 1 is not in A's hand, which has XOR, Red 2,"),
        (["a: xor red7 own"], "but in B's. There is none to draw"),
        (["a: xor red2 own", "a: xor red5 own"], "A's XOR was already used, in play 1"),
        (["a: nand own center"], "deck has no NAND"),
        (["a: xor 11110000 center"], "deck has no 11110000"),
        (["a: xor 111 center"], "or its 8 bits"),
        (["a: xro own center"], "Did you mean 'xor'?"),
        (["a: red2 center"], "there is no operator"),
        (["b: and or center"], "there are 2 operators"),
        (["a: xor center"], "XOR needs a source"),
        (["a: xor red2"], "the target is missing"),
        (["b: not red7 center"], "NOT takes no source"),
        (["a: xor red2 red5 center"], "takes one source, not 2"),
        (["a: xor own own"], "never its own source"),
        (["a: xor own into red2"], "an immediate is never changed"),
        (["a: xor center with own"], "does not say which row changes"),
        (["a: xor B's register into the center"], "only B may use B's register"),
        ([*WIN, "b: not center"], "already won"),
        (["a: pass"], "a pass changes nothing"),
        (["a: draw not"], "A would hold 7 cards"),
        (["a: discard red2", "a: draw red2"], "no Red 2 is left to draw"),
        (["a: push red2"], "beginner rules have no push"),
        (["a: pop"], "name just the cards"),
    ],
)
def test_an_illegal_play_is_told_why(after, reason):
    with pytest.raises(printkit.InputError) as caught:
        printkit.solve(CODE, after=after)
    assert reason in str(caught.value) and f"play {len(after)}, '" in str(caught.value)


def test_a_pushed_card_can_be_popped_by_the_partner():
    code = encode(replace(EXAMPLE, rules="advanced"))
    data = printkit.solve(code, after=["a: push red2", WIN[0], "b: pop red2"]).data
    assert "red2" in data["hands"]["b"] and (data["par"], data["on_par"]) == (2, True)


def test_a_shuffled_deck_runs_out_of_a_card():
    with pytest.raises(printkit.InputError, match=r"play 2, .* every Red 1 in the deck has been"):
        printkit.solve(encode(replace(EXAMPLE, hands=None)), after=["a: xor red1 own"] * 2)
