"""Finds a receipt's currency, as it is printed: `$` and `¥` each stand for several."""

import re

from waypost_prereview.findings import Findings, Mark
from waypost_prereview.layout import Line
from waypost_prereview.values import AMOUNT, SHORT_AMOUNT

_CODES = (
    "AED|AUD|BRL|CAD|CHF|CNY|CZK|DKK|EUR|GBP|HKD|HUF|IDR|ILS|INR|JPY|KRW|MXN|MYR|NOK|NZD|PHP|PLN|RM|RMB|SAR|SEK"
    "|SGD|THB|TRY|TWD|USD|VND|ZAR"
)
_SIGN = rf"(?P<value>(?:(?<![A-Z])[A-Z]{{1,2}})?\$|[€£¥₹₩฿₱₪₺₫元]|(?<![A-Z])(?:{_CODES})(?![A-Z]))"
_FIGURE = f"(?:{AMOUNT}|{SHORT_AMOUNT})"
_BESIDE_A_FIGURE = (re.compile(rf"{_SIGN}[ ):]*{_FIGURE}"), re.compile(rf"{_FIGURE} ?{_SIGN}"))


def take(found: Findings, page: list[Line]) -> None:
    """Many tills print none, so its absence is no issue."""
    total = found.marks.get("total")
    # A receipt may also quote its total in another currency, on another row.
    own_row = [row for row in page if total and isinstance(total.place, Line) and row.covers(total.place)]
    signs = (row.find(pattern) for row in (*own_row, *page) for pattern in _BESIDE_A_FIGURE)
    found.fields["currency"] = None
    if sign := next(filter(None, signs), None):
        found.settle("currency", Mark(sign, sign.text, min(sign.scores), checked=True))
