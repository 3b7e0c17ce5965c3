"""Telling what people write around a list from the names in it."""

import re

from printkit.config import heading_words
from printkit.config.headings import role_of, squeezed, vocabulary, words_of
from printkit.config.lists import row_words as known
from printkit.config.lists.names import without_address, without_bullet

A_TOTAL = "a total or a row of scores"
_DATE = r"\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\b(19|20)\d\d\b"


def after(phrases: str, text: str) -> tuple[str, ...] | None:
    """The words that follow, if the text starts with one of these phrases."""
    words = words_of(text[:200])
    starts = (n for n in range(4, 0, -1) if "".join(words[:n]) in vocabulary(phrases))
    return next((words[n:] for n in starts), None)


def labelled(text: str) -> tuple[str, str]:
    """What comes before a colon, if there is one, and the rest."""
    found = re.match(r"([^:：<@]{1,120})[:：](?!\d)(.*)", without_bullet(text))
    return (found[1].strip(), found[2].strip()) if found else ("", text)


def ordinary_words(text: str) -> list[str]:
    """Those that would have a capital, if they were part of a name."""
    words = re.findall(r"(?<!\S)[^\W\d]+(?=[\s,.!?:]|$)", text)
    small = vocabulary(known.PARTICLES, known.AND)
    return [word for word in words if word.islower() and squeezed(word) not in small]


def is_sentence(text: str) -> bool:
    text = without_bullet(text)
    ordinary = len(ordinary_words(text)) * (not text.islower())
    closed = re.search(r"[^\W\d]{2}[.!?]$", text) and len(text.split()) > 2
    return bool(ordinary > 3 or (ordinary and closed) or re.search("^[^、，]+[。！？؟]$", text))


def is_greeting(text: str) -> bool:
    """`Dear Sam,` is one. `Dear, Sam` and `Ola Nowak` are pupils."""
    if (rest := after(known.GREETING, text)) is None:
        return False
    return text.endswith((",", "!", "，", "！", "،")) or (
        len(rest) < 4 and words_of(text)[0] in ("hi", "hello", "hola", "bonjour", "hallo", "good")
    )


def is_sign_off(text: str) -> bool:
    rest = after(known.SIGN_OFF, text)
    bare = text in ("--", "Best,", "Yours,") or text.lower().startswith("sent from my ")
    return bare or rest == () or (rest is not None and words_of(text)[0].startswith("thank"))


def is_staff(text: str) -> bool:
    """`Teacher: Jo Brown`, `Jo Brown (teacher)` or `Mrs Brown`."""
    roles = [labelled(text)[0], text.partition(" - ")[0], *re.findall(r"\(([^()]*)\)$", text)]
    if any(squeezed(each) in vocabulary(known.STAFF) for each in roles):
        return True
    name = " ".join(after(known.STAFF, text) or [text])
    return bool(after(known.HONORIFIC, name)) and not re.match(r"\w+,", name)


def is_test_pupil(text: str) -> bool:
    words = {word.rstrip("0123456789") for word in words_of(text)} - {"", "de", "di"}
    tests, pupils = vocabulary(known.TEST), vocabulary(heading_words.PUPIL, known.TESTED)
    if words & tests and words & pupils and words <= tests | pupils:
        return True
    return squeezed(text) in vocabulary(known.TEST_PUPIL) or "previewuser" in squeezed(text)


def is_summary(text: str) -> bool:
    """`Points Possible`, `Class average` or a total."""
    return is_total(text) or _without_figures(text) in vocabulary(known.SUMMARY)


def _without_figures(text: str) -> str:
    return squeezed(re.sub(r"\(.*\)|\d", "", text[:200]))


def is_total(text: str) -> bool:
    """`Total: 28` or `28 pupils`."""
    if _without_figures(text) in vocabulary(known.TOTAL):
        return True
    counted = vocabulary(heading_words.PUPIL, known.SECTION, "records rows names")
    words = words_of(text)
    if (rest := after(f"{known.TOTAL} sum count number_of", text)) is not None:
        figure = any(map(str.isdecimal, rest)) and not re.search(r"\(\d+\)$", text)
        return figure or bool({*rest} & counted)
    return bool(re.match(r"\d+ \w", text) and {*words[1:2]} & counted) or bool(
        re.match(r"(共|合计|合計|总计|計|총) ?\d", text)
    )


def is_footer(text: str) -> bool:
    paged = re.fullmatch(r"(?i)(page|p[aá]gina|seite|strona) \d+( ?\D{1,3} ?\d+)?", text)
    stamped = after(known.FOOTER, text) is not None or squeezed(text).startswith("endofreport")
    return bool(paged or stamped or re.search(f"{_DATE}|©|://", without_address(text)))


def is_section(text: str) -> bool:
    """`Girls`, `Table 2` or `Year 7`, in the midst of the names."""
    found = re.fullmatch(r"(\w+) (\d\w{0,2}|[A-Z])", text)
    if found and (role_of(found[1]) == "group" or (is_title(found[1]) and found[2][0].isdigit())):
        return True
    return squeezed(text) in vocabulary(known.SECTION)


def is_title(text: str) -> bool:
    """Only at the top, since some of these words are surnames too."""
    named = {*words_of(text)} & vocabulary(known.TITLE) or re.search(known.EAST_ASIAN_TITLE, text)
    return bool(named) or text.startswith("#") or text.endswith((":", "："))


def kind_of(text: str) -> str:
    """What this is, wherever in a list it stands, or "" if it could be a name."""
    kinds = (
        (is_staff, "a member of staff"),
        (is_test_pupil, "a test account"),
        (is_summary, A_TOTAL),
        (is_section, "a title"),
        (lambda text: labelled(text)[0], "a note"),
    )
    return next((kind for matches, kind in kinds if matches(text)), "")
