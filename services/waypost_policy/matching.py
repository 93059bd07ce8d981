"""Judges one policy for one business, with the reasons."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from . import regions
from .benefits import amount_of
from .facts import SIZE_FACTS
from .models import BenefitFinding, Evidence, Finding, Match, NearMiss, Outcome, Statement, Status, Text
from .policy import Policy
from .rules import Check, Rule, strength
from .scope import Scope, unique

BEST_FIRST: list[Outcome] = ["met", "review", "unknown", "not_met"]
STATUS: dict[Outcome, Status] = {
    "met": "eligible",
    "review": "unknown",
    "unknown": "unknown",
    "not_met": "not_eligible",
}


def judge(rule: Rule, scope: Scope, near_miss: NearMiss | None = None) -> Match:
    policy = rule.policy
    # Whatever gave the policy's conditions also said where it applies.
    evidence = max((clause.evidence for clause in policy.conditions), key=strength)
    conditions = [
        _where(rule.region, scope.facts.get("region", ""), evidence),
        *_when(policy, scope.facts["as_of"]),
        *(_find(check, scope) for check in rule.conditions),
    ]
    routes = _routes(policy, conditions)
    outcome, deciding = _decide(conditions, routes)
    benefits = [
        _benefit(check, scope, routes.get(check.clause.route or "", outcome)) for check in rule.benefits
    ]
    missing = unique(name for condition in deciding for name in condition.missing)
    review = [Text(zh=each.zh, en=each.en) for each in deciding if each.outcome == "review"]
    checks = (*rule.conditions, *rule.benefits)
    read = ["region", *(name for check in checks for each in check.programs for name in each.facts)]
    read += [name for finding in (*conditions, *benefits) for name in finding.missing]
    if "size" in scope.facts:
        read = ["size" if name in SIZE_FACTS else name for name in read]
    return Match(
        id=policy.id,
        version=rule.version,
        edition=policy.edition,
        title=Text(zh=policy.title.zh, en=policy.title.en),
        source=_plain(policy.source),
        status=STATUS[outcome],
        reason=_reason(outcome, deciding, [scope.definitions[name].label for name in missing], review),
        evidence=min((each.evidence for each in deciding), key=strength),
        near_miss=near_miss,
        conditions=conditions,
        missing=missing,
        review=review,
        benefits=benefits,
        documents=[_plain(each) for each in policy.documents],
        notes=[Text(zh=each.zh, en=each.en) for each in policy.notes],
        facts=[scope.describe(name) for name in unique(read)],
    )


def outcome_of(check: Check, scope: Scope) -> tuple[Outcome, list[str]]:
    """The outcome, and the fields that could decide it if it is unknown."""
    if passed := scope.evaluate(check.test):
        return "met", []
    undecided = check.test
    if passed is not None:
        if (review := scope.evaluate(check.review)) is not None:
            return "review" if review else "not_met", []
        undecided = check.review
    missing = scope.missing(undecided)
    # With nothing missing, the figures were too large to work with.
    return "unknown" if missing else "review", missing


def _plain(statement: Statement) -> Statement:
    return Statement(zh=statement.zh, en=statement.en, evidence=statement.evidence)


def _find(check: Check, scope: Scope) -> Finding:
    outcome, missing = outcome_of(check, scope)
    clause = check.clause
    return Finding(
        zh=clause.zh,
        en=clause.en,
        evidence=clause.evidence,
        route=clause.route,
        outcome=outcome,
        missing=missing,
    )


def _benefit(check: Check, scope: Scope, standing: Outcome) -> BenefitFinding:
    """`standing` is the outcome of the benefit's route, or of the whole policy."""
    benefit = BenefitFinding(**vars(_find(check, scope)))
    worst = max(benefit.outcome, standing, key=BEST_FIRST.index)
    if benefit.route:
        benefit.outcome = worst
    if worst != "not_met":
        benefit.amount = amount_of(check, scope, certain=worst == "met")
    return benefit


@lru_cache(1024)
def _where(region: tuple[str, ...], division: str, evidence: Evidence) -> Finding:
    inside = regions.within(regions.shorten(division), region)
    return Finding(
        zh=f"在{'或'.join(map(regions.name, region)) or '中国境内（不含港澳台）'}注册",
        en=f"It is registered in {' or '.join(map(regions.english, region)) or 'mainland China'}",
        evidence=evidence,
        outcome="unknown" if inside is None else "met" if inside else "not_met",
        missing=["region"] if inside is None else [],
    )


def _when(policy: Policy, today: date) -> Iterator[Finding]:
    for bound, zh, en, holds in (
        (policy.starts, "政策已施行（已知自{}起）", "The policy has begun (known start: {})", today.__ge__),
        (
            policy.ends,
            "政策在有效期内（已知期限至{}）",
            "The policy still runs (known end: {})",
            today.__le__,
        ),
    ):
        if bound:
            # A date that nobody confirmed rules nothing out: the policy may have been renewed.
            otherwise: Outcome = "review" if bound.evidence == "unconfirmed" else "not_met"
            yield Finding(
                zh=zh.format(bound.day),
                en=en.format(bound.day),
                evidence=bound.evidence,
                outcome="met" if holds(bound.day) else otherwise,
            )


def _routes(policy: Policy, conditions: list[Finding]) -> dict[str, Outcome]:
    """A route is as good as its worst condition."""
    return {
        name: max((each.outcome for each in conditions if each.route in (None, name)), key=BEST_FIRST.index)
        for name in policy.routes
    }


def _decide(conditions: list[Finding], outcomes: dict[str, Outcome]) -> tuple[Outcome, list[Finding]]:
    """The best route's outcome, and the conditions behind it."""
    best = min(outcomes.values(), key=BEST_FIRST.index)
    routes = [None, *(name for name, outcome in outcomes.items() if STATUS[outcome] == STATUS[best])]
    return best, [
        each for each in conditions if each.route in routes and STATUS[each.outcome] == STATUS[best]
    ]


def _reason(outcome: Outcome, deciding: list[Finding], missing: list[Text], review: list[Text]) -> Text:
    if outcome == "met" and any(each.evidence == "unconfirmed" for each in deciding):
        return Text(
            zh="符合申请条件（部分条件未经确认）。", en="The conditions are met (some are not confirmed)."
        )
    if outcome == "met":
        return Text(zh="符合申请条件。", en="The conditions are met.")
    parts: list[tuple[str, str, list[Text]]] = [
        (
            "未满足的条件",
            "Conditions not met",
            [_marked(each) for each in deciding if each.outcome == "not_met"],
        ),
        ("缺少", "Missing", missing),
        ("需人工审核", "Needs review", review),
    ]
    return Text(
        zh="".join(f"{zh}：{'；'.join(item.zh for item in items)}。" for zh, _, items in parts if items),
        en=" ".join(f"{en}: {'; '.join(item.en for item in items)}." for _, en, items in parts if items),
    )


def _marked(finding: Finding) -> Text:
    if finding.evidence != "unconfirmed":
        return finding
    return Text(zh=f"{finding.zh}（未经确认）", en=f"{finding.en} (not confirmed)")
