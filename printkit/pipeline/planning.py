"""The second stage: a config goes in, and a plan comes out. Nothing is drawn yet."""

from collections.abc import Callable, Iterator, Sequence

from printkit.config.home_languages import language_of
from printkit.config.kept_groups import KeptGroups
from printkit.config.schema import Config
from printkit.language.files import load_catalogue
from printkit.pipeline.game_registry import edition_of
from printkit.pipeline.material_registry import Material, materials_for, materials_of
from printkit.plan.files.base import PlannedFile
from printkit.plan.game import GameContents
from printkit.plan.page_limit import check_page_limit
from printkit.plan.plan import Plan
from printkit.plan.planner import Planner
from printkit.progress import Progress, unwatched


def make_plan(
    config: Config,
    font_advice: Callable[[str], str],
    progress: Progress = unwatched,
    earlier_groups: KeptGroups | None = None,
) -> Plan:
    """`font_advice` says what to install for a pupil's name to print, if anything."""
    planner = Planner(
        config, contents_of(config), font_advice, progress, earlier_groups, _language(config)
    )
    return Plan(planner.classroom, tuple(_files(planner, materials_of(config))))


def plan_first_file(config: Config, material: str, font_advice: Callable[[str], str]) -> Plan:
    """One file alone, for a preview, whether or not the config asks for its material."""
    planner = Planner(config, contents_of(config), font_advice, unwatched, None, _language(config))
    return Plan(planner.classroom, (next(_files(planner, [materials_for(config)[material]])),))


def contents_of(config: Config) -> GameContents:
    return edition_of(config.game).contents(config)


def _language(config: Config) -> str:
    if not config.class_.roster:
        return ""
    return language_of(load_catalogue(config.game, config.language).language) or ""


def _files(planner: Planner, materials: Sequence[Material]) -> Iterator[PlannedFile]:
    check_page_limit([material.estimate(planner) for material in materials if material.estimate])
    for material in materials:
        if material.check_limits:
            material.check_limits(planner)
    for material in materials:
        yield from material.plan(planner)
