"""Works out what a benefit is worth."""

from decimal import ROUND_HALF_UP, Decimal

from .facts import say
from .models import Amount, Text
from .policy import Benefit
from .rules import Check
from .scope import Scope, unique

FEN = Decimal("0.01")


def amount_of(check: Check, scope: Scope, *, certain: bool) -> Amount | None:
    """Given both `amount` and `up_to`, the lower. Given `up_to` alone, a ceiling."""
    assert isinstance(check.clause, Benefit)
    formulas = [each for each in (check.amount, check.up_to) if each]
    if not formulas:
        return None
    up_to = check.amount is None
    label = check.clause.label or (
        Text(zh="最高金额", en="At most") if up_to else Text(zh="金额", en="Amount")
    )
    results = [scope.evaluate(each) for each in formulas]
    if None in results:
        missing = unique(name for each in formulas for name in scope.missing(each))
        labels = [scope.definitions[name].label for name in missing]
        zh = f"缺少{'、'.join(each.zh for each in labels)}，无法计算" if missing else "需人工计算"
        en = f"not known without: {'; '.join(each.en for each in labels)}" if missing else "needs review"
        return Amount(
            zh=f"{label.zh}：{zh}", en=f"{label.en}: {en}", value=None, up_to=up_to, missing=missing
        )
    exact = max(
        0, min(result * each.expression.scale for result, each in zip(results, formulas, strict=True))
    )
    value = (Decimal(exact.numerator) / exact.denominator).quantize(FEN, ROUND_HALF_UP)
    zh, en = say("amount", value)
    if not certain:
        zh, en = f"{zh}（如符合条件）", f"{en} (if it qualifies)"
    return Amount(zh=f"{label.zh}：{zh}", en=f"{label.en}: {en}", value=value, up_to=up_to, missing=[])
