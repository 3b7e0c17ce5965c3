"""A config's phrases and pages in a pupil's own language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from printkit.config.schema import Config
from printkit.drawing.text import Phrase
from printkit.errors import Problem
from printkit.language.catalogue import Catalogue, Entry
from printkit.language.files import load_catalogue
from printkit.materials.tools import Tools
from printkit.pipeline.game_registry import edition_of


class _Watched(Catalogue):
    """Notes the keys that it is asked for."""

    def __init__(self, entries: Mapping[str, Entry], asked: set[str]) -> None:
        super().__init__(entries)
        self._asked = asked

    def __call__(self, key: str, /, **values: Any) -> Phrase:
        self._asked.add(key)
        return super().__call__(key, **values)


@dataclass
class ConfigTranslator:
    """The config's `text` is in the class's language, so only its names and blanks carry over."""

    config: Config
    _asked: set[str] = field(default_factory=set)
    _untranslated: set[str] = field(default_factory=set)
    """The keys that the config rewords, and that a pupil's language has as they were."""
    _made: dict[tuple[str, bool], Tools] = field(default_factory=dict)

    def translate(self, tools: Tools, language: str, as_on_cards: bool = False) -> Tools:
        if (key := (language, as_on_cards)) not in self._made:
            self._made[key] = self._translated(tools, *key)
        return self._made[key]

    def _translated(self, tools: Tools, language: str, as_on_cards: bool) -> Tools:
        ours, usual = tools.words.entries, self._bundled(self.config.language).entries
        reworded = {key for key in ours if ours[key] != usual.get(key)}
        names = {f"card.{key}" for face in tools.game.cards.faces.values() for key in face.keys}
        names = (names & ours.keys()) | {*tools.words.under("rank")}
        # What is blank may be left out, and both languages must give a page the same parts.
        kept = reworded & {*names, "game.title"} | {key for key in ours if not ours[key]}
        self._untranslated |= reworded - kept
        kept |= names if as_on_cards else set()
        entries = {**self._bundled(language).entries, **{key: ours[key] for key in kept}}
        words = _Watched(entries, self._asked)
        theme = replace(tools.theme, rtl=words.direction == "rtl")
        game = edition_of(self.config.game).pages(self.config, theme, words)
        return replace(tools, paper=tools.paper.translated(theme, words), game=game)

    def _bundled(self, language: str) -> Catalogue:
        config = self.config
        return edition_of(config.game).reworded(config, load_catalogue(config.game, language))

    def notices(self) -> Iterator[Problem]:
        if keys := sorted(self._untranslated & self._asked):
            which = f"{', '.join(keys[:3])}{f' and {len(keys) - 3} more' * (len(keys) > 3)}"
            message = (
                f"is not translated, so a pupil's own language has the usual wording of {which}."
                " Check that the two still agree."
            )
            yield Problem(message, "text")
