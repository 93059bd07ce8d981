"""Gives every policy its status, without the reasons, which cost far more and are needed for only a page."""

from collections.abc import Iterable
from functools import cache, partial

import cel

from . import regions
from .models import Status
from .rules import Rule
from .scope import UNDECIDED, Scope


def screen(rules: Iterable[Rule], scope: Scope) -> dict[Status, list[Rule]]:
    """Among those not eligible, the policies of other places and times come last."""
    eligible, unknown, failed, elsewhere = [], [], [], []
    today, context = scope.facts["as_of"], scope.context
    within = cache(partial(regions.within, regions.shorten(scope.facts.get("region", ""))))
    for rule in rules:
        inside = within(rule.region)
        if inside is False or not rule.may_run[0] <= today <= rule.may_run[1]:
            elsewhere.append(rule)
            continue
        verdict = _verdict(rule, context)
        if verdict is False:
            failed.append(rule)
        elif verdict and inside and rule.runs[0] <= today <= rule.runs[1]:
            eligible.append(rule)
        else:
            unknown.append(rule)
    return {"eligible": eligible, "unknown": unknown, "not_eligible": failed + elsewhere}


def _verdict(rule: Rule, context: cel.Context) -> bool | None:
    """True if some route is met, false if all have failed, and otherwise None."""
    try:
        if rule.met(context):
            return True
        return None if rule.may_be_met is not rule.met and rule.may_be_met(context) else False
    except UNDECIDED:
        return None
