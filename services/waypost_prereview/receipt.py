"""Reads a shop's receipt. It has no fixed form, so the rules lean on what most tills print."""

import re
from collections import Counter

from waypost_prereview import currency, letterhead, totals, wording
from waypost_prereview.date_order import DateOrder
from waypost_prereview.findings import Findings
from waypost_prereview.layout import Code, Line, join, rows
from waypost_prereview.values import DATE, today

_DATED = re.compile(r"DATE|TARIKH|日期|时间|\d:\d\d", re.I)
_NOT_THE_DAY = re.compile(r"EXPIR|VALID|UNTIL|\bDUE\b|BEFORE|EFFECTIVE|PROMO\w* (PERIOD|END)|有效", re.I)
_COMPACT = re.compile(r"(?:DATE|日期)\W*(?P<value>20\d{6})(?!\d)", re.I)


def read(lines: list[Line], codes: list[Code]) -> Findings:
    # Specks, staples and ticks read as a doubtful character or two.
    page = [join(row, " ") for row in rows(line for line in lines if not _speck(line))]
    found = Findings("receipt", "company", "date", "address", "total")
    letterhead.take(found, page)
    _date(found, page)
    totals.take(found, page)
    company = found.marks.get("company")
    found.complete = (
        len(found.marks) == len(found.fields)
        and found.marks["total"].checked
        and bool(found.fields["date"])
        and found.marks["date"].confidence > 0.9
        and bool(company and company.value and letterhead.LEGAL_FORM.search(company.value))
    )
    currency.take(found, page)
    return found


def _speck(line: Line) -> bool:
    return len(line.text.strip()) <= 2 and line.confidence < 0.8 and line.text.strip() not in ("-", "&")


def _date(found: Findings, page: list[Line]) -> None:
    texts = [row.text for row in page]
    whole, order = "\n".join(texts), DateOrder(texts)
    # A till in China puts the year first. One that also prints English may be anywhere.
    year_first = re.search("日期|时间|合计|实[收付]", whole) and not re.search("(?i)DATE|TOTAL|RM", whole)

    def meanings(text: str) -> list[str]:
        if year_first:
            text = re.sub(r"^(\d\d[-/.]\d\d?[-/.]\d\d?)$", r"20\1", text)
        days = order.meanings(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
        # A year ahead is a misreading, or a product's code.
        return [day for day in days if "2000" <= day[:4] <= str(today().year + 1)]

    def parse(text: str) -> str | None:
        return next(iter(meanings(text)), None)

    dates = [
        (line, day, bool(_DATED.search(row.text)))
        for row in page
        if not _NOT_THE_DAY.search(row.text)
        for line in (*(row.cut(*match.span()) for match in DATE.finditer(row.text)), row.find(_COMPACT))
        if line and (day := parse(line.text))
    ]
    if not dates:
        found.missing("date")
        found.witnesses += [row for row in page if _DATED.search(row.text)][:3]
        return
    repeats = Counter(day for _, day, _ in dates)
    line, day, dated = max(dates, key=lambda each: (repeats[each[1]], each[2], round(each[0].confidence, 1)))
    found.take("date", line, parse, checked=repeats[day] > 1, sure=0.7)
    if all(len(meanings(other.text)) > 1 for other, its_day, _ in dates if its_day == day):
        found.unclear("date", wording.EITHER_ORDER)
    rivals = [other for other, its_day, its_dated in dates if its_day != day and its_dated >= dated]
    if repeats[day] == 1 and rivals:
        found.witnesses += rivals[:3]
        if any(other.confidence > line.confidence - 0.1 for other in rivals):
            found.unclear("date")
