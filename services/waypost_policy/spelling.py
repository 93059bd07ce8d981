"""Amounts, rates, counts and days, as people write them. What could mean two things is refused."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from decimal import Decimal
from time import strptime

import cn2an

# Digits may be grouped in threes, or in fours as in 500,0000.
NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|[1-9]\d{0,3}(?:,\d{4})+(?!\d)|\d+)(?:\.\d+)?"
POWERS = {
    "": 0, "千": 3, "万": 4, "十万": 5, "百万": 6, "千万": 7, "亿": 8, "万亿": 12,
    "k": 3, "w": 4, "wan": 4, "million": 6, "billion": 9,
}  # fmt: skip
CAPITALS = "壹贰貳叁參肆伍陆陸柒捌玖拾佰仟萬億两兩〇圆圓"
PLAIN = str.maketrans(CAPITALS, "一二二三三四五六六七八九十百千万亿二二零元元")
DIGITS = "零一二三四五六七八九"
CURRENCY = r"(?:人民币|rmb|cny|¥)"
INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
YEAR_FIRST = r"(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})(?:\s*[日号])?"
# The last is how Excel shows a day by default: 31-Dec-26.
WITH_MONTH_NAMES = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %b %d", "%d %b %y")


def tidy(text: str) -> str:
    """Full-width forms become plain ones, and what cannot be seen is dropped."""
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).strip()


def amount(text: str) -> Decimal:
    """Yuan, from `5,000,000`, `500万`, `1亿2000万` or `伍佰万元整`."""
    plain = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", ",", tidy(text).lower().translate(PLAIN))
    plain = re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", plain).replace("\u2212", "-")
    parts = re.fullmatch(rf"([-负]?){CURRENCY}?:?(-?)(.+?)(?:元|yuan)?[整正]?{CURRENCY}?[整正]?", plain)
    value = parts and (_in_digits(parts[3]) if re.search(r"\d", plain) else _in_words(parts[3]))
    if not parts or value is None:
        raise ValueError(f"{text!r} is not one exact amount in yuan. Write it as 5000000, 500万 or 伍佰万元")
    return -value if parts[1] or parts[2] else value


def _in_digits(text: str) -> Decimal | None:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        return None  # Five, or five thousand.
    one = re.fullmatch(rf"({NUMBER})({'|'.join(POWERS)})", text)
    if one:
        return Decimal(one[1].replace(",", "")) * Decimal(10) ** POWERS[one[2]]
    two = re.fullmatch(r"(\d+亿)(\d{1,4}万|\d千万)|(\d+万)(\d千|\d{4})", text)
    return sum((amount(part) for part in two.groups() if part), Decimal()) if two else None


def _in_words(text: str) -> Decimal | None:
    digit = f"([{DIGITS}])"
    parts = re.fullmatch(rf"(?:([{DIGITS}十百千万亿]+)(?:元|$))?零?(?:{digit}角)?(?:{digit}分)?", text)
    if not parts or not any(parts.groups()):
        return None
    whole, jiao, fen = parts.groups("零")
    try:
        yuan = int(cn2an.cn2an(whole, "normal"))
        # The library also guesses, as at 三千五 (3,500 or 3,005), so its answer must spell the same words.
        if _skeleton(cn2an.an2cn(yuan)) != _skeleton(whole):
            return None
    except ValueError:
        return None
    return yuan + Decimal(DIGITS.index(jiao) * 10 + DIGITS.index(fen)) / 100


def _skeleton(words: str) -> str:
    return words.replace("零", "").replace("一十", "十")


def percent(text: str) -> Decimal:
    if not (parts := re.fullmatch(r"(\d+(?:\.\d+)?)\s*%?", tidy(text))):
        raise ValueError(f"{text!r} is not a percentage. Write it as 5.5 or 5.5%")
    return Decimal(parts[1])


def count(text: str) -> int:
    parts = re.fullmatch(rf"({NUMBER})\s*[人名个项件]?", tidy(text))
    if not parts or "." in parts[1]:
        raise ValueError(f"{text!r} is not a whole number")
    return int(parts[1].replace(",", ""))


def day(text: str) -> date:
    plain = re.sub(r"[ T]0?0:00(:00(\.0+)?)?$", "", tidy(text))
    readings = set()
    if parts := re.fullmatch(YEAR_FIRST, plain) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", plain):
        readings = {(int(parts[1]), int(parts[2]), int(parts[3]))}
    elif parts := re.fullmatch(r"(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})", plain):
        first, second, year = map(int, parts.groups())
        readings = {each for each in ((year, first, second), (year, second, first)) if each[1] <= 12}
    else:
        words = " ".join(re.findall(r"[^\s,./-]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", plain)))
        for pattern in WITH_MONTH_NAMES:
            with suppress(ValueError):
                readings.add(strptime(words, pattern)[:3])
        # 31-Dec-99 is as likely to be an end in 2099 as a day in 1999.
        readings = {each for each in readings if each[0] >= 2000 or str(each[0]) in words}
    if len(readings) > 1:
        raise ValueError(f"{text!r} could be day first or month first. Write the year first: 2026-12-31")
    try:
        return date(*readings.pop())
    except KeyError, ValueError:
        raise ValueError(f"{text!r} is not a valid date. Write it as 2026-12-31 or 2026年12月31日") from None
