"""Reading cards and plays in the words that people type and that the sheets print."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping

from printkit.errors import did_you_mean, quoted
from printkit.language.catalogue import Catalogue
from printkit.language.files import languages, load_catalogue
from printkit.typed import plainly

_LONGEST_TEXT = 400
_CHINESE = "\u3400-\u9fff"  # written without spaces, so each character counts as a word
_WORD = re.compile(rf"[^\W\d_{_CHINESE}]+|[0-9]+|[^\s_]")
# U+0640 joins an Arabic preposition to a word that it cannot be written as one with.
_ALIKE = str.maketrans({"’": "'", "−": "-", "–": "-", "♡": "♥", "♤": "♠", "\u0640": " "})
_PUNCTUATION = set(".,;:()[]\"'“”`«»„‘。、「」،؛")


def words_of(text: str) -> tuple[str, ...]:
    """Without case or accents. `Red 7`, `red7` and `red-7` are the same two words."""
    plain = unicodedata.normalize("NFKD", plainly(text).replace("≠", "!="))
    plain = plain.casefold().translate(_ALIKE)
    bare = "".join(char for char in plain if not unicodedata.combining(char))
    return tuple(_WORD.findall(re.sub(r"(?<=[^\W\d_])-(?=\w)", " ", bare)))


def fixed_words(words: Catalogue, *keys: str) -> list[str]:
    """Those of some phrases that are not placeholders."""
    entries = (re.sub(r"\$\{?\w+\}?|\*\*", " ", str(words.entries[key])) for key in keys)
    return [word for entry in entries for word in words_of(entry) if word.isalpha()]


class Vocabulary:
    """Phrases with their meanings. A meaning may be several words, or none."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = {words_of(phrase): meaning for phrase, meaning in meanings.items()}
        self._longest = max(map(len, self._meanings))

    def read(self, text: str) -> list[str]:
        """What each phrase means, taking the longest that fits. Other numbers stay as they are."""
        if len(text) > _LONGEST_TEXT:
            raise ValueError(f"is over the limit of {_LONGEST_TEXT} characters.")
        rest, found = words_of(text), []
        while rest:
            sizes = range(min(self._longest, len(rest)), 0, -1)
            if size := next((size for size in sizes if rest[:size] in self._meanings), 0):
                found += self._meanings[rest[:size]].split()
            elif rest[0].isascii() and rest[0].isdigit():
                found.append(rest[0])
            elif rest[0] not in _PUNCTUATION:
                raise self._unknown("".join((rest[0], *filter(str.isdigit, rest[1:2]))))
            rest = rest[size or 1 :]
        return found

    def _unknown(self, word: str) -> ValueError:
        known = ("".join(phrase) for phrase, meaning in self._meanings.items() if meaning)
        advice = did_you_mean(word, known) or " Write what is on the card."
        return ValueError(f"{quoted(word)} is no card or word of this game.{advice}")


def read_in_any_language(
    text: str, game: str, own: Vocabulary, vocabulary: Callable[[Catalogue], Vocabulary]
) -> list[str]:
    """A code does not say what language its sheet was in. A refusal is in one's own words."""

    def vocabularies() -> Iterator[Vocabulary]:
        yield own
        yield from (vocabulary(load_catalogue(game, language)) for language in languages())

    refusals = []
    for each in vocabularies():
        try:
            return each.read(text)
        except ValueError as error:
            refusals.append(error)
    raise refusals[0]


def meaning(what: str, phrases: Iterable[str]) -> dict[str, str]:
    return dict.fromkeys(phrases, what)
