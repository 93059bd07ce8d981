"""What the agent hears and answers."""

from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from .profile import LegalForm, Profile

Status = Literal["eligible", "unknown", "not_eligible"]
Outcome = Literal["met", "not_met", "unknown", "review"]
Size = Literal["micro", "small", "medium", "large"]
# What a statement was checked against: the official text, a source that cites it, or nothing.
Evidence = Literal["official", "secondary", "unconfirmed"]


class Passed(BaseModel):
    """The data of `prereview_passed`."""

    profile: Profile


class Page(BaseModel):
    """An answer about every one of thousands of policies would pass the mesh's limit on an output."""

    offset: int = Field(default=0, ge=0, description="How many policies to pass over")
    limit: int = Field(default=100, ge=0, le=200, description="How many policies to give in full")


class Query(Page, Profile):
    """A business. Money is in yuan, and a yearly figure is last year's unless its name says otherwise."""

    policies: list[str] | None = Field(default=None, description="Match only the policies with these ids")


class Text(BaseModel):
    model_config = ConfigDict(extra="forbid")

    zh: str = Field(min_length=1)
    en: str = Field(min_length=1)


class Statement(Text):
    evidence: Evidence


class Finding(Statement):
    """A condition or a benefit, and whether it holds for this business."""

    outcome: Outcome
    missing: list[str] = Field(default=[], description="Fields of the profile that could decide it")
    route: str | None = Field(default=None, description="A policy with routes needs only one to be met")


class Amount(Text):
    """What a benefit is worth. The text says it in full, ready to print."""

    value: Decimal | None = Field(description="In yuan; null while facts are missing")
    up_to: bool = Field(description="The value is a ceiling")
    missing: list[str]


class BenefitFinding(Finding):
    amount: Amount | None = Field(default=None, description="Null if it has no formula or is ruled out")


class Change(Text):
    """A value of one fact that would meet a failed condition."""

    fact: str
    value: JsonValue
    needed: JsonValue


class NearMiss(BaseModel):
    condition: Text
    changes: list[Change] = Field(description="Any one of them is enough")


class Fact(BaseModel):
    """A fact that a policy reads. `value` and `shown` are null when it is missing."""

    name: str
    label: Text
    value: JsonValue
    shown: str | None


class Match(BaseModel):
    id: str
    version: str = Field(description="Changes whenever this policy's content does")
    edition: str | None = Field(description="The office's own name for this version")
    title: Text
    source: Statement
    status: Status
    reason: Text
    evidence: Evidence = Field(description="The weakest evidence among the conditions behind the status")
    near_miss: NearMiss | None
    conditions: list[Finding]
    missing: list[str] = Field(description="Fields of the profile that could settle an unknown status")
    review: list[Text] = Field(description="Conditions that a person must still judge")
    benefits: list[BenefitFinding]
    documents: list[Statement]
    notes: list[Text]
    facts: list[Fact]


class Matches(BaseModel):
    as_of: date
    version: str = Field(description="Changes whenever the policies' content does")
    region: str | None = Field(description="The division code of the place of registration")
    legal_form: LegalForm | None
    size: Size | None
    counts: dict[Status, int] = Field(description="Of all the policies, on this page or not")
    matches: list[Match] = Field(description="Eligible first, then unknown, then not eligible")
    next_offset: int | None = Field(description="Where the next page starts; null on the last")
    problem: str | None = Field(description="Why the latest edit of the policies is not in use")
