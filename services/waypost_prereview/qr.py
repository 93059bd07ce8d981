"""QR codes, and what those of invoices and licences say."""

import re
from dataclasses import dataclass
from decimal import Decimal

import zxingcpp
from cv2.typing import MatLike

from waypost_prereview.layout import Code, around
from waypost_prereview.values import whole_date

_INVOICE = re.compile(
    r"01,(\d\d),\d*,(\d{8}|\d{20}),(-?\d+(?:\.\d\d?)?),(\d{4})(\d\d)(\d\d)(?:,.*)?", re.DOTALL
)
# Fully digital invoices. Special and ordinary VAT invoices, on paper or not, give the amount before tax.
_WITH_TAX = ("31", "32")
_BEFORE_TAX = ("01", "04", "08", "10")
_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


@dataclass(frozen=True)
class InvoiceCode:
    code: Code
    number: str
    date: str
    total: Decimal | None
    before_tax: Decimal | None


def codes(grey: MatLike, index: int) -> list[Code]:
    height, width = grey.shape
    return [
        Code(found.text, index, around([(corner.x / width, corner.y / height) for corner in corners]))
        for found in zxingcpp.read_barcodes(grey, formats=_QR)
        for at in [found.position]
        for corners in [(at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
    ]


def invoices(found: list[Code]) -> list[InvoiceCode]:
    return [
        InvoiceCode(
            code,
            number=match[2],
            date=day,
            total=Decimal(match[3]) if match[1] in _WITH_TAX else None,
            before_tax=Decimal(match[3]) if match[1] in _BEFORE_TAX else None,
        )
        for code in found
        if (match := _INVOICE.fullmatch(code.text)) and (day := whole_date("-".join(match.group(4, 5, 6))))
    ]
