"""Every claim of a book's puzzle, in any game: its answers, its choices and the ideas it needs."""

from collections.abc import Mapping, Sequence

from printkit.checkers.objections import Record, require, require_stated

Wins = Mapping[tuple[str, ...], set[str]]
"""Every line that wins, however long, with the ideas that it uses."""


def check_claims(record: Record, wins: Wins, choices: int, known: Sequence[str]) -> None:
    """The last of the `known` ideas is its chapter's."""
    answers = {line: ideas for line, ideas in wins.items() if len(line) == record["par"]}
    stated = [record["solution"], *record["other_solutions"]]
    complete = sorted(map(tuple, stated)) == sorted(answers)
    require(complete, f"its solutions are not the {len(answers)} that it has")
    for line, ideas in wins.items():
        require(known[-1] in ideas, f"'{', '.join(line)}' wins without the idea '{known[-1]}'")
    for ideas in answers.values():
        later = ", ".join(sorted(ideas - {*known}))
        require(not later, f"a solution needs an idea that has not been taught: {later}")
    require_stated(record, "choices", choices)
