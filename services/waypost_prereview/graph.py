"""The graph of `prereview.read`: a file's text layer if that is enough, and OCR otherwise."""

import asyncio
from typing import Literal

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel

from waypost import Error, File, context, fallback
from waypost_prereview import engine, formats, ocr, ofd, pdf, pictures, reading, wording
from waypost_prereview.layout import Sheet
from waypost_prereview.models import Evidence, Issue, Kind, Reading
from waypost_prereview.values import today

MAX_PAGES = 10
READERS = {"picture": pictures, "pdf": pdf, "ofd": ofd}
# A scanner's stamp or a page number is not a page's text.
_FEW_LINES = 3


class State(BaseModel):
    file: File
    kind: Kind | None = None
    """The caller's word at first, and the answer at the end."""
    format: formats.Format = "picture"
    pages: int = 1
    sheets: list[Sheet] = []
    readings: list[Reading] = []
    """From the text layer, from OCR, or one from each."""
    to_scan: list[int] = []
    fields: dict[str, str | None] = {}
    evidence: dict[str, Evidence] = {}
    issues: list[Issue] = []


async def inspect(state: State) -> dict[str, object]:
    formats.check_size(state.file)
    data = await context().files.read(state.file)
    found = formats.identify(data)
    pages = await asyncio.to_thread(READERS[found].count, data)
    return {"format": found, "pages": pages, "to_scan": list(range(min(pages, MAX_PAGES)))}


def by_format(state: State) -> Literal["text_layer", "scan"]:
    return "scan" if state.format == "picture" else "text_layer"


async def text_layer(state: State) -> dict[str, object]:
    ctx = context()
    data = await ctx.files.read(state.file)
    sheets = []
    for index in state.to_scan:
        await ctx.progress(f"Reading the text of page {index + 1}", done=index, total=len(state.to_scan))
        sheets.append(await asyncio.to_thread(READERS[state.format].text, data, index))
    read = await asyncio.to_thread(reading.read, sheets, state.kind, today())
    unread = sum(issue.code in ("missing", "unclear") for issue in read.issues)
    # A text layer may hold only the values without the printed form, or nonsense from a bad font table.
    thin = read.kind == "unknown" or unread > 2
    to_scan = [sheet.index for sheet in sheets if thin or len(sheet.lines) < _FEW_LINES]
    kept = [sheet for sheet in sheets if to_scan and sheet.index not in to_scan]
    return {
        "readings": [read] if any(sheet.lines for sheet in sheets) else [],
        "to_scan": to_scan,
        "sheets": kept,
    }


async def without_text_layer(state: State) -> dict[str, object]:
    """Every page is still to be scanned."""
    return {"readings": [], "sheets": []}


def enough(state: State) -> Literal["scan", "conclude"]:
    return "scan" if state.to_scan else "conclude"


async def scan(state: State) -> dict[str, object]:
    ctx = context()
    data = await ctx.files.read(state.file)

    def read(index: int) -> Sheet:
        # Decoded in the pool too, so that waiting tasks hold no bitmaps.
        with engine.hungry:
            picture = READERS[state.format].page(data, index)
        if picture is None:
            return Sheet(index, [], [])
        return ocr.read(picture, index, lambda sheet: reading.findings(sheet, state.kind))

    sheets = list(state.sheets)
    for done, index in enumerate(state.to_scan):
        await ctx.progress(f"Reading page {index + 1}", done=done, total=len(state.to_scan))
        sheets.append(await asyncio.get_running_loop().run_in_executor(ocr.pool, read, index))
    if not state.readings and not any(sheet.lines or sheet.codes for sheet in sheets):
        dark = any("dark" in sheet.flaws for sheet in sheets)
        advice = (
            wording.RETAKE["dark"].en
            if dark
            else "It is blank, too blurred or not a document. Send a sharp picture."
        )
        raise Error("invalid_input", f"The file shows no text. {advice}")
    sheets.sort(key=lambda sheet: sheet.index)
    scanned = await asyncio.to_thread(reading.read, sheets, state.kind, today())
    return {"readings": [*state.readings, scanned], "sheets": []}


async def conclude(state: State) -> dict[str, object]:
    # On a tie the text layer wins, as it has no misread characters.
    best = max(state.readings, key=_worth)
    issues = list(best.issues)
    issues += [i for i in state.readings[-1].issues if i.code == "several_documents" and i not in issues]
    if state.pages > MAX_PAGES:
        issues.append(wording.SKIPPED(read=MAX_PAGES, pages=state.pages).issue("pages_skipped"))
    return {
        "kind": best.kind,
        "fields": best.fields,
        "evidence": best.evidence,
        "issues": issues,
        "readings": [],
    }


def _worth(read: Reading) -> tuple[int, bool]:
    return sum(value is not None for value in read.fields.values()), read.kind != "unknown"


builder = StateGraph(State)
builder.add_node(text_layer, error_handler=fallback(without_text_layer))
for node in (inspect, scan, conclude):
    builder.add_node(node)
builder.add_edge(START, "inspect")
builder.add_conditional_edges("inspect", by_format)
builder.add_conditional_edges("text_layer", enough)
builder.add_edge("scan", "conclude")
builder.add_edge("conclude", END)
