import pytest
from support import made, planned, saved

from printkit.drawing import flow
from printkit.drawing.elements import FOOTER, Drawing
from printkit.drawing.text import label
from printkit.press.documents import Document
from printkit.press.preflight import Preflight
from printkit.press.rendered_faces import RenderedFaces
from printkit.writers.raster import rasterise


@pytest.fixture(scope="module")
def paper():
    return planned("materials=box")[1].paper


def findings(*pages, **options):
    preflight = Preflight(RenderedFaces(rasterise).look, 0, 6)
    drawn = [Drawing.of((200, 200), elements) for elements in pages]
    list(preflight.pages(Document("a.pdf", "", drawn, **options)))
    return [finding.problem.message for finding in preflight.findings]


@pytest.mark.parametrize("shared", ["", "first", "both"])
@pytest.mark.parametrize(
    ("x", "y", "clash"), [(10, 0, True), (0, 5, True), (0, 13, False), (40, 0, False)]
)
def test_text_over_text_is_found_and_neighbours_are_not(paper, shared, x, y, clash):
    first, second = (label(text, paper.body) for text in ("Happy", "Jolly"))
    first = first.shared("first") if shared else first
    second = second.shared("second") if shared == "both" else second
    found = findings([first.at(50, 50), second.at(50 + x, 50 + y)])
    assert [" prints over " in each for each in found] == [True] * clash


def test_a_themes_overlapping_layers_are_named_but_a_shadow_is_not(tmp_path):
    def warnings(second):
        layers = f"[{{type: text, text: Hi, color: gray}}, {{type: text, text: {second}}}]"
        theme = saved(tmp_path, f"layouts:\n  and: {layers}\n")
        return made("materials=deck", "deck.only=and", f"theme={theme}").warnings

    (warning,) = warnings("Ho")
    assert "card 'and': 'Hi' prints over 'Ho'" in str(warning) and "kit.yaml:2" in str(warning)
    assert warnings("Hi") == ()


@pytest.mark.parametrize(
    ("size", "bare"), [((200, 80), "60%"), ((60, 200), "70%"), ((200, 120), "")]
)
def test_a_half_empty_page_is_found_unless_it_is_the_last(paper, size, bare):
    page = [flow.framed(flow.space(*size), paper.tint).at(0, 0)]
    found = findings(page, page, composed=True)
    assert [each[:25] for each in found] == [f"a.pdf page 1 is {bare} empty"] * bool(bare)
    assert findings(page, composed=True) == []


def test_only_a_footer_may_be_smaller_than_the_text(paper):
    small, floors = label("Hi", paper.body.sized(8)), {"min_text_size": 11, "min_footer_size": 8}
    assert findings([small.tagged(FOOTER).at(50, 50)], **floors) == []
    assert "below the least of 11pt" in findings([small.at(50, 50)], **floors)[0]
