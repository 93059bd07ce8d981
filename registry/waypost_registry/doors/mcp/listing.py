"""The tools, prompts and resources that a caller may use at an address, page by page."""

from collections.abc import Awaitable, Callable, Iterable

from waypost.errors import Error
from waypost_registry.doors.mcp import tasks
from waypost_registry.doors.mcp.exchange import Exchange
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.doors.mcp.offers import Offer, offer_of, plain
from waypost_registry.rules.actions import Action

_PAGE = 200
_CURSOR = "after:"


def offered(exchange: Exchange, actions: Iterable[Action] | None = None) -> list[Offer]:
    """Those that belong at the request's address: of `actions`, or else of all that the caller may use."""
    if actions is None:
        actions = exchange.mesh.catalogue.usable(exchange.caller)
    return [
        offer_of(each) for each in actions if exchange.agent in (None, each.agent) and not each.spec.stream
    ]


def prompt_name(exchange: Exchange, offer: Offer) -> str:
    return f"{'' if exchange.agent else f'{offer.agent}_'}{offer.hints.prompt}"


def _tools(exchange: Exchange) -> dict[str, Json]:
    offers = offered(exchange)
    tools = {
        each.spec.name if exchange.agent else each.tool_name: each.tool for each in offers if each.is_tool
    }
    if not exchange.agent or not all(each.spec.read_only and each.relayed for each in offers):
        tools = {name: tool.description for name, tool in tasks.TOOLS.items()} | tools
    return {name: {"name": name, **tool} for name, tool in tools.items()}


def _prompts(exchange: Exchange) -> dict[str, Json]:
    prompts = {prompt_name(exchange, each): each.prompt for each in offered(exchange) if each.hints.prompt}
    return {name: {"name": name, **prompt} for name, prompt in prompts.items()}


def _resources(exchange: Exchange) -> dict[str, Json]:
    return {each.uri: plain(each) for offer in offered(exchange) for each in offer.hints.resources}


def _templates(exchange: Exchange) -> dict[str, Json]:
    return {each.uri_template: plain(each) for offer in offered(exchange) for each in offer.hints.templates}


LISTS: dict[str, tuple[str, Callable[[Exchange], dict[str, Json]]]] = {
    "tools/list": ("tools", _tools),
    "prompts/list": ("prompts", _prompts),
    "resources/list": ("resources", _resources),
    "resources/templates/list": ("resourceTemplates", _templates),
}


def pager(method: str) -> Callable[[Exchange], Awaitable[Json]]:
    field, by_name = LISTS[method]

    async def page(exchange: Exchange) -> Json:
        # A cursor is the last name given, so it holds on any replica and while agents come and go.
        cursor = exchange.params.get("cursor") or _CURSOR
        if not cursor.startswith(_CURSOR):
            raise Error("invalid_input", "The cursor is not one that this list gave.")
        await exchange.mesh.catalogue.refresh()
        items = by_name(exchange)
        names = sorted(name for name in items if _CURSOR + name > cursor)
        more = {"nextCursor": _CURSOR + names[_PAGE - 1]} if len(names) > _PAGE else {}
        return {field: [items[name] for name in names[:_PAGE]], **more}

    return page
