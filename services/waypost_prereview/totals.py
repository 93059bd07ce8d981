"""Finds what a bill came to, among its subtotals, taxes, rounding, cash and change."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from waypost_prereview import wording
from waypost_prereview.findings import SURE, Findings
from waypost_prereview.layout import Line
from waypost_prereview.values import AMOUNT, SHORT_AMOUNT, amount

_TAX = r"(?:[GSC]\w?ST|VAT|TAX)"
# The first that matches a row's words says what its amount is.
_ROLES = {
    "change": r"(?<!EX)CHAN[GC]E|BAKI|找零|找回",
    "discount": r"^(?!.*(AFTER|LESS)).*(SAVING|DISC(?!.*TOTAL)|VOUCHER|COUPON|REBATE|优惠|折扣)",
    "other": r"QTY|QUANTITY|ITEM|EX[CE]L|BEFORE|POINT|SUPPLIES|TAXABLE|\bTIP\b|数量|件数|积分|税额"
    rf"|^\W*TOTAL\W*(INCLUDE[DS]\W*|(AMOUNT|AMT) OF )?([\d.]+ ?%\W*)?({_TAX}|SERVICE)(?!\W*INC)"
    rf"|^\W*{_TAX}(?!\W*INC\w*\W*$)",
    "subtotal": r"SUB\W*T[O0]?T|小计",
    "paid": r"^(?!.*TO (BE )?PA[IY]).*(CASH(?!IER)|TENDER|PAID|RECEIVED|PAYMENT|\bPAY\b|VISA|MASTER|CARD|CREDIT"
    r"|DEBIT|TUNAI|BAYAR|现金|实收|微信|支付宝)",
    "total": r"T[O0]T[AE]|[O0]TAL|\bTTL|\bDUE\b|PAYABLE|TO (BE )?PA[IY]|\bNETT?\b|(AMOUNT|AMT)\W*INC|JUMLAH"
    r"|合计|总计|总额|总金额|应[收付]|实付",
    "rounding": r"ROUND|\bRND|\bADJ|抹零",
}
# Words that name the total only on a bill which has no plainer one.
_SUM = r"^\W*(AMOUNT|AMT|金额|TOTAL ITEM[(S)]*\W*\d+ )\W*(RM)?\W*$"
# What changes a total that it follows, unlike a note of the tax included or of the money saved.
_ADJUSTS = r"^(?!.*(INC|SAV|已|含)).*(DISC|VOUCHER|COUPON|REBATE|SERVICE|DELIVERY|优惠|折扣|[立满]减|抹零|费)"
_ADDED_TAX = rf"^(?!.*INC)\W*{_TAX}"
_PENNIES = Decimal("0.05")
_TAX_TABLE = re.compile(rf"SUMM[AE]RY|ANALYSIS|{_TAX} ?CODE", re.IGNORECASE)


@dataclass
class _Figure:
    role: str
    value: Decimal
    line: Line
    label: str


def take(found: Findings, page: list[Line]) -> None:
    """Set `total` from the page's rows: the last total before the payment, held against the payment."""
    figures = _figures(page)
    payment = next((i for i, figure in enumerate(figures) if figure.role in ("paid", "change")), len(figures))
    totals = [figure for figure in figures[:payment] if figure.role == "total"]
    total = totals[-1] if totals else next((figure for figure in figures if figure.role == "total"), None)
    settled = _settled(figures, total)
    printed = next((f for f in figures if f.value == settled and f.role not in ("paid", "change")), None)
    if not printed and payment and sum(figure.value for figure in figures[:payment]) == settled:
        # A cash register may print only the items and the exact payment.
        printed = next((figure for figure in figures if figure.value == settled), None)
    sums = [figure for figure in figures[:payment] if figure.role == "sum"]
    if (
        not total
        and not printed
        and len(sums) == 1
        and sums[0].value == max(f.value for f in figures[:payment])
    ):
        total = sums[0]
    total = _rounded(total, figures, settled) if total else printed
    if total is None or total.value != settled:
        found.witnesses += [f.line for f in figures if f.role in ("total", "paid", "change")][-5:]
    if total is None:
        found.missing("total")
        return
    repeated = sum(figure.value == total.value for figure in figures) > 1
    found.take(
        "total",
        total.line,
        lambda text: str(_value(text)),
        checked=total.value == settled,
        sure=0.5 if repeated else SURE,
    )
    if total.value == settled:
        return
    earlier = figures[: figures.index(total)]
    if settled is not None and any(figure.role == "change" for figure in figures):
        if not repeated or (printed and figures.index(printed) > len(earlier)):
            found.unclear("total", wording.NOT_AS_PAID)
    elif not any(figure.role == "discount" or figure.value < -_PENNIES for figure in earlier) and any(
        figure.role in ("subtotal", "total") and figure.value > total.value + _PENNIES for figure in earlier
    ):
        found.unclear("total")
    elif settled is not None and any(
        abs(figure.value) == abs(total.value - settled) > _PENNIES
        for figure in figures[len(earlier) + 1 : payment]
    ):
        # A tax or a discount came after it.
        found.unclear("total", wording.NOT_AS_PAID)
    if _adjusted(total, earlier, figures[len(earlier) + 1 : payment]) or _cut_short(total, figures):
        found.unclear("total")


def _adjusted(total: _Figure, earlier: list[_Figure], later: list[_Figure]) -> bool:
    """Whether a discount or a charge follows, so that the bill may have come to something else."""
    taxed = any(
        re.search(r"\b(INCL|DUE|PAYABLE)", f.label) for f in (*earlier, total) if f.value == total.value
    )
    adjusts = _ADJUSTS if taxed else f"{_ADJUSTS}|{_ADDED_TAX}"
    return any(
        figure.value < 0 or total.role == "sum" or re.search(adjusts, figure.label)
        for figure in later
        if abs(figure.value) > _PENNIES and figure.value != total.value
    )


def _cut_short(total: _Figure, figures: list[_Figure]) -> bool:
    """Whether a total without cents may have lost a digit, or may be a count of items."""
    return not re.search(AMOUNT, total.line.text) and (
        (not re.search("[¥.]", total.line.text) and not re.search("[¥元额]", total.label))
        or any(re.search(AMOUNT, figure.line.text) for figure in figures)
    )


def _value(text: str) -> Decimal:
    if re.search(AMOUNT, text):
        return amount(text)
    return Decimal(text.replace("¥", "")).quantize(Decimal("0.01"))


def _figures(page: list[Line]) -> list[_Figure]:
    figures: list[_Figure] = []
    for above, row in zip([None, *page], page, strict=False):
        row = replace(row, text=re.sub(r"(?<=[\d.M])O(?=[\d.]\d)|(?<=\d\.\d)O", "0", row.text))
        if _TAX_TABLE.search(row.text) and any(figure.role == "total" for figure in figures):
            break
        amounts = list(re.finditer(AMOUNT, row.text))
        short = not amounts and re.search(r"[\u4e00-\u9fff¥]", row.text)
        if short:
            amounts = list(re.finditer(SHORT_AMOUNT, row.text))
        if not amounts:
            continue
        last = amounts[-1]
        # Another column may share the row, as in "Items 2   Total 9.00": its words end with its number.
        before = row.text[: last.start()].upper()
        words = re.sub(r"^.*(?:ITEM|QTY|SAVING)\D{0,6}[\d.]+ (?=.*[A-Z]{3})", "", before)
        summed = re.search(_SUM, words)
        if (
            above
            and not short
            and not re.search(r"[A-Z]{3}|[^\x00-\x7f]{2}", words)
            and re.fullmatch(r"\D{4,24}", above.text)
        ):
            # On crumpled paper a figure slips off its label's row.
            words = above.text.upper()
        role = next((role for role, pattern in _ROLES.items() if re.search(pattern, words)), "other")
        if summed:
            role = "sum"
        elif short and role == "other" and not re.search(_ADJUSTS, words):
            continue
        value = _value(last[0])
        if abs(value) <= _PENNIES and re.search(_ROLES["rounding"], words):
            role = "rounding"
        if role == "change" and value and figures and above and "实付" in above.text:
            # 实付 is what the bill came to, unless change is given from it.
            figures[-1].role = "paid"
        figures.append(_Figure(role, value, row.cut(*last.span()), words + row.text[last.end() :].upper()))
    first = next((i for i, figure in enumerate(figures) if figure.role in ("total", "change")), None)
    if first and figures[first].role == "total" and all(f.role != "subtotal" for f in figures[:first]):
        # Nothing is paid before the first total: a "card" there is one that was sold.
        figures[:first] = [replace(f, role="other") if f.role == "paid" else f for f in figures[:first]]
    return [figure for figure in figures if figure.value or figure.role == "change"]


def _rounded(total: _Figure, figures: list[_Figure], settled: Decimal | None) -> _Figure:
    """The total, or the figure after it that rounds it, which often has no label."""
    later = figures[figures.index(total) + 1 :]
    match later:
        case [_Figure("rounding", cents), rounded, *_] if abs(rounded.value - total.value) == abs(cents):
            return rounded
    near = (f for f in later if f.value == settled and 0 < abs(f.value - total.value) < _PENNIES)
    return next(near, total)


def _settled(figures: list[_Figure], total: _Figure | None) -> Decimal | None:
    """What was handed over, less the change."""
    change = next((i for i, figure in enumerate(figures) if figure.role == "change"), None)
    paid = [figure.value for figure in figures[:change] if figure.role == "paid"]
    if not paid:
        return None
    # Some tills print money that changes hands with a minus.
    back = Decimal(0) if change is None else abs(figures[change].value)
    if total and abs(sum(paid, Decimal(0))) - back == total.value:
        return total.value
    return abs(paid[-1]) - back
