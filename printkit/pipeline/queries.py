"""Questions that are answered without building anything."""

from collections.abc import Sequence
from typing import Any

from printkit.config.loading import Source
from printkit.config.schema import Config
from printkit.editions.edition import Edition
from printkit.editions.report import Report
from printkit.editions.stuck.query import Query, Written
from printkit.errors import InputError
from printkit.pipeline.game_registry import GAMES, edition_for_code, edition_of
from printkit.pipeline.loading import as_config, locating
from printkit.pipeline.simulation_report import simulation_report
from printkit.progress import Progress, unwatched

MOST_GAMES = 1_000_000


def randomize(config: Config | Source = None, *, plain: bool = False) -> Report:
    """One proved setup, decided by the config's seed."""
    config = as_config(config)
    with locating(config):
        return edition_of(config.game).randomize(config, plain)


def solve(
    code: str = "",
    *,
    limit: int | None = None,
    after: str | Sequence[str] = (),
    position: Written | None = None,
) -> Report:
    """A shortest solution of a setup in either game, or of what is left of it `after` some plays.

    `position` gives rows and hands as they lie, in the place of the code's or with no code.
    """
    query = Query(code, position or {}, [after] if isinstance(after, str) else [*after], limit)
    edition = edition_for_code(code) if code or not position else _edition_with(position)
    query.refuse_all_but(edition.position_keys)
    return edition.solve(query)


def _edition_with(position: Written) -> Edition[Any]:
    """The game that has most of a position's parts."""
    return max(map(edition_of, GAMES), key=lambda each: len(position.keys() & each.position_keys))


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
