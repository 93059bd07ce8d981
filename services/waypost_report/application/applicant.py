"""What the form says of the applicant."""

from collections.abc import Iterator, Mapping
from typing import Any

from .models import Application, Fact, Text

# These rows are always printed, so that a missing one can be filled in by hand.
LICENCE = {
    "name": Text(zh="名称", en="Name"),
    "credit_code": Text(zh="统一社会信用代码", en="Credit code"),
    "legal_representative": Text(zh="法定代表人", en="Legal representative"),
    "company_type": Text(zh="类型", en="Type"),
    "established": Text(zh="成立日期", en="Date established"),
    "registered_capital": Text(zh="注册资本", en="Registered capital"),
    "address": Text(zh="住所", en="Address"),
}
# Labels for the main facts when no match brings one.
USUAL = {
    "region": Text(zh="注册地", en="Place of registration"),
    "industry": Text(zh="行业", en="Industry"),
    "staff": Text(zh="从业人数", en="Staff"),
    "revenue": Text(zh="营业收入（元）", en="Revenue (yuan)"),
    "assets": Text(zh="资产总额（元）", en="Total assets (yuan)"),
    "taxable_income": Text(zh="应纳税所得额（元）", en="Taxable income (yuan)"),
}
# These choose a page of matches, and say nothing of the business.
PAGING = ("offset", "limit", "policies")


def describe(application: Application) -> dict[str, Any]:
    profile = dict(_flat(application.profile))
    facts = {fact.name: fact for match in application.matches for fact in match.facts}
    stated = {name: value for name, value in profile.items() if value is not None}
    apart = {"as_of", *LICENCE}
    return {
        "as_of": _show(profile.get("as_of") or application.as_of),
        "profile": {name: _show(value) for name, value in stated.items()},
        "licence": {name: _row(label, _show(profile.get(name))) for name, label in LICENCE.items()},
        "stated": [
            _stated(name, value, facts.get(name)) for name, value in stated.items() if name not in apart
        ],
        "derived": [
            _row(fact.label, fact.shown)
            for name, fact in facts.items()
            if fact.shown and name not in stated and name not in apart
        ],
    }


def _flat(profile: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Those under `other_facts` stand beside the rest."""
    for name, value in profile.items():
        if isinstance(value, dict):
            yield from value.items()
        elif name not in PAGING:
            yield name, value


def _stated(name: str, value: object, fact: Fact | None) -> dict[str, Any]:
    label = fact.label if fact else USUAL.get(name, Text(zh=name, en=""))
    # A match's wording of a fact stands in only for the very value that the applicant gave.
    if fact and fact.shown and str(fact.value) == str(value):
        return _row(label, fact.shown)
    return _row(label, _show(value))


def _row(label: Text, value: str) -> dict[str, Any]:
    return {"label": label.model_dump(), "value": value}


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "是 Yes" if value else "否 No"
    if isinstance(value, list):
        return "；".join(value) or "无 None"
    return "" if value is None else str(value)
