"""The groups that an earlier build left in the output folder."""

from pathlib import Path

from printkit.config.kept_groups import GROUPS_CSV, KeptGroups, NotGroupsError, read_groups
from printkit.config.roster import read_class
from printkit.config.schema import Config
from printkit.errors import InputError
from printkit.plan.grouping import reason_to_regroup
from printkit.reading.files import NamedFile, noting_files


def groups_in(folder: Path, config: Config, force: bool) -> KeptGroups | None:
    """Somebody else's file of that name is not read, and publishing will not overwrite it."""
    path = folder / GROUPS_CSV
    if not config.class_.roster:
        return None
    try:
        with noting_files():  # apart from the inputs, or --watch would set itself off
            return read_groups(NamedFile(path), config.group_sizes)
    except NotGroupsError:
        return None
    except InputError:
        if force or config.class_.keep_groups:
            return None
        raise


def may_replace(folder: Path, config: Config, earlier: KeptGroups | None) -> bool:
    """Whether the folder's file can go even if it was edited, since the new one has its edits."""
    settings, path = config.class_, folder / GROUPS_CSV
    is_the_list = settings.roster is not None and _same(settings.roster.path, path)
    if earlier is None or earlier.annotated:
        if settings.roster and is_the_list:
            message = "would be overwritten by the build's own list of groups. Rename it."
            raise settings.roster.error(message)
        return False
    followed = settings.keep_groups is None or _same(settings.keep_groups.path, path)
    return is_the_list or (
        followed and not reason_to_regroup(read_class(settings)[0], config, earlier)
    )


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
