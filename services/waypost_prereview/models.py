"""What the agent's actions take and return."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from waypost import File

KnownKind = Literal["business_licence", "id_card", "invoice", "receipt"]
Kind = Literal[KnownKind, "unknown"]
Verdict = Literal["passed", "returned"]
IssueCode = Literal[
    "missing",
    "unclear",
    "failed_check",
    "expired",
    "retake",
    "wrong_kind",
    "several_documents",
    "pages_skipped",
]

_DAY = r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])"
_Name = Annotated[str, Field(pattern=r"^\S.*\S$", max_length=200)]
_Expiry = Annotated[str, Field(pattern=f"^({_DAY}|长期)$")]


class Issue(BaseModel):
    code: IssueCode
    field: str | None = Field(default=None, description="Null when the issue is with the whole document.")
    message: str
    message_zh: str


class Evidence(BaseModel):
    confidence: float = Field(description="From 0 to 1: that of the least certain character, or of a check.")
    source: Literal["text", "qr", "ocr"]
    page: int = Field(description="From 1.")
    box: list[float] = Field(
        description="Left, top, right and bottom, as fractions of the page as it is shown."
    )
    guess: str | None = Field(
        default=None, description="The best reading of a field that is null as unclear."
    )


class Document(BaseModel):
    file: File = Field(description="A JPEG, PNG, WebP, HEIC, TIFF, PDF or OFD.")
    kind: KnownKind | None = Field(default=None, description="Read it as this kind, whatever it looks like.")


class Reading(BaseModel):
    kind: Kind
    fields: dict[str, str | None] = Field(description="A value is null unless it was read with confidence.")
    evidence: dict[str, Evidence] = Field(description="For each field that was found, clear or not.")
    issues: list[Issue]


class Application(BaseModel):
    licence: File
    id_card: File = Field(description="The portrait side of the legal representative's card, or both sides.")
    id_card_back: File | None = Field(default=None, description="The emblem side, with the expiry date.")
    business: dict[str, JsonValue] = Field(
        default_factory=dict, description="The details that the business states, as policy.match names them."
    )


class LicenceCorrections(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: _Name | None = None
    credit_code: Annotated[str, Field(pattern="^[0-9A-Z]{18}$")] | None = None
    legal_representative: _Name | None = None
    established: Annotated[str, Field(pattern=f"^{_DAY}$")] | None = None
    valid_until: _Expiry | None = None


class CardCorrections(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: _Name | None = None
    id_number: Annotated[str, Field(pattern=r"^\d{17}[\dX]$")] | None = None
    valid_until: _Expiry | None = None


class Decision(BaseModel):
    """A reviewer's answer. `true` and `false` are short for one with `accept` alone."""

    model_config = ConfigDict(extra="forbid")
    accept: bool = Field(description="Whether the papers say what was read, once corrected.")
    reason: str = Field(
        default="",
        max_length=1000,
        description="For the applicant, when not accepted.",
        json_schema_extra={"description_zh": "不通过时，告知申请人。"},
    )
    licence: LicenceCorrections = LicenceCorrections()
    id_card: CardCorrections = CardCorrections()
    id_card_back: CardCorrections = CardCorrections()


class Review(BaseModel):
    verdict: Verdict
    reasons: list[str] = Field(description="What the applicant must put right; empty when the papers pass.")
    reasons_zh: list[str]
    notes: list[str] = Field(description="What was not checked, such as the expiry of a card with no back.")
    notes_zh: list[str]
    reviewer: str | None = Field(description="Who settled what was unclear, if anything was.")
    readings: dict[str, Reading] = Field(description="What each paper says, under its name in the input.")
