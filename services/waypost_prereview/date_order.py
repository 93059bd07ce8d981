"""Whether 03/04/2024 is in March or in April, as the rest of its page tells."""

import re
from collections.abc import Iterator
from datetime import date

from waypost_prereview.values import AMOUNT, DATE, today, whole_date

# By the first digit of their ZIP codes.
_STATES = (
    "CT|MA|ME|NH|NJ|PR|RI|VT",
    "DE|NY|PA",
    "DC|MD|NC|SC|VA|WV",
    "AL|FL|GA|MS|TN",
    "IN|KY|MI|OH",
    "IA|MN|MT|ND|SD|WI",
    "IL|KS|MO|NE",
    "AR|LA|OK|TX",
    "AZ|CO|ID|NM|NV|UT|WY",
    "AK|CA|HI|OR|WA",
)
_STATE_AND_ZIP = "|".join(
    rf"(?:, ?(?i:{states})| (?:{states}))[.,]? {digit}\d{{4}}\b" for digit, states in enumerate(_STATES)
)
# Without a comma, some states are words, as in "Terminal ID 84721".
_US_ADDRESS = rf"[A-Za-z]{{3}}(?! (?:ID|OK|OR|IN|ME)\b)(?:{_STATE_AND_ZIP})"
# GST and VAT tell nothing: Canada writes dates both ways, and the Philippines puts the month first.
_DAY_FIRST_MONEY = (
    r"(?<![A-Za-z])(?:(?i:RM|RS|EURO?)|MYR|GBP|CHF|NOK|DKK|AUD|NZD|SGD|HKD|INR|IDR|BRL|[SR]\$)(?![A-Za-z])"
)
_DAY_FIRST_PLACE = (
    r"(?i:\b(?:SDN\.? ?BHD|PT[EY]\.? ?LTD|GMBH|JALAN|JLN|TAMAN)\b"
    # As an address ends, and not as in "Taste of Malaysia".
    r"|(?:^|[,\d] ?)(?:MALAYSIA|SINGAPORE|AUSTRALIA|UNITED KINGDOM)\.?$|\bSINGAPORE \d{6}\b)"
    r"|\b(?:ABN|GSTIN|CGST)\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}$"
)
_PRICED_DAY_FIRST = rf"[£€₹]|{_DAY_FIRST_MONEY}(?: CASH| TOTAL)?[ ).:]*{AMOUNT}|{AMOUNT} ?{_DAY_FIRST_MONEY}"
_FIGURES = re.compile(r"(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d+)")


class DateOrder:
    def __init__(self, rows: list[str]) -> None:
        page = "\n".join(rows)
        self._by_place = {order for row in rows for order in _shown_by_place(row)}
        self._by_dates = set(_shown_by_dates(page))
        self._has_euros = bool(re.search("€|EUR", page))

    def meanings(self, printed: str) -> list[str]:
        """The days that a date on this page may mean, the likeliest first."""
        if not (match := DATE.search(printed)) or not (day_first := whole_date(match[0])):
            return []
        if not (figures := _FIGURES.fullmatch(match[0])):
            return [day_first]
        # Figures that only look like a date, such as a version's number, seldom fall near the same year.
        near = {order for order, year in self._by_dates if abs(year - int(day_first[:4])) <= 1}
        readings = {"day": day_first, "month": whole_date(match[0], month_first=True) or day_first}
        shown = self._by_place | near
        days = [day for order, day in readings.items() if order in shown or not shown]
        # Card slips in Canada print 24/03/04 for a day in 2024, and tills in Sweden and Lithuania 24-03-04.
        may_be_year = len(figures[3]) == 2 and (not self._by_place or (self._has_euros and "-" in match[0]))
        year_first = whole_date("20{}-{}-{}".format(*figures.groups())) if may_be_year else None
        if year_first and _days_away(year_first) < _days_away(days[0]):
            days.append(year_first)
        return list(dict.fromkeys(days))


def _shown_by_dates(page: str) -> Iterator[tuple[str, int]]:
    """The order and the year of each date that can be read only one way."""
    for match in DATE.finditer(page):
        if (figures := _FIGURES.fullmatch(match[0])) and (day := whole_date(match[0])):
            yield from (
                (order, int(day[:4])) for order, at in (("day", 1), ("month", 2)) if int(figures[at]) > 12
            )


def _shown_by_place(row: str) -> set[str]:
    """On a row with a price, a country's name is that of a dish or a brand."""
    day_first = _PRICED_DAY_FIRST if re.search(AMOUNT, row) else _DAY_FIRST_PLACE
    return {order for order, sign in (("month", _US_ADDRESS), ("day", day_first)) if re.search(sign, row)}


def _days_away(day: str) -> int:
    return abs((date.fromisoformat(day) - today()).days)
