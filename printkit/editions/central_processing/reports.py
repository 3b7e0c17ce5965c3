"""Setups and solutions, for the terminal."""

from collections.abc import Sequence

from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.records import position_record, rows_record, setup_record
from printkit.editions.central_processing.settings import GAME, CentralProcessingConfig
from printkit.editions.central_processing.stuck.judging import judged
from printkit.editions.report import Report
from printkit.editions.stuck.query import Query
from printkit.editions.stuck.verdict import limit_advice, verdict_lines, verdict_record
from printkit.games.central_processing import simulation
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import encode, has_code
from printkit.games.central_processing.generator import feasible_pars, generate_one, plain_setup
from printkit.games.central_processing.plays import Play, sits_across
from printkit.games.central_processing.setups import ProvedSetup, Setup, replay
from printkit.games.midgame import Outlook
from printkit.games.statistics import Simulation
from printkit.language.files import BASE_LANGUAGE, load_catalogue
from printkit.materials.captions import hint_titles
from printkit.progress import Progress
from printkit.seeds import random_for
from printkit.themes.theme import Theme


def random_setup(config: CentralProcessingConfig, plain: bool = False) -> ProvedSetup:
    random, request = random_for(config.seed, "randomize"), config.request
    if plain:
        return plain_setup(request, random)
    return generate_one(request, random.choice(feasible_pars(request)), random, set())


def randomize(config: CentralProcessingConfig, plain: bool) -> Report:
    proved = random_setup(config, plain)
    return Report.of_setup(setup_record(proved), _position(proved.setup), config.seed)


def solve(query: Query) -> Report:
    found = judged(query, Names(Theme.of([]), load_catalogue(GAME, BASE_LANGUAGE)))
    start, setup, now = found.start, found.left.setup, found.review.now
    solved = now.status == "solved"
    tables = replay(setup, now.plays) if solved else ()
    data = {
        "status": now.status,
        "code": encode(start) if has_code(start) else None,
        **position_record(setup),
        "par": len(now.plays) if solved else None,
        "solution": [str(play) for play in now.plays] if solved else None,
        "steps": [
            {"play": str(play), **rows_record(table)}
            for play, table in zip(now.plays, tables, strict=True)
        ],
        **({"at_least": now.at_least} if now.status == "unknown" else {}),
        "hints": None,
    }
    if query.midgame:
        verdict = found.verdict()
        data |= verdict_record(found.review, verdict)
        lines = verdict_lines(found.review, found.said, verdict)
    else:
        lines = _opening_verdict(setup, now)
    report = Report("\n".join([*_position(setup), "", *lines]), data)
    if not now.plays:
        return report
    report = report.with_hints(hint_titles(found.names.words), found.hints)
    return report.with_answer(_steps(setup, now.plays)) if query.midgame else report


def _opening_verdict(setup: Setup, found: Outlook[Play]) -> list[str]:
    cards = "the opening hands alone" if setup.hands else "any cards of the deck"
    if found.status == "solved":
        steps = _steps(setup, found.plays) if found.plays else []
        done = ["", *steps] if steps else ["The center already equals the goal."]
        return [f"Solved: par {len(found.plays)}, with {cards}.", *done]
    if found.status == "impossible":
        uncounted = ["Cards that are drawn, or passed through the stack, were not counted."]
        proof = f"Impossible: it is proved that there is no win with {cards}."
        return [proof, *uncounted * bool(setup.hands)]
    return [
        f"Unknown: the search reached its limit. Any win needs at least {found.at_least} plays.",
        f"This is no proof that there is none. {limit_advice(found)}",
    ]


def _position(setup: Setup) -> list[str]:
    table = setup.table
    goals = [
        (f"Goal {n}" if len(setup.goals) > 1 else "Goal", g) for n, g in enumerate(setup.goals, 1)
    ]
    seats = f"{table.seating} seats" if table.players[1:] else "one player"
    lines, width = [f"{setup.rules.capitalize()} rules, {seats}", ""], table.width
    across = "B and D read" if "d" in table.players else "B reads"
    for name, row in (*goals, ("Center", table.center)):
        far = f"  as A reads it; {across} {bits(table.seen_by('b', row), width)}"
        lines.append(f"  {name:<14}{bits(row, width)}{far if table.facing else ''}")
    for player, row in zip(table.players, table.registers, strict=True):
        far = f"  as {player.upper()} reads it" * sits_across(player, table.seating)
        lines.append(f"  {player.upper()}'s register  {bits(row, width)}{far}")
    for player, hand in zip(table.players, setup.hands or (), strict=False):
        lines.append(f"  {player.upper()}'s hand      {' '.join(hand) or '(empty)'}")
    return lines


def _steps(setup: Setup, plays: Sequence[Play]) -> list[str]:
    names = ["center", *(player.upper() for player in setup.table.players)]
    rows = [("", names)]
    for number, (play, table) in enumerate(zip(plays, replay(setup, plays), strict=True), 1):
        rows.append((f"{number}. {play}", list(rows_record(table).values())))
    lead = max(26, *(len(title) + 2 for title, _ in rows))
    return [
        f"  {title:<{lead}}{''.join(f'{cell:<10}' for cell in cells)}".rstrip()
        for title, cells in rows
    ]


def simulate(config: CentralProcessingConfig, games: int | None, progress: Progress) -> Simulation:
    count = games or simulation.USUAL_GAMES
    return simulation.simulate(config.request, count, config.seed, progress)
