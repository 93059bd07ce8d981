"""Graphs of messages take plain `{"role", "content"}` items, and return the new ones."""

from typing import Any, Literal, TypedDict

import pydantic
from langchain_core.messages import convert_to_openai_messages
from langgraph.channels.transcript import TranscriptChannel

from waypost.errors import Error


@pydantic.with_config(extra="allow")
class Message(TypedDict):
    role: Literal["user", "assistant", "system", "developer", "tool"]
    content: str | list[dict[str, Any]]


def is_chat(graph: Any) -> bool:
    channel = graph.channels.get("messages")
    reducer = getattr(channel, "operator", None) or getattr(channel, "reducer", None)
    name = getattr(getattr(reducer, "func", reducer), "__name__", "")
    return "messages" in name or isinstance(channel, TranscriptChannel)


def identified(messages: list[Message], seed: str) -> list[dict[str, Any]]:
    """Ids that are the same in every attempt tell the input's messages from those that the graph adds."""
    if any(message["role"] == "tool" and "tool_call_id" not in message for message in messages):
        raise Error("invalid_input", "A message with the role 'tool' needs the tool_call_id that it answers.")
    return [{"id": f"{seed}-{index}", **message} for index, message in enumerate(messages)]


def plain(messages: list[Any], known: set[str]) -> list[dict[str, Any]]:
    return convert_to_openai_messages([message for message in messages if message.id not in known])
