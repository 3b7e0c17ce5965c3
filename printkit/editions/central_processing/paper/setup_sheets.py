"""What a setup's page or slip says. Each hand is on a flap, to be folded out of sight."""

from collections.abc import Sequence
from typing import Literal

from printkit.content.blocks import Block, Figure, Heading, Item
from printkit.content.groups import Columns, Flaps, Stack, Step
from printkit.editions.central_processing.paper.hand_view import hand_figure
from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.paper.play_log import play_log
from printkit.editions.central_processing.paper.table_view import Position, table_figure
from printkit.games.central_processing.plays import sides
from printkit.games.central_processing.setups import ProvedSetup
from printkit.language.catalogue import Catalogue, sentences

_NEAR_PAR = 2


def facts(words: Catalogue, proved: ProvedSetup) -> str:
    setup = proved.setup
    terms = rules_and_seats(words, setup.rules, setup.table.seating)
    return words("setup.facts", par=proved.par, difficulty=setup.difficulty, **terms)


def page(names: Names, title: str, proved: ProvedSetup) -> Sequence[Item]:
    words, setup = names.words, proved.setup
    fold = words("setup.fold_first") if _has_flaps(proved) else ""
    items = [
        Heading(title, 1),
        table_figure(names, Position(setup.goals, setup.table), readings=True),
        Step(1, [sentences(fold, _dealing(names, proved))]),
        Step(2, [sentences(_aim(words, proved), words("setup.plan"))]),
        Step(3, _scores(words, proved) if setup.hands else [_shuffled_score(words, proved)]),
        _log(words, proved, proved.par + 1),
    ]
    return _between_hands(names, proved, items, slip=False)


def slip(names: Names, title: str, proved: ProvedSetup, backed: bool) -> Sequence[Item]:
    words, setup = names.words, proved.setup
    score = (
        words("setup.score.short", count=proved.par)
        if setup.hands
        else _shuffled_score(words, proved)
    )
    first = Step(1, [_dealing(names, proved)])
    second = Step(2, [sentences(_aim(words, proved), score)])
    position = Position(setup.goals, setup.table)
    table = table_figure(names, position, readings=False)
    # Hands at the sides leave the column beside the table too narrow for both steps.
    beside, under = ([first], [second]) if _has_side_flaps(proved, True) else ([first, second], [])
    text = Stack([Heading(title), *beside], "hair")
    spans = (4, 8) if names.standard and under else (5, 7)  # ranks need the width that flaps take
    log = _log(words, proved, 0, fewest_useful=proved.par + 1 if backed else 0)
    items = [Columns([text, table], ems=12, spans=spans, gap="tight"), *under, log]
    return _between_hands(names, proved, items, slip=True)


def slip_back(words: Catalogue, title: str, proved: ProvedSetup) -> Sequence[Item]:
    """Lying flat, the slip hides both hands. Folded, its flaps would show them on this side."""
    how = words("mat.log_flat" if _has_flaps(proved) else "mat.log_back")
    head = Stack([Heading(f"{title} · {words('mat.log')}", 3), how], "none")
    return [head, _log(words, proved, 0)]


def _log(words: Catalogue, proved: ProvedSetup, least_rows: int, fewest_useful: int = 0) -> Item:
    table = proved.setup.table
    return play_log(words, table.width, len(table.players), least_rows, fewest_useful)


def _between_hands(
    names: Names, proved: ProvedSetup, items: Sequence[Item], slip: bool
) -> Sequence[Item]:
    setup = proved.setup
    if setup.hands is None:
        return items
    table = setup.table
    hands = {
        player: hand_figure(names, player, hand, not slip and len(setup.hands) < 3)
        for player, hand in zip(table.players, setup.hands, strict=True)
    }
    if not _has_flaps(proved):
        before = 1 if slip else 2
        return [*items[:before], hands["a"], *items[before:]]
    # Neighbours share a flap.
    half = (len(hands) + 1) // 2
    in_a_row = table.players[:half], table.players[half:]
    near, far = sides(table.players, table.seating) if table.facing else in_a_row
    first, second = (_together([hands[each] for each in side]) for side in (near, far))
    place: Literal["ends", "sides"] = "sides" if _has_side_flaps(proved, slip) else "ends"
    fold = names.words("setup.fold")
    return [Flaps(first, second, items, fold, place, table.facing, "tight" if slip else "near")]


def _together(hands: Sequence[Figure]) -> Block:
    return Stack(hands, "hair") if hands[1:] else hands[0]


def _has_flaps(proved: ProvedSetup) -> bool:
    """One player has nobody to hide a hand from."""
    return len(proved.setup.hands or ()) > 1


def _has_side_flaps(proved: ProvedSetup, slip: bool) -> bool:
    return slip and len(proved.setup.hands or ()) == 2 and not proved.setup.table.facing


def _dealing(names: Names, proved: ProvedSetup) -> str:
    words, setup = names.words, proved.setup
    return sentences(
        words(f"setup.sit.{setup.table.seating.replace('-', '_')}"),
        words("setup.face_up") if names.standard else "",
        words("setup.pick" if setup.hands else "setup.shuffle", cards=len(setup.deck.cards)),
    )


def _aim(words: Catalogue, proved: ProvedSetup) -> str:
    return sentences(words("setup.aim"), words("setup.in_turn") if proved.setup.goals[1:] else "")


def _scores(words: Catalogue, proved: ProvedSetup) -> list[Item]:
    """Only what par is proved for earns full points: discards can dig up a shorter win."""
    keep_apart = words("setup.lucky" if proved.setup.rules == "advanced" else "setup.lucky_draw")
    ways = (words(f"setup.score.{way}", count=proved.par) for way in ("par", "longer", "lucky"))
    return [keep_apart, Columns([sentences("☐", way) for way in ways], 3, 11, gap="hair")]


def _shuffled_score(words: Catalogue, proved: ProvedSetup) -> str:
    score = words("setup.score.shuffled", count=proved.par, near=proved.par + _NEAR_PAR)
    return sentences(score, words("setup.shuffle_short"))
