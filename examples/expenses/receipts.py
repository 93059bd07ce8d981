"""Draws sample receipts of made-up shops into the current folder."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont


def draw(company: str, item: str, total: str, date: str = "2026-03-17", *, stained: bool = False) -> bytes:
    """A till receipt as a PNG. A stain hides its date."""
    picture = Image.new("L", (640, 620), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(30)
    for row, text in enumerate((company, "12 Example Street", "Sampletown 10001", "RECEIPT")):
        pen.text((320, 50 + 48 * row), text, "black", font, anchor="mm")
    rows = {"Date": date, item: total, "TOTAL": total, "CASH": total, "CHANGE": "0.00"}
    for row, (label, value) in enumerate(rows.items()):
        pen.text((50, 290 + 60 * row), label, "black", font, anchor="lm")
        pen.text((590, 290 + 60 * row), value, "black", font, anchor="rm")
    if stained:
        pen.ellipse((390, 252, 630, 326), fill="gray")
    buffer = io.BytesIO()
    picture.save(buffer, "PNG")
    return buffer.getvalue()


if __name__ == "__main__":
    Path("lunch.png").write_bytes(draw("EXAMPLE CAFE LTD", "Lunch", "23.40"))
    Path("taxi.png").write_bytes(draw("SAMPLE TAXI LTD", "Fare", "41.00"))
    Path("stained.png").write_bytes(draw("SPECIMEN BOOKS LTD", "Map", "12.90", stained=True))
