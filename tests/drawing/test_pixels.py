"""Our arithmetic on pixels, against Pillow's and numpy's."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import ImageColor
from support import image, in_pillow

from printkit.drawing.color import parse_color
from printkit.drawing.differences import Greys, flaws
from printkit.drawing.pixels import Pixels, total

MODES = ["L", "RGB", "RGBA"]


def pixels_of(array):
    height, width, depth = array.shape
    mode = {1: "L", 3: "RGB", 4: "RGBA"}[depth]
    return Pixels(width, height, mode, array.astype("uint8").tobytes())


def noise(mode, seed=0):
    """With a white band, whose rows repeat and whose sums are the greatest."""
    array = np.random.default_rng(seed).integers(0, 256, (41, 103, len(mode)))
    array[10:20] = 255
    return array


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_a_png_holds_the_same_pixels(mode, quick):
    pixels = pixels_of(noise(mode))
    read = image(pixels.png(300, quick))
    assert (read.mode, read.size, read.tobytes()) == (mode, pixels.size, pixels.data)
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.02)
    assert "dpi" not in image(pixels.png()).info


def test_bytes_of_the_wrong_length_are_refused():
    with pytest.raises(ValueError, match="5 bytes are not 2 x 1 RGB"):
        Pixels(2, 1, "RGB", bytes(5))


@pytest.mark.parametrize("mode", MODES)
def test_grey_and_its_total(mode):
    pixels = pixels_of(noise(mode))
    ours, theirs = (
        np.asarray(each, int) for each in (in_pillow(pixels.grey()), in_pillow(pixels).convert("L"))
    )
    assert abs(ours - theirs).max() <= 1
    assert total(pixels.grey().data) == ours.sum()
    assert pixels.darkness() == pytest.approx((255 - theirs).sum() / 255, rel=0.001)


@pytest.mark.parametrize("factor", [1, 2, 3, 5])
@pytest.mark.parametrize("mode", MODES)
def test_reducing_takes_the_mean_of_each_square(mode, factor):
    array = noise(mode)
    reduced = pixels_of(array).reduced(factor)
    means = sliding_window_view(array, (factor, factor), (0, 1))[::factor, ::factor].mean((3, 4))
    ours = np.frombuffer(reduced.data, "uint8").reshape(means.shape)
    assert abs(ours - means).max() < factor
    assert (ours[means == 255] == 255).all()


def test_a_crop_stops_at_the_edges():
    array = noise("RGBA")
    assert pixels_of(array).cropped(-3, 30, 7, 99) == pixels_of(array[30:, :7])
    assert pixels_of(array).cropped(200, 0, 300, 5).data == b""
    assert pixels_of(array).without_alpha() == pixels_of(array[..., :3])


def test_greys_resemble_up_to_the_very_pixel():
    a, b = noise("L"), noise("L", 1)
    differing = (abs(a - b) >= 64).sum()
    first, second = Greys(pixels_of(a)), Greys(pixels_of(b))
    assert first.resembles(second, 64, (differing + 0.5) / a.size)
    assert not first.resembles(second, 64, (differing - 0.5) / a.size)
    assert not first.resembles(Greys(pixels_of(a[1:])), 64, 1)


def test_flaws_are_patches_and_strong_lines():
    a, b = noise("RGB"), noise("RGB", 1)
    squares = sliding_window_view(np.pad(abs(a - b).max(2), 1, "edge"), (3, 3))
    expected = (squares.min((2, 3)) >= 60).sum() + (squares.mean((2, 3)) >= 140).sum()
    assert flaws(pixels_of(a), pixels_of(b), 60, 140) == expected


def test_every_css_colour():
    for name in [*ImageColor.colormap, "#1a9", "#c0392b"]:
        assert parse_color(name) == ImageColor.getrgb(name)
