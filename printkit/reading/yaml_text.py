"""From YAML's text to a tree, with every mistake put in plain words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from printkit.errors import InputError, Problem, quoted
from printkit.reading.files import Place
from printkit.reading.scalars import Scalar, canonical

MOST_DEPTH = 30
MOST_VALUES = 50_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_SPACES = "\t\u00a0\u2007\u202f"
_CURLY = re.compile(r"[“„‘«]([^“”„«»]*)[”“’»]")
_HEX_COMMENT = re.compile(r"\s*(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))(\s+#.*|\s*)$")


def parse(text: str, place: Place, problems: list[Problem]) -> Any:
    lines = _tidy(text)
    builder = _Builder(lines, place, problems)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise InputError(*problems, _syntax_problem(error, lines, place)) from None
    except yaml.YAMLError:
        line = next((n for n, each in enumerate(lines, 1) if not each.isprintable()), 1)
        message = "this line holds a control character. Retype it."
        raise replace(place, line=line).error(message) from None


def _tidy(text: str) -> list[str]:
    """Turn the tabs and no-break spaces that editors leave in the structure into spaces."""
    lines = re.split("[\n\x85\u2028\u2029]", text)
    indents = [len(line) - len(rest) for line in lines if (rest := line.lstrip(" "))[:1].isalpha()]
    step = min(filter(None, indents), default=2)
    tidied = []
    for line in lines:
        body = line.lstrip(" " + _ODD_SPACES)
        indent = len(line[: len(line) - len(body)].expandtabs(step))
        body = re.sub(f"(^-|:|,)[{_ODD_SPACES}]|[{_ODD_SPACES}](?=#)", r"\1 ", body)
        tidied.append(" " * indent + body.rstrip(" " + _ODD_SPACES))
    return tidied


def _syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], place: Place) -> Problem:
    # An unclosed bracket or quote is noticed late; the line to mend is where it opened.
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    while number and not lines[number]:
        number -= 1
    colours = (
        n for n in range(number + 1) if re.match(r"[^#]*[{\[][^#}\]]*\s#[0-9a-fA-F]{3}", lines[n])
    )
    colour = next(colours, None) if unclosed else None
    number = number if colour is None else colour
    line = lines[number]
    if colour is not None:
        fix = 'Put the colour in quotes, such as "#ff0000": a bare # starts a comment.'
    elif '"' in line and "\\" in line:
        fix = "Write paths with / or in 'single quotes'."
    elif "simple key" in (error.context or ""):
        fix = "Write 'key: value', with a space after the colon."
    elif unclosed:
        fix = "Close the bracket or quote that opens here, and put text with signs in quotes."
    else:
        fix = 'Check the indentation, and put text that has signs or a colon in "straight quotes".'
    message = f"{quoted(line.strip())} is not valid YAML ({error.problem}). {fix}"
    return replace(place, line=number + 1).problem(message)


class _Builder:
    """Builds the tree from parser events, which lets it stop early at a limit."""

    def __init__(self, lines: list[str], place: Place, problems: list[Problem]) -> None:
        self._lines = lines
        self._place = place
        self._problems = problems
        self._events: Iterator[Any] = yaml.parse("\n".join(lines), Loader=_LOADER)
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Any:
        tree = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._node(event, 0)
                if tree is not None and value is not None:
                    raise self._at(event).error("a second document starts here. Remove the ---.")
                tree = tree if value is None else value
        return tree

    def _at(self, event: Any) -> Place:
        return Place(self._place.file, event.start_mark.line + 1, self._place.folder)

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise self._at(event).error(f"nesting is over the limit of {MOST_DEPTH} levels.")
        if self._values > MOST_VALUES:
            raise self._at(event).error(
                f"the file is over the limit of {MOST_VALUES:,} values, counting aliases in full."
            )

    def _node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"*{event.anchor} refers to no earlier &anchor. Put text in quotes."
                raise self._at(event).error(message)
            value, values, height = self._anchors[event.anchor]
            self._count(event, values, depth + height)
            return value
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(event, 1, depth)
        if isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(depth + 1)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, depth + 1) for item in self._members()]
        else:
            value = self._scalar(event)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        first_lines: dict[str, int] = {}
        for event in self._members():
            written, value = self._node(event, depth), self._node(next(self._events), depth)
            place = self._at(event)
            if not isinstance(written, str):
                message = "expected a word before the colon. Put text with brackets in quotes."
                self._problems.append(place.problem(message))
            elif written == "<<" and isinstance(value, dict):
                merged = value | merged
            elif (key := canonical(written)) in first_lines:
                message = f"is set twice, here and on line {first_lines[key]}. Keep one."
                self._problems.append(place.problem(message, key))
            else:
                first_lines[key] = place.line
                mapping[Scalar(key, place)] = value
        return {key: value for key, value in merged.items() if key not in mapping} | mapping

    def _scalar(self, event: Any) -> Scalar | None:
        text, place = event.value, self._at(event)
        plain = not event.style
        swallowed = event.style in (">", "|") or (plain and event.anchor)
        if (event.tag and event.tag != "tag:yaml.org,2002:str") or (swallowed and not text):
            sign = event.tag or event.style or f"&{event.anchor}"
            message = f'YAML gives {quoted(sign)} a special meaning. Put it in "quotes".'
            self._problems.append(place.problem(message))
            return None
        if plain and not text and place.line <= len(self._lines):
            # In `and: #ff0000`, YAML sees a comment, but the person meant a colour.
            rest = self._lines[place.line - 1][event.end_mark.column :]
            colour = _HEX_COMMENT.match(rest)
            return Scalar(colour[1], place) if colour else None
        if plain and text in ("", "~", "null"):
            return None
        if plain and (curly := _CURLY.fullmatch(text)):
            text = curly[1]
        return Scalar(text, place)
