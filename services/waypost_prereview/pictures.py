"""Decodes picture files into what a person would see, at a size that OCR can read."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager

import pillow_heif
from PIL import ExifTags, Image, ImageOps, ImageStat
from PIL.TiffImagePlugin import TiffImageFile

from waypost import Error

FORMATS = ["JPEG", "PNG", "WEBP", "TIFF", "HEIF"]
# Room for a phone's 50 megapixels. A larger JPEG fits too, as it is decoded at a fraction of its size.
MAX_PIXELS = 52_000_000
_KEPT_PIXELS = 6_000_000
_BAND = 128

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


def count(data: bytes) -> int:
    with _decoding(), Image.open(io.BytesIO(data), formats=FORMATS) as picture:
        # In the other formats, further frames are previews or an animation.
        return picture.n_frames if isinstance(picture, TiffImageFile) else 1


def page(data: bytes, index: int) -> Image.Image:
    with _decoding(), Image.open(io.BytesIO(data), formats=FORMATS) as picture:
        if index:
            picture.seek(index)
        picture.draft(
            "RGB", (max(picture.width // _factor(picture), 1), max(picture.height // _factor(picture), 1))
        )
        if picture.width * picture.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        picture.load()
        orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
        seen = _opaque(_reduced(picture))
    seen.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(seen, in_place=True)
    return seen


def _factor(picture: Image.Image) -> int:
    """By area, so that a long till roll keeps its width."""
    return math.ceil(max(math.sqrt(picture.width * picture.height / _KEPT_PIXELS), max(picture.size) / 8000))


def _reduced(picture: Image.Image) -> Image.Image:
    """A band at a time, as converting the whole would take several times its memory."""
    factor = _factor(picture)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(picture.width / factor), math.ceil(picture.height / factor)))
    for top in range(0, picture.height, _BAND * factor):
        band = picture.crop((0, top, picture.width, min(top + _BAND * factor, picture.height)))
        if band.mode.startswith("I;16"):
            # Converting would clip all but the darkest shades to white.
            band = band.convert("I").point(lambda shade: shade / 256)
        small.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return small


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    alpha = picture.getchannel("A")
    ink = ImageStat.Stat(picture.convert("L"), alpha)
    # Light ink on nothing needs dark paper. A light page with clear corners reads well on either.
    light = ink.count[0] and ink.mean[0] > 160
    paper = Image.new("RGB", picture.size, "black" if light else "white")
    paper.paste(picture, mask=alpha)
    return paper


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise Error(
            "invalid_input", f"The picture has more than {MAX_PIXELS:,} pixels. Send a smaller copy."
        ) from None
    except OSError, ValueError, SyntaxError, EOFError, TypeError, RuntimeError:
        # Pillow's decoders report damage with each of these.
        raise Error(
            "invalid_input", "The picture is truncated or damaged. Send the whole file again."
        ) from None
