"""The tools, prompts and resources that the MCP conformance suite asks for, as ordinary actions."""

import asyncio
import base64
import io
import itertools
import wave
from typing import Literal

from pydantic import BaseModel, Field

from waypost import Agent, Context, Error, File

agent = Agent("suite", description="Fixtures of the MCP conformance suite.")

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
)


class Name(BaseModel):
    name: str


class Colour(BaseModel):
    color: str


class Account(BaseModel):
    username: str = Field(description="User's response")
    email: str = Field(description="User's email address")


class Profile(BaseModel):
    name: str = "John Doe"
    age: int = 30
    score: float = 95.5
    status: Literal["active", "inactive", "pending"] = "active"
    verified: bool = True


def sample(ctx, text):
    params = {"messages": [{"role": "user", "content": {"type": "text", "text": text}}], "maxTokens": 100}
    return ctx.ask({"method": "sampling/createMessage", "params": params})


def elicit(ctx, name, message, fields):
    params = {"message": message, "requestedSchema": {"type": "object", "properties": fields}}
    return ctx.ask({"name": name, "method": "elicitation/create", "params": params})


@agent.action(read_only=True)
async def test_simple_text() -> str:
    return "This is a simple text response for testing."


@agent.action(read_only=True)
async def test_image_content(ctx: Context) -> File:
    return await ctx.files.write(PIXEL, "pixel.png")


@agent.action(read_only=True)
async def test_audio_content(ctx: Context) -> File:
    with wave.open(buffer := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 80)
    return await ctx.files.write(buffer.getvalue(), "silence.wav", "audio/wav")


@agent.action(read_only=True)
async def test_embedded_resource(ctx: Context) -> File:
    return await ctx.files.write(b"This is an embedded resource content.", "note.txt")


@agent.action(read_only=True)
async def test_multiple_content_types(ctx: Context) -> list[File]:
    return [
        await ctx.files.write(PIXEL, "pixel.png"),
        await ctx.files.write(b'{"test": "data"}', "data.json"),
    ]


@agent.action(read_only=True)
async def test_error_handling() -> str:
    raise Error("intended", "This tool intentionally returns an error for testing")


@agent.action(name="test_tool_with_progress")
@agent.action(name="test_tool_with_logging", read_only=True)
@agent.action(name="test_logging_tool", read_only=True)
async def three_steps(ctx: Context) -> str:
    for done, message in ((0, "Started"), (50, "Processing data"), (100, "Completed")):
        await ctx.progress(message, done=done, total=100)
        await asyncio.sleep(0.05)
    return "Done"


@agent.action(name="test_sampling")
@agent.action(name="test_missing_capability")
@agent.action(name="test_input_required_result_sampling")
async def ask_model(ctx: Context, prompt: str = "What is the capital of France?") -> str:
    return f"LLM response: {(await sample(ctx, prompt)).value['content']['text']}"


@agent.action
async def test_elicitation(ctx: Context, message: str) -> Account:
    return (await ctx.ask(message, answer=Account)).value


@agent.action
async def test_elicitation_sep1034_defaults(ctx: Context) -> Profile:
    return (await ctx.ask("Check your profile.", answer=Profile)).value


@agent.action
async def test_elicitation_sep1330_enums(ctx: Context) -> dict:
    options = {"type": "string", "enum": ["option1", "option2", "option3"]}
    titled = [{"const": f"value{number}", "title": f"Choice {number}"} for number in (1, 2, 3)]
    fields = {
        "untitledSingle": options,
        "titledSingle": {"type": "string", "oneOf": titled},
        "legacyEnum": {
            "type": "string",
            "enum": ["opt1", "opt2", "opt3"],
            "enumNames": ["One", "Two", "Three"],
        },
        "untitledMulti": {"type": "array", "items": options},
        "titledMulti": {"type": "array", "items": {"anyOf": titled}},
    }
    return (await ctx.ask_with_schema("Choose.", {"type": "object", "properties": fields})).value


@agent.action
async def test_input_required_result_elicitation(ctx: Context) -> str:
    reply = await elicit(ctx, "user_name", "What is your name?", {"name": {"type": "string"}})
    return f"Hello, {reply.value['content']['name']}!"


@agent.action
async def test_input_required_result_list_roots(ctx: Context) -> list[str]:
    return [root["uri"] for root in (await ctx.ask({"method": "roots/list"})).value["roots"]]


class Confirmation(BaseModel):
    ok: bool


@agent.action(name="test_streaming_elicitation")
@agent.action(name="test_input_required_result_tampered_state")
@agent.action(name="test_input_required_result_request_state")
async def confirm(ctx: Context) -> str:
    return f"state-ok: {(await ctx.ask('Please confirm', answer=Confirmation)).value.ok}"


@agent.action(name="test_input_required_result_capabilities")
@agent.action(name="test_input_required_result_multiple_inputs")
async def ask_three(ctx: Context) -> str:
    name, greeting, roots = await asyncio.gather(
        ctx.ask("What is your name?", answer=Name),
        sample(ctx, "Generate a greeting"),
        ctx.ask({"method": "roots/list"}),
    )
    return f"{greeting.value['content']['text']} {name.value.name}, in {len(roots.value['roots'])} roots"


@agent.action
async def test_input_required_result_multi_round(ctx: Context) -> str:
    name = await ctx.ask("Step 1: What is your name?", answer=Name)
    colour = await ctx.ask("Step 2: What is your favorite color?", answer=Colour)
    return f"{name.value.name} likes {colour.value.color}"


@agent.action(
    name="test_header_parameter",
    read_only=True,
    input={"type": "object", "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}},
)
@agent.action(
    name="json_schema_2020_12_tool",
    read_only=True,
    input={
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "type": "object",
        "$defs": {
            "address": {"$anchor": "addressDef", "type": "object", "properties": {"city": {"type": "string"}}}
        },
        "properties": {"address": {"$ref": "#/$defs/address"}, "contactMethod": {"enum": ["phone", "email"]}},
        "allOf": [{"anyOf": [{"required": ["phone"]}, {"required": ["email"]}]}],
        "if": {"properties": {"contactMethod": {"const": "phone"}}, "required": ["contactMethod"]},
        "then": {"required": ["phone"]},
        "else": {"required": ["email"]},
        "additionalProperties": False,
    },
)
async def echo(input) -> dict:
    return input


numbers, newer_versions = itertools.count(1), []


@agent.action(name="test_trigger_tool_change")
@agent.action(name="test_trigger_prompt_change")
async def grow() -> str:
    """Start a further version of this agent, with one more tool and one more prompt."""
    number = next(numbers)
    newer = Agent("suite", f"0.0.{number}")
    newer.action(name=f"added_{number}", read_only=True)(test_simple_text)
    newer.action(name=f"prompt_{number}", read_only=True, meta={"mcp": {"prompt": f"added_{number}"}})(
        test_simple_text
    )
    newer_versions.append(asyncio.create_task(newer.serve()))
    return newer.version


@agent.resource("test://static-text")
async def static_text() -> str:
    """A line of text."""
    return "This is the content of the static text resource."


@agent.resource("test://watched-resource")
async def watched() -> str:
    """Something to subscribe to."""
    return "Watched"


@agent.resource("test://static-binary", media_type="image/png")
async def static_binary(ctx: Context) -> File:
    """One pixel."""
    return await ctx.files.write(PIXEL, "pixel.png")


@agent.resource("test://template/{id}/data")
async def data_by_id(id: str) -> dict:
    """Data for an id."""
    return {"id": id, "templateTest": True, "data": f"Data for ID: {id}"}


@agent.prompt()
async def test_simple_prompt() -> str:
    return "This is a simple prompt for testing."


@agent.prompt()
async def test_prompt_with_arguments(arg1: str, arg2: str) -> str:
    return f"Prompt with arguments: arg1='{arg1}', arg2='{arg2}'"


@agent.prompt()
async def test_prompt_with_embedded_resource(resourceUri: str) -> list:
    resource = {
        "uri": resourceUri,
        "mimeType": "text/plain",
        "text": "Embedded resource content for testing.",
    }
    return [{"type": "resource", "resource": resource}, "Please process the embedded resource above."]


@agent.prompt()
async def test_prompt_with_image(ctx: Context) -> list[File | str]:
    return [await ctx.files.write(PIXEL, "pixel.png"), "Please analyze the image above."]


class Setting(BaseModel):
    context: str


@agent.prompt(read_only=False)
async def test_input_required_result_prompt(ctx: Context) -> str:
    return (await ctx.ask("What context should the prompt use?", answer=Setting)).value.context
