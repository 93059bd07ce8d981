"""Whether an application's papers are clear, complete, valid and belong together."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from pydantic import JsonValue
from stdnum.cn import uscc

from waypost_prereview import id_card, wording
from waypost_prereview.models import Decision, Kind, Reading
from waypost_prereview.values import expired
from waypost_prereview.wording import Words

# Each paper's kind, and the fields that must be read from it.
PAPERS: dict[str, tuple[Kind, list[str]]] = {
    "licence": ("business_licence", ["name", "credit_code", "legal_representative", "established"]),
    "id_card": ("id_card", ["name", "id_number"]),
    "id_card_back": ("id_card", ["valid_until"]),
}
_STATED = ["name", "credit_code", "legal_representative"]
_PROFILE = [*_STATED, "established", "address", "company_type", "registered_capital"]
_CHECK_DIGITS = {"credit_code": uscc.is_valid, "id_number": id_card.checks}


@dataclass(frozen=True)
class Fault:
    words: Words
    doubts: tuple[tuple[str, str], ...] = ()
    """The papers and fields that may only have been misread. With none, the applicant must put it right."""


def faults(readings: Mapping[str, Reading], business: Mapping[str, JsonValue], today: date) -> list[Fault]:
    found = [
        Fault(wording.OF_PAPER(paper=wording.PAPERS[paper], fault=fault.words), fault.doubts)
        for paper in PAPERS
        if paper in readings
        for fault in _own_faults(paper, readings[paper], today)
    ]
    return [*found, *_other_card(readings), *_mismatches(readings, business)]


def unread(paper: str) -> Reading:
    """Stands for a paper that no machine has read."""
    kind, needed = PAPERS[paper]
    fields = _PROFILE if paper == "licence" else PAPERS["id_card"][1]
    asked = [*needed, "valid_until"] if paper == "licence" else needed
    issues = [wording.UNCLEAR(field=wording.FIELDS[field]).issue("unclear", field) for field in asked]
    return Reading(kind=kind, fields=dict.fromkeys([*fields, "valid_until"]), evidence={}, issues=issues)


def unchecked(readings: Mapping[str, Reading]) -> list[Words]:
    """What a verdict does not vouch for."""
    card = readings["id_card"]
    both_sides = card.fields.get("valid_until") or any(issue.field == "valid_until" for issue in card.issues)
    return [] if both_sides or "id_card_back" in readings else [wording.EXPIRY_UNCHECKED]


def _own_faults(paper: str, reading: Reading, today: date) -> Iterator[Fault]:
    kind, needed = PAPERS[paper]
    retake = [Fault(Words(i.message, i.message_zh)) for i in reading.issues if i.code == "retake"]
    if reading.kind != kind:
        yield Fault(wording.WRONG_PAPER(kind=wording.KINDS[reading.kind], wanted=wording.KINDS[kind]))
        yield from retake
        return
    sought = {field for field, value in reading.fields.items() if value} | {i.field for i in reading.issues}
    if not sought.issuperset(needed):
        yield Fault(wording.WRONG_SIDE)
    unread = False
    for issue in reading.issues:
        words = Words(issue.message, issue.message_zh)
        if issue.code in ("failed_check", "several_documents", "pages_skipped"):
            yield Fault(words)
        # A term need not be printed, but one that is printed and unread may have run out.
        elif issue.code in ("missing", "unclear") and issue.field in ("valid_until", *needed):
            unread = True
            yield Fault(words, ((paper, issue.field),) if issue.code == "unclear" and issue.field else ())
        # A holder who is shown with the back must be the one on the front.
        elif issue.code == "unclear" and paper == "id_card_back" and issue.field in PAPERS["id_card"][1]:
            yield Fault(words, ((paper, issue.field),))
    if unread:
        yield from retake
    expiry, established = reading.fields["valid_until"], reading.fields.get("established")
    if expiry and expired(expiry, today):
        yield Fault(wording.EXPIRED(day=expiry))
    if established and established > today.isoformat():
        yield Fault(wording.FUTURE(day=established))


def _other_card(readings: Mapping[str, Reading]) -> Iterator[Fault]:
    """Either picture may show both sides, and then they must be of one card."""
    front, back = readings["id_card"], readings.get("id_card_back")
    if back is None or not front.kind == back.kind == "id_card":
        return
    for field in ("name", "id_number", "valid_until"):
        one, other = (_comparable(side.fields[field] or "") for side in (front, back))
        if one and other and one != other:
            near = field not in _CHECK_DIGITS and _one_apart(one, other)
            doubts = [
                (p, field) for p in ("id_card", "id_card_back") if near and _scanned(readings[p], field)
            ]
            yield Fault(wording.OTHER_CARD(field=wording.FIELDS[field]), tuple(doubts))


def _mismatches(readings: Mapping[str, Reading], business: Mapping[str, JsonValue]) -> Iterator[Fault]:
    """Where the papers disagree with each other, or with what the business states."""
    licence, card = readings["licence"], readings["id_card"]
    if licence.kind != "business_licence":
        return

    def fault(words: Words, given: JsonValue, field: str, *other: tuple[str, str]) -> Iterator[Fault]:
        read = licence.fields[field]
        if given in (None, "") or read is None or _comparable(given) == _comparable(read):
            return
        # OCR takes a rare character for a common one, and is sure of it. A check digit would have shown that.
        near = field not in _CHECK_DIGITS and _one_apart(_comparable(given), _comparable(read))
        doubts = [(p, f) for p, f in (("licence", field), *other) if near and _scanned(readings[p], f)]
        yield Fault(words(field=wording.FIELDS[field], given=given, read=read), tuple(doubts))

    if card.kind == "id_card":
        yield from fault(
            wording.OTHER_HOLDER, card.fields["name"], "legal_representative", ("id_card", "name")
        )
    for field in _STATED:
        yield from fault(wording.NOT_AS_STATED, business.get(field), field)


def _scanned(reading: Reading, field: str) -> bool:
    return field in reading.evidence and reading.evidence[field].source == "ocr"


def _one_apart(one: str, other: str) -> bool:
    return len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1


def _comparable(value: JsonValue) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(value))).upper()


def decided(
    readings: Mapping[str, Reading], doubts: set[tuple[str, str]], decision: Decision
) -> dict[str, Reading]:
    """The readings with a reviewer's corrections, and with the guesses that were shown and let stand."""
    result = {}
    for paper, reading in readings.items():
        guesses = {
            field: evidence.guess
            for field, evidence in reading.evidence.items()
            if (paper, field) in doubts and evidence.guess
        }
        values = guesses | getattr(decision, paper).model_dump(exclude_none=True)
        issues = [issue for issue in reading.issues if issue.field not in values]
        issues += [
            wording.CHECK_DIGIT(field=wording.FIELDS[field]).issue("failed_check", field)
            for field, checks in _CHECK_DIGITS.items()
            if field in values and not checks(values[field])
        ]
        fields = reading.fields | values
        number, born = values.get("id_number"), fields.get("birth_date")
        if number and born and id_card.birth_date(number) != born:
            issues.append(wording.NOT_AS_NUMBER.issue("failed_check", "birth_date"))
        result[paper] = reading.model_copy(update={"fields": fields, "issues": issues})
    return result


def profile(readings: Mapping[str, Reading], business: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """The stated details with the licence's laid over them. Subscribers never get the ID number."""
    read = {field: value for field in _PROFILE if (value := readings["licence"].fields[field])}
    if len(read["established"]) < len("YYYY-MM-DD"):
        del read["established"]
    number = str(readings["id_card"].fields["id_number"])
    return {field: value for field, value in business.items() if number not in _comparable(value)} | read
