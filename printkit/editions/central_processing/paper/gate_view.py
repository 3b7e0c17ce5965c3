"""Expressions as formulas, and as gate diagrams with a box on each gate's output."""

from collections.abc import Iterator, Sequence

from printkit.content.questions import Cells, Diagram
from printkit.drawing import flow
from printkit.drawing.art import gates
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import polyline
from printkit.drawing.text import label
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.circuits import Expression
from printkit.style.page_style import PageStyle


def formula(expression: Expression, names: Names, inner: bool = False) -> str:
    if not isinstance(expression, list):
        return str(expression)
    operator, *inputs = expression
    *left, right = (formula(each, names, inner=True) for each in inputs)
    words = [*left, names.card(operator), right]
    return "({})".format("\u00a0".join(words)) if inner else " ".join(words)


def circuit_diagram(circuit: Expression, outputs: Sequence[int], names: Names) -> Diagram:
    return Diagram(
        lambda paper, cells: _branch(paper, circuit, iter(cells))[0],
        names.words("question.circuit", formula=formula(circuit, names)),
        [Cells(str(output)) for output in outputs],
        [formula(gate, names) for gate in _gates(circuit)],
    )


def _gates(branch: Expression) -> Iterator[Expression]:
    """Each with all that feeds it, in the order of their boxes."""
    if isinstance(branch, list):
        for each in branch[1:]:
            yield from _gates(each)
        yield branch


def gate_symbol(paper: PageStyle, name: str, box: Box) -> list[Element]:
    """A rectangle is shaded, where the theme has a tint, so that it is no box to write in."""
    symbols = paper.theme.gate_symbols
    return gates.gate(name, box, paper.tint if symbols == "iec" else WHITE, paper.pen, symbols)


def _branch(
    paper: PageStyle, branch: Expression, cells: Iterator[Drawing]
) -> tuple[Drawing, float]:
    """An input, or a gate with all that feeds it, and how far down its output is."""
    em = paper.em
    if not isinstance(branch, list):
        digit = flow.padded(label(str(branch), paper.mono_bold), em * 0.2, 0)
        return digit, digit.height / 2
    name, *inputs = branch
    feeds = [_branch(paper, each, cells) for each in inputs]
    gap = em * 0.5 * any(isinstance(each, list) for each in inputs)
    column = flow.stack([drawing for drawing, _ in feeds], gap, "right")
    levels = [feeds[0][1], *(feeds[0][0].height + gap + down for _, down in feeds[1:])]
    middle, elbow = sum(levels) / len(levels), em * 0.5
    box = Box(column.width + elbow, middle, em * 3.8, 0).inset(0, -em * 1.1)
    *ends, output = gates.terminals(name, box)
    elements: list[Element] = [column.at(0, 0), *gate_symbol(paper, name, box)]
    for level, (x, y) in zip(levels, ends, strict=True):
        elements.append(
            Path(polyline([(column.width, level), (x, level), (x, y)]), stroke=paper.pen)
        )
    cell = next(cells)
    elements.append(cell.at(output[0], middle - cell.height / 2))
    top = min(0, box.y)
    whole = Drawing.of((output[0] + cell.width, max(column.height, box.bottom)), elements)
    return flow.stack([flow.space(height=-top), whole]), middle - top
