"""A model's agent whose tools are mesh actions. The model is scripted: it makes the calls that the message lists."""

import json

from journal import note
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

import waypost

agent = waypost.Agent("helper")


class Model(BaseChatModel):
    _llm_type = "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        if results := [[each.status, each.content] for each in messages if isinstance(each, ToolMessage)]:
            reply = AIMessage(json.dumps(results))
        else:
            calls = json.loads(messages[-1].content)
            reply = AIMessage(
                "",
                tool_calls=[
                    {"id": f"c{n}", "name": name, "args": args} for n, (name, args) in enumerate(calls)
                ],
            )
        return ChatResult(generations=[ChatGeneration(message=reply)])


agent.graph(
    "chat", create_agent(Model(), waypost.tools("probe.pay", "probe.fail", "probe.record", "probe.pee*"))
)


@agent.action(tags=["money", "search"])
async def find_tools(words: str, ctx: waypost.Context) -> list[str]:
    """List the policies and tools that fit some words. 查找合适的工具。"""
    return [tool.name for tool in waypost.tools(*await ctx.actions(words))]


@agent.action(tags=["money"])
def payTwice(tag: str) -> None:
    (pay,) = waypost.tools("probe.pay")
    for id in ("first", "second"):
        pay.invoke({"type": "tool_call", "id": id, "name": pay.name, "args": {"tag": tag}})
    note(tag, "held")
    waypost.context().call("probe.record", {"tag": f"{tag}-held", "hold": True})
