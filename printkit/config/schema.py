"""A whole config, as every game shares it: its sections, and the problems between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from printkit.config.classroom import ClassSettings, WorksheetSettings
from printkit.config.pupil_choice import chosen_numbers
from printkit.config.roster import read_class
from printkit.config.sections import (
    Art,
    ContactSheetSettings,
    DeckSettings,
    Exports,
    Printer,
    SetupSettings,
)
from printkit.config.unit import FOR_EACH_PUPIL, LESSONS, NEED_A_UNIT, UnitSettings, materials_due
from printkit.drawing.art.gates import Symbols
from printkit.errors import Clash, Problem, expected_one_of
from printkit.language.files import languages
from printkit.reading.files import NamedFile, Place
from printkit.reading.lengths import PAPERS, Size
from printkit.reading.origins import OVERRIDE, is_overridden, value_at
from printkit.reading.settings import Settings, locate
from printkit.reading.values import (
    LIST,
    Parsed,
    Words,
    choice,
    pick,
    size,
    whole,
)
from printkit.resources import PRESETS

CONFIG_VERSION = 1
_MOST_IN_A_LESSON, _LONE_LESSON_MINUTES = 12, 45

Material = Literal[
    "deck",
    "reference",
    "setups",
    "worksheets",
    "workbook",
    "test",
    "slides",
    "puzzle-book",
    "mat",
    "box",
    "guide",
    "calibration",
    "proof",
]


class Config(Settings):
    """A whole config. Lengths are in points."""

    version: Annotated[int, whole(CONFIG_VERSION, CONFIG_VERSION)] = Field(
        default=CONFIG_VERSION, description="The version of the config format."
    )
    game: str
    materials: Annotated[tuple[Annotated[Material, choice(Material)], ...], LIST] = Field(
        default=("deck", "reference", "setups"), description="What to build."
    )
    seed: Words = Field(
        default="1", description="Any number or word. Another seed gives other puzzles."
    )
    language: Annotated[
        str, Parsed(lambda text: text, {"type": "string", "examples": languages()}, str)
    ] = Field(default="en", description="The language of everything printed, or a language file.")
    text: dict[Words, Any] = Field(
        default={}, description="Phrases in place of the language's own, by key."
    )
    paper: Annotated[Size, size(PAPERS, 50, 1200)] = Field(
        default=PAPERS["a4"], description="The paper in the printer."
    )
    theme: Words = Field(default="classic", description="A built-in theme, or a theme file.")
    printer: Printer = Field(default_factory=Printer, description="The printer.")
    deck: DeckSettings = Field(default_factory=DeckSettings, description="The cards.")
    art: Art = Field(default_factory=Art, description="Changes to the theme.")
    class_: ClassSettings = Field(
        default_factory=ClassSettings, alias="class", description="The class to prepare for."
    )
    setups: SetupSettings = Field(default_factory=SetupSettings, description="The setup sheets.")
    worksheets: WorksheetSettings = Field(
        default_factory=WorksheetSettings, description="The worksheet packs."
    )
    unit: UnitSettings = Field(default_factory=UnitSettings, description="A unit of lessons.")
    proof: ContactSheetSettings = Field(
        default_factory=ContactSheetSettings, description="The contact sheet of faces."
    )
    exports: Exports = Field(default_factory=Exports, description="For print shops and screens.")

    face_names: ClassVar[Sequence[str]] = ()
    """What `art` can restyle."""
    face_groups: ClassVar[Sequence[str]] = ()
    """What else a theme can lay out: kinds of face."""
    card_names: ClassVar[Sequence[str]] = ()
    """What `deck.only` can reprint."""

    lesson_minutes: ClassVar[int] = 45
    """The usual length of a unit's lesson."""
    lesson_setups: ClassVar[int] = 3
    """How many setups a lesson of that length has."""

    _tree: dict[str, Any] = PrivateAttr(default_factory=dict)
    _file: NamedFile | None = PrivateAttr(default=None)

    @model_validator(mode="after")
    def _suit_to_a_unit(self) -> Self:
        if not self.unit.lessons and {*NEED_A_UNIT}.isdisjoint(self.materials):
            return self
        minutes, setups = self.unit.minutes or self.lesson_minutes, self.setups
        if "count" not in setups.model_fields_set:
            count = min(max(1, round(self.lesson_setups * minutes / self.lesson_minutes)), 6)
            setups = setups.model_copy(update={"count": count})
        filled = {"lessons": self.unit.lessons or tuple(LESSONS), "minutes": minutes}
        return self.model_copy(
            update={"unit": self.unit.model_copy(update=filled), "setups": setups}
        )

    @property
    def minutes(self) -> int:
        """The length of a lesson."""
        return self.unit.minutes or _LONE_LESSON_MINUTES

    @property
    def materials_due(self) -> list[str]:
        """Those of `materials` that `unit.only` and `class.only` leave."""
        return materials_due(self.materials, self.unit, bool(self.class_.only))

    @property
    def as_written(self) -> dict[str, Any]:
        """Only what the file and its overrides set, as text that knows its place."""
        return self._tree

    @property
    def known_faces(self) -> Sequence[str]:
        """`face_names`, and any that this config adds."""
        return self.face_names

    @property
    def known_cards(self) -> Sequence[str]:
        """`card_names`, as this config changes them."""
        return self.card_names

    @property
    def group_sizes(self) -> tuple[int, int]:
        """How many pupils usually share a kit, and the most that can."""
        return 2, 3

    @property
    def gate_symbols(self) -> Symbols:
        """Only a game that has gates offers a choice."""
        return "ansi"

    def problems(self) -> Iterator[Problem]:
        """Mistakes that lie between settings, and not in any one."""
        if not self.materials and not self.exports.formats:
            yield Problem("there is nothing to build. Name at least one material.", "materials")
        if self.class_.given and self.deck.copies > 1:
            message = "a class gets one deck a group. Remove this, and set class.spare_kits."
            yield Problem(message, "deck.copies")
        yield from self._unit_problems()
        yield from unknown_names("art.labels", self.art.labels, self.known_faces)
        yield from unknown_names("art.images", self.art.images, self.known_faces)
        for reprint in self.deck.only:
            try:
                pick(reprint.card, self.known_cards)
            except ValueError as error:
                yield Problem(str(error), "deck.only")

    def _unit_problems(self) -> Iterator[Problem]:
        unit, due = self.unit, self.materials_due
        if unit.only and not unit.lessons:
            message = "only a unit has lessons. Build the preset 'unit', or set unit.lessons."
            yield Problem(message, "unit.only")
        elif unit.only and unit.only not in unit.lessons:
            message = (
                f"the unit has no lesson {unit.only}. Choose another, or add it to unit.lessons."
            )
            yield Problem(message, "unit.only")
        elif self.class_.only and not self.class_.given:
            yield Problem("there is no class. Set class.roster or class.size.", "class.only")
        elif self.class_.only and {*FOR_EACH_PUPIL}.isdisjoint(self.materials):
            message = f"only {', '.join(FOR_EACH_PUPIL)} are printed for each pupil."
            yield Problem(f"{message} Add one of them to materials.", "class.only")
        elif unit.only and not due:
            message = "none of the materials is for this lesson alone. Add workbook or slides."
            yield Problem(message, "unit.only")
        if unit.lessons and self.setups.count > _MOST_IN_A_LESSON:
            message = f"a lesson has {_MOST_IN_A_LESSON} setups at most. Lower this, or remove it."
            yield Problem(message, "setups.count")

    def notices(self) -> Iterator[Problem]:
        """Settings that were given, and that the others leave with nothing to do."""
        printer = self.printer
        if printer.reverse_backs and printer.duplex != "manual":
            yield Problem("has no effect unless printer.duplex is manual.", "printer.reverse_backs")
        if self.class_.keep_groups and not self.class_.roster:
            yield Problem("has no effect without class.roster.", "class.keep_groups")
        if self.deck.kit and not self.deck.only:
            yield Problem("has no effect without deck.only: it marks reprinted cards.", "deck.kit")

    def located(self, problem: Problem) -> Problem:
        """A problem that names a setting, at the place where the person brought it about."""
        if problem.file or not problem.key:
            return problem
        if isinstance(problem, Clash) and not self._chosen([problem.key]):
            problem = _caused_by(self._chosen(problem.causes), problem)
        return self._place_of(problem.key).problem(problem.message, problem.key)

    @property
    def _own_file(self) -> str:
        """The config's file, unless it is a preset: those are sound, and not for editing."""
        return str(self._file.path) if self._file and self._file.path.parent != PRESETS else ""

    def _chosen(self, keys: Sequence[str]) -> list[str]:
        """Those that were overridden, and then those that the person's file changes.

        A file from `printkit init` spells the defaults out, so merely being there is no choice.
        """
        chosen = [key for key in keys if is_overridden(self._tree, key)]
        if self._own_file:
            now, usual = (
                each.model_dump(mode="json") for each in (self, type(self)(game=self.game))
            )
            chosen += (key for key in keys if value_at(now, key) != value_at(usual, key))
        return list(dict.fromkeys(chosen))

    def _place_of(self, key: str) -> Place:
        if is_overridden(self._tree, key):
            return OVERRIDE
        _, place = locate(self._tree, key.split("."))
        return place if place.file == self._own_file else Place(self._own_file)

    def resolved(self) -> dict[str, Any]:
        """Every setting, as plain values that would load again, with no absolute path."""
        values = self.model_dump(mode="json")
        if self.class_.only:  # a manifest knows pupils by number, never by name
            values["class"]["only"] = chosen_numbers(self.class_.only, read_class(self.class_)[0])
        files = {"theme": self.theme, "language": self.language}
        return values | {key: NamedFile.at(name, Place()).portable for key, name in files.items()}


def _caused_by(causes: Sequence[str], problem: Problem) -> Problem:
    """The problem under its likeliest cause. Its advice is about its own key, so that stays."""
    if not causes:
        return problem
    others = f"with {' and '.join(causes[1:])}, " if causes[1:] else ""
    joint = ", which " if problem.message.startswith("is ") else ": "
    return Problem(f"{others}clashes with {problem.key}{joint}{problem.message}", causes[0])


def unknown_names(key: str, names: Iterable[str], known: Sequence[str]) -> Iterator[Problem]:
    for name in names:
        if name not in known:
            yield Problem(expected_one_of(name, known), f"{key}.{name}")
