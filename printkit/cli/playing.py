"""The commands that answer in the terminal: randomize, solve and simulate."""

import random
from collections.abc import Sequence
from typing import Any

import click

import printkit
from printkit.cli.options import config_options, json_option
from printkit.cli.positions import naming_flags, position_options
from printkit.cli.progress_line import progress_bar
from printkit.cli.terminal import show_report


@click.command()
@config_options
@click.option("--difficulty", metavar="N", help="From 1 to 4, or a range.")
@click.option("--par", metavar="N", help="The fewest plays that win, or a range.")
@click.option("--seed", metavar="S", help="Any number or word; without it, a new setup each time.")
@click.option("--plain", is_flag=True, help="Just a goal and three registers, at any par.")
@json_option
def randomize(
    config: str | None,
    overrides: Sequence[str],
    difficulty: str | None,
    par: str | None,
    seed: str | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Show one random setup that is proved solvable.

    CONFIG is a YAML file or a preset's name; it gives the game, rules and deck.

    \b
    Examples:
      printkit randomize --par 3
      printkit randomize --plain --difficulty 2
    """
    if plain and par:
        raise click.UsageError("--plain takes whatever par comes. Leave out --par or --plain.")
    flags = {"setups.difficulty": difficulty, "setups.par": par, "seed": seed}
    settings = [f"seed={random.randrange(10**6)}", *overrides, "materials=deck"]
    settings += [f"{key}={value}" for key, value in flags.items() if value is not None]
    show_report(printkit.randomize(printkit.load_config(config, settings), plain=plain), as_json)


@click.command()
@click.argument("code", nargs=-1)
@click.option(
    "--after",
    multiple=True,
    metavar="PLAY",
    help="A play already made, such as 'b: xor red7 own', 'a: draw not' or 'less'. Repeatable.",
)
@position_options
@click.option("--limit", type=click.IntRange(1), metavar="STEPS", help="How far to search.")
@json_option
def solve(
    code: Sequence[str], after: Sequence[str], limit: int | None, as_json: bool, **position: Any
) -> None:
    """Find a shortest solution, or help a table in the middle of a game.

    Give the CODE from a setup sheet, a position in flags, or both: flags then give whatever now
    lies otherwise. With --after, it says whether the table can still win, and which play lost it.
    The answer is solved, impossible (which is proved) or unknown (the search reached its limit).
    All exit with 0.

    \b
    Examples:
      printkit solve 01T9-21Q5-78TC-GAJR
      printkit solve 01T9-21Q5-78TC-GAJR --after "b: xor red7 own"
      printkit solve --goal 10000110 --center 11010111 --a 01000110 --b 10101100
      printkit solve --tests 6 --showing "2 3 8" --hand "less not equal"
    """
    given = {key: value for key, value in position.items() if value not in (None, ())}
    if not code and not given:
        raise click.UsageError("Give a CODE, or a position: --goal, --center, --a and --b.")
    with naming_flags():
        report = printkit.solve(" ".join(code), limit=limit, after=after, position=given)
    show_report(report, as_json)


@click.command()
@config_options
@click.option("--games", type=int, metavar="N", help="How many games for each kind of player.")
@click.option("--chart", is_flag=True, help="Add a bar chart of par or of game length.")
@json_option
def simulate(
    config: str | None, overrides: Sequence[str], games: int | None, chart: bool, as_json: bool
) -> None:
    """Show how a deck plays, before you print it.

    CONFIG is a YAML file or a preset's name; it gives the game, rules and deck.

    \b
    Examples:
      printkit simulate --set deck.counts.xor=0
      printkit simulate big-small-same --set play.swap=no --chart
    """
    settings = printkit.load_config(config, [*overrides, "materials=reference"])
    with progress_bar() as progress:
        report = printkit.simulate(settings, games=games, chart=chart, progress=progress)
    show_report(report, as_json)
