"""An outside A2A agent as an agent of the mesh, with an action for each skill on its card."""

import contextlib
import os
import re
from collections.abc import AsyncIterator

# The A2A SDK reads this as it is imported. Its own spans would hold payloads.
os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"

import httpx
from a2a.client import ClientConfig, ClientFactory
from a2a.client.card_resolver import parse_agent_card
from a2a.types import AgentCard, AgentSkill
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH
from google.protobuf.json_format import ParseError

from waypost import Agent, Context, Error
from waypost.bridges.a2a_content import Content, Reply, Request
from waypost.bridges.a2a_exchange import Exchange
from waypost.wire.names import action_names

_BINDINGS = ["JSONRPC", "HTTP+JSON"]


def agent_from_card(url: str, name: str | None = None, token: str | None = None) -> Agent:
    """Fetch the card at `url`, or under it, and make an agent that passes each call on.

    `token` is the bridge's own credential at the outside agent. A caller's token never reaches an agent.
    """
    card = _fetch(url, token)
    interfaces = [each.url for each in card.supported_interfaces if each.protocol_binding in _BINDINGS]
    if not interfaces:
        raise Error("invalid_input", "The agent's card offers neither JSON-RPC nor HTTP+JSON.")
    if (
        token
        and url.lower().startswith("https:")
        and not all(each.startswith("https:") for each in interfaces)
    ):
        raise Error(
            "invalid_input", "The agent's card names an address without TLS, which would expose the token."
        )
    name = name or re.sub(r"[^a-z0-9]+", "-", card.name.lower())[:63].strip("-")
    if not name:
        raise Error("invalid_input", f"{card.name[:100]!r} cannot name an agent. Give it a name with --name.")

    # A stream may be quiet for as long as its task takes.
    timeout, limits = httpx.Timeout(30, read=None), httpx.Limits(max_connections=None)
    http = httpx.AsyncClient(headers=_credential(card, token), timeout=timeout, limits=limits)
    factory = ClientFactory(ClientConfig(httpx_client=http, supported_protocol_bindings=_BINDINGS))
    try:
        client = factory.create(card)
    except ValueError:
        raise Error("invalid_input", "The agent's card names no version of A2A from 0.3 on.") from None

    @contextlib.asynccontextmanager
    async def lifespan() -> AsyncIterator[None]:
        async with http:
            yield

    agent = Agent(name, card.version[:100] or "0.0.0", description=card.description, lifespan=lifespan)

    def offer(action: str, skill: AgentSkill) -> None:
        # A2A does not promise that a repeated message is harmless.
        @agent.action(name=action, at_most_once=True, description=skill.description, tags=list(skill.tags))
        async def send(request: Request, ctx: Context) -> Reply:
            content = Content(ctx, http, [url, *interfaces])
            exchange = Exchange(ctx, client, content, streaming=card.capabilities.streaming)
            return await exchange.run(await content.message(request, skill.id))

    skills = {skill.id: skill for skill in card.skills} or {"": AgentSkill(description=card.description)}
    for action, skill in zip(action_names([id or "send" for id in skills]), skills.values(), strict=True):
        offer(action, skill)
    return agent


def _fetch(url: str, token: str | None) -> AgentCard:
    try:
        address = httpx.URL(url)
        if not address.path.endswith(".json"):
            address = address.copy_with(path=address.path.rstrip("/") + AGENT_CARD_WELL_KNOWN_PATH)
        where = address.copy_with(userinfo=b"", query=None)
        # httpx takes the header off a redirect that leaves the origin.
        headers = {"authorization": f"Bearer {token}"} if token else {}
        reply = httpx.get(address, headers=headers, timeout=15, follow_redirects=True)
    except httpx.InvalidURL as error:
        raise Error("invalid_input", f"The address of the agent's card is wrong: {error}") from None
    except httpx.LocalProtocolError, UnicodeError:
        raise Error("invalid_input", "WAYPOST_A2A_TOKEN must be one line of ASCII.") from None
    except httpx.HTTPError as error:
        raise Error("unavailable", f"The card at {where} cannot be fetched: {error}") from None
    if reply.status_code in (401, 403):
        raise Error("unauthenticated", f"The card at {where} needs a valid token in WAYPOST_A2A_TOKEN.")
    if not reply.is_success:
        raise Error("not_found", f"There is no card at {where}: it answered {reply.status_code}.")
    try:
        return parse_agent_card(reply.json())
    except (ValueError, ParseError) as error:
        raise Error("invalid_input", f"{where} is not an A2A agent's card: {error}") from None


def _credential(card: AgentCard, token: str | None) -> dict[str, str]:
    """A bearer token, unless all that the card takes is a key in a header."""
    if not token:
        return {}
    keys = [each.api_key_security_scheme for each in card.security_schemes.values()]
    if keys and all(key.location == "header" for key in keys):
        return {min(key.name for key in keys): token}
    return {"authorization": f"Bearer {token}"}
