"""The graph of `report.application`: number the form, choose its content, and print it in each format."""

import asyncio
import hashlib
from typing import Any

from langgraph.graph import START, StateGraph
from pydantic import Field

from waypost import File, context

from .. import typeset, word
from . import content
from .models import Application


class State(Application):
    reference: str = ""
    content: dict[str, Any] = Field(default={})
    form: File | None = None
    docx: File | None = None
    unprintable: list[str] = Field(default=[])


async def number(state: State) -> dict[str, Any]:
    digits = hashlib.sha256(context().key("reference").encode()).hexdigest().upper()
    return {"reference": "-".join(["WP", *(digits[start : start + 4] for start in range(0, 16, 4))])}


async def compose(state: State) -> dict[str, Any]:
    unmade: dict[str, Any] = {"form": None, "docx": None, "unprintable": []}
    return {"content": content.compose(state, state.reference)} | unmade


async def wanted(state: State) -> list[str]:
    return [f"make_{each}" for each in dict.fromkeys(state.formats)]


async def make_pdf(state: State) -> dict[str, Any]:
    data, unprintable = await asyncio.to_thread(typeset.render, "application.typ", state.content)
    form = await context().files.write(data, f"application-{state.reference}.pdf", "application/pdf")
    return {"form": form, "unprintable": unprintable}


async def make_docx(state: State) -> dict[str, Any]:
    data = await asyncio.to_thread(word.render, "application.docx", state.content)
    return {"docx": await context().files.write(data, f"application-{state.reference}.docx", word.MEDIA_TYPE)}


builder = StateGraph(State, input_schema=Application)
builder.add_sequence([number, compose]).add_node(make_pdf).add_node(make_docx)
builder.add_edge(START, "number")
builder.add_conditional_edges("compose", wanted, ["make_pdf", "make_docx"])
