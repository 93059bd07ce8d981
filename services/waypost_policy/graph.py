"""The graph of `policy.match`: settle what follows from the profile, screen every policy, and explain a page."""

from datetime import datetime, timedelta, timezone
from itertools import islice
from typing import Any, Literal

from langgraph.graph import START, StateGraph
from pydantic import Field

from waypost import Error

from . import catalogue, licence, regions, sizes
from .catalogue import Catalogue
from .facts import FACTS, read_others, size_facts
from .matching import judge
from .models import Match, NearMiss, Query, Size, Status
from .near_misses import near_miss
from .scope import Scope, unique
from .screening import screen

CHINA = timezone(timedelta(hours=8))


class State(Query):
    sizes: list[Size] = Field(default=[])
    size: Size | None = None
    version: str = ""
    problem: str | None = None
    counts: dict[Status, int] = Field(default={})
    page: dict[str, Status] = Field(default={})
    next_offset: int | None = None
    near_misses: dict[str, NearMiss] = Field(default={})
    matches: list[Match] | None = None


def fix_date(state: State) -> dict[str, Any]:
    as_of = state.as_of or datetime.now(CHINA).date()
    if state.established and state.established > as_of:
        raise Error("invalid_input", f"established is after as_of ({as_of}). Correct one of them.")
    return {"as_of": as_of}


def read_licence(state: State) -> dict[str, Any]:
    place = licence.place_of(state)
    return {"region": regions.code(place) if place else None, "legal_form": licence.legal_form_of(state)}


def can_be_sized(state: State) -> Literal["classify_size", "screen_policies"]:
    return "screen_policies" if state.industry is None else "classify_size"


def classify_size(state: State) -> dict[str, Any]:
    industry = sizes.find_industry(state.industry or "")
    return {"industry": industry, "sizes": sizes.possible_sizes(dict(state), industry)}


def screen_policies(state: State) -> dict[str, Any]:
    current = catalogue.current()
    if strangers := [name for name in state.policies or () if name not in current.rules]:
        raise Error("invalid_input", f"No policy has the id {strangers[0]!r}. policy.policies lists them.")
    chosen = (
        current.rules.values()
        if state.policies is None
        else map(current.rules.__getitem__, unique(state.policies))
    )
    scope = _scope(state, current)
    screened = screen(chosen, scope)
    counts = {status: len(rules) for status, rules in screened.items()}
    ranked = ((rule, status) for status, rules in screened.items() for rule in rules)
    end = state.offset + state.limit
    return {
        "size": scope.facts.get("size"),
        "version": current.version,
        "problem": current.problem,
        "counts": counts,
        "page": {rule.policy.id: status for rule, status in islice(ranked, state.offset, end)},
        "next_offset": end if end < sum(counts.values()) else None,
        "near_misses": {},
    }


def any_failed(state: State) -> Literal["find_near_misses", "explain"]:
    return "find_near_misses" if "not_eligible" in state.page.values() else "explain"


def find_near_misses(state: State) -> dict[str, Any]:
    current = catalogue.current()
    if current.version != state.version:
        return {"version": ""}
    scope = _scope(state, current)
    failed = (name for name, status in state.page.items() if status == "not_eligible")
    return {"near_misses": {name: miss for name in failed if (miss := near_miss(current.rules[name], scope))}}


def explain(state: State) -> dict[str, Any]:
    current = catalogue.current()
    if current.version != state.version:
        return {}
    scope = _scope(state, current)
    return {
        "matches": [judge(current.rules[name], scope, state.near_misses.get(name)) for name in state.page]
    }


def was_edited(state: State) -> Literal["screen_policies", "__end__"]:
    """An answer comes from one version, so an edit between two steps starts the matching again."""
    return "screen_policies" if state.matches is None else "__end__"


def _scope(state: State, current: Catalogue) -> Scope:
    facts = {name: value for name, value in state if name in FACTS and name != "size" and value is not None}
    others = read_others(state.other_facts or {}, current.definitions)
    return Scope(facts | others | size_facts(state.sizes), current.definitions)


builder = StateGraph(State, input_schema=Query)
builder.add_sequence([fix_date, read_licence])
builder.add_sequence([classify_size, screen_policies])
builder.add_sequence([find_near_misses, explain])
builder.add_edge(START, "fix_date")
builder.add_conditional_edges("read_licence", can_be_sized)
builder.add_conditional_edges("screen_policies", any_failed)
builder.add_conditional_edges("explain", was_edited)
