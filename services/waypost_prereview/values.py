"""Dates and amounts, as documents print them."""

import re
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

NO_EXPIRY = "长期"
AMOUNT = (
    r"(?:(?<![\d-])-(?:[$¥£€]|RM)?)?(?<!\d)(?<!\d[.,])"
    r"(?:\d{1,3}(?:,\d{3})+\.|\d{1,3}(?:\.\d{3})+,|\d+(?:[.,]| \.|\. ))\d\d(?![\d%]| %|[.,]\d)"
)
# Tills in China drop trailing zeros, as in ¥36.5 and 36元.
SHORT_AMOUNT = r"(?<![\d.,/-])(?<!\d:)(?<!\d[.,] )-?¥?\d{1,6}(?:\.\d)?(?= ?元? *$)"

_MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
# Only a month's own endings, in English and Malay: "1 MARKER 12.00" is no date.
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?:R?UAR[YI]|CH|IL|E|Y|AI|UST|T|T?EMBER|OBER)?(?![A-Z])\.?"
_NUMERAL = "[\\d〇○OΟ零一二三四五六七八九十]"
# A time of day often follows with no space between.
_END = r"(?:(?!\d|:\d\d)|(?=\d\d?:\d\d))"
_YEAR = r"(?:20\d\d|\d\d)"
DATE = re.compile(
    rf"{_NUMERAL}{{4}}年{_NUMERAL}{{1,3}}月(?:{_NUMERAL}{{1,3}}日)?"
    rf"|(?<!\d)(?:19|20)\d\d(?P<a>[-/. ])\d\d?(?P=a)\d\d?{_END}"
    rf"|(?<![\d/-])\d\d? ?(?P<b>[-/.]) ?\d\d? ?(?P=b) ?{_YEAR}{_END}(?![-/]\d)"
    rf"|(?<!\d)\d\d?(?:ST|ND|RD|TH)?[-/. ]*{_MONTH}[-/,' ]*{_YEAR}{_END}"
    rf"|\b{_MONTH} ?\d\d?[, ]+20\d\d",
    re.IGNORECASE,
)
_DIGITS = str.maketrans("〇○OΟ零一二三四五六七八九", "00000123456789")
_MISREAD = str.maketrans("任阡伯参叄染柴集貳陸萬", "仟仟佰叁叁柒柒柒贰陆万")
_BANKERS = str.maketrans("零壹贰叁肆伍陆柒捌玖一二三四五六七八九拾佰仟圆正", "0123456789123456789十百千元整")
_IN_WORDS = re.compile(r"(?:([\d十百千万亿]+)(?:元|$))?0?(?:(\d)角)?0?(?:(\d)分)?整?")
_UNITS = {"": 1, "十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}


def iso_date(text: str, month_first: bool = False) -> str | None:
    """The first date in the text; year and month alone where no day is printed."""
    match = DATE.search(text)
    if not match:
        return None
    printed = match[0].upper()
    if name := re.search(_MONTH, printed):
        day, year = map(int, re.findall(r"\d+", printed if re.search(r"\d\D+\d", printed) else "0 0"))
        month = _MONTHS.index(name[0][:3]) + 1
    else:
        parts = [_number(part) for part in re.findall(f"{_NUMERAL}+", printed)]
        if len(parts) == 2:
            whole = _calendar(parts[0], parts[1], 1)
            # The day may be printed and not have been read.
            return whole[:7] if whole and not re.match(f"{_NUMERAL}|.?.?日", text[match.end() :]) else None
        year, month, day = parts if parts[0] > 99 else reversed(parts)
        if parts[0] <= 12 and (month > 12 or month_first):
            day, month = month, day
    return _calendar(year + 2000 if year < 100 else year, month, day)


def whole_date(text: str, month_first: bool = False) -> str | None:
    day = iso_date(text, month_first)
    return day if day and len(day) == len("YYYY-MM-DD") else None


def _number(numeral: str) -> int:
    tens, ten, units = numeral.translate(_DIGITS).rpartition("十")
    return int(tens.replace("十", "") or 1) * 10 + int(units or 0) if ten else int(units)


def _calendar(year: int, month: int, day: int) -> str | None:
    try:
        return date(year, month, day).isoformat() if 1900 <= year < 2200 else None
    except ValueError:
        return None


def amount(text: str) -> Decimal:
    """The value of text that matches AMOUNT."""
    return Decimal(re.sub(r"[^\d-]", "", text)).scaleb(-2)


def expiry(term: str) -> str | None:
    """The end of a term such as 2017.08.12-2037.08.12."""
    dates = list(DATE.finditer(term))
    if len(dates) == 2 or (len(dates) == 1 and "至" in term[: dates[0].start()]):
        return iso_date(term[dates[-1].start() :])
    # Stars stand in for an end date, but they also fill the line after one.
    return NO_EXPIRY if re.search(r"长期|永久|无固定|不约定|(?:^|至) ?\*{3}", term) else None


def today() -> date:
    """Papers expire by the date in China, wherever the agent runs."""
    return datetime.now(timezone(timedelta(hours=8))).date()


def expired(last_day: str, on: date) -> bool:
    return last_day != NO_EXPIRY and last_day < on.isoformat()[: len(last_day)]


def numerals(text: str) -> str:
    """With the characters that OCR takes for banker's numerals put right."""
    return text.translate(_MISREAD)


def amount_in_words(text: str) -> Decimal | None:
    """The value of 壹仟零陆拾圆伍角, or None if the words are not those of a number."""
    match = _IN_WORDS.fullmatch(text.translate(_BANKERS))
    if not match or not any(match.groups()):
        return None
    whole, jiao, fen = (part or "" for part in match.groups())
    value = Decimal(0)
    for group, unit in re.findall("([^万亿]+)([万亿]?)", whole):
        if not re.fullmatch(r"(\d千)?0?(\d百)?0?(\d?十)?0?\d?", group):
            return None
        digits = re.findall(r"(\d?)([千百十])|(\d)", group)
        value += _UNITS[unit] * sum(int(a or b or 1) * _UNITS[place] for a, place, b in digits)
    return value + Decimal(f"0.{jiao or 0}{fen or 0}")
