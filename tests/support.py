"""Building in memory, and reading the result as a person or a printer would."""

import ctypes
import io
import math
import os
import re
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image
from pypdfium2 import raw

import printkit
from printkit.cli import commands
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.planning import make_plan

MM = 72 / 25.4
ANSWER = (0xB3, 0x26, 0x1E)


def cannot(reason):
    (pytest.fail if os.environ.get("PRINTKIT_REQUIRE_BROWSER") else pytest.skip)(reason)


def config(*settings, source=None):
    return printkit.load_config(source, settings)


def made(*settings, source=None):
    return printkit.check(config(*settings, source=source))


def planned(*settings, source=None):
    """A config's plan, and the tools that would draw it."""
    loaded = config(*settings, source=source)
    tools = tools_for(loaded)
    return make_plan(loaded, tools.paper.font_advice), tools


def refusal(*settings, source=None):
    with pytest.raises(printkit.InputError) as caught:
        made(*settings, source=source)
    return str(caught.value)


def warnings_of(build):
    return "\n".join(map(str, build.warnings))


def sheets(build):
    return {file.path: file.sheets for file in build.files}


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


@contextmanager
def serving(temporary, *arguments):
    """Starts `printkit serve` with its own temporary folder, and gives it with its address."""
    command = [sys.executable, "-m", "printkit", "serve", "--no-browser", "--port", "0"]
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary))
    with subprocess.Popen(
        [*command, *map(str, arguments)], stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def saved(folder, text, name="kit.yaml"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def roster(folder, *rows):
    return f"class.roster={saved(folder, chr(10).join(rows), 'list.csv')}"


def ods(tables):
    """An OpenDocument spreadsheet with these tables, which are XML."""
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        root = "office:document-content"
        archive.writestr("content.xml", f"<{root} {spaces}>{body}</{root}>")
    return buffer.getvalue()


def exported(name, *settings):
    build = made("materials=[]", f"exports.formats={name}", *settings)
    prefix = f"exports/{name}/"
    return {p.removeprefix(prefix): data for p, data in build.contents.items() if prefix in p}


def image(data):
    return Image.open(io.BytesIO(data))


def in_pillow(pixels):
    return Image.frombytes(pixels.mode, pixels.size, pixels.data)


def reader(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf))


def texts(pdf):
    """Each page's text, with single spaces."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in pages]


def rows_of_bits(text):
    return re.findall(r"(?<![01])[01]{8}(?![01])", text)


def pixels(pdf, number=0, dpi=72, grey=True):
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[number].render(scale=dpi / 72).to_pil()
        return np.asarray(image.convert("L" if grey else "RGB")).astype(int)


def xobjects(pdf, subtype):
    """The distinct forms or images that a PDF stores."""
    document = reader(pdf)
    objects = (document.get_object(number) for number in document.xref[0])
    return [each for each in objects if isinstance(each, dict) and each.get("/Subtype") == subtype]


class Printed(NamedTuple):
    """A run of text on a page. In a key, an answer is written in red or ringed in red."""

    text: str
    white: bool
    written: bool
    ringed: bool
    left: float
    bottom: float
    right: float
    size: float
    marks: tuple[tuple[str, str], ...]
    """The role and the text of each block that it is in, outermost first."""

    def within(self, role):
        """The text of the innermost such block, or None outside any."""
        return dict(self.marks).get(role)


def _marks(thing):
    def read(function, *arguments):
        buffer, length = (ctypes.c_ushort * 1024)(), ctypes.c_ulong()
        found = function(*arguments, buffer, ctypes.sizeof(buffer), length)
        return bytes(buffer)[: length.value - 2].decode("utf-16-le") if found else ""

    def text(mark, key):
        buffer, length = (ctypes.c_ubyte * 2048)(), ctypes.c_ulong()
        found = raw.FPDFPageObjMark_GetParamBlobValue(mark, key, buffer, len(buffer), length)
        data = bytes(buffer)[: length.value] if found else b""
        return data.decode("utf-16" if data.startswith(b"\xfe\xff") else "ascii")

    count = raw.FPDFPageObj_CountMarks(thing)
    marks = (raw.FPDFPageObj_GetMark(thing, index) for index in range(count))
    named = ((read(raw.FPDFPageObjMark_GetName, mark).lower(), mark) for mark in marks)
    return tuple(
        (role, text(mark, b"Alt") or text(mark, b"Number"))
        for role, mark in named
        if role not in ("span", "artifact", "page")
    )


def _printed(pdf, depth):
    """Each page's runs and, as runs with no text, its shared parts."""

    def colour(read, thing):
        channels = [ctypes.c_uint() for _ in range(4)]
        read(thing, *channels)
        return tuple(channel.value for channel in channels[:3])

    def is_stroked(path):
        """One that is only filled still reports the colour of the stroke before it."""
        raw.FPDFPath_GetDrawMode(path, ctypes.c_int(), stroked := ctypes.c_int())
        return stroked.value

    def runs(page):
        words, things = page.get_textpage(), list(page.get_objects(max_depth=depth))
        rings = [
            thing.get_bounds()
            for thing in things
            if thing.type == raw.FPDF_PAGEOBJ_PATH
            and is_stroked(thing)
            and colour(raw.FPDFPageObj_GetStrokeColor, thing) == ANSWER
        ]
        for thing in things:
            x, y, right, _ = thing.get_bounds()
            # A shared part with tags in it is written out on each page, and marked as common.
            marks = _marks(thing)
            shared = [n for n, (role, _) in enumerate(marks) if role == "common"]
            if hidden := shared[max(0, depth - 1 - thing.level) :]:
                marks = marks[: hidden[0]]
            marks = tuple(mark for mark in marks if mark[0] != "common")
            if hidden or thing.type == raw.FPDF_PAGEOBJ_FORM:
                yield Printed(None, False, False, False, x, y, right, 0, marks)
            elif thing.type == raw.FPDF_PAGEOBJ_TEXT:
                thing.textpage = words
                text, fill = thing.extract().strip(), colour(raw.FPDFPageObj_GetFillColor, thing)
                text = text.replace(" ", "") if re.fullmatch("[01ABC ]+", text) else text
                ringed = any(a < x < c and b < y < d for a, b, c, d in rings)
                size = thing.get_font_size() * math.hypot(*thing.get_matrix().get()[:2])
                white, written = fill == (255, 255, 255), fill == ANSWER
                yield Printed(text, white, written, ringed, x, y, right, size, marks)

    with pypdfium2.PdfDocument(pdf) as document:
        return [list(runs(page)) for page in document]


def runs_of(pdf, depth=1):
    """Each page's own runs in drawing order. Shared parts, such as examples, are left out."""
    return [[run for run in page if run.text is not None] for page in _printed(pdf, depth)]


def blocks_of(pdf):
    """Each page's marks, a tuple for each run or shared part, in drawing order."""
    return [[run.marks for run in page] for page in _printed(pdf, 1)]


def questions_in(pdf):
    """Each question's runs, without its number, by the PDF's marked content."""
    questions = []
    runs = (run for page in _printed(pdf, 1) for run in page if run.within("question"))
    for is_label, alike in groupby(runs, lambda run: run.within("label") is not None):
        if is_label:
            questions.append([])
        else:
            questions[-1] += (run for run in alike if run.text is not None)
    return questions
