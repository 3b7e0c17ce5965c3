"""PNG, JPEG and WebP files, the right way up and in sRGB."""

import io
import warnings

from PIL import Image, ImageCms, ImageOps

from printkit.drawing.elements import Drawing

MOST_PIXELS = 64_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


class BitmapFile:
    vector: Drawing | None = None
    notice = ""

    def __init__(self, data: bytes) -> None:
        too_large = ValueError(f"is over the limit of {MOST_PIXELS:,} pixels. Scale it down.")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                image = Image.open(io.BytesIO(data), formats=_FORMATS)
                if image.width * image.height > MOST_PIXELS:
                    raise Image.DecompressionBombError
                self.photo = image.format in ("JPEG", "MPO")
                self._pixels = _in_srgb(ImageOps.exif_transpose(image))
        except Image.DecompressionBombError:
            raise too_large from None
        except Exception:  # a damaged file can make a decoder raise anything
            raise ValueError(
                "is not a picture that can be read. Save it again as PNG, JPEG, WebP or SVG."
            ) from None
        self.width: float = self._pixels.width
        self.height: float = self._pixels.height

    def pixels(self, width: int) -> Image.Image:
        pixels = self._pixels
        if width < pixels.width:
            height = max(1, round(pixels.height * width / pixels.width))
            pixels = pixels.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
        return pixels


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
