"""A simulation's figures as a table, a small chart and JSON."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from printkit.editions.report import Report
from printkit.games.statistics import Figure, Series, Simulation

_BAR_WIDTH, _MOST_BARS = 40, 12


def simulation_report(game: str, simulation: Simulation, chart: bool) -> Report:
    lines = []
    for series in simulation:
        lines.append(f"{series.title:<42}{'Value':>7}  {'95% interval':<18}{'Games':>7}")
        lines += [*map(_row, series.figures), ""]
        if chart and series.tally:
            lines += [*_bars(series), ""]
    data = {
        series.key: {
            "figures": {figure.key: asdict(figure) for figure in series.figures},
            "spread": {"of": series.tally_title.lower(), "games": dict(series.tally)},
        }
        for series in simulation
    }
    if notes := list(dict.fromkeys(note for series in simulation for note in series.notes)):
        return Report("\n".join(lines + notes), {"game": game, "series": data, "notes": notes})
    return Report("\n".join(lines[:-1]), {"game": game, "series": data})


def _row(figure: Figure) -> str:
    def written(value: float | None) -> str:
        return "-" if value is None else f"{value:.1%}" if figure.is_share else f"{value:.2f}"

    interval = "-" if figure.low is None else f"{written(figure.low)} to {written(figure.high)}"
    return f"  {figure.title:<40}{written(figure.value):>7}  {interval:<18}{figure.sample:>7,}"


def _bars(series: Series) -> Iterator[str]:
    """In plain ASCII, which every terminal has."""
    least, most = series.tally[0][0], series.tally[-1][0]
    step = math.ceil((most - least + 1) / _MOST_BARS)
    bins: Counter[int] = Counter()
    for value, count in series.tally:
        bins[value - (value - least) % step] += count
    yield f"  {series.tally_title:>9}"
    for start in range(least, most + 1, step):
        name = f"{start}-{start + step - 1}" if step > 1 else str(start)
        bar = "#" * math.ceil(bins[start] / max(bins.values()) * _BAR_WIDTH)
        yield f"  {name:>9} | {bar} {bins[start] / bins.total():.1%}"
