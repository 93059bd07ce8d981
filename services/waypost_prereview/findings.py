"""Collects a document's fields, keeping a value only when it was read with confidence."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from waypost_prereview import wording
from waypost_prereview.layout import Code, Line
from waypost_prereview.models import Issue, Kind
from waypost_prereview.spelling import trusted

SURE = 0.8
# Print that is read this surely and fails a check is itself at fault.
CERTAIN = 0.95
# What a value earns by passing a check that a misreading would hardly pass.
CHECKED = 0.99

Parser = Callable[[str], str | None]


def matching(pattern: str) -> Parser:
    return lambda text: text if re.fullmatch(pattern, text) else None


HAN = "[\u3400-\u9fff\U00020000-\U0003ffff]"
_person = matching(rf"{HAN}{{2,5}}|{HAN}+(·{HAN}+)+|[A-Za-z]+([ ,.-]+[A-Za-z]+)+(\({HAN}+\))?")


def person(text: str) -> str | None:
    return _person(re.sub(f"(?<={HAN})[•.・‧-](?={HAN})", "·", text))


@dataclass(frozen=True)
class Mark:
    """Where a field was read, and as what."""

    place: Line | Code
    value: str | None
    confidence: float
    checked: bool = False


class Findings:
    def __init__(self, kind: Kind, *fields: str) -> None:
        self.kind = kind
        self.fields: dict[str, str | None] = dict.fromkeys(fields)
        self.marks: dict[str, Mark] = {}
        self.issues: list[Issue] = []
        self.witnesses: list[Line] = []
        """Lines that are no field, but that would settle one if they were read better."""
        self.complete = False
        """Whether nothing further down the page could change a field."""

    def take(
        self,
        field: str,
        line: Line | None,
        parse: Parser = str,
        *,
        sure: float = SURE,
        checked: bool = False,
        required: bool = True,
    ) -> str | None:
        """Set the field from the line, or say why not. `parse` gives None for text of the wrong shape."""
        if line is None:
            if required:
                self.missing(field)
            return None
        value = parse(line.text.strip(" 、,:;·"))
        confidence = max(trusted(line).confidence, CHECKED if checked else 0) if value else 0
        self.settle(field, Mark(line, value, confidence, checked))
        if confidence < sure:
            self.unclear(field)
        return self.fields[field]

    def settle(self, field: str, mark: Mark) -> None:
        self.fields[field], self.marks[field] = mark.value, mark
        self.issues = [issue for issue in self.issues if issue.field != field]

    def hold_against(self, field: str, code: Code, value: str) -> None:
        """A QR code cannot be misread, but it may be another paper's, or the print may have been altered."""
        printed = self.marks.get(field)
        if printed and printed.value == value:
            self.settle(field, Mark(printed.place, value, 1, checked=True))
        elif printed and printed.value and printed.confidence >= CERTAIN:
            self.failed(field, wording.NOT_AS_QR)
        elif (
            printed and printed.value and sum(a != b for a, b in zip(printed.value, value, strict=False)) > 3
        ):
            self.unclear(field, wording.NOT_AS_QR)
        else:
            self.settle(field, Mark(code, value, 1))

    def unsettled(self) -> list[Line]:
        """The places that deserve a second look."""
        places = [mark.place for mark in self.marks.values() if not mark.checked]
        return [place for place in places if isinstance(place, Line)] + self.witnesses

    def missing(self, field: str) -> None:
        self.issues.append(wording.MISSING(field=wording.FIELDS[field]).issue("missing", field))

    def unclear(self, field: str, why: wording.Words = wording.UNCLEAR) -> None:
        self.fields[field] = None
        self.issues = [issue for issue in self.issues if issue.field != field]
        self.issues.append(why(field=wording.FIELDS[field]).issue("unclear", field))

    def failed(self, field: str, why: wording.Words) -> None:
        self.issues.append(why(field=wording.FIELDS[field]).issue("failed_check", field))
