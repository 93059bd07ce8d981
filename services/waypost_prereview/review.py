"""The graph of `prereview.review`: has the papers read side by side, then judges them or asks a reviewer."""

import asyncio
import operator
from typing import Annotated, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel, Field

from waypost import Breaker, Error, File, context, fallback
from waypost_prereview import checks, engine, formats, ocr, wording
from waypost_prereview.excerpt import excerpt
from waypost_prereview.graph import READERS
from waypost_prereview.models import Application, Decision, Evidence, Reading, Verdict
from waypost_prereview.values import today

_reader = Breaker()


class Doubt(BaseModel):
    paper: str
    field: str
    picture: File | None = None


class State(Application):
    readings: Annotated[dict[str, Reading], operator.or_] = Field(default_factory=dict)
    reasons: list[str] = Field(default_factory=list)
    reasons_zh: list[str] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)
    notes_zh: list[str] = Field(default_factory=list)
    doubts: list[Doubt] = Field(default_factory=list)
    """Empty unless a reviewer could settle every reason."""
    reviewer: str | None = None
    verdict: Verdict | None = None


class Paper(BaseModel):
    name: str
    file: File


def each_paper(state: State) -> list[Send]:
    return [
        Send("read", Paper(name=name, file=file)) for name in checks.PAPERS if (file := getattr(state, name))
    ]


async def read(state: Paper) -> dict[str, object]:
    ctx = context()
    if await ctx.flag("by_hand"):
        return await leave_to_reviewer(state)
    try:
        reading = await ctx.call("prereview.read", {"file": state.file.model_dump()}, breaker=_reader)
    except Error as error:
        raise Error(error.code, f"{state.name}: {error.message}") from None
    return {"readings": {state.name: Reading.model_validate(reading)}}


async def leave_to_reviewer(state: Paper) -> dict[str, object]:
    """Every field that the verdict rests on is then in doubt, so a person is asked for it."""
    return {"readings": {state.name: checks.unread(state.name)}}


async def check(state: State) -> dict[str, object]:
    faults = checks.faults(state.readings, state.business, today())
    askable = state.reviewer is None and all(fault.doubts for fault in faults)
    doubts = dict.fromkeys(doubt for fault in faults for doubt in fault.doubts if askable)
    notes = checks.unchecked(state.readings)
    return {
        "notes": [note.en for note in notes],
        "notes_zh": [note.zh for note in notes],
        "reasons": [fault.words.en for fault in faults],
        "reasons_zh": [fault.words.zh for fault in faults],
        "doubts": [Doubt(paper=paper, field=field) for paper, field in doubts],
    }


def decide(state: State) -> Literal["picture_doubts", "send_back", "accept"]:
    if state.doubts:
        return "picture_doubts"
    return "send_back" if state.reasons else "accept"


async def picture_doubts(state: State) -> dict[str, object]:
    """A step of its own, as the one that asks runs again when its answer comes."""
    files, doubts = context().files, []
    for doubt in state.doubts:
        picture = None
        if evidence := state.readings[doubt.paper].evidence.get(doubt.field):
            data = await files.read(getattr(state, doubt.paper))
            if jpeg := await asyncio.get_running_loop().run_in_executor(ocr.pool, _place, data, evidence):
                picture = await files.write(jpeg, f"{doubt.paper}-{doubt.field}.jpg")
        doubts.append(doubt.model_copy(update={"picture": picture}))
    return {"doubts": doubts}


def _place(data: bytes, evidence: Evidence) -> bytes | None:
    with engine.hungry:
        page = READERS[formats.identify(data)].page(data, evidence.page - 1)
    return None if page is None else excerpt(page, evidence.box)


async def ask_reviewer(state: State) -> dict[str, object]:
    question = {
        "message": wording.ASK.en,
        "message_zh": wording.ASK.zh,
        "reasons": state.reasons,
        "reasons_zh": state.reasons_zh,
        "doubts": [_shown(state, doubt) for doubt in state.doubts],
    }
    # With a scope, applicants cannot vouch for their own papers.
    answer = await context().ask(question, answer=bool | Decision, scope="prereview:approve")
    decision = answer.value if isinstance(answer.value, Decision) else Decision(accept=answer.value)
    if decision.accept:
        doubts = {(doubt.paper, doubt.field) for doubt in state.doubts}
        return {
            "reviewer": answer.by,
            "readings": checks.decided(state.readings, doubts, decision),
            "doubts": [],
        }
    declined = wording.DECLINED(reason=decision.reason)
    return {
        "reviewer": answer.by,
        "reasons": [*state.reasons, declined.en.strip()],
        "reasons_zh": [*state.reasons_zh, declined.zh],
    }


def _shown(state: State, doubt: Doubt) -> dict[str, object]:
    reading = state.readings[doubt.paper]
    evidence = reading.evidence.get(doubt.field)
    paper, field = wording.PAPERS[doubt.paper], wording.FIELDS[doubt.field]
    return {
        **doubt.model_dump(),
        "label": f"{paper.en}: {field.en}",
        "label_zh": f"{paper.zh}：{field.zh}",
        "correction": f"/{doubt.paper}/{doubt.field}",
        "read": reading.fields[doubt.field] or (evidence and evidence.guess),
        "file": getattr(state, doubt.paper).model_dump(),
        **(evidence.model_dump(include={"confidence", "page", "box"}) if evidence else {}),
    }


def settled(state: State) -> Literal["send_back", "check"]:
    """What a reviewer accepts must still pass every check."""
    return "send_back" if state.doubts else "check"


async def send_back(state: State) -> dict[str, object]:
    return {"verdict": "returned", "reviewer": state.reviewer}


async def accept(state: State) -> dict[str, object]:
    await context().publish("prereview_passed", {"profile": checks.profile(state.readings, state.business)})
    return {"verdict": "passed", "reviewer": state.reviewer}


builder = StateGraph(State)
builder.add_node(read, input_schema=Paper, error_handler=fallback(leave_to_reviewer))
for node in (check, picture_doubts, ask_reviewer, send_back, accept):
    builder.add_node(node)
builder.add_conditional_edges(START, each_paper, ["read"])
builder.add_edge("read", "check")
builder.add_conditional_edges("check", decide)
builder.add_edge("picture_doubts", "ask_reviewer")
builder.add_conditional_edges("ask_reviewer", settled)
builder.add_edge("send_back", END)
builder.add_edge("accept", END)
