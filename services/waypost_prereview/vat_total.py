"""A VAT invoice's total, which it gives up to four times: in figures, in words, as a sum and in its QR code."""

import re
from decimal import Decimal
from itertools import pairwise

from waypost_prereview import wording
from waypost_prereview.findings import CERTAIN, CHECKED, SURE, Findings, Mark
from waypost_prereview.layout import Line, first
from waypost_prereview.qr import InvoiceCode
from waypost_prereview.values import AMOUNT, amount, amount_in_words, numerals

_DIGIT = "零壹贰叁肆伍陆柒捌玖拾佰仟万亿任伯参叄染柴"
_WORDS = rf"(?:\(?负数?\)?)?[{_DIGIT}]+[圆元角分][{_DIGIT}角分整正]*"


def take(found: Findings, page: list[Line], code: InvoiceCode | None) -> None:
    words = first((row for row in page if re.search("写|价税|[¥圆]", row.text)), _WORDS)
    figures = (
        first(page, rf"(?:价税合计|小写|票价)\D*?(?P<value>{AMOUNT})")
        or first(page, rf"{_WORDS}\D*?(?P<value>{AMOUNT})")
        or _under_heading(page)
    )
    sums = _sums(page)
    in_words = words and _value(words.text)
    amounts = [amount(text) for text in re.findall(AMOUNT, sums.text)] if sums else []
    added = sum(amounts) if len(amounts) == 2 else None
    printed = figures and amount(figures.text)

    found.take("total", figures, lambda text: str(amount(text)), checked=printed in (in_words, added))
    if words and in_words is not None and in_words != printed:
        found.witnesses.append(words)
        # The words are there because they are harder to misread, and to alter.
        doubted = not figures or figures.confidence < (1 if in_words == added else SURE)
        if doubted and (
            in_words == added or (words.confidence >= CERTAIN and re.search("[整正角分]$", words.text))
        ):
            found.settle(
                "total", Mark(words, f"{in_words:.2f}", CHECKED if in_words == added else words.confidence)
            )
        elif figures and words.confidence >= CERTAIN:
            _disagree(found, wording.NOT_AS_WORDS)
        elif printed != added:
            found.unclear("total", wording.NOT_AS_WORDS if figures else wording.UNCLEAR)
    if sums and added is not None and (total := found.fields["total"]) and added != Decimal(total):
        found.witnesses.append(sums)
        if sums.confidence >= CERTAIN or printed != in_words:
            _disagree(found, wording.NOT_AS_SUM)
    if code and code.total is not None:
        found.hold_against("total", code.code, f"{code.total:.2f}")
        return
    total = found.fields["total"]
    clear = sums and sums.confidence >= CERTAIN and amounts
    # Some issuers put the total where the amount before tax belongs.
    if code and total and clear and code.before_tax not in (None, amounts[0], Decimal(total)):
        found.failed("total", wording.NOT_AS_QR)


def _disagree(found: Findings, why: wording.Words) -> None:
    if found.fields["total"] and found.marks["total"].confidence >= CERTAIN:
        found.failed("total", why)
    else:
        found.unclear("total", why)


def _value(words: str) -> Decimal | None:
    value = amount_in_words(numerals(re.sub("[()负数]", "", words)))
    return -value if value and "负" in words else value


def _sums(page: list[Line]) -> Line | None:
    """The amount before tax, and the tax unless the goods are exempt."""
    return first(page, rf"^合?计?(?P<value>[¥Y] ?{AMOUNT}.*)")


def _under_heading(page: list[Line]) -> Line | None:
    """Tickets that serve as invoices have a row of charges, whose last column is 合计."""
    for heading, row in pairwise(page):
        if heading.text.endswith("合计") and len(heading.text) > 6:
            return row.find(rf"(?P<value>{AMOUNT})$")
    return None
