"""`tools/call`."""

import msgspec
from mcp.shared.inbound import validate_mcp_param_headers
from msgspec import Raw

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Call
from waypost_registry.doors.mcp import files, following, results, tasks
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Fault, Json, failed
from waypost_registry.doors.mcp.offers import Offer, offer_of

_fields = msgspec.json.Decoder(dict[str, Raw])


async def call(exchange: Exchange) -> Json:
    name = exchange.params["name"]
    if not (offer := _find(exchange, name)) and name not in tasks.TOOLS:
        await exchange.mesh.catalogue.refresh()
        if not (offer := _find(exchange, name)):
            raise Error("not_found", f"There is no tool {name[:200]!r} here. List the tools again.")
    try:
        if not offer:
            return await tasks.TOOLS[name].call(exchange)
        task = await following.run(exchange, offer, await _call_of(exchange, offer))
        return await results.of_call(exchange, offer, task)
    except Error as error:
        # As a result and not as an error of the protocol, so that the model sees why and can do better.
        return failed(error.code, error.message)


def _find(exchange: Exchange, name: str) -> Offer | None:
    catalogue = exchange.mesh.catalogue
    action = (
        catalogue.actions.get(f"{exchange.agent}.{name}") if exchange.agent else catalogue.tools.get(name)
    )
    offer = offer_of(action) if action and not action.spec.stream else None
    return offer if offer and offer.is_tool else None


async def _call_of(exchange: Exchange, offer: Offer) -> Call:
    call = Call(name=offer.name, arguments=exchange.arguments)
    if offer.mirrors_headers and exchange.modern:
        given = values.outline(call.arguments, "The input")
        if rejection := validate_mcp_param_headers(offer.input, given, exchange.request.headers):
            raise Fault(rejection.code, rejection.message, rejection.data, 400)
    if offer.key_field or offer.wraps_input:
        _take_own_fields(call, offer)
    if offer.takes_files and "requestState" not in exchange.params:
        call.arguments = Raw(
            await files.store_inline(exchange, offer.spec.input_schema, bytes(call.arguments))
        )
    # The wait may be long, and must not keep the input in memory.
    exchange.arguments = Raw()
    return call


def _take_own_fields(call: Call, offer: Offer) -> None:
    """The rest stays as the bytes that were sent."""
    try:
        fields = _fields.decode(call.arguments)
    except ValueError as error:
        raise Error("invalid_input", f"The input is not valid JSON: {error}.") from None
    count = len(fields)
    call.key, call.thread = _take_text(fields, offer.key_field), _take_text(fields, offer.thread_field)
    if offer.spec.require_key and call.key is None:
        raise Error(
            "invalid_input", f"This tool needs an idempotency key, in the argument {offer.key_field}."
        )
    if offer.wraps_input:
        call.arguments = fields.get("input", Raw(b"null"))
    elif len(fields) < count:
        call.arguments = Raw(msgspec.json.encode(fields))


def _take_text(fields: dict[str, Raw], name: str | None) -> str | None:
    if name is None or (value := values.decode(fields.pop(name, b"null"), name)) is None:
        return None
    if not isinstance(value, str):
        raise Error("invalid_input", f"{name} must be a string.")
    return value
