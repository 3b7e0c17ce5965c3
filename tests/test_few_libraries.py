"""The engine runs on the libraries that a browser has, and makes the same files there."""

import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import openpyxl
from fontTools.ttLib import TTFont
from support import image, made, saved, texts, xobjects

from printkit.resources import TEMPLATES


def built_apart(config):
    folder, script = config.parent / "out", Path(__file__).with_name("few_libraries.py")
    result = subprocess.run(
        [sys.executable, script, config, folder], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def cells(xlsx):
    """Not its bytes, which differ where openpyxl finds lxml installed."""
    return [list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(xlsx))]


def test_cards_in_other_scripts_and_a_users_font_and_their_exports(tmp_path):
    font = TTFont(TEMPLATES / "fonts" / "Lexend-SemiBold.ttf")
    font.flavor = "woff"
    font.save(tmp_path / "mine.woff")
    config = saved(
        tmp_path,
        "materials: [deck, box]\nlanguage: fr\ndeck: {only: [and, or, not]}\n"
        "art: {labels: {and: וגם, or: أو}, fonts: {text: mine.woff}}\n"
        "exports: {formats: [svg, png], dpi: 72}",
    )
    files = built_apart(config)
    assert {"exports/svg/and.svg", "exports/png/or.png"} <= set(files)
    assert files == made(source=config).contents


def test_a_unit_for_a_class_listed_in_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    for name in ("Name", "Ada", "נועה"):
        book.active.append([name])
    book.save(tmp_path / "class.xlsx")
    config = saved(
        tmp_path,
        "game: big-small-same\nmaterials: [workbook, test]\nunit: {lessons: 1}\n"
        "class: {roster: class.xlsx}",
    )
    files = built_apart(config)
    assert "Ada" in " ".join(texts(files["workbook.pdf"]))
    usual = made(source=config).contents
    assert all(files[name] == usual[name] for name in ("workbook.pdf", "test.pdf"))
    assert cells(files["marks.xlsx"]) == cells(usual["marks.xlsx"])


def test_pictures_come_through_the_installed_codecs(tmp_path):
    saved(tmp_path, "for the codecs to judge", "photo.jpg")
    flat = '<svg viewBox="0 0 9 9"><style>*{fill:blue}</style><rect width="9" height="9"/></svg>'
    saved(tmp_path, flat, "flat.svg")
    config = saved(
        tmp_path,
        "materials: deck\ndeck: {only: [and, or]}\nart: {images: {and: photo.jpg, or: flat.svg}}\n"
        "exports: {formats: [svg, png], dpi: 72}",
    )
    files = built_apart(config)
    (photo,) = xobjects(files["reprint.pdf"], "/Image")  # and so the SVG is vector
    assert photo["/Filter"] == "/FlateDecode"
    assert b"data:image/png" in files["exports/svg/and.svg"]
    for card, colour in (("and", (255, 0, 0)), ("or", (0, 0, 255))):
        assert (np.asarray(image(files[f"exports/png/{card}.png"])) == colour).all(2).mean() > 0.05
