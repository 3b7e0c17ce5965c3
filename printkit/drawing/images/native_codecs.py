"""The default codecs: Pillow for bitmaps, and resvg for SVG."""

import io
import warnings
from dataclasses import dataclass

import resvg_py
from PIL import Image, ImageCms, ImageOps

from printkit.drawing.fonts import BUNDLED
from printkit.drawing.pixels import Pixels
from printkit.resources import TEMPLATES

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_JPEG_QUALITY = 92


class NativeBitmap:
    def __init__(self, image: Image.Image) -> None:
        self.photo = image.format in ("JPEG", "MPO")
        self._image = _in_srgb(ImageOps.exif_transpose(image))
        self.width, self.height = self._image.size

    def pixels(self, width: int) -> Pixels:
        image = self._image
        if width < image.width:
            height = max(1, round(image.height * width / image.width))
            image = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
        return Pixels(*image.size, "RGBA" if image.mode == "RGBA" else "RGB", image.tobytes())


@dataclass(frozen=True)
class NativeCodecs:
    most_pixels: int
    too_large: str
    unreadable: str

    def decode(self, data: bytes) -> NativeBitmap:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                image = Image.open(io.BytesIO(data), formats=_FORMATS)
                if image.width * image.height > self.most_pixels:
                    raise Image.DecompressionBombError
                return NativeBitmap(image)
        except Image.DecompressionBombError:
            raise ValueError(self.too_large) from None
        except Exception:  # a damaged file can make a decoder raise anything
            raise ValueError(self.unreadable) from None

    def render_svg(self, markup: str, width: int, height: int) -> Pixels:
        png = resvg_py.svg_to_bytes(
            svg_string=markup,
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(TEMPLATES / "fonts" / f"{file}.ttf") for file in BUNDLED.values()],
            font_family="DejaVu Sans",
            serif_family="DejaVu Sans",
            sans_serif_family="DejaVu Sans",
            cursive_family="DejaVu Sans",
            fantasy_family="DejaVu Sans",
            monospace_family="Atkinson Hyperlegible Mono",
        )
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        return Pixels(*image.size, "RGBA", image.tobytes())

    def jpeg(self, pixels: Pixels) -> bytes:
        image = Image.frombytes(pixels.mode, pixels.size, pixels.data)
        image.save(buffer := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return buffer.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = _eight_bit(image)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("CMYK", "L"):
        image = image.convert("RGBA" if alpha else "RGB").convert("RGB")
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
        except (ImageCms.PyCMSError, OSError):
            pass  # viewers, too, ignore a profile that does not suit the pixels
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info = {}
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion of 16-bit grey clips where it should scale."""
    deep = image.convert("I")
    grey = deep.point([level >> 8 for level in range(2**16)], "L")
    grey.info = {}
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(deep.point([255 * (level != clear) for level in range(2**16)], "L"))
    return grey
