"""The pages that each view of the preview shows, with no more planned or drawn than they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil
from typing import NamedTuple, TypeVar

from printkit.config.roster import read_class
from printkit.config.schema import Config
from printkit.config.unit import FOR_EACH_PUPIL, NEED_A_UNIT
from printkit.drawing.elements import Drawing
from printkit.materials.tools import Tools
from printkit.pipeline.drawing import draw
from printkit.pipeline.manifest import BuiltFile
from printkit.pipeline.planning import plan_first_file
from printkit.plan.classroom import Kit
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.cards import CalibrationFile, DeckFile
from printkit.plan.files.lessons import PrintPlanFile, own_pages
from printkit.plan.files.puzzle_book import PuzzleBookFile
from printkit.plan.files.table import MatFile, ReferenceFile
from printkit.plan.files.unit import LessonSetupsFile
from printkit.plan.plan import Plan
from printkit.press.documents import Document
from printkit.reading.settings import Settings

VIEWS = (
    *("cards", "deck", "reference", "setups", "worksheets", "workbook", "test", "slides"),
    *("puzzle-book", "guide", "mat", "box", "calibration"),
)
_MOST_SETUPS, _FEWEST_SLIDES_IN_A_LESSON = 12, 4

_Settings = TypeVar("_Settings", bound=Settings)


class Page(NamedTuple):
    plan: Plan
    """Of its file alone."""
    document: Document
    number: int
    drawing: Drawing
    scale: int = 1
    """For a file of cards that was cut down to one kit, how many kits the real one has."""


def material_of(view: str) -> str:
    return "deck" if view == "cards" else view


def as_if_chosen(config: Config, view: str) -> dict[str, object]:
    """The overrides that make a config into a unit, if the view needs one and it is not."""
    if view not in NEED_A_UNIT or config.unit.lessons:
        return {}
    # In a unit the count is for each lesson, so the page drops it too when a kit becomes one.
    return {"materials": [*config.materials, view], "setups.count": None}


def pages_of(
    config: Config, view: str, needed: int, tools: Tools, built: Sequence[BuiltFile]
) -> Iterator[Page]:
    """At least the first `needed`, if there are so many. `built` is the config's finished build."""
    material = material_of(view)
    listed = list(takewhile(lambda each: each.path != "guide.pdf", built))
    for part in _parts(config, material, needed):
        plan = plan_first_file(part, material, tools.paper.can_print)
        file, scale = _shortened(plan.files[0], view, needed)
        if material in FOR_EACH_PUPIL:
            file = replace(file, path=own_pages(material, config)[0])
        document = draw(file, tools, listed)
        assert isinstance(document, Document)
        waiting = isinstance(file, PrintPlanFile) and not _has_print_plan(config, built)
        for number, drawing in enumerate(document.pages, 1):
            if number > 1 or not waiting:
                yield Page(replace(plan, files=(file,)), document, number, drawing, scale)


def note_on(config: Config, view: str, built: Sequence[BuiltFile]) -> str:
    """How what is shown differs from what is downloaded."""
    material, notes = material_of(view), []
    if material not in config.materials:
        notes.append("Not in the download: tick it under What to make.")
    elif material not in config.materials_due:
        part = "pupil" if config.class_.only else "lesson"
        notes.append(f"Not in the download, which is for just one {part}.")
    elif material == "guide" and not built:
        notes.append("The print plan, on page 1, appears when the other files are ready.")
    if material == "guide" and material not in config.materials_due:
        notes.append("Its print plan, on page 1, is left out here.")
    if material == "setups" and config.unit.lessons and config.class_.given:
        notes.append("Each lesson's file has a copy of this for every group.")
    if material == "puzzle-book" or (material == "workbook" and config.unit.workbook == "booklet"):
        notes.append("A booklet's pages fall into order when its sheets are folded.")
    return " ".join(notes)


def _has_print_plan(config: Config, built: Sequence[BuiltFile]) -> bool:
    return bool(built) and "guide" in config.materials_due


def _parts(config: Config, material: str, needed: int) -> list[Config]:
    """For each file to show, a config that plans the same first pages and little else."""
    unit = config.unit
    if material in FOR_EACH_PUPIL:
        if config.class_.only or len(read_class(config.class_)[0]) <= needed:
            return [config]
        first = tuple(str(number + 1) for number in range(needed))  # each has a page or more
        return [_with(config, class_=_with(config.class_, only=first))]
    if not unit.lessons:
        count = min(config.setups.count, _MOST_SETUPS)
        return [_with(config, setups=_with(config.setups, count=count))]
    if material == "setups":
        return [_with(config, unit=_with(unit, only=number)) for number in unit.built]
    if material == "slides" and not unit.only:
        lessons = unit.lessons[: ceil(needed / _FEWEST_SLIDES_IN_A_LESSON)]
        return [_with(config, unit=_with(unit, lessons=lessons))]
    return [config]


def _shortened(file: PlannedFile, view: str, needed: int) -> tuple[PlannedFile, int]:
    """Without the kits whose pages are not shown, and with its `Page.scale`."""
    if isinstance(file, DeckFile | CalibrationFile) and view != "deck":
        # One kit has every face. The sheets need them all, since their edges give the total.
        batches = file.cards.batches
        return replace(file, cards=replace(file.cards, batches=batches[:1])), len(batches)
    if isinstance(file, ReferenceFile) and len(file.kits) > needed:
        kits = _first_and_largest(file.kits, needed)
        file = replace(file, kits=kits, large_print=tuple(kit.large_print for kit in kits))
    elif isinstance(file, MatFile) and len(file.kits) > needed:
        file = replace(file, kits=_first_and_largest(file.kits, needed))
    elif isinstance(file, PuzzleBookFile):
        file = replace(file, owners=file.owners[:needed])
    elif isinstance(file, LessonSetupsFile):
        file = replace(file, large_print=file.large_print[:1])
    return file, 1


def _first_and_largest(kits: Sequence[Kit], count: int) -> tuple[Kit, ...]:
    """Every mat is drawn to suit the largest group."""
    return *kits[:count], max(kits[count:], key=lambda kit: len(kit.pupils))


def _with(settings: _Settings, **changes: object) -> _Settings:
    """No validator runs, so this is only for settings that no others follow from."""
    return settings.model_copy(update=changes)
