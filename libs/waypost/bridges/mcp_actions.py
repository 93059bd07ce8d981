"""What an outside MCP server offers, as the actions of an agent."""

import json
import logging
from typing import Any

import jsonschema_rs
import mcp_types as types
import pydantic

from waypost import Agent, Context, Error
from waypost.bridges.mcp_link import Link, Offers
from waypost.wire.names import action_names

Json = dict[str, Any]

log = logging.getLogger("waypost.agent")

_READ = "read_resource"
_BLOCKS = {"type": "array", "items": {"type": "object"}, "description": "MCP content blocks."}


def agent_of(link: Link, offers: Offers) -> Agent:
    version = offers.server.version[:100] if offers.server else ""
    agent = Agent(link.name, version or "0.0.0", description=offers.instructions or "")
    tools = {each.name: each for each in offers.tools}
    prompts = {each.name: each for each in offers.prompts}
    # Tools come first, and so keep their own names.
    names = iter(action_names([*tools, *(f"prompt_{name}" for name in prompts), _READ]))
    for tool in tools.values():
        _offer_tool(agent, next(names), link, tool)
    for prompt in prompts.values():
        _offer_prompt(agent, next(names), link, prompt)
    # Servers on the official SDK declare resources even if they have none.
    if offers.resources or offers.templates:
        _offer_resources(agent, next(names), link, offers)
    return agent


def _offer_tool(agent: Agent, name: str, link: Link, tool: types.Tool) -> None:
    marks = tool.annotations or types.ToolAnnotations()
    repeatable = bool(marks.read_only_hint or marks.idempotent_hint)
    # The output is the tool's structured result, with its content blocks in one more field if they say more.
    described = _usable(tool.output_schema or {}, f"The output schema of {tool.name}")
    if described.get("type") != "object":
        described = {}
    fields = described.get("properties", {})
    blocks = "mcp_content" if "content" in fields else "content"
    hints = {"title": tool.title, "annotations": _plain(marks), "content": blocks}

    @agent.action(
        name=name,
        input=_usable(tool.input_schema, f"The input schema of {tool.name}"),
        output=described and described | {"properties": fields | {blocks: _BLOCKS}},
        description=tool.description or "",
        read_only=bool(marks.read_only_hint),
        at_most_once=not repeatable,
        meta={"mcp": hints},
    )
    async def call(input: Json, ctx: Context) -> Json:
        async def report(progress: float, total: float | None, message: str | None) -> None:
            await ctx.progress(message or "", done=progress, total=total)

        try:
            json.dumps(input)
        except TypeError:
            # The MCP SDK would turn it into a string.
            raise Error(
                "invalid_input", "A number has more digits than this tool's bridge can pass on."
            ) from None
        result = await link.request(
            lambda client: client.call_tool(tool.name, input, progress_callback=report),
            repeatable=repeatable,
        )
        if result.is_error:
            words = "\n".join(each.text for each in result.content if isinstance(each, types.TextContent))
            raise Error("tool_error", words or f"{tool.name} failed, and did not say why.")
        output = {} if result.structured_content is None else result.structured_content
        if not isinstance(output, dict) or blocks in output:
            output = {"result": output}
        content = [_plain(each) for each in result.content]
        return output if _repeats(content, result.structured_content) else {**output, blocks: content}


def _repeats(content: list[Json], structured: Any) -> bool:
    """MCP asks servers to give a structured result as text too, which a model would then read twice."""
    if structured is None or any(each.keys() != {"type", "text"} for each in content):
        return False
    texts = [each["text"] for each in content]
    forms = [[structured]]
    # The official SDK wraps what is no object, and gives each item of a list a block of its own.
    if isinstance(structured, dict) and structured.keys() == {"result"}:
        forms.append([inner := structured["result"]])
        if isinstance(inner, list):
            forms.append(inner)
    return not texts or any(
        len(form) == len(texts) and all(map(_spells, texts, form, strict=True)) for form in forms
    )


def _spells(text: str, value: Any) -> bool:
    try:
        return bool(text == value or json.loads(text) == value)
    except ValueError, RecursionError:
        return False


def _usable(schema: Json, what: str) -> Json:
    """IDEs put up with a faulty schema. The registry would refuse it, and the server's other tools with it."""
    try:
        jsonschema_rs.validator_for(schema, offline=True)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        log.warning("%s is not valid, and is not checked: %s", what, str(error).partition("\n")[0])
        return {"type": "object", "description": f"The server's schema is {json.dumps(schema)}"}
    return schema


def _offer_prompt(agent: Agent, name: str, link: Link, prompt: types.Prompt) -> None:
    arguments = prompt.arguments or []
    schema = {
        "type": "object",
        "properties": {
            each.name: {"type": "string", "description": each.description or ""} for each in arguments
        },
        "required": [each.name for each in arguments if each.required],
        "additionalProperties": False,
    }
    hints = {"prompt": prompt.name, "title": prompt.title}

    @agent.action(
        name=name, input=schema, description=prompt.description or "", read_only=True, meta={"mcp": hints}
    )
    async def get(input: dict[str, str]) -> list[Json]:
        result = await link.request(lambda client: client.get_prompt(prompt.name, input), repeatable=True)
        return [_plain(each) for each in result.messages]


def _offer_resources(agent: Agent, name: str, link: Link, offers: Offers) -> None:
    hints = {
        "resources": [_plain(each) for each in offers.resources],
        "templates": [_plain(each) for each in offers.templates],
        "by_uri": True,
    }

    @agent.action(name=name, read_only=True, meta={"mcp": hints})
    async def read(uri: str) -> Json:
        """Read one of the server's resources."""
        result = await link.request(lambda client: client.read_resource(uri), repeatable=True)
        return {"contents": [_plain(each) for each in result.contents]}


def _plain(model: pydantic.BaseModel) -> Json:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)
