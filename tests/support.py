"""Building in memory, and reading the result as a person or a printer would."""

import ctypes
import io
import os
import re
import subprocess
import sys
from contextlib import contextmanager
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


def config(*settings, source=None):
    return printkit.load_config(source, settings)


def made(*settings, source=None):
    return printkit.check(config(*settings, source=source))


def planned(*settings, source=None):
    """A config's plan, and the tools that would draw it."""
    loaded = config(*settings, source=source)
    tools = tools_for(loaded)
    return make_plan(loaded, tools.paper.can_print), tools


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


def exported(name, *settings):
    build = made("materials=[]", f"exports.formats={name}", *settings)
    prefix = f"exports/{name}/"
    return {p.removeprefix(prefix): data for p, data in build.contents.items() if prefix in p}


def image(data):
    return Image.open(io.BytesIO(data))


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


def runs_of(pdf, depth=1):
    """Each page's own runs in drawing order. Shared parts, such as examples, are left out."""

    def colour(read, thing):
        channels = [ctypes.c_uint() for _ in range(4)]
        read(thing, *channels)
        return tuple(channel.value for channel in channels[:3])

    def runs(page):
        words, things = page.get_textpage(), list(page.get_objects(max_depth=depth))
        rings = [
            thing.get_bounds()
            for thing in things
            if thing.type == raw.FPDF_PAGEOBJ_PATH
            and colour(raw.FPDFPageObj_GetStrokeColor, thing) == ANSWER
        ]
        for thing in things:
            if thing.type == raw.FPDF_PAGEOBJ_TEXT:
                thing.textpage = words
                text, fill = thing.extract().strip(), colour(raw.FPDFPageObj_GetFillColor, thing)
                text = text.replace(" ", "") if re.fullmatch("[01ABC ]+", text) else text
                x, y, right, _ = thing.get_bounds()
                ringed = any(a < x < c and b < y < d for a, b, c, d in rings)
                yield Printed(text, fill == (255, 255, 255), fill == ANSWER, ringed, x, y, right)

    with pypdfium2.PdfDocument(pdf) as document:
        return [list(runs(page)) for page in document]


def questions_in(pdf):
    """Each question's runs. In the classic theme, a question starts at a white number."""
    questions = []
    for page in runs_of(pdf):
        current = []
        for each in page[:-2]:  # without the footer
            if each.white and each.text.isdigit():
                questions.append(current := [])
            else:
                current.append(each)
    return questions
