"""Finds the policies that one small change would open, and the least such change."""

from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic_core import to_jsonable_python

from .facts import SIZE_FACTS, Kind, say, size_facts
from .matching import outcome_of
from .models import Change, NearMiss, Text
from .rules import Check, Rule
from .scope import Scope, whole
from .screening import screen
from .sizes import UNITS as MEASURES
from .sizes import industries, possible_sizes

NEAR_PERCENT = 20
NEAR_DAYS = 180


def near_miss(rule: Rule, scope: Scope) -> NearMiss | None:
    """For a policy that is not eligible. It looks at each route that fails on one condition only."""
    outcomes = [(check, outcome_of(check, scope)[0]) for check in rule.conditions]
    for route in rule.policy.routes:
        own = [(check, outcome) for check, outcome in outcomes if check.clause.route in (None, route)]
        failed = [check for check, outcome in own if outcome == "not_met"]
        complete = all(outcome != "unknown" for _, outcome in own)
        if len(failed) == 1 and (changes := list(_changes(rule, failed[0], scope, complete))):
            return NearMiss(condition=Text(zh=failed[0].clause.zh, en=failed[0].clause.en), changes=changes)
    return None


def _changes(rule: Rule, check: Check, scope: Scope, complete: bool) -> Iterator[Change]:
    test = check.review if check.clause.review else check.test
    names = list(test.facts)
    if "industry" in scope.facts and not SIZE_FACTS.keys().isdisjoint(names):
        names += ["industry", *industries()[scope.facts["industry"]].limits]
    read = {name: scope.facts[name] for name in names if name in scope.facts}
    for name, value in read.items():
        kind = scope.definitions[name].kind

        def meets(trial: Any, name: str = name) -> bool:
            return Scope(_changed(read, name, trial), scope.definitions).evaluate(test) is True

        for needed in _nearest(name, kind, value, meets, complete):
            # The change must not fail another condition, nor wait until the policy has ended.
            changed = Scope(_changed(scope.facts, name, needed), scope.definitions)
            if not screen([rule], changed)["not_eligible"]:
                yield _describe(name, scope, needed)
                break


def _nearest(
    name: str, kind: Kind, value: Any, meets: Callable[[Any], bool], complete: bool
) -> Iterator[Any]:
    """The closest value in each direction that meets the condition."""
    if kind == "yes_no":
        # Any answer is one step from its opposite, so that is near only when all else is known.
        if complete and name not in SIZE_FACTS and meets(not value):
            yield not value
        return
    if name == "as_of":
        reaches = [NEAR_DAYS]
    elif kind in ("amount", "percent", "count"):
        reach = max(1, abs(whole(value)) * NEAR_PERCENT // 100)
        reaches = [-reach, reach] if value else [reach]
    else:
        return
    restore: Callable[[int], Any] = (
        date.fromordinal if kind == "date" else int if kind == "count" else lambda n: Decimal(n).scaleb(-2)
    )
    for reach in reaches:
        failing, passing = whole(value), whole(value) + reach
        if meets(restore(passing)):
            while abs(passing - failing) > 1:
                middle = (passing + failing) // 2
                failing, passing = (failing, middle) if meets(restore(middle)) else (middle, passing)
            yield restore(passing)


def _changed(facts: dict[str, Any], name: str, value: Any) -> dict[str, Any]:
    facts = facts | {name: value}
    if name not in MEASURES or "industry" not in facts:
        return facts
    kept = {key: each for key, each in facts.items() if key not in SIZE_FACTS}
    return kept | size_facts(possible_sizes(facts, facts["industry"]))


def _describe(name: str, scope: Scope, needed: Any) -> Change:
    definition, value = scope.definitions[name], scope.facts[name]
    label, now, then = definition.label, say(definition.kind, value), say(definition.kind, needed)
    if name == "as_of":
        zh, en = f"到{needed}即满足该条件", f"It will meet this on {needed}"
    else:
        ways = ("为", "") if definition.kind == "yes_no" else ("达到", "at least ")
        ways = ("不超过", "at most ") if definition.kind != "yes_no" and needed < value else ways
        zh = f"“{label.zh}”现为{now[0]}，需{ways[0]}{then[0]}"
        en = f"{label.en}: now {now[1]}, needs to be {ways[1]}{then[1]}"
    return Change(zh=zh, en=en, fact=name, value=to_jsonable_python(value), needed=to_jsonable_python(needed))
