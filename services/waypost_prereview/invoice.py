"""Reads an invoice: a Chinese VAT invoice (发票) of any layout, or a plain one in English."""

import re

from waypost_prereview import letterhead, qr, totals, vat_total, wording
from waypost_prereview.date_order import DateOrder
from waypost_prereview.findings import Findings, matching
from waypost_prereview.form import Form, loosely
from waypost_prereview.layout import Code, Line, first, join, rows
from waypost_prereview.values import AMOUNT, DATE

_CHINESE = {
    "number": "发?票号码",
    "date": f"{loosely('开票日期')}|填开日期",
    "buyer": "购[买货]?(?:方|单位)名称",
    "seller": "销[售货]?(?:方|单位)名称|填开单位",
    "party": "名称|称|名(?=:)",
    "other": "发票代码|校验码|机器编号|机打号码|收款员|(?:项目|服务|劳务|货物)名称"
    "|(?:统一社会信用代码/)?纳税人识.号|地址.?电话|开户行及.号",
}
_ENGLISH = {
    "date": "(?i:invoice date|date of issue|issue date|date)",
    "number": r"(?i:invoice ?(?:number|no\b\.?|#)|invoice(?= \S*\d))",
    "buyer": "(?i:bill(?:ed)? to|sold to|invoice to|customer(?=:)|client(?=:))",
    "seller": "(?i:(?:seller|supplier|vendor|from)(?=:))",
    "other": "(?i:(?:due|order|delivery|ship) date|ship to|reference)",
}
_party = matching(r"[^:]{2,}")


def read(lines: list[Line], codes: list[Code]) -> Findings:
    found = Findings("invoice", "number", "date", "total", "seller", "buyer")
    if any(re.search("发票|税额|价税", line.tight().text) for line in lines):
        _chinese(found, lines, qr.invoices(codes))
    else:
        _english(found, lines)
    return found


def _chinese(found: Findings, lines: list[Line], codes: list[qr.InvoiceCode]) -> None:
    form = Form(lines, _CHINESE)
    page = [join(row, " ").tight() for row in rows(lines)]
    # Paper invoices print the number after "No", above anything else that could be taken for it.
    numbers = [first(lines, r"^(?:N[oO0º]?|№)\.? ?(?P<value>\d{8})(?!\d)"), form.value("number")]
    number = min((line for line in numbers if line), key=lambda line: line.top, default=None)
    found.take("number", number and (number.find(r"^\d[\d ]*\d") or number), _number, sure=0.85)
    _date(found, form.value("date") or first(page[:8], r"20\d\d年\d\d月\d\d日"), [])
    # Of several invoices on one page, the code must be this one's.
    code = next((c for c in codes if len(codes) == 1 or c.number == found.fields["number"]), None)
    if code:
        found.hold_against("number", code.code, code.number)
        found.hold_against("date", code.code, code.date)
    vat_total.take(found, page, code)
    buyer, seller = _parties(form, page)
    found.take("seller", form.value("seller") or seller, _chinese_party, sure=0.75)
    found.take("buyer", form.value("buyer") or buyer, _chinese_party, sure=0.75)


def _number(text: str) -> str | None:
    return matching(r"\d{8}|\d{19,20}")(text.replace(" ", ""))


def _chinese_party(text: str) -> str | None:
    whole = text.count("(") == text.count(")") and not re.search(
        r"有限$|责任$|公$|公司[^)]$|\d{8}|[<>*+]", text
    )
    return _party(text) if whole else None


def _date(found: Findings, line: Line | None, texts: list[str]) -> None:
    days = DateOrder(texts).meanings(line.text) if line else []
    found.take("date", line and (line.find(DATE) or line), lambda _: days[0] if days else None)
    if len(days) > 1:
        found.unclear("date", wording.EITHER_ORDER)


def _parties(form: Form, page: list[Line]) -> tuple[Line | None, Line | None]:
    """Both are labelled 名称. The buyer is above the goods and the seller below, or else on its right."""
    entries = [entry for entry in form.entries if entry.name == "party"]
    goods = first(page, "规格|型号|单价|税率|数量")
    sums = first(page, "价税合计|[大小]写")
    above = [entry for entry in entries if entry.label.bottom < goods.middle] if goods else entries[:2]
    below = [entry for entry in entries if sums and entry.label.top > sums.middle]
    start, end = min(row.left for row in page), max(row.right for row in page)
    left = [
        entry for entry in above if entry.label.left < start + 0.35 * (end - start) and entry not in below
    ]
    right = [entry for entry in above if entry not in left and entry not in below]
    buyer, seller = (
        next((join(entry.value) for entry in side if entry.value), None) for side in (left, below + right)
    )
    return buyer, seller


def _english(found: Findings, lines: list[Line]) -> None:
    form = Form(lines, _ENGLISH)

    def field(name: str) -> Line | None:
        """The first line beside the label, or else the one under it."""
        entry = next((entry for entry in form.entries if entry.name == name), None)
        if entry is None:
            return None
        under = (line for line in lines if _under(entry.label, line))
        return entry.value[0] if entry.value else next(under, None)

    number = field("number")
    found.take("number", number and number.find(r"[\w/-]*\d[\w/-]*"))
    buyer = field("buyer")
    # The date is written as in the seller's country.
    theirs = _block(buyer, lines)
    sellers = [join(row, " ").text for row in rows(line for line in lines if line not in theirs)]
    _date(found, field("date"), sellers)
    totals.take(found, [join(row, " ") for row in rows(lines)])
    found.take("seller", field("seller") or _sender(lines, buyer), _party)
    found.take("buyer", buyer, _party)


def _sender(lines: list[Line], buyer: Line | None) -> Line | None:
    """The name over the page's first address, where the buyer's is known to be another."""
    names = [
        name
        for street in lines
        if letterhead.starts_address(street.text)
        for name in lines
        if _under(name, street) and not re.search(r"[\d:]|(?i:invoice| to$)", name.text)
    ]
    name = min(names, key=lambda line: line.top, default=None)
    if name and buyer:
        return name if name.bottom < buyer.top - 2 * buyer.height else None
    return name if name and any(other.top > name.bottom + name.height for other in names) else None


def _block(top: Line | None, lines: list[Line]) -> list[Line]:
    """A name and the address under it."""
    block: list[Line] = []
    while top and len(block) < 5 and not re.search(AMOUNT, top.text):
        block.append(top)
        top = next((line for line in lines if _under(block[-1], line)), None)
    return block


def _under(upper: Line, lower: Line) -> bool:
    return (
        abs(lower.left - upper.left) < upper.height and 0.5 < (lower.middle - upper.middle) / upper.height < 2
    )
