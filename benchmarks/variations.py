"""How long twelve setups of each variation take to prove, beside twelve of the plain game.

Each run is a new process, so that nothing is remembered, and only the proving is timed.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

import printkit
from printkit.games.central_processing import generate

HOUSE = ("nand", "nor", "xnor", "shl", "shr", "rol", "ror")
PLAYERS = range(1, 5)
IMPOSSIBLE = (
    "play.players=4 play.bits=4 setups.teamwork=yes",
    "play.players=4 play.bits=4 deck.immediates=1100 setups.uses=1100",
    "play.players=4 setups.par=9",
    "play.players=3 setups.teamwork=no setups.par=7",
    "play.bits=4 setups.par=7",
    "play.players=1 play.bits=4 setups.par=6",
    "play.players=4 setups.deal=shuffled deck.counts.xnor=4 setups.par=4",
)


def variations() -> Iterator[tuple[str, list[str]]]:
    """Each row of the table, with the configs of which it reports the slowest."""
    for bits in range(8, 3, -1):
        yield f"{bits} bits", [f"play.bits={bits}"]
    for bits in (8, 5):
        short, own = f"play.bits={bits}", "11110000"[-bits:]
        every = " ".join(f"deck.counts.{card}=1" for card in HOUSE)
        yield f"{bits} bits, one of every house card", [f"{short} {every}"]
        needed = [f"deck.counts.{card}=2 setups.uses={card}" for card in HOUSE]
        needed.append(f"deck.immediates={own} setups.uses={own}")
        yield f"{bits} bits, `uses` the slowest house card", [f"{short} {each}" for each in needed]


def prove(settings: list[str], seed: str) -> None:
    request = printkit.load_config("default", [*settings, "materials=deck"]).request
    started = time.process_time()
    try:
        generate(request, 12, seed)
    except printkit.InputError:
        print("refused", end=" ")
    print(time.process_time() - started)


def seconds(settings: str, rounds: int, refused: bool = False) -> float:
    """The median over some seeds."""
    times = []
    for seed in range(1, rounds + 1):
        command = [sys.executable, __file__, "--seed", str(seed), *settings.split()]
        *verdict, taken = subprocess.check_output(command, text=True).split()
        if bool(verdict) != refused:
            raise SystemExit(f"{settings}: {'refused' if verdict else 'not refused'}")
        times.append(float(taken))
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", help="time just these settings, once")
    parser.add_argument("settings", nargs="*")
    options = parser.parse_args()
    if options.seed:
        return prove(options.settings, options.seed)
    plain = seconds("", 3 * options.rounds)
    print(f"Twelve plain setups take {plain:.3f} s. As multiples of that:\n")
    print("| Players |", " | ".join(map(str, PLAYERS)), "|\n|---|" + "--:|" * len(PLAYERS))
    for name, configs in variations():
        slowest = (
            max(seconds(f"{each} play.players={players}", options.rounds) for each in configs)
            for players in PLAYERS
        )
        print(f"| {name} |", " | ".join(f"{each / plain:.1f}" for each in slowest), "|", flush=True)
    print("\n| Refused | Seconds |\n|---|--:|")
    for settings in IMPOSSIBLE:
        print(f"| `{settings}` | {seconds(settings, 1, refused=True):.1f} |", flush=True)
    return None


if __name__ == "__main__":
    main()
