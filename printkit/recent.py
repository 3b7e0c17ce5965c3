"""A cache for keys that its user has to work out, where `lru_cache` will not serve."""

from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Recent(dict[_Key, _Value | None]):
    """Gives None for what it lacks, and forgets what has gone unused while it filled up again."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._older: dict[_Key, _Value | None] = {}

    def __missing__(self, key: _Key) -> _Value | None:
        if (value := self._older.get(key)) is not None:
            self[key] = value
        return value

    def trim(self) -> None:
        if len(self) > self._most:
            self._older = self.copy()
            self.clear()
