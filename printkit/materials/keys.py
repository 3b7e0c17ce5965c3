"""Parts that every game's key has."""

from collections.abc import Sequence

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.materials.stationery import Stationery

RUNGS = ("idea", "cards", "first_play")


def hint_ladder(paper: Stationery, hints: Sequence[str]) -> Drawing:
    """Three hints in a panel, side by side where there is room."""
    inner = paper.width - 2 * paper.padding
    widths = [inner] * len(RUNGS)
    abreast = inner > paper.size * 42
    if abreast:
        widths = [(inner - 2 * paper.gutter) * share for share in (0.43, 0.3, 0.27)]
    rungs = [
        flow.stack(
            [
                paragraph(
                    paper.words(f"hint.title.{rung}"), paper.style("bold", 0.85, "heading"), width
                ),
                paper.text(text, width),
            ]
        )
        for rung, text, width in zip(RUNGS, hints, widths, strict=True)
    ]
    return paper.panel(
        flow.row(rungs, paper.gutter) if abreast else flow.stack(rungs, paper.size * 0.3)
    )
