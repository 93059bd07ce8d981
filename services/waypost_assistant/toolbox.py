"""The tools of one moment: the mesh is asked afresh, so an agent that has just joined is among them."""

import json
import logging
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

import waypost

# No agent can be named mesh, so no action has this name.
FIND = "mesh_find_actions"
_FIND_TOOL = {
    "type": "function",
    "function": {
        "name": FIND,
        "description": "There are more tools than you see. Search them by keywords, and the best are added.",
        "parameters": {"type": "object", "properties": {"words": {"type": "string"}}, "required": ["words"]},
    },
}
_FOUND = 8


async def allowed(words: str = "") -> dict[str, Any]:
    """By name, best match first. The assistant's own actions are left out, or its loop would have no bound."""
    specs = await waypost.context().actions(words[:1000].replace("\0", " "))
    tools = waypost.tools(*(each for each in specs if not each.name.startswith("assistant.")))
    return {tool.name: tool for tool in tools}


async def offered(messages: Sequence[BaseMessage], limit: int) -> list[dict[str, Any]]:
    """What the model is shown. Of too many, it gets those that fit the conversation, and a search."""
    tools = await allowed()
    if len(tools) <= limit:
        return _described(list(tools.values()))
    calls = [call for each in reversed(messages) if isinstance(each, AIMessage) for call in each.tool_calls]
    search = next((call["args"] for call in calls if call["name"] == FIND), None)
    request = next((each.text for each in reversed(messages) if isinstance(each, HumanMessage)), "")
    fitting = [*await allowed(request)]
    names = [
        *(await _found(search) if search else ()),
        *fitting[:_FOUND],
        *(call["name"] for call in calls),
        *fitting,
        *tools,
    ]
    best = [tools[name] for name in dict.fromkeys(names) if name in tools]
    return [*_described(best[:limit]), _FIND_TOOL]


async def find(search: dict[str, Any]) -> str:
    found = {name: tool.description for name, tool in (await _found(search)).items()}
    return json.dumps(found, ensure_ascii=False) if found else "No tool has any of these words."


async def _found(search: dict[str, Any]) -> dict[str, Any]:
    return dict(list((await allowed(str(search.get("words", "")))).items())[:_FOUND])


def _described(tools: list[Any]) -> list[dict[str, Any]]:
    described = []
    for tool in tools:
        try:
            described.append(convert_to_openai_tool(tool))
        except KeyError, ValueError:
            # One agent's schema must not stop every conversation.
            logging.getLogger("waypost.agent").warning("A model cannot take the schema of %s", tool.action)
    return described
