"""Every page of every preset, in every theme, measured from its PDF."""

import ctypes
import math

import numpy as np
import pypdfium2
import pytest
from pypdfium2 import raw
from support import MM, made, pixels

from printkit.resources import PRESETS, yaml_names

FOR_PUPILS = ("reference", "setups", "worksheets", "mat", "hints", "groups")
FOR_PUPILS += ("workbook", "test", "setups-lesson-1", "setups-lesson-6", "puzzle-book")
DPI = 36


@pytest.fixture(
    scope="module",
    params=[
        (preset, theme, *rest)
        for preset in yaml_names(PRESETS)
        for theme in ("classic", "mono", "circuit", "large-print")
        for rest in (("a4", "en"), ("letter", "de"))
    ],
    ids="-".join,
)
def built(request):
    preset, theme, paper, language = request.param
    settings = [f"theme={theme}", f"paper={paper}", f"language={language}"]
    if preset.startswith("puzzle-book"):
        return theme, made(*settings, source=preset)
    if preset.startswith("unit"):
        return theme, made("class.size=2", *settings, source=preset)
    settings += ["class.size=5"] if preset == "classroom" else ["setups.count=4"]
    materials = "materials=deck,reference,setups,worksheets,mat,box,guide"
    return theme, made(materials, *settings, source=preset)


def bare_share(page):
    """Of the height inside 10 mm margins, in bands of more than a sixteenth of it with no ink."""
    margin = round(10 * MM / 72 * DPI)
    inked = np.flatnonzero(page[margin:-margin].min(axis=1) < 250)
    height = len(page) - 2 * margin
    gaps = np.diff([0, *inked, height])
    return float(gaps[gaps > height / 16].sum() / height)


def sizes(page):
    """Each run's size on paper, and whether it is marked as a footer."""

    def in_footer(thing):
        for index in range(raw.FPDFPageObj_CountMarks(thing)):
            name, length = (ctypes.c_ushort * 32)(), ctypes.c_ulong()
            raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(thing, index), name, 64, length)
            if bytes(name)[: length.value - 2].decode("utf-16-le") in ("Footer", "Fine"):
                return True
        return False

    scales = {-1: 1}
    for thing in page.get_objects(max_depth=9):
        a, b, c, d, *_ = thing.get_matrix().get()
        scale = scales[thing.level] = scales[thing.level - 1] * math.sqrt(abs(a * d - b * c))
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(thing, size := ctypes.c_float())
            yield round(size.value * scale, 1), in_footer(thing)


def test_preflight_finds_nothing(built):
    assert built[1].warnings == ()


def test_no_page_but_a_files_last_is_more_than_a_quarter_empty(built):
    _, build = built
    bare = {
        f"{file.path} page {number + 1}": round(share, 2)
        for file in build.files
        if file.sheets
        for number in range(file.pages - 1)
        if (share := bare_share(pixels(build.contents[file.path], number, DPI))) > 0.25
    }
    assert not bare, str(bare)


def test_pupils_text_is_11_points_and_footers_8_or_all_of_it_18(built):
    theme, build = built
    floors = dict.fromkeys((False, True), 18) if theme == "large-print" else {False: 11, True: 8}
    for path in build.contents.keys() & {f"{name}.pdf" for name in FOR_PUPILS}:
        with pypdfium2.PdfDocument(build.contents[path]) as document:
            found = {each for page in document for each in sizes(page)}
        assert found and {(size, foot) for size, foot in found if size < floors[foot]} == set(), (
            path
        )
