"""Chooses what the form says, in words, so that the PDF's and the DOCX's templates only lay it out."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from . import applicant
from .models import Application, Finding, Match, Statement, Text, Title

Item = dict[str, Any]

# A colour for text, and a tint for a cell.
GREEN, AMBER = ("17693A", "E3F2E8"), ("915600", "FCF1DC")
RED, BLACK = ("A32626", "FBE9E7"), ("000000", "F0F3F7")
LABELS = {
    name: {"zh": zh, "en": en, "colour": colour, "tint": tint}
    for name, zh, en, (colour, tint) in (
        ("eligible", "符合", "Eligible", GREEN),
        ("unknown", "待定", "Unknown", AMBER),
        ("not_eligible", "不符合", "Not eligible", RED),
        ("met", "满足", "Met", GREEN),
        ("not_met", "不满足", "Not met", RED),
        ("missing", "缺少信息", "Facts missing", AMBER),
        ("review", "需人工审核", "Needs review", AMBER),
        ("source", "依据", "Source", BLACK),
        ("note", "说明", "Note", BLACK),
    )
}
ROUTES = Text(
    zh="本政策有多个途径：满足共同条件及任一途径的全部条件即可。",
    en="This policy has several routes. The shared conditions and those of any one route are enough.",
)


def compose(application: Application, reference: str) -> dict[str, Any]:
    numbered = list(enumerate(application.matches, 1))
    hopeful = [(number, match) for number, match in numbered if match.status != "not_eligible"]
    counts = application.counts or Counter(match.status for match in application.matches)
    return applicant.describe(application) | {
        "reference": reference,
        "version": application.version or "",
        "counts": [
            LABELS[status] | {"count": counts.get(status, 0)}
            for status in ("eligible", "unknown", "not_eligible")
        ],
        "cautions": [_words(each) for each in _cautions(application, sum(counts.values()))],
        "matches": [_policy(number, match) | {"reason": _words(match.reason)} for number, match in numbered],
        "benefits": [each for number, match in hopeful for each in _benefits(number, match)],
        "near_misses": [
            _policy(number, match) | match.near_miss.model_dump()
            for number, match in numbered
            if match.near_miss
        ],
        "checklist": _checklist(hopeful),
        "annex": [
            _policy(number, match) | {"terms": terms} for number, match in hopeful if (terms := _terms(match))
        ],
    }


def _policy(number: int, match: Match) -> Item:
    return {
        "number": number,
        "title": _words(match.title),
        "status": match.status,
        "verdict": LABELS[match.status],
        "version": " · ".join(filter(None, (match.edition, match.version))),
    }


def _cautions(application: Application, total: int) -> Iterator[Text]:
    if total > (listed := len(application.matches)):
        yield Text(
            zh=f"共匹配{total}项政策，本表列出其中{listed}项。",
            en=f"Of the {total} policies that were matched, this form lists {listed}.",
        )
    if application.problem:
        yield Text(
            zh="政策库的最新修改尚未生效，本表依据此前的版本。",
            en="The latest edit of the policies was not in use. This form follows the version before it.",
        )
    if any(each.evidence != "official" for match in application.matches for each in match.conditions):
        yield Text(
            zh="所列政策条件未全部与官方文本核对。",
            en="These policies' terms have not all been checked against the official texts.",
        )


def _benefits(number: int, match: Match) -> Iterator[Item]:
    for benefit in match.benefits:
        if benefit.outcome != "not_met":
            certain = match.status == "eligible" and benefit.outcome == "met"
            yield _policy(number, match) | {
                "verdict": LABELS["eligible" if certain else "unknown"],
                "benefit": _finding(benefit, match),
                "amount": _words(benefit.amount or Text(zh="", en="")),
            }


def _terms(match: Match) -> list[Item]:
    notes = [ROUTES] * (len(_routes(match)) > 1) + match.notes
    return [
        *([_words(match.source) | {"label": LABELS["source"]}] if match.source else []),
        *(
            _finding(each, match)
            | {"label": LABELS["missing" if each.outcome == "unknown" else each.outcome]}
            for each in match.conditions
        ),
        *(_words(note) | {"label": LABELS["note"]} for note in notes),
    ]


def _finding(finding: Finding, match: Match) -> Item:
    """With its route, and the facts that would decide it."""
    zh, en = _words(finding).values()
    if finding.route in (routes := _routes(match)):
        route = routes.index(finding.route) + 1
        zh, en = f"途径{route}：{zh}", f"Route {route}: {en}"
    labels = {fact.name: fact.label for fact in match.facts}
    if missing := [labels.get(name, Text(zh=name, en=name)) for name in finding.missing]:
        zh += f"（待补充：{'；'.join(each.zh for each in missing)}）"
        en += f" (To supply: {'; '.join(each.en for each in missing)})"
    return {"zh": zh, "en": en}


def _routes(match: Match) -> list[str]:
    return list(dict.fromkeys(each.route for each in match.conditions if each.route))


def _checklist(hopeful: Iterable[tuple[int, Match]]) -> list[Item]:
    """Each document once, with the numbers of the policies that ask for it."""
    rows: dict[str, Item] = {}
    for number, match in hopeful:
        for document in match.documents:
            row = rows.setdefault(document.zh, _words(document) | {"eligible": [], "unknown": []})
            row[match.status].append(number)
            if document.evidence == "unconfirmed":
                row |= _words(document)
    return sorted(rows.values(), key=lambda row: not row["eligible"])


def _words(text: Text | Title) -> Item:
    unconfirmed = isinstance(text, Statement) and text.evidence == "unconfirmed"
    return {"zh": text.zh + "\u00a0※" * unconfirmed, "en": text.en}
