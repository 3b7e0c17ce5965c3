"""How often help at the table answers `unknown`, and how long it takes. See docs/commands.md."""

import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import printkit
from printkit.games import big_small_same, central_processing
from printkit.games.big_small_same.midgame import takes
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.midgame import Midgame, outlook
from printkit.games.central_processing.plays import plays_from
from printkit.games.central_processing.turns import dealt

SETUPS = 30
HOUSE = ("deck.counts={nand: 2, nor: 2, shl: 1, ror: 1}", "deck.immediates=[11110000]")
VARIATIONS = {
    "The published game": (),
    "Shuffled deal": ("setups.deal=shuffled",),
    "Three goals": ("setups.goals=3",),
    "4 bits": ("play.bits=4",),
    "One player": ("play.players=1",),
    "Three players": ("play.players=3",),
    "Four players": ("play.players=4",),
    "House cards": HOUSE,
    "Four players, house cards": ("play.players=4", *HOUSE),
    "Four players, house cards, three goals": (
        "play.players=4",
        "setups={goals: 3, par: 4}",
        *HOUSE,
    ),
    "Big, Small, Same": ("game=big-small-same", "play.level=arithmetic"),
}


def after_random_plays(code: str, random: Random, is_challenge: bool) -> Iterator[dict[str, Any]]:
    game: Any = (
        big_small_same.decode(code) if is_challenge else Midgame(central_processing.decode(code))
    )
    made: list[str] = []
    for _ in range(3):
        if is_challenge:
            plays: list[Any] = [] if game.won else list(takes(game))
        else:
            players = game.setup.table.players if game.goals else ()
            plays = [play for each in players for play in plays_from(each, game.supply(each))]
        if plays:
            game = game.after(play := random.choice(plays))
            made = [*made, str(play)]
            yield {"code": code, "after": made}


def as_it_might_lie(code: str, random: Random) -> dict[str, Any]:
    """A tossed center and fresh hands, which nothing has proved."""
    setup = central_processing.decode(code)
    table, cards = setup.table, random.sample(setup.deck.cards, len(setup.deck.cards))
    hands = zip(table.players, dealt(cards, len(table.players)), strict=True)
    center = {"center": bits(random.getrandbits(table.width), table.width)}
    return {"code": code, "position": {f"hand_{seat}": hand for seat, hand in hands} | center}


def measured(questions: Sequence[dict[str, Any]]) -> str:
    seconds, unknown = [], 0
    for question in questions:
        outlook.cache_clear()
        started = time.process_time()
        unknown += printkit.solve(**question).data["status"] == "unknown"
        seconds.append(time.process_time() - started)
    if not seconds:
        return "|"
    times = f"{statistics.median(seconds):.2f}, {max(seconds):.2f}"
    return f"{unknown} of {len(seconds)} | {times}"


def main() -> None:
    for name, settings in VARIATIONS.items():
        random, is_challenge = Random(name), "game=big-small-same" in settings
        configs = ([*settings, "materials=deck", f"seed={seed}"] for seed in range(SETUPS))
        codes = [printkit.randomize(printkit.load_config(None, c)).data["code"] for c in configs]
        played = [each for code in codes for each in after_random_plays(code, random, is_challenge)]
        lying = [] if is_challenge else [as_it_might_lie(code, random) for code in codes]
        print(f"| {name} | {measured(played)} | {measured(lying)} |", flush=True)


if __name__ == "__main__":
    main()
