"""`resources/read`: the resources that agents offer, and stored files."""

from typing import Any

from msgspec import Raw

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Call
from waypost_registry.doors.mcp import files, following, listing, results
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Fault, Json
from waypost_registry.doors.mcp.offers import Offer


async def read(exchange: Exchange) -> Json:
    uri = exchange.params["uri"]
    try:
        return {"contents": await _contents(exchange, uri)}
    except Error as error:
        raise Fault.of(error, uri=uri) from None


def find(exchange: Exchange, uri: str) -> tuple[Offer, Json, str | None]:
    """The action that reads a resource, its input, and the resource's media type."""
    offers = listing.offered(exchange)
    found = [(offer, *match) for offer in offers if (match := offer.match(uri))]
    # An outside server can also read what it does not list, such as the links in its tools' results.
    found = found or [(offer, {}, None) for offer in offers if offer.hints.by_uri]
    if not found:
        raise Error("not_found", f"There is no resource {uri[:200]!r} that this token may read.")
    if len(agents := sorted({offer.agent for offer, _, _ in found})) > 1:
        raise Error("conflict", f"That resource could be of {' or of '.join(agents)}. Read it at /mcp/AGENT.")
    # A resource's own action comes before a template that also fits.
    return min(found, key=lambda each: len(each[1]))


async def _contents(exchange: Exchange, uri: str) -> Any:
    if uri.startswith(files.URI):
        return [await files.contents(exchange, uri.removeprefix(files.URI), uri)]
    await exchange.mesh.catalogue.refresh()
    offer, variables, media_type = find(exchange, uri)
    input = values.encode({"uri": uri} if offer.hints.by_uri else variables)
    output = results.output_of(
        await following.run(exchange, offer, Call(name=offer.name, arguments=Raw(input)))
    )
    if offer.hints.by_uri:
        return output["contents"]
    if isinstance(output, dict) and isinstance(output.get("file_id"), str):
        return [await files.contents(exchange, output["file_id"], uri)]
    if isinstance(output, str):
        return [{"uri": uri, "mimeType": media_type or "text/plain", "text": output}]
    return [
        {"uri": uri, "mimeType": media_type or "application/json", "text": values.encode(output).decode()}
    ]
