"""The graph of `report.table`: read the rows, group them for each chart, and write each format."""

import asyncio
import re
from typing import Any, Literal

from langgraph.graph import START, StateGraph
from pydantic import Field

from waypost import Error, File, context

from .. import typeset
from . import columns, content, workbook
from .columns import Values
from .models import Table
from .summaries import Summary, summarise

# Typst holds a whole document in memory.
PDF_CELLS = 10_000
MAKERS = ["make_pdf", "make_xlsx", "make_png"]


class State(Table):
    read: list[Values] = Field(default=[])
    summaries: list[Summary] = Field(default=[])
    pdf: File | None = None
    xlsx: File | None = None
    png: list[File] = Field(default=[])
    not_in_pdf: list[str] = Field(default=[])
    not_in_png: list[str] = Field(default=[])
    unprintable: list[str] = Field(default=[])


def read_rows(state: State) -> dict[str, Any]:
    read = columns.read_all(state)
    if "pdf" in state.formats and (cells := len(read) * len(state.rows)) > PDF_CELLS:
        raise Error(
            "too_large",
            f"The rows have {cells:,} cells, and a PDF takes {PDF_CELLS:,}. "
            'Ask for "formats": ["xlsx", "png"], or split the rows.',
        )
    return {"read": read, "pdf": None, "xlsx": None, "png": []}


def after_reading(state: State) -> Literal["group_rows"] | list[str]:
    return "group_rows" if state.charts and state.rows else wanted(state)


def group_rows(state: State) -> dict[str, Any]:
    return {"summaries": [summarise(state, chart) for chart in state.charts]}


def wanted(state: State) -> list[str]:
    return [f"make_{each}" for each in dict.fromkeys(state.formats)]


async def make_pdf(state: State) -> dict[str, Any]:
    data, unprintable = await asyncio.to_thread(
        lambda: typeset.render("table.typ", content.document(state, state.read, state.summaries))
    )
    return {"pdf": await _save(state, data, ".pdf", "application/pdf"), "not_in_pdf": unprintable}


async def make_xlsx(state: State) -> dict[str, Any]:
    data = await asyncio.to_thread(workbook.render, state, state.read, state.summaries)
    return {"xlsx": await _save(state, data, ".xlsx", workbook.MEDIA_TYPE)}


async def make_png(state: State) -> dict[str, Any]:
    files, codes = [], []
    for number, picture in enumerate(content.pictures(state, state.read, state.summaries), 1):
        data, unprintable = await asyncio.to_thread(typeset.render, "picture.typ", picture, "png")
        files.append(await _save(state, data, f"-{number}.png", "image/png"))
        codes += unprintable
    return {"png": files, "not_in_png": codes}


def finish(state: State) -> dict[str, Any]:
    return {"unprintable": sorted({*state.not_in_pdf, *state.not_in_png})}


async def _save(state: State, data: bytes, ending: str, media_type: str) -> File:
    stem = "-".join(re.findall(r"\w+", state.title))[:50] or "report"
    return await context().files.write(data, stem + ending, media_type)


builder = StateGraph(State, input_schema=Table)
for node in (read_rows, group_rows, make_pdf, make_xlsx, make_png, finish):
    builder.add_node(node)
builder.add_edge(START, "read_rows")
builder.add_conditional_edges("read_rows", after_reading, ["group_rows", *MAKERS])
builder.add_conditional_edges("group_rows", wanted, MAKERS)
for maker in MAKERS:
    builder.add_edge(maker, "finish")
