"""Rollouts and flags over HTTP."""

from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from waypost.wire import rollouts as r
from waypost.wire import values
from waypost.wire.models import NULL
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import replies
from waypost_registry.doors.routing import read_json, read_query, route
from waypost_registry.rules.access import Caller


class FlagBody(msgspec.Struct, forbid_unknown_fields=True):
    value: Any


@route("GET", "/v1/rollouts", r.Rollouts)
async def list_rollouts(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Every agent's versions, with their shares of new tasks and the work that they hold."""
    return replies.json(await mesh.rollouts.standings.all(caller))


@route("GET", "/v1/rollouts/{agent}", r.Rollout)
async def get_rollout(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """One agent's versions, with their shares of new tasks and the work that they hold."""
    return replies.json(await mesh.rollouts.standings.one(caller, request.path_params["agent"]))


@route("PUT", "/v1/rollouts/{agent}", r.Rollout, body=r.Canary)
async def start_rollout(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Send a percentage of new tasks to a version."""
    canary = await read_json(mesh, request, r.Canary)
    return replies.json(await mesh.rollouts.start(caller, request.path_params["agent"], canary))


@route("POST", "/v1/rollouts/{agent}/promote", r.Rollout, body=r.Promotion)
async def promote(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Send all new tasks to the canary, or to the version named."""
    promotion = await read_json(mesh, request, r.Promotion)
    return replies.json(await mesh.rollouts.promote(caller, request.path_params["agent"], promotion))


@route("POST", "/v1/rollouts/{agent}/rollback", r.Rollout)
async def roll_back(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Withdraw the canary, or the version that was last promoted."""
    return replies.json(await mesh.rollouts.roll_back(caller, request.path_params["agent"]))


@route("DELETE", "/v1/rollouts/{agent}", r.Rollout)
async def clear_rollout(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Let the live versions share new tasks again."""
    return replies.json(await mesh.rollouts.clear(caller, request.path_params["agent"]))


@route("GET", "/v1/flags", r.Flags, query=r.OfAgent)
async def list_flags(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """The flags that are set."""
    return replies.json(await mesh.flags.all(caller, read_query(request, r.OfAgent).agent))


@route("PUT", "/v1/flags/{agent}/{name}", r.Flags, body=FlagBody)
async def set_flag(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Set a flag. Gives all of the agent's flags."""
    value = msgspec.Raw(values.encode((await read_json(mesh, request, FlagBody)).value))
    return replies.json(await mesh.flags.set(caller, r.SetFlag(**request.path_params, value=value)))


@route("DELETE", "/v1/flags/{agent}/{name}", r.Flags)
async def unset_flag(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Remove a flag, so that steps read their default. Gives the agent's other flags."""
    return replies.json(await mesh.flags.set(caller, r.SetFlag(**request.path_params, value=NULL)))
