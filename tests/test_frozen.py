import copy
from dataclasses import KW_ONLY, FrozenInstanceError, dataclass, field, fields, replace

import pytest

from printkit.frozen import frozen


def test_a_class_is_completed_by_its_first_instance_and_its_bases_before_it():
    @frozen
    class Base:
        a: int

    @frozen
    class Child(Base):
        b: tuple = field(default_factory=tuple)

    assert "__init__" not in vars(Base) and "__init__" not in vars(Child)
    child = Child(1)
    assert [each.name for each in fields(child)] == ["a", "b"]
    assert child == copy.copy(child) == Child(a=1, b=()) != replace(child, a=2)
    assert len({child, Child(1), Base(1)}) == 2
    with pytest.raises(FrozenInstanceError):
        child.a = 2


def test_one_without_equality_goes_by_identity_and_a_plain_subclass_works():
    @frozen(eq=False)
    class Thing:
        a: int

    class Plain(Thing):
        pass

    assert Plain(1).a == 1 and Thing(1) != Thing(1)


def test_it_takes_and_shows_its_fields_as_a_dataclass_does():
    def made_by(decorator):
        @decorator
        class Thing:
            _set: int
            b: list = field(default_factory=list, compare=False)
            c: int = field(default=3, init=False, repr=False)
            d: dict = field(default_factory=dict, init=False)
            _: KW_ONLY
            e: str = "e"

            def __post_init__(self):
                self.d["twice"] = self._set * 2

        with pytest.raises(TypeError):
            Thing(1, [], "e")
        things = Thing(1), Thing(1, [2]), replace(Thing(1, e="f"), _set=2)
        return [(repr(each), vars(each) | {"c": each.c}, each == things[0]) for each in things]

    assert made_by(frozen) == made_by(dataclass(frozen=True))
