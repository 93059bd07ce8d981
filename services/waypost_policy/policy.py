"""The shape of a policy file, whether it is YAML or a sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from . import regions
from .models import Evidence, Statement, Text
from .profile import Day
from .spelling import tidy

Location = tuple[str | int, ...]

YES = ("true", "yes", "y", "1", "是", "需要", "√", "✓")
NO = ("false", "no", "n", "0", "否", "不需要", "×")
MARKS: dict[str, Evidence] = {
    **dict.fromkeys((*YES, "official", "confirmed", "已确认", "已核实", "确认", "官方"), "official"),
    **dict.fromkeys(("secondary", "s", "[s]", "二手来源", "二手"), "secondary"),
    **dict.fromkeys(
        (*NO, "unconfirmed", "u", "[u]", "未确认", "未经确认", "待确认", "未核实"), "unconfirmed"
    ),
}


@dataclass(frozen=True)
class Document:
    """What a file holds, not yet checked, and a way to say in which file and line a part of it stands."""

    content: Any
    locate: Callable[[Location], str]


def _mark(value: Any) -> Any:
    if isinstance(value, str) and not (value := MARKS.get(tidy(value).lower())):
        raise ValueError("write official (已确认), secondary (二手来源) or unconfirmed (未确认)")
    return value


def _yes_or_no(value: Any) -> Any:
    word = tidy(value).lower() if isinstance(value, str) else None
    return "true" if word in YES else "false" if word in NO else value


Mark = Annotated[Evidence, BeforeValidator(_mark)]
Source = Annotated[str, Field(min_length=1, max_length=2000)]
Test = Annotated[Source, BeforeValidator(_yes_or_no)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class Wording(Text, Entry):
    """One language stands in for the other where only one is written."""

    zh: str = Field(min_length=1, max_length=2000)
    en: str = Field(min_length=1, max_length=2000)

    @model_validator(mode="before")
    @classmethod
    def in_both_languages(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"zh": value, "en": value}
        if isinstance(value, dict) and (either := value.get("zh") or value.get("en")):
            return {"zh": either, "en": either} | value
        return value


class Title(Wording):
    zh: str = Field(min_length=1, max_length=300)
    en: str = Field(min_length=1, max_length=300)


class Claim(Wording, Statement):
    evidence: Mark = "unconfirmed"


class Clause(Claim):
    """Met if `test` holds and it needs no `review`. If `test` fails, `otherwise_review` can send it to a person."""

    test: Test = "true"
    review: Annotated[bool, BeforeValidator(_yes_or_no)] = False
    otherwise_review: Test = "false"
    route: str | None = None


class Condition(Clause):
    """One that has no wording is worded from its test."""

    zh: str = Field(default="", max_length=2000)
    en: str = Field(default="", max_length=2000)

    @model_validator(mode="after")
    def can_be_judged(self) -> Self:
        if "test" not in self.model_fields_set and not self.review:
            raise ValueError("give a test (条件), or review: true (人工审核)")
        if "test" not in self.model_fields_set and not self.zh:
            raise ValueError("say in words (条件说明) what a person must review")
        return self


class Benefit(Clause):
    amount: Source | None = None
    up_to: Source | None = None
    label: Wording | None = None


class Bound(Entry):
    day: Day
    evidence: Mark = "unconfirmed"

    @model_validator(mode="before")
    @classmethod
    def from_a_day(cls, value: Any) -> Any:
        return {"day": value} if isinstance(value, str) else value


class Policy(Entry):
    id: str = Field(min_length=1, max_length=100)
    edition: str | None = Field(default=None, max_length=100)
    title: Title
    source: Claim
    region: str
    starts: Bound | None = None
    ends: Bound | None = None
    conditions: list[Condition] = Field(min_length=1, max_length=50)
    benefits: list[Benefit] = Field(min_length=1, max_length=50)
    documents: list[Claim] = []
    notes: list[Wording] = []

    @property
    def routes(self) -> list[str]:
        """A policy without routes has one, with no name."""
        return list(dict.fromkeys(each.route for each in self.conditions if each.route)) or [""]

    @field_validator("region", mode="before")
    @classmethod
    def from_a_list(cls, value: Any) -> Any:
        return "、".join(map(str, value)) if isinstance(value, list) else value

    @field_validator("region")
    @classmethod
    def names_places(cls, region: str) -> str:
        regions.covered(region)
        return region

    @model_validator(mode="after")
    def holds_together(self) -> Self:
        if self.starts and self.ends and self.ends.day < self.starts.day:
            raise ValueError("it ends before it starts")
        if stray := [each.route for each in self.benefits if each.route and each.route not in self.routes]:
            raise ValueError(f"a benefit has the route {stray[0]!r}, but no condition does")
        return self


class DeclaredFact(Wording):
    kind: Literal["amount", "percent", "count", "date", "yes_no"]


class PolicyFile(Entry):
    facts: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")], DeclaredFact] = {}
    terms: dict[Annotated[str, Field(pattern=r"^[^\W\d]\w*$")], Source] = {}
    policies: list[Policy] = []
