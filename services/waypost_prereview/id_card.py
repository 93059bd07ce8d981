"""Reads a resident identity card (居民身份证): either side, or both on one page."""

import re

from stdnum.cn import ric

from waypost_prereview import wording
from waypost_prereview.findings import CERTAIN, CHECKED, Findings, Mark, person
from waypost_prereview.form import Form, loosely
from waypost_prereview.layout import Code, Line, join, rows
from waypost_prereview.values import expiry, whole_date

_LABELS = {
    "name": "姓名|姓|名",
    "birth_date": "出生",
    "id_number": loosely("公民身份号码", "公民身份证号码"),
    "other": "性别|民族|住址",
    "issuer": loosely("签发机关"),
    "valid_until": loosely("有效期限"),
}
_NUMBER = r"(?<!\d)\d(?: ?[\dO]){16} ?[\dXx×](?!\d)"
_TERM = r"\d{4}[., ]*\d\d[., ]*\d\d ?[-—–一至~]* ?(?:\d{4}[., ]*\d\d[., ]*\d\d|长期)"
_BORN = r"((?:19|20)\d\d)[^!-~]{1,3}(\d\d?)[^!-~]{1,3}(\d\d?)\D*"


def checks(number: str) -> bool:
    # Not ric.is_valid, which also refuses anyone born before their county was given its present code.
    return bool(birth_date(number)) and ric.calc_check_digit(number) == number[-1]


def birth_date(number: str) -> str | None:
    return whole_date(f"{number[6:10]}-{number[10:12]}-{number[12:14]}")


def read(lines: list[Line], codes: list[Code]) -> Findings:
    form = Form(lines, _LABELS)
    page = [join(row, " ") for row in rows(lines)]
    found = Findings("id_card", "name", "id_number", "birth_date", "valid_until")
    numbers = [number for line in (*lines, *page) if (number := line.find(_NUMBER))]
    term = next((term for row in page if (term := row.find(_TERM)) and not row.find(_NUMBER)), None)
    back = form.label("issuer") or form.label("valid_until")
    if back:
        term = term or form.value("valid_until")
        found.take(
            "valid_until", term, _expiry, checked=term is not None and _whole_term(term.text), sure=0.9
        )
    if numbers or form.label("id_number") or form.label("birth_date") or not back:
        found.take("name", _name(form, lines), person, sure=0.85)
        number = max(
            numbers, key=lambda line: checks(_as_number(line.text) or ""), default=form.value("id_number")
        )
        _number_and_birth(found, number, _birth_row(form, page))
    return found


def _name(form: Form, lines: list[Line]) -> Line | None:
    if form.label("name") and (name := form.value("name")):
        return name
    # The labels are pale blue, and the first thing to be lost. The name is above the sex.
    sex = next((mark for line in lines if (mark := line.tight().find("(?:^|别)(?P<value>[男女])"))), None)
    above = [
        line.tight()
        for line in lines
        if sex and abs(line.left - sex.left) < sex.height and 1 < (sex.middle - line.middle) / sex.height < 3
    ]
    return above[0] if len(above) == 1 else None


def _birth_row(form: Form, page: list[Line]) -> Line | None:
    dated = (row.find(rf"(?<!\d){_BORN}$") for row in page if not re.search(f"{_TERM}|有效", row.text))
    return next((line for line in dated if line), form.value("birth_date"))


def _number_and_birth(found: Findings, line: Line | None, printed: Line | None) -> None:
    valid = line is not None and checks(_as_number(line.text) or "")
    number = found.take("id_number", line, _as_number, checked=valid, sure=CERTAIN)
    encoded = number and birth_date(number)
    agree = printed is not None and encoded is not None and _born(printed.text) == encoded
    born = found.take("birth_date", printed, _born, checked=agree, sure=CERTAIN if valid else 0.8)
    if number and not valid:
        found.failed("id_number", wording.CHECK_DIGIT)
    if line and valid and not born:
        found.settle("birth_date", Mark(line, encoded, CHECKED))
    elif number and born and not agree:
        found.failed("birth_date", wording.NOT_AS_NUMBER)


def _as_number(text: str) -> str | None:
    number = re.sub("[x×]", "X", text.replace(" ", "").replace("O", "0"))
    return number if re.fullmatch(r"\d{17}[\dX]", number) else None


def _born(text: str) -> str | None:
    match = re.match(_BORN, text)
    return whole_date("-".join(match.groups())) if match else None


def _days(term: str) -> list[str | None]:
    return [whole_date("-".join(parts)) for parts in re.findall(r"(\d{4})[., ]*(\d\d)[., ]*(\d\d)", term)]


def _expiry(term: str) -> str | None:
    days = _days(term)
    return days[1] if len(days) == 2 else expiry(term)


def _whole_term(term: str) -> bool:
    """Cards are issued for 5, 10 or 20 years to the day."""
    match _days(term):
        case [str(start), str(end)]:
            return start[4:] == end[4:] and int(end[:4]) - int(start[:4]) in (5, 10, 20)
    return False
