"""Frozen dataclasses that are completed when their first instance is made.

Making a dataclass compiles six methods. A build loads some two hundred such classes and needs a
fraction of them, so at import that work would be much of its start-up. Here only `__init__` is
compiled. The public API's classes are ordinary dataclasses, which can be inspected before any is
made.
"""

import threading
from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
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
                each.__doc__ = each.__doc__ or each.__name__  # or one is worked out, slowly
                dataclass(each, init=False, eq=False, repr=False)
                _add_methods(each, eq=_waiting[each])
                del _waiting[each]


def _add_methods(cls: type, eq: bool) -> None:
    """Those that `dataclass` would give it, unless the class has its own."""
    names = [each.name for each in fields(cls) if each.compare]
    values = attrgetter(*names) if names else lambda _: ()

    def equal(self: object, other: object) -> Any:
        return values(self) == values(other) if type(self) is type(other) else NotImplemented

    methods: dict[str, Callable[..., Any]] = {"__init__": _initialiser(cls), "__repr__": _repr}
    methods |= {"__setattr__": _refuse, "__delattr__": _refuse}
    if eq:
        methods |= {"__eq__": equal, "__hash__": lambda self: hash(values(self))}
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)


def _initialiser(cls: type) -> Any:
    # A class mangles any name that starts with two underscores, so no field can hide these.
    scope: dict[str, Any] = {"__set": object.__setattr__, "__missing": MISSING}
    positional, named, body = ["self"], ["*"], ["pass"]
    for each in fields(cls):
        name, default = each.name, f"__default_{each.name}"
        parameter, value = f"{name}={default}", name if each.init else default
        scope[default] = each.default
        if each.default_factory is not MISSING:
            scope[f"__make_{name}"] = each.default_factory
            value = f"__make_{name}() if {value} is __missing else {value}"
        elif each.default is MISSING:
            parameter = name
        if each.init:
            (named if each.kw_only else positional).append(parameter)
        body.append(f"__set(self, {name!r}, {value})")
    body += ["self.__post_init__()"] * hasattr(cls, "__post_init__")
    parameters = positional + named if named[1:] else positional
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body)}", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


def _refuse(self: object, name: str, *_: object) -> None:
    raise FrozenInstanceError(f"cannot change field {name!r}")


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
