"""The ordinary words of names, addresses and forms, which settle a faint letter."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase

from waypost_prereview.layout import Line

# Words that say what a business is, and so cannot be all of its name.
TRADES = """
    ENTERPRISE ENTERPRISES TRADING COMPANY CORPORATION HOLDINGS GROUP INTERNATIONAL MARKETING RESOURCES VENTURES
    SERVICES SUPPLIES SUPPLY RETAIL INDUSTRIES RESTAURANT RESTAURANTS CAFE BISTRO KITCHEN BAKERY CONFECTIONERY
    SEAFOOD FOOD FOODS CATERING HARDWARE ELECTRICAL MACHINERY TIMBER MOTOR STATIONERY BOOKSTORE PRINTING FLORIST
    PHARMACY HOTEL STORE STORES SHOP MART MARKET SUPERMARKET HYPERMARKET GROCER
    RESTORAN KEDAI SYARIKAT PERNIAGAAN PERUSAHAAN NIAGA PASARAYA FARMASI KOPITIAM
"""
STREETS = """
    JALAN JLN LORONG LRG LEBUH LEBUHRAYA PERSIARAN TAMAN TMN KAMPUNG MUKIM BATU LOT UNIT LEVEL FLOOR FLR TINGKAT
    BLOCK BLK WISMA MENARA BANGUNAN ROAD RD STREET ST AVENUE AVE LANE DRIVE BLVD BOULEVARD HIGHWAY HWY SUITE
"""
# What may follow a postcode: Malaysia's states with their titles, and countries.
REGIONS = """
    JOHOR KEDAH KELANTAN MELAKA NEGERI SEMBILAN PAHANG PENANG PULAU PINANG PERAK PERLIS SABAH SARAWAK SELANGOR
    TERENGGANU KUALA LUMPUR KL LABUAN PUTRAJAYA WILAYAH PERSEKUTUAN DARUL EHSAN TAKZIM MAKMUR RIDZUAN KHUSUS
    MALAYSIA SINGAPORE USA UK
"""
_OTHERS = """
    SDN BHD BERHAD LIMITED BANDAR BARU BAHRU JAYA UTAMA INDAH BUKIT SUNGAI DESA KOTA SERI PUSAT KAWASAN
    PERINDUSTRIAN SEKSYEN SECTION GROUND CENTRE CENTER PLAZA MALL PARK CITY SQUARE SHOPPING PASAR MINI
    AND THE OFF HEALTH BEAUTY COFFEE HOUSE HOME GIFT PARKING INDUSTRIAL BUSINESS COMMERCIAL COMPLEX TOWER GARDEN
    DATARAN MEDAN KOMPLEKS PERDANA PERMAI
"""
_WORDS = frozenset((TRADES + STREETS + REGIONS + _OTHERS).split())
# A town confirms a faint word that already spells it. No word is changed into one: KLING may be right.
_TOWNS = frozenset(
    {
        "PETALING",
        "SHAH",
        "ALAM",
        "KLANG",
        "SUBANG",
        "CHERAS",
        "AMPANG",
        "KAJANG",
        "PUCHONG",
        "KEPONG",
        "DAMANSARA",
    }
)
# With its own postcode before it and its other word intact, a town can be nothing else.
_POSTED = {r"\b40\d{3},? SHAH (\w{4})\b": "ALAM", r"\b4[67]\d{3},? (\w{8})\W+JAYA\b": "PETALING"}
_KNOWN = 0.9
# Shapes that tills print alike, however sure the reader is of one.
_TWINS = ("0Oo", "1Il", "1Li", "5Ss", "8B")
_PHRASES = re.compile(
    "(?:股份)?有限(?:责任)?公司|分公司|有限合伙|合伙企业|个体工商户|独资企业|自然人(?:投资或控股|独资)|人民币|万元整?"
    "|二[〇○O0零]"
)


def trusted(line: Line) -> Line:
    """The start of a set phrase vouches for the rest of it."""
    scores = list(line.scores)
    for match in _PHRASES.finditer(line.text):
        rest = slice(match.start() + 1, match.end())
        scores[rest] = [max(score, _KNOWN) for score in scores[rest]]
    return replace(line, scores=scores)


def mended(line: Line, repeated: Container[str]) -> Line:
    """Known words count as sure, as do those that the page repeats. One doubtful letter in them is put right."""
    text, scores = list(line.text), list(line.scores)
    for i, character in enumerate(text):
        bare = unicodedata.normalize("NFD", character)[0]
        # A speck reads as an accent.
        if bare != character and bare.isascii() and scores[i] < 0.8:
            text[i] = bare
    for match in re.finditer("(?<=[A-Z]{2})0(?=[A-Z]{2})", line.text):
        text[match.start()], scores[match.start()] = "O", _KNOWN
    for pattern, town in _POSTED.items():
        if posted := re.search(pattern, line.text):
            wrong = [i for i, letter in enumerate(town, posted.start(1)) if text[i] != letter]
            if len(wrong) == 1 and scores[wrong[0]] < 0.7:
                text[slice(*posted.span(1))] = town
    for match in re.finditer("[A-Za-z0-9]{3,}", "".join(text)):
        start, end = match.span()
        word = match[0] if match[0].upper() in repeated else _known(match[0], scores[start:end])
        if word:
            text[start:end] = word
            scores[start:end] = [max(score, _KNOWN) for score in scores[start:end]]
    return replace(line, text="".join(text), scores=scores)


def _known(word: str, scores: list[float]) -> str | None:
    if word.upper() in _WORDS or word.upper() in _TOWNS:
        return word
    small = re.search("[a-z].*[a-z]|[a-z]$", word)
    repairs = [
        repair
        for i, read in enumerate(word)
        for letter in (ascii_lowercase if i and small else ascii_uppercase)
        if (repair := word[:i] + letter + word[i + 1 :]).upper() in _WORDS
        and ((scores[i] < 0.7 and len(word) > 3) or any({read, letter} <= set(twins) for twins in _TWINS))
    ]
    return repairs[0] if len(repairs) == 1 else None


def repeats(page: list[Line]) -> set[str]:
    """The words that are read alike in two places, and surely in one."""
    words = [row.cut(*match.span()) for row in page for match in re.finditer("[A-Za-z]{4,}", row.text)]
    counts = Counter(word.text.upper() for word in words)
    return {word.text.upper() for word in words if counts[word.text.upper()] > 1 and word.confidence > _KNOWN}


def any_of(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split())})\b"
