"""Names pasted from an email: several on a line, or each with its address."""

import re
from collections.abc import Iterator

from printkit.config.headings import may_be_a_name, plain, role_of
from printkit.config.lists import row_words, wording
from printkit.config.lists.names import SUFFIXES, is_east_asian, like_a_name, without_bullet

Lines = dict[int, str]
"""Those that are not blank, by number."""

ADDRESS = r"<[^<>@]{0,80}@[^<>]{0,160}>"
_PAIR = r"[^\s,:]+ [^,:]+, [^\s,]+ [^,]+"
CELLS = r"\t|[,;|]\S"


def names_in_runs(lines: Lines) -> list[tuple[int, str]] | None:
    """Each name with its line, or None if these lines are a table or have a name each."""
    texts = list(lines.values())
    if any("\t" in text or _has_headings(text, len(texts) > 1) for text in texts):
        return None
    if any(re.search(ADDRESS, text) for text in texts):
        return _addressed(lines)
    runs = {number: run_of(text) for number, text in _unwrapped(lines).items()}
    long = [run for run in runs.values() if len(run) > 1]
    names = [name for run in long for name in run]
    if not long or not all(map(like_a_name, names)):
        return None
    others = [run for run in runs.values() if len(run) == 1 and not _is_no_name(run[0])]
    alone = len(long) == 1 and not others
    columns = len({*map(len, long)}) == 1 and len(long) > 1
    whole = sum(" " in name or is_east_asian(name) for name in names) * 4 >= len(names) * 3
    spaced = not any(re.search(CELLS, text) for text in texts)
    plainly = all(_is_plainly_a_run(lines[n]) for n, run in runs.items() if len(run) > 1)
    if alone or (plainly and len(names) > len(others)) or (whole and spaced and not columns):
        pairs = {n: run[0].split(", ") for n, run in runs.items() if re.fullmatch(_PAIR, run[0])}
        runs |= {n: pair for n, pair in pairs.items() if len(runs[n]) == 1}
        return [(number, name) for number, run in runs.items() for name in run]
    return None


def _has_headings(text: str, rows: bool) -> bool:
    cells = [cell.strip('" ') for cell in re.split("[,;|]", text)]
    named = [cell for cell in cells if role_of(cell) in ("name", "first", "last")]
    return (
        len(cells) > 1 and bool(named) and (rows or len(named) > 1 or not may_be_a_name(named[0]))
    )


def _is_no_name(text: str) -> bool:
    return bool(wording.kind_of(text)) or wording.is_title(text)


def _is_plainly_a_run(text: str) -> bool:
    return bool(wording.labelled(text)[0]) or "、" in text


def _unwrapped(lines: Lines) -> Lines:
    """A mail program breaks a long line at any space, even within a name."""
    whole: Lines = {}
    start = 0
    for number, text in lines.items():
        before = lines.get(number - 1, "")
        items = re.split("[,;] ", before)
        wrapped = before.endswith((",", ";")) or (
            len(before) > 55 and (" " not in items[-1] or " " not in re.split("[,;]", text)[0])
        )
        full = sum(" " in item for item in items)
        if len(items) > 2 and wrapped and (full > 1 or before.endswith((",", ";"))):
            whole[start] += f" {text}"
        else:
            whole[start := number] = text
    return whole


def run_of(line: str) -> list[str]:
    """The names on a line, or else the whole line. `Ruiz, Ana` is one name."""
    label, text = wording.labelled(line)
    if label and wording.is_staff(line):
        return [line]
    if len(counted := re.split(r"(?:^|[,;]? )\d{1,3}[.)] ?(?=\D)| ?• ?", text)) > 2:
        return [*filter(None, counted)]
    text, *after = re.split(r"(?<=[^\W\d]{3})[.!](?: |$)|。", without_bullet(text), maxsplit=1)
    if any(after) and not (wording.is_sign_off(after[0]) or wording.ordinary_words(after[0])):
        text = f"{text}. {after[0]}"  # an abbreviation, and not the end of a sentence
    mark = "[;；؛]" if re.search("[;；؛].", text) else "[,，،、;]"
    items: list[str] = []
    for item in re.findall(rf'\s*("[^"]*"|(?:(?!{mark}).)+)', text):
        if items and plain(item) in SUFFIXES:
            items[-1] += f", {item}"
        elif item := item.strip('" '):
            items.append(item)
    least = 2 if label or "、" in text or re.search(",.*;.*,", text) else 3
    if " " in label and any(role_of(word) == "group" for word in label.split()):
        least = 1
    if len(items) > 1:
        items[-1:] = _last_two(items[-1])
        if lead_in := wording.ordinary_words(items[0]) * (not text.islower()):
            items[0] = items[0].rpartition(f"{lead_in[-1]} ")[2]
    in_words = not text.islower() and any(len(wording.ordinary_words(n)) > 1 for n in items)
    return items if len(items) >= least and not in_words else [line]


def _last_two(text: str) -> list[str]:
    """`Ben and Cara`. A word of one letter may also join two surnames: `Ana Ruiz y Gil`."""
    for word in row_words.AND.split():
        before, found, after = f" {text}".partition(f" {word} ")
        if found and (len(word) > 1 or word == "&" or (" " in before.strip()) == (" " in after)):
            return [*filter(None, (before.strip(), after))]
    return [text]


def _addressed(lines: Lines) -> list[tuple[int, str]] | None:
    """In `Ruiz, Ana <ana@example.org>, Ben Cole <ben@example.org>`, an address ends each name."""
    single = [text for text in lines.values() if len(re.findall(ADDRESS, text)) == 1]
    cells = rf'[,|]\S|;.|,.*,.|{ADDRESS}, *\S|^\w[^",.)]* [^",]*,.'
    if sum(bool(re.search(cells, text)) for text in single) * 2 > len(single) > 1:
        return None  # a table, with a column of addresses
    found = list(_between_addresses(lines))
    return None if any(name.count(",") > 2 for _, name in found) else found


def _between_addresses(lines: Lines) -> Iterator[tuple[int, str]]:
    carried = ""
    for number, line in lines.items():
        label, rest = wording.labelled(line)
        text = rest if label and "<" in rest and not wording.is_staff(line) else line
        *parts, last = re.split(ADDRESS, f"{carried} {text}")
        goes_on = parts and re.search(ADDRESS, lines.get(number + 1, ""))
        carried = last if goes_on else ""
        for part in parts if goes_on else [*parts, last]:
            for item in part.split(";"):
                item = re.sub(r"^(and|&) ", "", item.strip(", "))
                apart = [each.strip() for each in item.split(",")]
                several = '"' not in item and all(" " in each or "@" in each for each in apart)
                for name in apart if several else [item]:
                    if name := without_bullet(name).strip("\"' "):
                        yield number, name
