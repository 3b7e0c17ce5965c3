"""What language files of an earlier release may hold, beyond what English has today."""

_OPERATORS = ("AND", "OR", "XOR", "NOT")
_RANKS = ("rank_and", "rank_or", "rank_xor", "rank_not")

FORMER_PLACEHOLDERS = {
    "reference.standard.hands": (*_OPERATORS, *_RANKS, "black", "red"),
    "guide.aim": _OPERATORS,
    "guide.mistakes.either": ("XOR",),
}
"""By a phrase's key. The code that prints the phrase still fills these."""

RETIRED_PHRASES = {
    "question.or_else": "each question now has only one source that fits",
    "reference.example.hands": "the example is now a picture",
    **{
        f"reference.plays.{key}": "the plays are now a list, not a table"
        for key in ("title", "source", "target", "binary", "none")
    },
}
"""Keys that nothing prints, each with the reason."""
