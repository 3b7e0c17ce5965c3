"""Every printed word, by key, in one language."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from string import Template
from typing import Any

from printkit.drawing.text import Phrase
from printkit.errors import Problem
from printkit.language.plurals import plural_rule

Entry = str | Mapping[str, str]
"""A phrase, or its plural forms."""


class Catalogue:
    """Phrases with `$placeholders` and `**bold**`. What fills a placeholder is always literal."""

    def __init__(self, entries: Mapping[str, Entry], notices: Sequence[Problem] = ()) -> None:
        self.entries = entries
        self.notices = notices
        self.language = str(entries["language"])

    def __call__(self, key: str, /, **values: Any) -> Phrase:
        entry = self.entries[key]
        if not isinstance(entry, str):
            entry = entry.get(self._plural_form(values["count"]), entry["other"])
        if "$" not in entry:
            return _fixed(entry)
        parts = enumerate(entry.split("**"))
        return Phrase(*((Template(part).substitute(values), n % 2 == 1) for n, part in parts))

    def under(self, prefix: str) -> list[str]:
        """The keys of a section, in the order that the English catalogue has them."""
        return [key for key in self.entries if key.startswith(f"{prefix}.")]

    def listed(self, items: Sequence[str], joint: str = "and") -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        return self(f"list.{joint}", first=", ".join(items[:-1]), last=items[-1])

    @cached_property
    def _plural_form(self) -> Callable[[int], str]:
        return plural_rule(self.language)


def sentences(*parts: str) -> Phrase:
    """Phrases run together, each with its bold. Any that is empty is left out."""
    spans = (getattr(part, "spans", ((part, False),)) for part in parts if part)
    return Phrase(*[span for each in spans for span in ((" ", False), *each)][1:])


@lru_cache(maxsize=1024)
def _fixed(entry: str) -> Phrase:
    return Phrase(*((part, n % 2 == 1) for n, part in enumerate(entry.split("**"))))
