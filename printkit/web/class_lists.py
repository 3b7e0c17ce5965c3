"""A class list as it was understood, so that the page can show it as text to edit."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from printkit.config.classroom import ClassSettings
from printkit.config.lists.account import Account
from printkit.config.lists.names import LONGEST_NAME
from printkit.config.roster import Pupil, read_list
from printkit.pipeline.loading import locating
from printkit.web.workspace import Tree, Workspace

_COLUMNS = [key for key in ClassSettings.model_fields if "_column" in key]
_READING = ("roster", "encoding", "keep_rows", "sheet", *_COLUMNS)
_MOST_LEFT_OUT = 100


def as_understood(workspace: Workspace, settings: Tree) -> dict[str, Any]:
    """Only the list is read, so that no mistake elsewhere in the settings is in its way."""
    given = settings.get("class")
    listed = {key: given[key] for key in _READING if isinstance(given, dict) and key in given}
    with workspace.opened({"class": listed}) as config, locating(config):
        pupils, _, account = read_list(config.class_)
    understood = {"pupils": described(pupils), "text": _as_text(pupils)}
    return understood | (_how_read(account) if account else {})


def _how_read(account: Account) -> dict[str, Any]:
    """By the settings that would change it, since the page has their labels in each language."""
    chosen = {"class.encoding": account.encoding, "class.sheet": account.tab}
    chosen |= {f"class.{role}_column": " + ".join(each) for role, each in account.columns.items()}
    return {
        "read_as": [{"key": key, "value": value} for key, value in chosen.items() if value],
        "left_out": [
            {"row": row.line, "text": row.text[:LONGEST_NAME], "keepable": row.keepable}
            for row in account.left_out[:_MOST_LEFT_OUT]
        ],
    }


def described(pupils: Sequence[Pupil]) -> list[dict[str, Any]]:
    keys = "name", "group", "level", "large_print", "language"
    return [{key: getattr(pupil, key) for key in keys} for pupil in pupils]


def _as_text(pupils: Sequence[Pupil]) -> str:
    """Text that is read back as the same pupils."""
    columns = {
        "Name": [each.name for each in pupils],
        "Group": [each.group for each in pupils],
        "Level": [str(each.level or "") for each in pupils],
        "Large print": ["yes" * each.large_print for each in pupils],
        "Language": [each.language for each in pupils],
    }
    used = {heading: cells for heading, cells in columns.items() if any(cells)}
    rows = [*[list(used)] * (len(used) > 1), *zip(*used.values(), strict=True)]
    # Commas, since a tab cannot be typed into a text box.
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()
