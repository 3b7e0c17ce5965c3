"""Gate diagrams, with a box on each gate's output."""

from collections.abc import Iterator, Sequence

from printkit.drawing import flow
from printkit.drawing.art import gates
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import polyline
from printkit.drawing.text import label
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.circuits import Expression
from printkit.materials.question_parts import QuestionParts


def circuit_view(parts: QuestionParts, circuit: Expression, outputs: Iterator[int]) -> Drawing:
    return _branch(parts, circuit, outputs)[0]


def _branch(
    parts: QuestionParts, branch: Expression, outputs: Iterator[int]
) -> tuple[Drawing, float]:
    """An input, or a gate with all that feeds it, and how far down its output is."""
    paper, em = parts.paper, parts.paper.em
    if not isinstance(branch, list):
        digit = flow.padded(label(str(branch), paper.mono_bold), em * 0.2, 0)
        return digit, digit.height / 2
    name, *inputs = branch
    feeds = [_branch(parts, each, outputs) for each in inputs]
    gap = em * 0.5 * any(isinstance(each, list) for each in inputs)
    column = flow.stack([drawing for drawing, _ in feeds], gap, "right")
    levels = [feeds[0][1], *(feeds[0][0].height + gap + down for _, down in feeds[1:])]
    middle, elbow = sum(levels) / len(levels), em * 0.6
    box = Box(column.width + elbow, middle, em * 4.2, 0).inset(0, -em * 1.1)
    *ends, output = gates.terminals(name, box)
    elements: list[Element] = [column.at(0, 0), *gates.gate(name, box, WHITE, paper.pen)]
    for level, (x, y) in zip(levels, ends, strict=True):
        elements.append(
            Path(polyline([(column.width, level), (x, level), (x, y)]), stroke=paper.pen)
        )
    cell = parts.cells(str(next(outputs)))
    elements.append(cell.at(output[0], middle - cell.height / 2))
    top = min(0, box.y)
    whole = Drawing.of((output[0] + cell.width, max(column.height, box.bottom)), elements)
    return flow.stack([flow.space(height=-top), whole]), middle - top


def gate_legend(
    parts: QuestionParts, names: Names, operators: Sequence[str], width: float
) -> Drawing:
    paper, box = parts.paper, Box(0, 0, parts.paper.em * 2.7, parts.paper.em * 1.5)
    keys = [
        flow.stack(
            [
                Drawing.of(box[2:], gates.gate(name, box, WHITE, paper.pen)),
                label(names.card(name), paper.small),
            ],
            align="center",
        )
        for name in operators
    ]
    return flow.wrapped(keys, width, paper.em * 0.4, 0)
