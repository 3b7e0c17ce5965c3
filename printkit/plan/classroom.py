"""A class in groups, and the kits that they share."""

from collections.abc import Callable
from dataclasses import replace

from printkit.config.kept_groups import KeptGroups, read_groups
from printkit.config.roster import Pupil, read_list
from printkit.config.schema import Config
from printkit.errors import Problem, quoted
from printkit.frozen import frozen
from printkit.plan.grouping import Grouping, group

# No card suits and no plain shapes, which the games themselves use.
KIT_SYMBOLS = "☀☂☾♪✿⚑⚓✈☘♞✉☎❄✎♛☕⚙♜☺⌂"
LEVEL_SYMBOLS = {1: "◧", 2: "◭", 3: "◐"}
"""They tell the teacher the level, and suggest no order to a pupil."""


@frozen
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


@frozen
class Classroom:
    """With no class, there are no pupils, and a kit for each of `deck.copies`."""

    name: str
    pupils: tuple[Pupil, ...]
    kits: tuple[Kit, ...]
    notices: tuple[Problem, ...] = ()
    news: str = ""
    """What became of an earlier build's groups, unless they are just as they were."""
    account: str = ""
    """How the class list was read."""

    @property
    def groups(self) -> list[Kit]:
        return [kit for kit in self.kits if kit.pupils]


def plan_classroom(
    config: Config,
    font_advice: Callable[[str], str],
    earlier: KeptGroups | None = None,
    language: str = "",
) -> Classroom:
    """`font_advice` says what to install for a name to print, if anything.

    The `earlier` groups are kept where they can be, unless the config names others. A pupil keeps
    a language only if it is not the class's `language`.
    """
    pupils, notices, account = read_list(config.class_)
    for index, pupil in enumerate(pupils):
        if advice := font_advice(pupil.name):
            message = (
                f"no font has every letter of {quoted(pupil.name)}, so the name is left blank to"
                f" write by hand. {advice}"
            )
            notices.append(pupil.place.problem(message))
            pupils[index] = replace(pupil, name="", unprintable_name=pupil.name)
    pupils = [replace(each, language="") if each.language == language else each for each in pupils]
    if any(pupil.level for pupil in pupils):
        # A blank among levels is a level too, which the pupil's group must follow.
        pupils = [replace(each, level=each.level or config.worksheets.level) for each in pupils]
    if config.class_.roster and config.class_.keep_groups:
        earlier = read_groups(config.class_.keep_groups, config.group_sizes)
    copies = Grouping([()] * config.deck.copies, [])
    groups, about_groups, news = group(pupils, config, earlier) if pupils else copies
    unused = groups.count(()) if pupils else 0
    groups += [()] * (config.class_.spare_kits - unused)
    marked = config.class_.given if config.deck.kit_marks is None else config.deck.kit_marks
    kits = tuple(Kit(number, each, marked) for number, each in enumerate(groups, 1))
    said = (*notices, *about_groups), news, str(account or "")
    return Classroom(config.class_.name, tuple(pupils), kits, *said)
