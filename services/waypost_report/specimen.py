"""Tries every template on content that fills each part, so that a mistake shows before any applicant waits."""

from . import typeset, word
from .application import content as form
from .application.models import Application
from .table import columns, content
from .table.models import Chart, Table
from .table.summaries import summarise

WORDS = {"zh": "示例", "en": "Specimen"}
FINDING = WORDS | {"evidence": "unconfirmed", "outcome": "met"}
MATCH = {
    "title": WORDS,
    "status": "eligible",
    "reason": WORDS,
    "conditions": [FINDING],
    "benefits": [FINDING],
    "documents": [FINDING],
    "near_miss": {"condition": WORDS, "changes": [WORDS]},
    "facts": [{"name": "size", "label": WORDS, "shown": "示例"}],
}


def try_templates() -> None:
    application = Application.model_validate({"profile": {"name": "示例", "staff": 1}, "matches": [MATCH]})
    filled = form.compose(application, "WP-0000-0000-0000-0000")
    typeset.render("application.typ", filled)
    word.render("application.docx", filled)

    table = Table(title="示例", rows=[{"name": "示例", "value": 1}], charts=[Chart(by="name")])
    read, summaries = columns.read_all(table), [summarise(table, chart) for chart in table.charts]
    typeset.render("table.typ", content.document(table, read, summaries))
    typeset.render("picture.typ", content.pictures(table, read, summaries)[0], "png")
