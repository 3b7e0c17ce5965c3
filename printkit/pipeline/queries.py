"""Questions that are answered without building anything."""

from printkit.config.loading import Source
from printkit.config.schema import Config
from printkit.editions.report import Report
from printkit.errors import InputError
from printkit.pipeline.game_registry import edition_for_code, edition_of
from printkit.pipeline.loading import as_config, locating
from printkit.pipeline.simulation_report import simulation_report
from printkit.progress import Progress, unwatched

MOST_GAMES = 1_000_000


def randomize(config: Config | Source = None, *, plain: bool = False) -> Report:
    """One proved setup, decided by the config's seed."""
    config = as_config(config)
    with locating(config):
        return edition_of(config.game).randomize(config, plain)


def solve(code: str, *, limit: int | None = None) -> Report:
    """A shortest solution of the setup that a code describes, in either game."""
    return edition_for_code(code).solve_code(code, limit)


def simulate(
    config: Config | Source = None,
    *,
    games: int | None = None,
    chart: bool = False,
    progress: Progress = unwatched,
) -> Report:
    """How the config's deck plays, over so many games for each kind of player."""
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise InputError(f"--games: expected a number from 1 to {MOST_GAMES:,}, not {games}.")
    config = as_config(config)
    with locating(config):
        figures = edition_of(config.game).simulate(config, games, progress)
    return simulation_report(config.game, figures, chart)
