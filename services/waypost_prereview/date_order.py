"""Whether 03/04/2024 is in March or in April, as the rest of its page tells."""

import re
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


def meanings(printed: str, rows: list[str]) -> list[str]:
    """The days that a date on a page with these rows may mean, the likeliest first."""
    if not (match := DATE.search(printed)) or not (day_first := whole_date(match[0])):
        return []
    if not (figures := _FIGURES.fullmatch(match[0])):
        return [day_first]
    by_place = {order for row in rows for order in _shown_by_place(row)}
    orders = by_place | _shown_by_dates(rows, int(day_first[:4]))
    month_first = whole_date(match[0], month_first=True) or day_first
    days = (
        [month_first]
        if orders == {"month"}
        else [day_first]
        if orders == {"day"}
        else [day_first, month_first]
    )
    # Card slips in Canada print 24/03/04 for a day in 2024, and tills in Sweden and Lithuania 24-03-04.
    in_europe = "-" in match[0] and any(re.search("€|EUR", row) for row in rows)
    may_be_year = len(figures[3]) == 2 and (in_europe or not by_place)
    year_first = whole_date("20{}-{}-{}".format(*figures.groups())) if may_be_year else None
    if year_first and _days_away(year_first) < _days_away(days[0]):
        days.append(year_first)
    return list(dict.fromkeys(days))


def _shown_by_dates(rows: list[str], year: int) -> set[str]:
    """Figures that only look like a date, such as a version's number, seldom fall near the same year."""
    orders = set()
    for match in DATE.finditer("\n".join(rows)):
        figures, day = _FIGURES.fullmatch(match[0]), whole_date(match[0])
        if figures and day and abs(int(day[:4]) - year) <= 1:
            orders |= {order for order, at in (("day", 1), ("month", 2)) if int(figures[at]) > 12}
    return orders


def _shown_by_place(row: str) -> set[str]:
    """On a row with a price, a country's name is that of a dish or a brand."""
    day_first = _PRICED_DAY_FIRST if re.search(AMOUNT, row) else _DAY_FIRST_PLACE
    return {order for order, sign in (("month", _US_ADDRESS), ("day", day_first)) if re.search(sign, row)}


def _days_away(day: str) -> int:
    return abs((date.fromisoformat(day) - today()).days)
