"""Places in China, which nest by their division codes (GB/T 2260).

A place is its code without the trailing pairs of zeros, so 33 (Zhejiang) holds 3301 (Hangzhou), which
holds 330106. The empty place is the mainland when it bounds a policy, and "not known" for a business.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from pypinyin import lazy_pinyin
from stdnum import numdb
from stdnum.cn import uscc

from .spelling import tidy

OUTSIDE_MAINLAND = ("71", "81", "82")
NATIONAL = ("national", "nationwide", "china", "全国", "中国", "国家", "国家级", "100000")
# The code of a municipality's districts together, which is often given for the city.
MUNICIPALITIES = {"1101": "11", "1201": "12", "3101": "31", "5001": "50"}
NOT_PINYIN = {
    "15": "Inner Mongolia", "54": "Tibet", "61": "Shaanxi", "81": "Hong Kong", "82": "Macao",
    "1501": "Hohhot", "2301": "Harbin", "5401": "Lhasa", "6501": "Urumqi",
}  # fmt: skip
TRADITIONAL = str.maketrans(
    "區縣臺灣門別東廣陽蘇寧慶龍遼雲貴肅陝內廈", "区县台湾门别东广阳苏宁庆龙辽云贵肃陕内厦"
)
# The table puts the years of a name before it, as in "[-1994]余杭县,[1994-]余杭市".
CURRENT_NAME = re.compile(r"(?:^|,)(?:\[\d+-\])?([^\[,]+)$")
PEOPLES = "朝鲜|土家|布依|哈尼|傈僳|蒙古|哈萨克|柯尔克孜|维吾尔|[壮回藏彝苗傣白侗]族"
SHORT_NAME = re.compile(
    rf"(.{{2,}}?)(?:省|市|特别行政区|地区|新区|区|县|盟|(?:(?:{PEOPLES}).*)?自治[区州县])"
)
FREE_TRADE_ZONE = re.compile(r"^\((\w+)\)自由贸易试验区")


def named(text: str, *, whole: bool = True) -> str:
    """The place that a code or a name gives. Unless `whole`, a street or the like may follow the name."""
    plain = tidy(text)
    if re.fullmatch(r"[0-9]{2}|[0-9]{4}|[0-9]{6}(0{3}|0{6})?", plain):
        place = shorten(plain[:6])
        place = MUNICIPALITIES.get(place, place)
        found = place if place in _names() else ""
    elif not re.search(r"[\u4e00-\u9fff]", plain):
        found = _romanised(plain)
    else:
        place, rest = _descend(_compact(plain), "")
        found = "" if rest and (whole or re.search("[、;和及或]", rest[0])) else place
    if not found:
        raise ValueError(
            f"{text!r} does not name one place of today. "
            "Give it with its province or city (浙江省杭州市西湖区), or give its division code (330106)"
        )
    return found


@lru_cache(4096)
def covered(text: str) -> tuple[str, ...]:
    """The places of a policy's region, which may list several."""
    if tidy(text).lower() in NATIONAL:
        return ("",)
    places = tuple(named(part) for part in re.split(r"[、;,\n]", tidy(text)) if part.strip())
    if not places or any(a != b and a.startswith(b) for a in places for b in places):
        raise ValueError(f"{text!r} must list places apart from each other. Write one place without commas")
    return places


def of_address(address: str) -> str:
    """The place that an address starts with, or "" for none."""
    text = _compact(tidy(address))
    if zone := FREE_TRADE_ZONE.match(text):
        return _descend(text[zone.end() :], _descend(zone[1], "")[0])[0]
    return _descend(text, "")[0]


def of_credit_code(credit_code: str) -> str:
    """Where a business first registered, or "" if its code is not valid."""
    if not uscc.is_valid(credit_code):
        return ""
    division = uscc.compact(credit_code)[2:8]
    return next((division[:size] for size in (6, 4, 2) if division[:size] in _names()), "")


def within(place: str, region: tuple[str, ...]) -> bool | None:
    """Whether a business in `place` is in `region`; None if the place is too vague to tell."""
    if region == ("",):
        return not place.startswith(OUTSIDE_MAINLAND)
    if place.startswith(region):
        return True
    return None if any(each.startswith(place) for each in region) else False


def code(place: str) -> str:
    return place.ljust(6, "0")


def shorten(division: str) -> str:
    return re.sub(r"(00){1,2}$", "", division)


def name(place: str) -> str:
    return "".join(_names()[each] for each in _lineage(place))


@cache
def english(place: str) -> str:
    return ", ".join(NOT_PINYIN.get(each) or _pinyin(each).capitalize() for each in _lineage(place)[::-1])


def _lineage(place: str) -> list[str]:
    return [place[:size] for size in range(2, len(place) + 1, 2) if place[:size] in _names()]


def _compact(text: str) -> str:
    return re.sub(r"^中国|[\s/,>·-]", "", text).translate(TRADITIONAL)


def _holding(places: list[str]) -> str:
    """The innermost place that holds them all."""
    shared = places[0]
    while not all(place.startswith(shared) for place in places):
        shared = shared[:-2]
    return shared


def _descend(text: str, parent: str) -> tuple[str, str]:
    """The innermost place that the text starts with, and the text after it."""
    if parent and text.startswith(again := (_names()[parent], "市辖区")):
        return _descend(text.removeprefix(again[0]).removeprefix(again[1]), parent)
    for end in range(min(len(text), 20), 1, -1):
        head, rest = text[:end], text[end:]
        places = [place for place in _places().get(head, ()) if place.startswith(parent) and place != parent]
        if not places:
            continue
        # A bare 西安 is the city, not the district of that name elsewhere. But 朝阳 is as often Beijing's.
        place = _holding(places if head == "朝阳" else _largest(places))
        if place == parent or place not in _names():
            break  # Several cities have a 西湖区.
        inner, after = _descend(rest, place)
        # A name without its 省 or 市 may only be the start of a street's: 上海路, 杭州湾.
        if not rest or inner != place or head == _names()[place]:
            return inner, after if place in places else rest
    return parent, text


def _largest(places: Iterable[str]) -> list[str]:
    size = min(map(len, places), default=0)
    return [place for place in places if len(place) == size]


def _romanised(text: str) -> str:
    """The one place that pinyin or English gives: `Hangzhou`, or `Suzhou, Jiangsu`."""
    text = re.sub(r"\b(city|shi|province|district|county|china)\b|['’-]", "", text.lower())
    parts = [part for part in text.split(",") if part.strip()]
    if len(parts) == 1 and "".join(parts[0].split()) not in _spellings():
        parts = parts[0].split()
    options = [_spellings().get("".join(part.split()), []) for part in parts]
    fitting = {
        place
        for places in options
        for place in places
        if all(place.startswith(tuple(others)) for others in options)
    }
    found = _largest(fitting)
    return found[0] if len(found) == 1 else ""


def _short_name(place: str) -> str:
    short = SHORT_NAME.fullmatch(_names()[place])
    return short[1] if short else _names()[place]


def _pinyin(place: str) -> str:
    return "".join(lazy_pinyin(_short_name(place))).replace("v", "u")


@cache
def _names() -> dict[str, str]:
    names = {}
    for _, province, _, properties, children in numdb.get("cn/loc").prefixes:
        names[province] = properties["province"].translate(TRADITIONAL)
        for _, county, _, properties, _ in children:
            current = CURRENT_NAME.search(properties["county"])
            if current and current[1] not in ("市辖区", "县"):
                names.setdefault(shorten(province + county), current[1])
    return names


@cache
def _places() -> dict[str, list[str]]:
    places = defaultdict(list)
    for place, full in _names().items():
        short = _short_name(place)
        for each in {full, short, short + "州" if full.endswith("自治州") else short}:
            places[each].append(place)
    return dict(places)


@cache
def _spellings() -> dict[str, list[str]]:
    places = defaultdict(list)
    for place in _names():
        usual = NOT_PINYIN.get(place, "").lower().replace(" ", "")
        # Shanxi is 山西, which is why 陕西 is Shaanxi.
        for each in {usual, "" if place == "61" else _pinyin(place)} - {""}:
            places[each].append(place)
    return dict(places)
