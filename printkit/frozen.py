"""Frozen dataclasses that are completed when their first instance is made.

Making a dataclass compiles six methods. A build loads nearly two hundred such classes and needs a
fraction of them, so at import that work would be much of its start-up. The public API's classes are
ordinary dataclasses, which can be inspected before any is made.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform, overload

_Class = TypeVar("_Class", bound=type)

_waiting: dict[type, bool] = {}
"""Whether each is to be compared by its fields."""
_ONE_AT_A_TIME = threading.Lock()


@overload
def frozen(cls: _Class, /) -> _Class: ...
@overload
def frozen(*, eq: bool) -> Callable[[_Class], _Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True) -> Any:
    """As `dataclass(frozen=True)`. Its subclasses must use this too."""

    def deferred(cls: Any) -> Any:
        _waiting[cls] = eq
        cls.__new__ = staticmethod(_new)
        return cls

    return deferred(cls) if cls else deferred


def _new(cls: type, /, *_: Any, **__: Any) -> Any:
    if cls in _waiting or "__dataclass_fields__" not in cls.__dict__:
        _complete(cls)
    return object.__new__(cls)


def _complete(cls: type) -> None:
    with _ONE_AT_A_TIME:
        for each in reversed(cls.__mro__):
            if each in _waiting:
                dataclass(each, frozen=True, eq=_waiting[each])
                del _waiting[each]
