"""What kits, setups, hints and levels are called, wherever they are printed."""

from printkit.language.catalogue import Catalogue
from printkit.plan.classroom import LEVEL_SYMBOLS, Kit
from printkit.plan.setups import PlannedSetup
from printkit.plan.unit import PlannedLesson
from printkit.plan.worksheets import Pack, Version


def kit_name(words: Catalogue, kit: Kit) -> str:
    return words("kit.name", number=kit.number, symbol=kit.symbol) if kit.named else ""


def level_symbol(kit: Kit) -> str:
    return LEVEL_SYMBOLS[kit.level] if kit.level else ""


def level_legend(words: Catalogue) -> str:
    symbols = {f"level{level}": symbol for level, symbol in LEVEL_SYMBOLS.items()}
    return words("key.levels", **symbols)


def check_caption(words: Catalogue, version: Version | PlannedLesson) -> str:
    """The code is no placeholder, which a changed phrase could leave out: `verify` looks for it."""
    return f"{words('sheet.check')} {version.check}"


def pack_number(words: Catalogue, pack: Pack) -> str:
    """What finds a pack in the marking table when it has no name. A spare has neither."""
    return words("sheet.number", number=pack.number) if pack.number and not pack.pupil.name else ""


def topic_phrase(words: Catalogue, topic: str, part: str, **values: object) -> str:
    return words(f"topic.{topic.replace('-', '_')}.{part}", **values)


def hint_titles(words: Catalogue) -> list[str]:
    """In the order of a setup's hints."""
    return [words(f"hint.title.{hint}") for hint in ("idea", "cards", "first_play")]


def setup_title(words: Catalogue, setup: PlannedSetup) -> str:
    title = words("setup.title", number=setup.number)
    if setup.lesson:
        return f"{words('unit.lesson', number=setup.lesson)} · {title}"
    if setup.kit is None:
        return title
    return f"{kit_name(words, setup.kit)} · {title} {level_symbol(setup.kit)}".strip()
