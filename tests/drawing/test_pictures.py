"""Users' pictures, judged by the pixels that reach the page."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from support import made, planned, refusal, saved, warnings_of, xobjects

from printkit.drawing.elements import leaves
from printkit.pipeline.drawing import draw
from printkit.plan.cards import SizedFace
from printkit.reading.lengths import Size
from printkit.writers.pdf import write_pdf

RED, BLUE, PAPER = (220, 20, 20), (20, 20, 220), (0, 255, 0)
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
HALVES = '<rect width="50" height="100" fill="#dc1414"/><rect x="50" width="50" height="100" fill="#1414dc"/>'


@pytest.fixture
def printed(tmp_path):
    """Prints a picture on a square green card, and gives the colours of its left and right."""

    def run(name, fit="contain"):
        layers = f"[{{type: rect, fill: lime}}, {{type: image, source: {name}, fit: {fit}}}]"
        theme = saved(tmp_path, f"layouts:\n  back: {layers}", "theme.yaml")
        build = made(
            "materials=deck", "deck.only=and", "deck.size=60x60mm", f"theme={theme}",
            "exports.formats=png", "exports.dpi=30",
        )  # fmt: skip
        face = np.asarray(Image.open(io.BytesIO(build.contents["exports/png/back.png"]))).astype(
            int
        )
        return np.array([face[35, 15], face[35, 55]]), build

    return run


def halves(size=(400, 400)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def turned_jpeg(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    halves().rotate(90).save(path, "JPEG", exif=exif)


def half_clear(path):
    image = halves().convert("RGBA")
    image.paste((0, 0, 0, 0), (200, 0, 400, 400))
    image.save(path, "PNG")


def sixteen_bit(path):
    Image.fromarray(np.repeat([[0x4000] * 200 + [0xC000] * 200], 400, 0).astype("uint16")).save(
        path, "PNG"
    )


@pytest.mark.parametrize(
    ("save", "expected"),
    [
        (lambda path: halves().quantize(2).save(path, "PNG"), (RED, BLUE)),
        (lambda path: halves().convert("CMYK").save(path, "JPEG"), (RED, BLUE)),
        (lambda path: halves().save(path, "WEBP"), (RED, BLUE)),
        (turned_jpeg, (RED, BLUE)),
        (half_clear, (RED, PAPER)),
        (sixteen_bit, ((64,) * 3, (192,) * 3)),
    ],
)
def test_bitmaps(tmp_path, printed, save, expected):
    save(tmp_path / "art.img")
    colours, build = printed("art.img")
    assert abs(colours - expected).max() < 12
    assert build.warnings == ()


def test_cover_fills_what_contain_leaves(tmp_path, printed):
    halves((400, 1600)).save(tmp_path / "art.png")
    assert abs(printed("art.png")[0] - (PAPER, PAPER)).max() < 12
    assert abs(printed("art.png", "cover")[0] - (RED, BLUE)).max() < 12


def embedded_png():
    half_clear(buffer := io.BytesIO())
    address = f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"
    return f'<image width="100" height="100" xlink:href="{address}"/>'


@pytest.mark.parametrize(
    ("body", "expected", "vector"),
    [
        (HALVES, (RED, BLUE), True),
        (
            '<style>.st0{fill:#dc1414}</style><path class="st0" d="M0 0h50v100H0z"/>',
            (RED, PAPER),
            True,
        ),
        (
            f'<clipPath id="c"><rect width="50" height="100"/></clipPath><g clip-path="url(#c)">{HALVES}</g>',
            (RED, PAPER),
            None,
        ),
        (f'<g opacity="0.5">{HALVES}</g>', ((110, 137, 10), (10, 137, 110)), False),
        (
            f'<mask id="m"><rect width="50" height="100" fill="#fff"/></mask><g mask="url(#m)">{HALVES}</g>',
            (RED, PAPER),
            False,
        ),
        (embedded_png(), (RED, PAPER), False),
    ],
    ids=["flat", "classes", "clip", "opacity", "mask", "embedded"],
)
def test_svg_is_vector_or_says_that_it_is_not(tmp_path, printed, body, expected, vector):
    saved(tmp_path, f'<svg {NAMESPACES} viewBox="0 0 100 100">{body}</svg>', "art.svg")
    colours, build = printed("art.svg")
    assert abs(colours - expected).max() < 12
    as_pixels = bool(xobjects(build.contents["reprint.pdf"], "/Image"))
    assert as_pixels == ("printed as pixels" in warnings_of(build))
    assert vector in (None, not as_pixels)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            f'<svg {NAMESPACES}><image xlink:href="other.png"/></svg>',
            "refers to 'other.png' on line 1",
        ),
        (f'<svg {NAMESPACES}><style>@import "other.css";</style></svg>', "refers to 'other.css'"),
        (
            f'<!DOCTYPE svg [<!ENTITY e SYSTEM "kit.yaml">]><svg {NAMESPACES}><text>&e;</text></svg>',
            "not well-formed",
        ),
        (f'<svg {NAMESPACES}><g id="a"><use href="#a"/></g></svg>', "refers to itself"),
        (f"<svg {NAMESPACES}><g></svg>", "not well-formed"),
        (f'<svg {NAMESPACES} viewBox="0 0 9 9"/>', "draws nothing"),
        (b"\x89PNG\r\n\x1a\nbroken", "is not a picture"),
    ],
)
def test_a_picture_that_cannot_be_printed_alone(tmp_path, content, message):
    saved(tmp_path, content, "art.img")
    error = refusal(source=saved(tmp_path, "materials: deck\nart:\n  images:\n    and: art.img"))
    assert "kit.yaml:4: 'art.img'" in error
    assert message in error


def test_a_picture_is_embedded_once_at_print_size(tmp_path):
    (folder := tmp_path / "my art é").mkdir()
    halves((4000, 4000)).save(folder / "big.png")
    file = saved(
        tmp_path,
        "materials: deck\nart:\n  images:\n    red: my art é\\big.png\n  logo: my art é/big.png",
    )
    build = made(source=file)
    (image,) = xobjects(build.contents["deck.pdf"], "/Image")
    assert 150 < image["/Width"] < 400
    assert str(tmp_path) not in build.contents["manifest.json"].decode()


@pytest.fixture
def logo(tmp_path):
    halves((1200, 1200)).save(tmp_path / "logo.png")
    return f"art.logo={tmp_path / 'logo.png'}"


@pytest.mark.parametrize(
    ("path", "alone", "together"),
    [
        ("reference.pdf", ["materials=reference"], ["materials=deck,reference"]),
        (
            "reference.pdf",
            ["materials=reference"],
            ["materials=reference", "exports={formats: png, dpi: 320}", "deck.size=mini"],
        ),
        (
            "exports/svg/back.svg",
            ["materials=[]", "exports.formats=svg", "deck.size=mini", "paper=a3"],
            ["materials=reference", "exports.formats=svg", "deck.size=mini", "paper=a3"],
        ),
    ],
)
def test_a_file_is_the_same_whatever_else_is_drawn(logo, path, alone, together):
    assert made(logo, *alone).contents[path] == made(logo, *together).contents[path]


def test_a_pdf_holds_a_picture_at_the_largest_of_its_own_uses(logo):
    _, tools = planned(logo, "materials=proof")
    small, large = (tools.face(SizedFace("back", Size(side, side))) for side in (150, 600))

    def widths(*pages):
        return [image["/Width"] for image in xobjects(write_pdf(pages), "/Image")]

    assert widths(small, large) == widths(large, small) == widths(large)
    assert widths(large)[0] == pytest.approx(4 * widths(small)[0], abs=4)


def test_a_fine_png_has_a_picture_as_fine_as_itself(logo):
    plan, tools = planned(logo, "materials=[]", "exports={formats: png, dpi: 1200}")
    (back,) = draw(next(file for file in plan.files if "back" in file.path), tools).pages
    (image,) = (each for each in leaves(back.elements) if hasattr(each, "picture"))
    assert image.picture.pixels.width == pytest.approx(image.box.width / 72 * 1200, abs=1)
