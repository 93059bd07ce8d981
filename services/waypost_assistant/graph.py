"""One turn: think → check → act, round and round until the model answers.

The model only proposes. What it may use and what needs a person's word come from the registry, so nothing in a
tool's result can change either. Each call is a step of its own, and so is not made again after a crash.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Required, TypedDict

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import START, StateGraph, add_messages

from waypost import Error, File, context
from waypost_assistant import conversation, model, toolbox
from waypost_assistant.conversation import next_call, result
from waypost_assistant.settings import settings

_READ_SECONDS = 120

Messages = Annotated[list[AnyMessage], add_messages]


class Turn(TypedDict, total=False):
    messages: Required[Messages]
    attachments: list[File]


class Reply(TypedDict):
    messages: Messages
    files: list[File]


@dataclass
class Cleared:
    """A call that may be made."""

    id: str | None
    action: str
    input: Any
    read_only: bool


class State(Turn, total=False):
    attached: list[File]
    files: list[File]
    calls: int
    cleared: Cleared | None
    effects: list[str]


Update = dict[str, Any]


async def begin(state: State) -> Update:
    """A thread keeps every field, and only its messages belong to the next turn."""
    if not state["messages"]:
        raise Error("invalid_input", 'There is nothing to answer. Send [{"role": "user", "content": "…"}].')
    return {
        "attached": state.get("attachments", []),
        "attachments": [],
        "files": [],
        "calls": 0,
        "effects": [],
    }


async def think(state: State) -> Update:
    left = max(0, settings().max_calls - state["calls"])
    messages = conversation.recent(state["messages"])
    tools = await toolbox.offered(messages, settings().max_tools) if left else []
    try:
        given = await model.reply(conversation.prompt(messages, state["attached"], spent=not left), tools)
    except Error as error:
        if not state["effects"]:
            raise
        # A failed turn is forgotten, and the person would ask for the same effects again.
        done = "; ".join(state["effects"])
        return {"messages": [AIMessage(f"I could not finish. {error.message}\nBefore that: {done}.")]}
    reply, faults = conversation.tidied(given, left)
    return {"messages": [reply, *faults], "calls": state["calls"] + len(reply.tool_calls)}


async def check(state: State) -> Update:
    call = next_call(state["messages"])
    assert call
    if call["name"] == toolbox.FIND:
        return {"messages": [result(call["id"], await toolbox.find(call["args"]))]}
    if not (tool := (await toolbox.allowed()).get(call["name"])):
        return {"messages": [result(call["id"], f"not_found: This user has no tool named {call['name']}.")]}
    cleared = Cleared(call["id"], tool.action, tool.input_of(call["args"]), tool.metadata["read_only"])
    if not cleared.read_only:
        question = {"question": f"Run {cleared.action}?", "action": cleared.action, "input": cleared.input}
        try:
            if not (await context().ask(question, answer=bool)).value:
                raise Error("declined", "The user said no. Do not try it again.")
        except Error as error:
            # Also an input past the mesh's limits, which must not fail the turn and lose what it has done.
            return {"messages": [result(call["id"], str(error))]}
    return {"cleared": cleared}


async def act(state: State) -> Update:
    ctx, call = context(), state["cleared"]
    assert call
    await ctx.progress(f"Using {call.action}")
    # A confirmed action has no deadline, since it may wait days for an approver.
    options: dict[str, Any] = {"deadline": _READ_SECONDS} if call.read_only else {"key": ctx.key("call")}
    try:
        output, ending = await ctx.call(call.action, call.input, as_caller=True, **options), "completed"
    except Error as error:
        output, ending = str(error), f"ended as {error.code}"
    return {
        "messages": [result(call.id, output)],
        "cleared": None,
        "files": list(dict.fromkeys([*state["files"], *conversation.files_in(output)])),
        "effects": state["effects"] + ([] if call.read_only else [f"{call.action} {ending}"]),
    }


async def route(state: State) -> Literal["think", "check", "act", "__end__"]:
    if state.get("cleared"):
        return "act"
    if next_call(state["messages"]):
        return "check"
    return "__end__" if isinstance(state["messages"][-1], AIMessage) else "think"


builder = StateGraph(State, input_schema=Turn, output_schema=Reply)
builder.add_node(begin).add_edge(START, "begin").add_edge("begin", "think")
for node in (think, check, act):
    builder.add_node(node).add_conditional_edges(node.__name__, route)
