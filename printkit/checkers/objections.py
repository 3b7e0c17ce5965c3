"""How a checker says that a record does not hold."""

from collections.abc import Collection, Mapping
from typing import Any

Record = Mapping[str, Any]


class ObjectionError(Exception):
    """What is wrong with a record, as part of a sentence."""


def require(holds: object, objection: str) -> None:
    if not holds:
        raise ObjectionError(objection)


def require_stated(record: Record, key: str, true: object) -> None:
    require(record[key] == true, f"its {key} is given as {record[key]}, but is {true}")


def require_as_coded(record: Record, decoded: Record) -> None:
    for key, value in decoded.items():
        require(record[key] == value, f"'{key}' is not what its code says")


def require_configured(key: str, value: object, allowed: Collection[object]) -> None:
    """That a record has what the config's setting of this key allows."""
    listed = ", ".join(map(str, allowed))
    require(value in allowed, f"it has {value} where the config's {key} is {listed}")


def only(fitting: list[Any]) -> Any:
    """The one answer that a question may have."""
    require(len(fitting) == 1, f"it has {len(fitting)} answers, not one")
    return fitting[0]
