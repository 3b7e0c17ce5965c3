"""Every printed word, by key, in one language."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from printkit.drawing.text import Phrase
from printkit.errors import Problem
from printkit.language.plurals import plural_rule
from printkit.language.writing import writing_of

Entry = str | Mapping[str, str]
"""A phrase, or its plural forms."""

_PLACEHOLDER = re.compile(r"\$(?:\$|(\w+)|\{(\w+)\})", re.ASCII)
_PLACEHOLDER_OR_BRACE = re.compile(_PLACEHOLDER.pattern + "|[{}]", re.ASCII)
_COUNT = re.compile(r"\$\{?count\b")
_WIDE_STOPS = tuple("。！？：；，")
_BREAK_AT_WIDE_STOP = re.compile(f"(?<=[{''.join(_WIDE_STOPS)}])\n")


class Catalogue:
    """Phrases with `$placeholders` and `**bold**`. What fills a placeholder is always literal."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        notices: Sequence[Problem] = (),
        own: Collection[str] = (),
    ) -> None:
        self.entries = entries
        self._own = own
        """The keys that the config itself words."""
        self.notices = notices
        self.language = str(entries["language"])
        self._writing = writing_of(self.language)
        self.direction = self._writing.direction

    def __call__(self, key: str, /, **values: Any) -> Phrase:
        entry = self.entries[key]
        if not isinstance(entry, str):
            entry = entry.get(self._form(entry, values["count"]), entry["other"])
        entry = self._writing.tied(entry)
        if "$" not in entry:
            return _fixed(entry)
        return _filled(entry, tuple(values), tuple(map(str, values.values())))

    def reworded(self, sections: Sequence[str], facts: Mapping[str, object]) -> "Catalogue":
        """With each section's phrases in the place of the usual ones: `solo.aim` for `aim`.

        Later sections win, and the config's own wording wins over all. `facts` fill placeholders.
        """

        def filled(text: str) -> str:
            return _PLACEHOLDER.sub(lambda at: str(facts.get(at[1] or at[2] or "", at[0])), text)

        entries = dict(self.entries)
        for section in sections:
            for key in self.under(section):
                usual, entry = key.removeprefix(f"{section}."), self.entries[key]
                if key in self._own or usual not in self._own:
                    forms = {} if isinstance(entry, str) else entry
                    entries[usual] = {n: filled(forms[n]) for n in forms} or filled(str(entry))
        return Catalogue(entries, self.notices, self._own)

    def under(self, prefix: str) -> list[str]:
        """The keys of a section, in the order that the English catalogue has them."""
        return [key for key in self.entries if key.startswith(f"{prefix}.")]

    def listed(self, items: Sequence[str], joint: str = "and") -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        rest = items[:-1]
        first = self.listed(rest, joint) if self._writing.repeats_joint else self.series(rest)
        return self(f"list.{joint}", first=first, last=items[-1])

    def series(self, items: Iterable[str]) -> str:
        """`a, b, c`."""
        return self._writing.comma.join(items)

    def _form(self, forms: Mapping[str, str], count: int) -> str:
        if count == 1:  # a language with no plurals may still have other things to say of one
            return "one"
        form = self._plural_form(count)
        # Ukrainian's 21 takes the form for one, which cannot serve if it does not say the number.
        return "other" if form == "one" and not _COUNT.search(forms.get(form, "")) else form

    @cached_property
    def _plural_form(self) -> Callable[[int], str]:
        return plural_rule(self.language)


def sentences(*parts: str) -> Phrase:
    """Phrases run together, each with its bold. Any that is empty is left out."""
    spans = (getattr(part, "spans", ((part, False),)) for part in parts if part)
    whole: list[tuple[str, bool]] = []
    for each in spans:
        # Chinese punctuation has its space built in.
        spaced = whole and not "".join(text for text, _ in whole).endswith(_WIDE_STOPS)
        whole += ((" ", False), *each) if spaced else each
    return Phrase(*whole)


def on_one_line(phrase: Phrase) -> Phrase:
    """With a space for each of its line breaks, where the script has one."""
    return Phrase(
        *(
            (_BREAK_AT_WIDE_STOP.sub("", text).replace("\n", " "), bold)
            for text, bold in phrase.spans
        )
    )


@lru_cache(maxsize=1024)
def _filled(entry: str, names: tuple[str, ...], texts: tuple[str, ...]) -> Phrase:
    values = dict(zip(names, texts, strict=True))
    return Phrase(*[(part.format_map(values), bold) for part, bold in _formats(entry)])


@lru_cache(maxsize=1024)
def _formats(entry: str) -> list[tuple[str, bool]]:
    """Each stretch as a format string, which fills faster than a template, and if it is bold."""

    def field(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        return f"{{{name}!s}}" if name else "$" if found[0] == "$$" else found[0] * 2

    parts = enumerate(entry.split("**"))
    return [(_PLACEHOLDER_OR_BRACE.sub(field, part), n % 2 == 1) for n, part in parts]


@lru_cache(maxsize=1024)
def _fixed(entry: str) -> Phrase:
    return Phrase(*((part, n % 2 == 1) for n, part in enumerate(entry.split("**"))))
