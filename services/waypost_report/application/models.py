"""What the form is made from: the parts of `policy.match`'s answer that it prints."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from waypost import File

Words = Annotated[str, Field(max_length=4000)]
Status = Literal["eligible", "unknown", "not_eligible"]
Stated = Words | bool | int | float | list[Words] | None


class Printed(BaseModel):
    """The answer may be sent whole, with the fields that the form does not print."""

    model_config = ConfigDict(extra="ignore")


class Text(Printed):
    zh: Words
    en: Words


class Title(Printed):
    """Short, because it heads each page that its policy runs on to."""

    zh: str = Field(max_length=300)
    en: str = Field(max_length=300)


class Statement(Text):
    evidence: Literal["official", "secondary", "unconfirmed"]


class Finding(Statement):
    outcome: Literal["met", "not_met", "unknown", "review"]
    missing: list[Words] = []
    route: Words | None = None


class Benefit(Finding):
    amount: Text | None = None


class NearMiss(Printed):
    condition: Text
    changes: list[Text]


class Fact(Printed):
    name: Words
    label: Text
    value: JsonValue = None
    shown: Words | None = None


class Match(Printed):
    title: Title
    status: Status
    reason: Text
    version: Words | None = None
    edition: Words | None = None
    near_miss: NearMiss | None = None
    source: Statement | None = None
    conditions: list[Finding] = []
    missing: list[Words] = []
    benefits: list[Benefit] = []
    documents: list[Statement] = []
    notes: list[Text] = []
    facts: list[Fact] = []


class Application(Printed):
    profile: dict[Words, Stated | Annotated[dict[Words, Stated], Field(max_length=200)]] = Field(
        max_length=200, description="The business's facts, as given to policy.match"
    )
    matches: list[Match] = Field(max_length=500, description="The matches that policy.match returned")
    as_of: date | None = Field(default=None, description="The day of the matching, if the profile has none")
    version: Words | None = Field(default=None, description="The version of the policies")
    counts: dict[Status, int] | None = Field(default=None, description="Of all policies, listed or not")
    problem: str | None = Field(default=None, description="Set if the latest policies were not in use")
    formats: list[Literal["pdf", "docx"]] = Field(default=["pdf", "docx"], min_length=1)


class Form(BaseModel):
    form: File | None = Field(description="The PDF")
    docx: File | None
    reference: str
    unprintable: list[str] = Field(
        description="Characters that the fonts lack, as U+20BB7. The PDF shows that code in their place"
    )
