"""What every planned file has."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PlannedFile:
    path: str
    """Within the output folder, with / between its parts."""
