import pytest
from support import planned, roster

from printkit.drawing.elements import Text, leaves
from printkit.pipeline.drawing import draw


@pytest.mark.parametrize(
    ("name", "ending"),
    [("Fitzgerald-Montgomery", "Montgomery"), ("Wolfeschlegelsteinhausen",) * 2],
)
def test_a_name_is_never_broken_inside_a_word(tmp_path, name, ending):
    plan, tools = planned("materials=deck", roster(tmp_path, "Name", f"Anna {name}", "Bo Li"))
    (page,) = draw(next(file for file in plan.files if file.path == "groups.pdf"), tools).pages
    assert any(ending in run.text for run in leaves(page.elements) if isinstance(run, Text))
