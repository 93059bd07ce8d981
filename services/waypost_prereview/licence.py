"""Reads a business licence (营业执照), portrait or landscape."""

import math
import re

from stdnum.cn import uscc

from waypost_prereview import wording
from waypost_prereview.findings import CERTAIN, HAN, SURE, Findings, matching, person
from waypost_prereview.form import Form, loosely
from waypost_prereview.layout import Code, Line, join, rows
from waypost_prereview.values import amount_in_words, expiry, iso_date, numerals

# The detector often finds only one end of a label as widely spaced as 名    称, or a speck in its gap.
_LABELS = {
    "credit_code": loosely("统一社会信用代码", "社会信用代码"),
    "serial": "证照编号|编号|注册号",
    "name": "企业名称|字号名称|名.{0,3}称|名|称",
    "company_type": "(?:公司|企业|主体)类型|经济性质|类.?型|类|型",
    "address": f"{loosely('主要经营场所')}|经营场所|营业场所|住.?所|住|所",
    "legal_representative": f"(?:{loosely('法定代表人', '执行事务合伙人')})(?:姓名|\\(负责人\\))?"
    "|经营者(?:姓名)?|负责人|投资人(?:姓名)?|首席代表",
    "registered_capital": f"{loosely('注册资本', '成员出资总额')}|注册资金|出资总?额|资金数额",
    "established": f"{loosely('成立日期')}|成立时间|注册日期",
    "valid_until": f"{loosely('营业期限')}|经营期限|合伙期限|执照有效期限?",
    "other": f"{loosely('经营范围', '组成形式', '登记机关')}|业务范围|实收资本|核准日期|发照日期",
}
_FIELDS = [name for name in _LABELS if name not in ("serial", "other")]
_CODE = r"(?<![0-9A-Za-z])[0-9A-Za-z](?: ?[0-9A-Za-z]){17}(?![0-9A-Za-z](?![-/]\d))"
# A credit code has none of these letters.
_LOOKALIKES = str.maketrans("OIZS", "0125", " ")
_CURRENCY = r"\(?(?:人民币|新台币|[美欧日港澳韩加][元圆币]|英镑|新加坡元|瑞士法郎)[元圆]?\)?"
_CAPITAL = re.compile(
    rf"(?:{_CURRENCY})?(?:(?:\d+|\d{{1,3}}(?:,\d{{3}})+)(?:\.\d+)?(?:[万亿]|(?=[元圆]))|(?P<words>[^\d(人美欧日港元圆整]+))"
    rf"[元圆]?(?:零?.角)?(?:零?.分)?整?(?:{_CURRENCY})?整?"
)
_TERM = r"^\d{4}年\d\d?月\d\d?日 ?至"
_TYPE = (
    "有限责任|股份有限|其他(?:有限|股份)|一人有限|个体(?:工商户)?$|个人独资"
    "|(?:有限|普通|特殊的?普通)合伙|农民专业合作社$|全民所有制|集体所有制"
)


def read(lines: list[Line], codes: list[Code]) -> Findings:
    form = Form(lines, _LABELS)
    if head := form.label("legal_representative"):
        # The name is always above the representative. Lower down, the word is part of the business scope.
        form.entries = [each for each in form.entries if each.name != "name" or each.label.top < head.top]
    found = Findings("business_licence", *_FIELDS)
    kind = form.value("company_type") or form.unlabelled(lambda line: bool(re.match(_TYPE, line.text)))
    company_type = found.take("company_type", kind, _balanced, required=False)
    found.take("name", form.value("name") or _above(form, kind), lambda text: _name(text, company_type))
    _credit_code(found, form, lines, codes)
    found.take("legal_representative", form.value("legal_representative"), _representative, sure=0.85)
    found.take("established", form.value("established"), iso_date)
    found.take("address", form.value("address"), _balanced, required=False)
    capital = form.value("registered_capital")
    # Banker's numerals were made to look unlike each other.
    sure = SURE if capital and re.search(r"\d", capital.text) else 0.5
    found.take("registered_capital", capital, _capital, sure=sure, required=False)
    found.take("valid_until", form.value("valid_until"), expiry, required=False)
    for field in _FIELDS:
        label = form.label(field)
        if label and len(label.text) > 1 and field not in found.marks:
            found.unclear(field)
    if "valid_until" not in found.marks and (term := form.unlabelled(lambda line: bool(line.find(_TERM)))):
        # A term whose label was lost may have run out, or may be that of a permit in the business scope.
        found.take("valid_until", term, expiry)
        found.unclear("valid_until")
    return found


def _above(form: Form, kind: Line | None) -> Line | None:
    """The name is above the type in every design."""
    return kind and form.unlabelled(
        lambda line: (
            abs(line.left - kind.left) < kind.height and 0.8 < (kind.top - line.top) / kind.height < 3
        )
    )


def _balanced(text: str) -> str | None:
    """An open bracket shows that a line of the value is lost."""
    return text if len(text) >= 2 and text.count("(") == text.count(")") and ":" not in text else None


def _name(text: str, company_type: str | None) -> str | None:
    # A company's name that lacks 公司 has lost its end.
    ending = "公司[^:]*" if company_type and "公司" in company_type and "分" not in company_type else ""
    whole = _balanced(text) and not re.search("有限$|责任$|股份$|公$|公司.$", text)
    return matching(rf"[^:]{{3,}}(?:{HAN}|\)){ending}")(text) if whole else None


def _representative(text: str) -> str | None:
    # A partnership may be run by a company, which appoints a person.
    delegate = re.search(r"委派代表:?([^)]+)\)", text)
    return person(delegate[1] if delegate else text) if "公司" not in text or delegate else _name(text, None)


def _capital(text: str) -> str | None:
    text = numerals(text).replace(" ", "")
    match = _CAPITAL.fullmatch(text)
    return (
        text
        if match and (not match["words"] or amount_in_words(re.sub("点.*", "", match["words"])))
        else None
    )


def _credit_code(found: Findings, form: Form, lines: list[Line], qr_codes: list[Code]) -> None:
    """The code is beside its label on a portrait licence and below it on a landscape one."""
    label, serial = form.label("credit_code"), form.value("serial")
    texts = [*lines, *(join(row) for row in rows(lines))]
    codes = [code for line in texts if (code := line.find(_CODE))]
    # A serial number passes the check digit one time in 31, but does not start as a business's code does.
    codes = [
        c for c in codes if re.match("9[123]", c.text) or (label and not (serial and c.text in serial.text))
    ]
    if label:
        codes = [code for code in codes if abs(code.middle - label.middle) < 3 * label.height]
        codes.sort(key=lambda code: math.dist((code.left, code.middle), (label.left, label.middle)))
    if valid := next((code for code in codes if uscc.is_valid(_as_code(code.text))), None):
        found.take("credit_code", valid, _as_code, checked=True)
    elif found.take("credit_code", codes[0] if codes else None, _as_code, sure=CERTAIN):
        found.failed("credit_code", wording.CHECK_DIGIT)
    if not codes:
        found.witnesses += [line for line in lines if re.search("[0-9A-Z]{12}", line.text)][:3]
    for qr_code in qr_codes:
        for text in re.findall(
            r"(?:(?<![0-9A-Za-z])|(?<=%3[AD]))9[123]\d{6}[0-9A-Z]{10}(?![0-9A-Za-z])", qr_code.text
        ):
            if uscc.is_valid(text):
                return found.hold_against("credit_code", qr_code, text)
    return None


def _as_code(text: str) -> str:
    return text.upper().translate(_LOOKALIKES)
