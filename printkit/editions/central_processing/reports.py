"""Setups and solutions, for the terminal."""

from collections.abc import Sequence

from printkit.editions.central_processing.paper.hints import hints
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.records import position_record, rows_record, setup_record
from printkit.editions.central_processing.settings import GAME, CentralProcessingConfig
from printkit.editions.report import Report
from printkit.games.central_processing import simulation
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import decode, encode, has_code
from printkit.games.central_processing.generator import feasible_pars, generate_one, plain_setup
from printkit.games.central_processing.plays import Play, sits_across
from printkit.games.central_processing.setups import ProvedSetup, Setup, replay
from printkit.games.central_processing.solver import DEFAULT_STEPS, solve
from printkit.games.statistics import Simulation
from printkit.language.files import BASE_LANGUAGE, load_catalogue
from printkit.materials.captions import hint_titles
from printkit.progress import Progress
from printkit.seeds import random_for
from printkit.themes.theme import Theme

_AT_THE_LIMIT = {
    False: "Raise --limit to search further.",
    True: "The search has used all the memory that it may, so a higher --limit will not help.",
}


def random_setup(config: CentralProcessingConfig, plain: bool = False) -> ProvedSetup:
    random, request = random_for(config.seed, "randomize"), config.request
    if plain:
        return plain_setup(request, random)
    return generate_one(request, random.choice(feasible_pars(request)), random, set())


def randomize(config: CentralProcessingConfig, plain: bool) -> Report:
    proved = random_setup(config, plain)
    return Report.of_setup(setup_record(proved), _position(proved.setup), config.seed)


def solve_code(code: str, steps: int | None) -> Report:
    return solve_setup(decode(code), steps)


def solve_setup(setup: Setup, steps: int | None) -> Report:
    solution = solve(setup, steps or DEFAULT_STEPS)
    solved = solution.status == "solved"
    cards = "the opening hands alone" if setup.hands else "any cards of the deck"
    tables = replay(setup, solution.plays) if solved else ()
    data = {
        "status": solution.status,
        "code": encode(setup) if has_code(setup) else None,
        **position_record(setup),
        "par": len(solution.plays) if solved else None,
        "solution": [str(play) for play in solution.plays] if solved else None,
        "steps": [
            {"play": str(play), **rows_record(table)}
            for play, table in zip(solution.plays, tables, strict=True)
        ],
    }
    if solved:
        verdict = [
            f"Solved: par {len(solution.plays)}, with {cards}.",
            *_steps(setup, solution.plays),
        ]
    elif solution.status == "impossible":
        verdict = [f"Impossible: it is proved that there is no win with {cards}."]
        if setup.hands:
            verdict.append("Cards that are drawn, or passed through the stack, were not counted.")
    else:
        data["at_least"] = solution.at_least
        verdict = [
            "Unknown: the search reached its limit."
            f" Any win needs at least {solution.at_least} plays.",
            f"This is no proof that there is none. {_AT_THE_LIMIT[solution.out_of_room]}",
        ]
    report = Report("\n".join([*_position(setup), "", *verdict]), data | {"hints": None})
    if not solution.plays:
        return report
    names = Names(Theme.of([]), load_catalogue(GAME, BASE_LANGUAGE))
    return report.with_hints(
        hint_titles(names.words), hints(ProvedSetup(setup, solution.plays), names)
    )


def _position(setup: Setup) -> list[str]:
    table = setup.table
    goals = [
        (f"Goal {n}" if len(setup.goals) > 1 else "Goal", g) for n, g in enumerate(setup.goals, 1)
    ]
    seats = f"{table.seating} seats" if table.players[1:] else "one player"
    lines, width = [f"{setup.rules.capitalize()} rules, {seats}", ""], table.width
    for name, row in (*goals, ("Center", table.center)):
        far = f"  as A reads it; B reads {bits(table.seen_by('b', row), width)}"
        lines.append(f"  {name:<14}{bits(row, width)}{far if table.facing else ''}")
    for player, row in zip(table.players, table.registers, strict=True):
        far = f"  as {player.upper()} reads it" * sits_across(player, table.seating)
        lines.append(f"  {player.upper()}'s register  {bits(row, width)}{far}")
    for player, hand in zip(table.players, setup.hands or (), strict=False):
        lines.append(f"  {player.upper()}'s hand      {' '.join(hand)}")
    return lines


def _steps(setup: Setup, plays: Sequence[Play]) -> list[str]:
    if not plays:
        return ["The center already equals the goal."]
    names = ["center", *(player.upper() for player in setup.table.players)]
    rows = [("", names)]
    for number, (play, table) in enumerate(zip(plays, replay(setup, plays), strict=True), 1):
        rows.append((f"{number}. {play}", list(rows_record(table).values())))
    lead = max(26, *(len(title) + 2 for title, _ in rows))
    return [
        "",
        *(
            f"  {title:<{lead}}{''.join(f'{cell:<10}' for cell in cells)}".rstrip()
            for title, cells in rows
        ),
    ]


def simulate(config: CentralProcessingConfig, games: int | None, progress: Progress) -> Simulation:
    count = games or simulation.USUAL_GAMES
    return simulation.simulate(config.request, count, config.seed, progress)
