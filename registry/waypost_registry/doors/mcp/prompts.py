"""Prompts, and the completion of their arguments."""

from typing import Any

from msgspec import Raw

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Call
from waypost_registry.doors.mcp import files, following, listing, results, schemas
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.doors.mcp.offers import Offer

_COMPLETIONS = 100


async def get(exchange: Exchange) -> Json:
    name = exchange.params["name"]
    await exchange.mesh.catalogue.refresh()
    for offer in listing.offered(exchange, exchange.mesh.catalogue.actions.values()):
        if offer.hints.prompt and listing.prompt_name(exchange, offer) == name:
            break
    else:
        raise Error("not_found", f"There is no prompt {name[:200]!r} here.")
    input = schemas.typed(offer.input, values.decode(exchange.arguments, "The arguments"))
    task = await following.run(exchange, offer, Call(name=offer.name, arguments=Raw(values.encode(input))))
    output = results.output_of(task)
    messages = [await _message(exchange, each) for each in (output if isinstance(output, list) else [output])]
    return {"description": offer.prompt["description"], "messages": messages}


async def _message(exchange: Exchange, item: Any) -> Json:
    """Text, a file or a content block, alone or as the `content` beside a `role`."""
    role, content = "user", item
    if isinstance(item, dict) and "role" in item:
        # MCP has no system role.
        role, content = "assistant" if item["role"] == "assistant" else "user", item.get("content")
    if isinstance(content, dict) and "file_id" in content:
        content = next(iter(await files.blocks(exchange, values.encode(content))), content)
    if not (isinstance(content, dict) and "type" in content):
        content = results.text(content if isinstance(content, str) else values.encode(content).decode())
    return {"role": role, "content": content}


async def complete(exchange: Exchange) -> Json:
    """The choices of an argument whose schema lists them."""
    about, argument = exchange.params["ref"], exchange.params["argument"]

    def is_meant(offer: Offer) -> bool:
        if about["type"] == "ref/prompt":
            return bool(offer.hints.prompt) and listing.prompt_name(exchange, offer) == about["name"]
        return any(each.uri_template == about["uri"] for each in offer.hints.templates)

    fields = [
        each.input["properties"].get(argument["name"], {})
        for each in filter(is_meant, listing.offered(exchange))
    ]
    kinds = [kind for field in fields for kind in field.get("anyOf", [field]) if isinstance(kind, dict)]
    choices = [str(choice) for kind in kinds for choice in kind.get("enum", ())]
    found = [each for each in choices if each.casefold().startswith(argument["value"].casefold())]
    return {
        "completion": {
            "values": found[:_COMPLETIONS],
            "total": len(found),
            "hasMore": len(found) > _COMPLETIONS,
        }
    }
