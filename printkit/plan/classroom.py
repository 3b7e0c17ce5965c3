"""A class in groups, and the kits that they share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from printkit.config.roster import Pupil, read_class
from printkit.config.schema import Config
from printkit.errors import Problem, quoted
from printkit.seeds import random_for

# No card suits and no plain shapes, which the games themselves use.
KIT_SYMBOLS = "☀☂☾♪✿⚑⚓✈☘♞✉☎❄✎♛☕⚙♜☺⌂"
LEVEL_SYMBOLS = {1: "◧", 2: "◭", 3: "◐"}
"""They tell the teacher the level, and suggest no order to a pupil."""


@dataclass(frozen=True, slots=True)
class Kit:
    """One deck and the group that plays with it. A spare kit has no pupils."""

    number: int
    pupils: tuple[Pupil, ...] = ()
    marked: bool = False
    """Whether its cards carry its number and symbol."""

    @property
    def named(self) -> bool:
        """Whether sheets say which kit they are for. Plain copies of a deck are all alike."""
        return self.marked or bool(self.pupils)

    @property
    def symbol(self) -> str:
        return KIT_SYMBOLS[(self.number - 1) % len(KIT_SYMBOLS)]

    @property
    def level(self) -> int | None:
        """The lowest of its pupils', so that nobody is left behind."""
        return min((pupil.level for pupil in self.pupils if pupil.level), default=None)

    @property
    def large_print(self) -> bool:
        return any(pupil.large_print for pupil in self.pupils)


@dataclass(frozen=True, slots=True)
class Classroom:
    """With no class, there are no pupils, and a kit for each of `deck.copies`."""

    name: str
    pupils: tuple[Pupil, ...]
    kits: tuple[Kit, ...]
    notices: tuple[Problem, ...] = ()

    @property
    def groups(self) -> list[Kit]:
        return [kit for kit in self.kits if kit.pupils]


def plan_classroom(config: Config, printable: Callable[[str], bool]) -> Classroom:
    """`printable` says whether the fonts have every letter of a name."""
    pupils, notices = read_class(config.class_)
    for index, pupil in enumerate(pupils):
        if not printable(pupil.name):
            message = (
                f"no font has every letter of {quoted(pupil.name)}, so the name is left blank to"
                " write by hand. Add a font that has them to art.fonts.fallback."
            )
            notices.append(pupil.place.problem(message))
            pupils[index] = replace(pupil, name="", unprintable_name=pupil.name)
    if any(pupil.level for pupil in pupils):
        # A blank among levels is a level too, which the pupil's group must follow.
        pupils = [replace(each, level=each.level or config.worksheets.level) for each in pupils]
    groups = _groups(pupils, config, notices) if pupils else [()] * config.deck.copies
    groups += [()] * config.class_.spare_kits
    marked = config.class_.given if config.deck.kit_marks is None else config.deck.kit_marks
    kits = tuple(Kit(number, group, marked) for number, group in enumerate(groups, 1))
    return Classroom(config.class_.name, tuple(pupils), kits, tuple(notices))


def _groups(
    pupils: Sequence[Pupil], config: Config, notices: list[Problem]
) -> list[tuple[Pupil, ...]]:
    """The list's own groups first, split if they are too large, and then everybody else."""
    usual, most = config.group_sizes
    listed: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        listed.setdefault(pupil.group, []).append(pupil)
    free = listed.pop("", [])
    groups: list[tuple[Pupil, ...]] = []
    for label in sorted(listed, key=lambda label: label.zfill(12) if label.isdigit() else label):
        members = listed[label]
        if len(members) == 1 < usual:
            message = f"nobody else is in group {quoted(label)}, so this pupil joins another."
            notices.append(members[0].place.problem(message))
            free += members
        elif len(members) > most:
            message = f"group {quoted(label)} is split, since a kit is for {most} at most."
            notices.append(members[0].place.problem(message))
            groups += _shared_out(members, config)
        else:
            groups.append(tuple(members))
    smallest = min(groups, key=len, default=None)
    if len(free) == 1 < usual and smallest and len(smallest) < most:
        groups[groups.index(smallest)] += (free.pop(),)
    return groups + _shared_out(free, config)


def _shared_out(pupils: Sequence[Pupil], config: Config) -> list[tuple[Pupil, ...]]:
    """Groups as even in size as they can be.

    Seeded groups join pupils of one level, and are shuffled so that a kit's number shows no level.
    """
    if not pupils:
        return []
    usual, most = config.group_sizes
    random, order = random_for(config.seed, "groups"), list(pupils)
    seeded = config.class_.pairing == "seeded"
    if seeded:
        random.shuffle(order)
        order.sort(key=lambda pupil: pupil.level or config.worksheets.level)
    count = max(len(order) // usual, math.ceil(len(order) / most))
    groups = [
        tuple(order[n * len(order) // count : (n + 1) * len(order) // count]) for n in range(count)
    ]
    if seeded:
        random.shuffle(groups)
    return sorted(groups, key=len) if seeded else groups
