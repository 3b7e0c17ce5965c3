"""The one grid, type scale and spacing scale that every page is set to."""

from typing import Literal

GRID_COLUMNS = 12
GUTTER_EMS = 1.25

Space = Literal["none", "hair", "tight", "near", "apart", "wide"]
SPACE_EMS: dict[Space, float] = {
    "none": 0,
    "hair": 0.2,  # between the lines of one thing
    "tight": 0.4,  # between a heading or a caption and what it names
    "near": 0.7,  # between the blocks of a section
    "apart": 1.1,  # between sections
    "wide": 1.6,  # between things that must not be mistaken for one
}
TAILS_EMS = 0.15
"""The least gap beneath Arabic, whose letters hang lower than a line of Latin has room for."""

TypeSize = Literal["fine", "small", "body", "lead", "heading"]
TYPE_EMS: dict[TypeSize, float] = {
    "fine": 0.68,
    "small": 0.92,
    "body": 1,
    "lead": 1.15,
    "heading": 1.3,
}

PUPILS_LEAST, TEACHERS_LEAST, FOOTERS_LEAST, LARGE_PRINT = 11, 9, 8, 18
"""Floors for text, in points."""
SCREEN_SIZES = 25, 17, 12
"""On a slide: running text, its floor, and the floor for the footer."""
