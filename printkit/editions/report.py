"""What a command answers with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Report:
    """An answer for the terminal, and the same for a program."""

    text: str
    data: Mapping[str, Any]

    @classmethod
    def of_setup(cls, record: Mapping[str, Any], position: Sequence[str], seed: str) -> "Report":
        code = record["code"]
        heading = f"Setup {code}: par {record['par']}, difficulty {record['difficulty']}"
        lines = [heading, *position, "", f"For a solution: printkit solve {code}"]
        return cls("\n".join(lines), {**record, "seed": str(seed)})

    def with_hints(self, titles: Sequence[str], hints: Sequence[str]) -> "Report":
        lines = [f"{title}. {hint}" for title, hint in zip(titles, hints, strict=True)]
        return Report(
            "\n".join([self.text, "", *lines]), {**self.data, "hints": list(map(str, hints))}
        )

    def with_answer(self, steps: Sequence[str]) -> "Report":
        """Last, so that a reader can stop at a hint."""
        return Report("\n".join([self.text, "", "A shortest way from here:", *steps]), self.data)
