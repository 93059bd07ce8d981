"""A policy with its expressions compiled."""

import hashlib
from dataclasses import dataclass
from datetime import date
from typing import get_args

from . import regions
from .expressions import Compiler, Program, Run, runnable
from .models import Evidence
from .policy import Bound, Clause, Condition, Location, Policy

STRONGEST_FIRST = get_args(Evidence)
ENGLISH = {"and": "and", "or": "or", "~": "not", "in": "in", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
ENGLISH |= {"<": "<", ">": ">"}
CHINESE = ENGLISH | {"and": "且", "or": "或", "~": "非", "in": "属于"}


class Mistake(ValueError):
    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


@dataclass(frozen=True, slots=True)
class Check:
    """Met if `test` holds. Failing that it goes to a person if `review` holds, and is otherwise not met."""

    clause: Clause
    test: Program
    review: Program
    amount: Program | None = None
    up_to: Program | None = None

    @property
    def programs(self) -> list[Program]:
        return [each for each in (self.test, self.review, self.amount, self.up_to) if each]


@dataclass(frozen=True, slots=True)
class Rule:
    policy: Policy
    version: str
    region: tuple[str, ...]
    # The days on which it is known to run, and those that no confirmed date rules out.
    runs: tuple[date, date]
    may_run: tuple[date, date]
    conditions: list[Check]
    benefits: list[Check]
    # For screening, whether some route is met, and whether one would be after a review. One program for the
    # whole policy runs much sooner than one for each condition.
    met: Run
    may_be_met: Run


def build(policy: Policy, compiler: Compiler) -> Rule:
    conditions = [_check(each, ("conditions", n), compiler) for n, each in enumerate(policy.conditions)]
    benefits = [_check(each, ("benefits", n), compiler) for n, each in enumerate(policy.benefits)]
    # The code has the terms written out, so a change to a term is a new version too.
    programs = (each for check in (*conditions, *benefits) for each in check.programs)
    code = [(each.expression.code, each.expression.scale) for each in programs]
    starts, ends = policy.starts, policy.ends
    routes = [[each for each in conditions if each.clause.route in (None, route)] for route in policy.routes]
    met = _any_route(routes, "{test}")
    reviewed = any(each.review.expression.code != "false" for each in conditions)
    return Rule(
        policy,
        digest(policy.model_dump_json(), repr(code)),
        regions.covered(policy.region),
        _days(starts, ends),
        _days(*(each if each and each.evidence != "unconfirmed" else None for each in (starts, ends))),
        conditions,
        benefits,
        met,
        _any_route(routes, "({test} || {review})") if reviewed else met,
    )


def _any_route(routes: list[list[Check]], form: str) -> Run:
    def all_of(checks: list[Check]) -> str:
        codes = (
            form.format(test=each.test.expression.code, review=each.review.expression.code) for each in checks
        )
        return f"({' && '.join(codes) or 'true'})"

    try:
        return runnable(" || ".join(map(all_of, routes)))
    except ValueError:
        raise Mistake(("conditions",), "together they are too involved; split the policy") from None


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]


def strength(evidence: Evidence) -> int:
    return -STRONGEST_FIRST.index(evidence)


def _days(starts: Bound | None, ends: Bound | None) -> tuple[date, date]:
    return starts.day if starts else date.min, ends.day if ends else date.max


def _check(clause: Clause, location: Location, compiler: Compiler) -> Check:
    compiled = {}
    for key in ("test", "otherwise_review", "amount", "up_to"):
        if source := getattr(clause, key, None):
            try:
                compiled[key] = (compiler.amount if key in ("amount", "up_to") else compiler.test)(source)
            except ValueError as error:
                raise Mistake((*location, key), str(error)) from None
    test, review = compiled.pop("test"), compiled.pop("otherwise_review")
    if isinstance(clause, Condition) and not clause.zh:
        labels = {name: compiler.definitions[name].label for name in test.facts}
        clause.zh = compiler.reader.reword(clause.test, CHINESE | {k: v.zh for k, v in labels.items()})
        clause.en = compiler.reader.reword(clause.test, ENGLISH | {k: v.en for k, v in labels.items()})
    if clause.review:
        review = compiler.test(f"({clause.test}) || ({clause.otherwise_review})")
        test = compiler.test("false")
    return Check(clause, test, review, **compiled)
