"""Tells what kind of document a page is, from its wording."""

import re

from waypost_prereview.layout import Line, join, rows
from waypost_prereview.models import Kind, KnownKind
from waypost_prereview.values import AMOUNT, SHORT_AMOUNT

# Two phrases make a kind, since a title may be under a seal and a letter may mention a licence.
_PHRASES: dict[KnownKind, list[str]] = {
    "business_licence": [
        "营业执照",
        "法定代表人|经营者|负责人|合伙人",
        "注册资本",
        "成立日期|注册日期",
        "经营范围",
        "登记机关",
        "市场监督管理|工商行政管理|信用信息公示",
    ],
    "id_card": [
        "居民身份证",
        "公民身份",
        "签发机关",
        "有效期限",
        "性别.*民族",
        "出生.*年",
        "住址",
        "公安.?局",
        r"(?<!\d)\d{6}(19|20)\d{9}[\dX](?!\d)",
    ],
    "invoice": ["发票号码", "发票代码", "开票日期|填开日期", "价税合计", "纳税人识别号", "增值税"],
}
_INVOICE = r"BILL(ED)?TO|SOLDTO|DUEDATE|PAYMENTTERMS"
_TILL = r"CASHIER|CHANGE|ROUNDING|收银|找零"
_BILL = rf"{_TILL}|TOTAL|CASH|RECEIPT|AMOUNT|JUMLAH|合计|总计|应[收付]|实[收付]"


def classify(lines: list[Line]) -> Kind:
    text = "\n".join(join(row).text for row in rows(lines)).replace(" ", "").upper()
    scores = {kind: sum(bool(re.search(p, text)) for p in phrases) for kind, phrases in _PHRASES.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= 2:
        return best
    short = re.search(rf"(?m)(合计|总计|金额|应[收付]|实[收付])\W*{SHORT_AMOUNT}", text)
    if not short and not any(re.search(AMOUNT, line.text) for line in lines):
        return "unknown"
    # Tills print "tax invoice" too. An invoice proper is addressed to someone, or is to be paid later.
    if "INVOICE" in text and re.search(_INVOICE, text) and not re.search(rf"({_TILL})(?![A-Z])", text):
        return "invoice"
    return "receipt" if re.search(_BILL, text) else "unknown"
