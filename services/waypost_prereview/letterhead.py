"""Finds a shop's name and address among the rows at the top of its bill."""

import re

from waypost_prereview.findings import Findings
from waypost_prereview.layout import Line, join
from waypost_prereview.spelling import REGIONS, STREETS, TRADES, any_of, mended, repeats
from waypost_prereview.values import AMOUNT, DATE

# Till print is faint, and a letter that is read right often scores low.
_SURE = 0.65
_HEADER_ROWS = 14
LEGAL_FORM = re.compile(
    r"(?:S[DB]?N\W*B[HN]D|\b(?:BHD|BERHAD|S/B|SB|PLT|(?:PTE|PTY|PVT)\W*LTD|LTD|LIMITED(?! TIME)|LL[CP]|PLC"
    r"|INC(?=\.?$)|GMBH))(?![A-Z])\.?|公司",
    re.I,
)
_TRADE = re.compile(rf"{any_of(TRADES)}|[店馆厅]|超市|商场", re.I)
_REGISTRATION = re.compile(
    r"[(<]? ?(?:(?:CO|COMPANY|REG|ROC|BR)\b\W*(?:REG\W*)?(?:NO\W*)?)?"
    r"\b(?:[A-Z]{0,3} ?(?:\d{5} ?-|\d{6,9} ?-?) ?[A-Z]\b|[A-Z]{2}\d{7}).*",
    re.I,
)
_STREET = re.compile(
    rf"{any_of(STREETS)}|^(?:NO|LOT|PTD?|KM)\W*[A-Z-]{{0,4}}\d|^[A-Z]{{0,3}}-?\d[\w&/ -]{{0,8}},|^[A-Z]{{1,2}}-?\d+-\d"
    r"|\d,? ?(?:JALAN|JLN)|[路街道].*号|^地址",
    re.I,
)
_POSTCODE = re.compile(r"(?<![\d-])\d{5,6}(?!\d|-[A-Z]\b)|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b")
_PHONE = r"\b(?:TE[LI1](?![A-Z])|TELEPHONE|FAX|PHONE|PH\b|H/?P\b)|电话"
_NOT_ADDRESS = re.compile(
    rf"{_PHONE}|\b([GS]ST|VAT|REG|ROC|E-?MAIL|WWW|TAX|DATE|TABLE|SITE|CASH\w*|CHECK|ORDER|HOURS|BILL|COMPANY)\b"
    r"|: ?[\d -]{9}|GST|INVO|RECEIPT|WELCOME|THANK|@|\.COM|\d{7}|\d{2,4}[- )]+\d{3,4}[- ]?\d{4}|\d:\d\d|欢迎|小票",
    re.I,
)
_BOILERPLATE = re.compile(
    r"INVOICE|RECEIPT|WELCOME|THANK|RETURN|CASH (BILL|SALE)|\b(TEL|FAX|[GS]ST|VAT|REG|WWW|COPY|POSTED|REPRINT)\b"
    r"|\w@\w|欢迎|小票",
    re.I,
)
_OWNER = r"^.*(?::|\b(?:OWNED|OPERATED|MANAGED) BY|\bOLEH\b|\bLICENSEE OF\b)|^\W*"
_SOMEONE_ELSE = re.compile(
    r"POWERED|SOFTWARE BY|FORMERLY|KNOWN AS|MEMBER OF|SUBSIDIARY|(BILL|SOLD|SHIP)\w* TO|CUSTOMER", re.I
)


def take(found: Findings, page: list[Line]) -> None:
    repeated = repeats(page)
    page = [mended(row, repeated) for row in page]
    end = next((i for i, row in enumerate(page) if i > 3 and re.search(AMOUNT, row.text)), len(page))
    header = page[: min(end, _HEADER_ROWS)]
    street = _street(header)
    company, plain = _company(page, street)
    found.take("company", company, lambda text: " ".join(text.split()), sure=_SURE)
    if company and not plain:
        found.unclear("company")
    address, plain = (None, True) if street is None else _address(page[street:])
    found.take("address", address, lambda text: re.sub("^地址:?", "", text), sure=_SURE)
    if not plain:
        found.unclear("address")


def _street(header: list[Line]) -> int | None:
    """The first row of the address."""
    for i, row in enumerate(header):
        numbered = any(_REGISTRATION.match(below.text) for below in header[i + 1 : i + 2])
        # A shop is often named after its street.
        named = not re.search(r"[\d,]", row.text) and (numbered or i == 0 or _TRADE.search(row.text))
        if starts_address(row.text) and not named:
            carried = i > 1 and header[i - 1].text.endswith(",") and not LEGAL_FORM.search(header[i - 1].text)
            return i - carried
    return None


def starts_address(text: str) -> bool:
    text = re.split(_PHONE, text, flags=re.I)[0]
    return bool(_STREET.search(text)) and not LEGAL_FORM.search(text) and not _NOT_ADDRESS.search(text)


def _company(page: list[Line], street: int | None) -> tuple[Line | None, bool]:
    """The registered name, in preference to a brand, and whether it plainly is the name."""
    # With no address to end it, the header ends where the bill starts.
    billed = (i for i, row in enumerate(page[:4]) if _priced(row) and re.search(r"[^\W\d]{2}", row.text))
    top = next(billed, 4) if street is None else street
    registered = [
        (i, name) for i in range(len(page)) if (name := _registered(page, i)) and not _someone_elses(page, i)
    ]
    if registered and registered[0][0] < top:
        return registered[0][1], True
    names = [(i, name) for i, row in enumerate(page[:top]) if (name := _name(row))]
    numbered = [
        (i, name) for i, name in names if any(_REGISTRATION.search(row.text) for row in page[i : i + 2])
    ]
    trades = [(i, name) for i, name in names if _TRADE.search(name.text)]
    if registered and not numbered:
        return registered[0][1], not trades or registered[0][0] < top + 6
    if not names:
        return None, False
    i, name = (numbered or trades or names)[-1]
    whole = _with_start(page, i, name)
    if whole.text.endswith("&") and (rest := _name(page[i + 1]) if i + 1 < top else None):
        return join([whole, rest], " "), True
    rivals = [other for _, other in (trades if numbered or trades else names) if other.text not in whole.text]
    # A logo's words are often stacked, and in lower case.
    rivals += [row for row in page[i + 1 : top] if re.match("[a-z]{3}", row.text) and not trades][:1]
    # Of several rows alike, any may be the name, a slogan or a branch.
    return whole, not rivals or bool(numbered and _TRADE.search(name.text))


def _registered(page: list[Line], i: int) -> Line | None:
    row = page[i]
    if not (form := LEGAL_FORM.search(row.text)):
        return None
    lead = re.match(_OWNER, row.text[: form.start()], re.I)
    start = (
        lead.end() if lead and (lead[0].strip() != "(" or row.text.count(")", 0, form.start()) == 0) else 0
    )
    name = row.cut(0 if row.text.startswith("&") else start, form.end())
    return _with_start(page, i, name)


def _someone_elses(page: list[Line], i: int) -> bool:
    return bool(_SOMEONE_ELSE.search(page[i].text) or (i and re.search(r"\bTO\W*$", page[i - 1].text, re.I)))


def _with_start(page: list[Line], i: int, name: Line) -> Line:
    """A name in large letters wraps, which leaves a last row that could not be a name by itself."""
    while i and (above := _name(page[i - 1])):
        own = re.sub(
            rf"{LEGAL_FORM.pattern}|{any_of(TRADES)}|\([^)]*\)|\b(CO|AND|MALAYSIA)\b",
            "",
            name.text,
            flags=re.I,
        )
        broken = (
            name.text.startswith("&")
            or above.text.endswith("&")
            or name.text.count(")") > name.text.count("(")
        )
        if re.search(r"\w", own) and not broken:
            break
        i, name = i - 1, join([above, name], " ")
    return name


def _name(row: Line) -> Line | None:
    if registration := _REGISTRATION.search(row.text):
        row = row.cut(0, registration.start())
    row = row.find(r"(?i)^\W*WELCOME TO (?!THE |OUR )(?P<value>.*\w)") or row
    letters = sum(character.isalpha() for character in row.text)
    # Tills do not print a name all in lower case: that is a note.
    if letters < 3 or letters < len(row.text) / 2 or ":" in row.text or row.text.islower():
        return None
    return None if _BOILERPLATE.search(row.text) or _priced(row) else row.tight()


def _priced(row: Line) -> bool:
    return bool(re.search(rf"{AMOUNT}|¥ ?\d|(?:\d\.\d|\d ?元)$", row.text))


def _address(page: list[Line]) -> tuple[Line, bool]:
    """From the street down to the first row of anything else, and whether it plainly ends there."""
    parts: list[Line] = []
    plain = True
    for row in page[:7]:
        phone = re.search(_PHONE, row.text, re.I)
        part = row.cut(0, phone.start()) if phone else row
        if parts and (
            len(part.text.strip(" (")) < 2
            or any(pattern.search(part.text) for pattern in (_NOT_ADDRESS, DATE, LEGAL_FORM, _REGISTRATION))
            or re.search(AMOUNT, part.text)
            or part.top - parts[-1].bottom > 0.8 * part.height
        ):
            break
        so_far = " ".join(each.text for each in parts)
        if (postcode := _POSTCODE.search(so_far, 8)) and not re.search(any_of(REGIONS), part.text, re.I):
            # After the postcode and the region comes a branch's name, if anything.
            if re.search(any_of(REGIONS), so_far[postcode.end() :], re.I):
                break
            plain = not re.search(r"[A-Za-z]{3}", so_far[postcode.end() :])
        parts.append(part)
        if phone:
            break
    address = join(parts, " ")
    lost = not _POSTCODE.search(address.text) and any(
        re.search(r"\b\d{5},? [A-Z]{3}", row.text, re.I) for row in page[len(parts) : len(parts) + 3]
    )
    return address, plain and not lost and not (
        address.text.endswith(",") and not _POSTCODE.search(address.text)
    )
