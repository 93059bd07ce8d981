"""From the text of a file's pages to what the document in it says."""

from collections.abc import Callable
from datetime import date

from waypost_prereview import id_card, invoice, kinds, licence, receipt, wording
from waypost_prereview.findings import Findings, Mark
from waypost_prereview.layout import Code, Line, Sheet, stack, unstack
from waypost_prereview.models import Evidence, Issue, Kind, Reading
from waypost_prereview.values import expired

_READERS: dict[Kind, Callable[[list[Line], list[Code]], Findings]] = {
    "business_licence": licence.read,
    "id_card": id_card.read,
    "invoice": invoice.read,
    "receipt": receipt.read,
    "unknown": lambda lines, codes: Findings("unknown"),
}
# Pages that differ in one of these are not of one document.
_IDENTITY: dict[Kind, tuple[str, ...]] = {
    "business_licence": ("credit_code", "name"),
    "id_card": ("id_number", "valid_until"),
    "invoice": ("number",),
    "receipt": ("total", "date"),
}


def findings(sheet: Sheet, stated: Kind | None) -> Findings:
    return _READERS[stated or kinds.classify(sheet.lines)](sheet.lines, sheet.codes)


def read(sheets: list[Sheet], stated: Kind | None, today: date) -> Reading:
    seen, own, other = _first_document(sheets, stated)
    found = _READERS[stated or seen](stack(own), [code for sheet in own for code in sheet.codes])
    issues = found.issues
    if found.kind == "unknown" or seen not in (found.kind, "unknown"):
        issues.append(wording.WRONG_KIND(kind=wording.KINDS[seen]).issue("wrong_kind"))
    issues += _retake(own, issues)
    if (day := found.fields.get("valid_until")) and expired(day, today):
        issues.append(wording.EXPIRED(day=day).issue("expired", "valid_until"))
    if other:
        issues.append(wording.SEVERAL(page=other.index + 1).issue("several_documents"))
    pages = {sheet.index: sheet for sheet in own}
    evidence = {
        field: _evidence(found.marks[field], value, pages)
        for field, value in found.fields.items()
        if field in found.marks
    }
    return Reading(kind=found.kind, fields=found.fields, evidence=evidence, issues=issues)


def _first_document(sheets: list[Sheet], stated: Kind | None) -> tuple[Kind, list[Sheet], Sheet | None]:
    """Its kind, its pages, and the first page of any other. Fields are never mixed from two documents."""
    each = [kinds.classify(sheet.lines) for sheet in sheets]
    seen: Kind = (
        stated if stated and stated in each else next((kind for kind in each if kind != "unknown"), "unknown")
    )
    if seen == "unknown":
        return kinds.classify(stack(sheets)), sheets, None
    own: list[Sheet] = []
    other = None
    known: dict[str, str] = {}
    for sheet, kind in zip(sheets, each, strict=True):
        # The later pages of an invoice have amounts and little else, as a receipt has.
        foreign = kind not in (seen, "unknown") and (seen, kind) != ("invoice", "receipt")
        if kind == seen and len(sheets) > 1:
            fields = findings(sheet, seen).fields
            marks = {field: value for field in _IDENTITY[seen] if (value := fields[field])}
            foreign = any(known.setdefault(field, value) != value for field, value in marks.items())
        if foreign:
            other = other or sheet
        elif kind == seen or (own and own[-1].index == sheet.index - 1):
            own.append(sheet)
    return seen, own, other


def _retake(sheets: list[Sheet], issues: list[Issue]) -> list[Issue]:
    """A flaw that cost nothing is not worth another picture."""
    if not any(issue.code in ("missing", "unclear", "wrong_kind") for issue in issues):
        return []
    flaws = dict.fromkeys(flaw for sheet in sheets for flaw in sheet.flaws)
    return [wording.RETAKE[flaw].issue("retake") for flaw in flaws]


def _evidence(mark: Mark, given: str | None, pages: dict[int, Sheet]) -> Evidence:
    if isinstance(mark.place, Code):
        return Evidence(confidence=1, source="qr", page=mark.place.index + 1, box=list(mark.place.area))
    index, line = unstack(mark.place)
    return Evidence(
        confidence=round(mark.confidence, 3),
        source="ocr" if pages[index].scanned else "text",
        page=index + 1,
        box=list(pages[index].area(line)),
        guess=None if given else mark.value,
    )
