"""The email around a pasted list: its fields, greeting, sentences and signature."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import takewhile

from printkit.config.headings import squeezed, vocabulary
from printkit.config.lists import row_words, wording
from printkit.config.lists.pasted import ADDRESS, CELLS, Lines, run_of
from printkit.consecutive import consecutive

_LONGEST_OPENING, _LONGEST_CLOSING = 40, 12


def message_around(lines: Lines, kept: Collection[int]) -> Lines:
    """The lines above and below the names. Those in `kept` are names."""
    if not lines:
        return {}
    mail, numbers = _Mail(lines), list(lines)
    opening = [*takewhile(lambda n: n in kept or mail.is_prose(n), numbers[:_LONGEST_OPENING])]
    tail = numbers[len(opening) + 1 :][-_LONGEST_CLOSING:]
    end = next((n for n in tail if n not in kept and mail.closes(n)), numbers[-1] + 1)
    found = opening + [number for number in tail if number >= end]
    # Above the signature, only whole paragraphs go: the last pupil's row may have a long remark.
    paragraphs = consecutive(n for n in numbers[len(opening) :] if n < end)
    letter = any(mail.is_to_somebody(number) for number in opening)
    bunched = any(len(each) > 2 or len(run_of(lines[each[0]])) > 2 for each in paragraphs[:1])
    for paragraph in reversed(paragraphs[1:]):
        first = lines[paragraph[0]]
        signed = paragraph == numbers[-1:] and " " not in first
        remark = len(wording.ordinary_words(first)) > 0 and not first.islower()
        if not (mail.is_prose(paragraph[0]) or (letter and bunched and (signed or remark))):
            break
        found += paragraph
    if len(found) == len(lines):
        return {}
    return {number: lines[number] for number in sorted(found) if number not in kept}


class _Mail:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        commas = Counter(text.count(",") for text in lines.values())
        ((self._commas, self._alike),) = commas.most_common(1)

    def is_to_somebody(self, number: int) -> bool:
        text = self._lines[number]
        return wording.is_greeting(text) or len(wording.ordinary_words(text)) > 2

    def is_prose(self, number: int) -> bool:
        text = self._lines[number]
        label, rest = wording.labelled(text)
        if re.search(CELLS, text):
            return False
        if label and rest:
            return squeezed(label) in vocabulary(row_words.MAIL) and not self._lists(number)
        if label or wording.is_greeting(text) or wording.is_sign_off(text):
            return True
        if re.fullmatch(r"[^\W\d]+,", text) and (after := self._lines.get(number + 2)):
            return number + 1 not in self._lines and len(wording.ordinary_words(after)) > 1
        a_row = self._like_the_rest(text) and self._alike > 2
        return wording.is_sentence(text) and not a_row and len(run_of(text)) < 3

    def closes(self, number: int) -> bool:
        """A row may start with "Thanks" too, and a pupil may be called Merci."""
        text, apart = self._lines[number], number - 1 not in self._lines
        if re.search(CELLS, text) or not wording.is_sign_off(text):
            return False
        last = sum(each > number for each in self._lines) < 3
        return text.endswith((",", ".", "!")) or (not self._like_the_rest(text) and (apart or last))

    def _like_the_rest(self, text: str) -> bool:
        return 0 < text.count(",") == self._commas

    def _lists(self, number: int) -> bool:
        """Whether the pupils are those whom this field says the mail was sent to."""
        lines = self._lines
        below = [text for n, text in lines.items() if n > number and ":" not in text]
        field = lines[number] + lines.get(number + 1, "") * bool(below)
        return len(re.findall(ADDRESS, field)) > 1 and all("@" in text for text in below)
