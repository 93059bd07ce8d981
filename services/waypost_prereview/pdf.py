"""A PDF's pages, as text where they have a text layer and as pictures otherwise."""

import ctypes
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2
from PIL import Image
from pylopdf_fonts_zh_cn import sans_path
from pypdfium2 import raw

from waypost import Error
from waypost_prereview.layout import MAX_CHARACTERS, Line, Sheet, runs, typeset

_LONG_SIDE = 2400
_pdfium = threading.Lock()  # PDFium is not thread-safe, even across documents.

# Chinese PDFs often embed no font. Without one to stand in, PDFium draws nothing and drops lone characters
# from the text, so it is started again on a font of ours in place of whatever the machine has.
_font_folders = (ctypes.c_char_p * 2)(bytes(sans_path().parent), None)
raw.FPDF_DestroyLibrary()
raw.FPDF_InitLibraryWithConfig(
    raw.FPDF_LIBRARY_CONFIG(2, ctypes.cast(_font_folders, ctypes.POINTER(ctypes.POINTER(ctypes.c_char))))
)


def count(data: bytes) -> int:
    with _open(data) as document:
        return len(document)


def page(data: bytes, index: int) -> Image.Image:
    with _open(data) as document:
        sheet = document[index]
        # Scaled to a size in pixels, a page of any size costs the same.
        picture: Image.Image = sheet.render(scale=_LONG_SIDE / max(sheet.get_size())).to_pil().convert("RGB")
    return picture


def text(data: bytes, index: int) -> Sheet:
    with _open(data) as document:
        sheet = document[index]
        shown = pypdfium2.PdfMatrix().rotate(sheet.get_rotation()).scale(1, -1)
        left, top, right, bottom = shown.on_rect(*sheet.get_bbox())
        width, height = right - left, bottom - top
        to_page = [[1 / width, 0, -left / width], [0, 1 / height, -top / height], [0, 0, 1]]
        return Sheet(index, runs(_glyphs(sheet, shown)), to_page)


def _glyphs(sheet: pypdfium2.PdfPage, shown: pypdfium2.PdfMatrix) -> Iterator[Line]:
    layer = sheet.get_textpage()
    turn = math.radians(sheet.get_rotation())
    for i in range(min(layer.count_chars(), MAX_CHARACTERS)):
        character = chr(raw.FPDFText_GetUnicode(layer, i))
        # Slanting text is a watermark. Invisible text is some scanner's OCR, with no word on how sure it was.
        if character.isspace() or (
            math.cos(raw.FPDFText_GetCharAngle(layer, i) + turn) > 0.95
            and raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(layer, i))
            != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        ):
            left, top, right, bottom = shown.on_rect(*layer.get_charbox(i, loose=True))
            # Some fonts put half a line of air in their boxes, which would bring the next row within reach.
            air = bottom - top - _em(layer, i)
            trim = air / 2 if 0 < air < (bottom - top) / 2 else 0
            yield typeset(character, left, top + trim, right, bottom - trim)


def _em(layer: pypdfium2.PdfTextPage, index: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer, index, matrix)
    return float(raw.FPDFText_GetFontSize(layer, index) * math.hypot(matrix.c, matrix.d))


@contextmanager
def _open(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _pdfium, pypdfium2.PdfDocument(data) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            message = "The PDF is password-protected. Send a copy without a password."
        else:
            message = "The PDF is truncated or damaged. Send the whole file again."
        raise Error("invalid_input", message) from None
