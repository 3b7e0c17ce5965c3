import numpy as np
import pytest
from support import MM, planned

from printkit.drawing.elements import Path
from printkit.materials.cards.calibration import draw_calibration
from printkit.press.inspection import marks_of


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge"])
@pytest.mark.parametrize("drift", [(1.5, -2), (-3, 0.5)])
def test_the_calibration_scales_read_the_offset_that_cancels_a_drift(duplex, drift):
    plan, tools = planned("materials=calibration", f"printer.duplex={duplex}")
    _, back = draw_calibration(*plan.files, tools).pages
    marks, middle = list(marks_of(back.elements)), np.array(back.size) / 2
    for axis in (0, 1):
        # The front's line stays at the middle of the sheet, and the printer moves the back.
        (tick,) = [
            index
            for index, (element, _, box, _) in enumerate(marks)
            if isinstance(element, Path) and box[2 + axis] == 0
            if abs(box[axis] + drift[axis] * MM - middle[axis]) < 0.01
        ]
        assert float(marks[tick + 1].element.text) == -drift[axis]
