"""Building in memory, and reading the result as a person or a printer would."""

import io
import re

import numpy as np
import pypdf
import pypdfium2
import pytest
from click.testing import CliRunner

import printkit
from printkit.cli import commands

MM = 72 / 25.4


def config(*settings, source=None):
    return printkit.load_config(source, settings)


def made(*settings, source=None):
    return printkit.check(config(*settings, source=source))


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


def saved(folder, text, name="kit.yaml"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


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
