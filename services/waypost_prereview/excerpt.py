"""A picture of one place on a page, for a reviewer whose browser cannot show a PDF, an OFD, a TIFF or a HEIC."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

_LONG_SIDE = 1000
_MARK = "#e8590c"


def excerpt(page: Image.Image, box: Sequence[float]) -> bytes:
    """A JPEG of the box, outlined, with enough around it to show its label."""
    left, top, right, bottom = (part * side for part, side in zip(box, page.size * 2, strict=True))
    line = max(min(right - left, bottom - top), min(page.size) / 50)
    across, down = max(2 * line, page.width / 5), max(2 * line, page.height / 10)
    x, y = int(max(left - across, 0)), int(max(top - down, 0))
    part = page.crop((x, y, min(right + across, page.width), min(bottom + down, page.height))).convert("RGB")
    gap = line / 5
    outline = (left - x - gap, top - y - gap, right - x + gap, bottom - y + gap)
    ImageDraw.Draw(part).rounded_rectangle(outline, gap, outline=_MARK, width=max(2, max(part.size) // 160))
    part.thumbnail((_LONG_SIDE, _LONG_SIDE))
    saved = io.BytesIO()
    part.save(saved, "JPEG", quality=90)
    return saved.getvalue()
