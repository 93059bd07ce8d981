"""Whether 03/04/2024 is in March or in April, as the rest of its page tells."""

import re

from waypost_prereview import wording
from waypost_prereview.findings import Findings
from waypost_prereview.values import DATE, whole_date

_US_ADDRESS = re.compile(
    r"\b(A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[AL]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT"
    r"|V[AT]|W[AIVY]),? \d{5}(-\d{4})?$",
    re.MULTILINE,
)
# GST and VAT tell nothing: Canada writes dates both ways, and the Philippines puts the month first.
_DAY_FIRST_COUNTRY = re.compile(
    r"[£€₹]|(?<![A-Z])(?:RM|MYR|GBP|EUR|CHF|AUD|NZD|SGD|HKD|INR|IDR|BRL|ABN|GSTIN)(?![A-Z])"
    r"|(?i:\b(?:SDN\.? ?BHD|PT[EY]\.? ?LTD|GMBH|JALAN|JLN|TAMAN|MALAYSIA|SINGAPORE|AUSTRALIA|UNITED KINGDOM)\b)"
)
_FIGURES = re.compile(r"(\d\d?) ?[-/.] ?(\d\d?)\D")


class DateOrder:
    def __init__(self, page: str) -> None:
        # Figures that only look like a date, such as a product's code, may contradict a real one or the place.
        orders = _shown_by_dates(page) | _shown_by_place(page)
        self.month_first = orders == {"month"}
        self._known = len(orders) == 1

    def doubt(self, found: Findings, printed: str) -> None:
        """Take back a date that could as well be another."""
        days = {whole_date(printed, month_first) for month_first in (False, True)}
        if not self._known and len(days) > 1 and found.fields["date"] in days:
            found.unclear("date", wording.EITHER_ORDER)


def _shown_by_dates(page: str) -> set[str]:
    printed = [match[0] for match in DATE.finditer(page)]
    plain = {whole_date(each) for each in printed if not _FIGURES.match(each)}
    orders = set()
    for each in printed:
        if (figures := _FIGURES.match(each)) and (day_first := whole_date(each)):
            if int(figures[2]) > 12:
                orders.add("month")
            elif int(figures[1]) > 12:
                orders.add("day")
            elif day_first != (month_first := whole_date(each, month_first=True)):
                orders |= {name for name, day in (("day", day_first), ("month", month_first)) if day in plain}
    return orders


def _shown_by_place(page: str) -> set[str]:
    signs = {"month": _US_ADDRESS, "day": _DAY_FIRST_COUNTRY}
    return {order for order, sign in signs.items() if sign.search(page)}
