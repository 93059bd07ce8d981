"""Tokens, erasure, the audit record and the mesh's load over HTTP."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from waypost.telemetry.metrics import MEDIA_TYPE
from waypost.wire import models as m
from waypost.wire.checkup import Checkup, CheckupQuery
from waypost_registry.core import census
from waypost_registry.core.links import Link
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors import replies
from waypost_registry.doors.routing import (
    read_json,
    read_query,
    route,
)
from waypost_registry.rules.access import OPERATE, Caller


class CallerInfo(msgspec.Struct):
    name: str
    scopes: tuple[str, ...]
    operates: bool
    trace_url: str


@route("POST", "/v1/erasures", m.Erased, body=m.Erase)
async def erase(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Cancel and delete all that a subject has in the mesh."""
    return replies.json(await mesh.erasure.erase(caller, (await read_json(mesh, request, m.Erase)).subject))


@route("POST", "/v1/revocations", m.Nothing, body=m.Revoke)
async def revoke(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Revoke one token, or all that a subject has been issued so far."""
    await mesh.auth.revoke(caller, await read_json(mesh, request, m.Revoke))
    return replies.json({})


@route("GET", "/v1/audit", m.Audit, query=m.ListAudit)
async def list_audit(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Who called, answered, cancelled and erased what, newest first."""
    return replies.json(await mesh.audit(caller, read_query(request, m.ListAudit)))


@route("GET", "/v1/caller", CallerInfo)
async def get_caller(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Who the token names, whether it holds `mesh:operate`, and where traces can be looked at."""
    return replies.json(CallerInfo(caller.name, caller.scopes, caller.has(OPERATE), mesh.settings.trace_url))


@route("POST", "/v1/links", Link)
async def make_link(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """A code that signs one browser in to the console with this token, within ten minutes."""
    return replies.json(await mesh.links.make(caller, request.headers["authorization"].split()[-1]))


@route("GET", "/v1/load", census.Load)
async def get_load(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Each agent's unfinished tasks, instances and dead letters."""
    return replies.json(await mesh.census.load(caller))


@route("GET", "/v1/traffic", census.Traffic)
async def get_traffic(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Who calls whom, from each action's latest 100 tasks of the last day. Relayed calls leave no task."""
    return replies.json(await mesh.census.traffic(caller))


@route("GET", "/v1/agents/{agent}/instances", census.InstanceLoads)
async def list_instances(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """An agent's instances, and how many tasks each is running."""
    return replies.json(await mesh.census.instances(caller, request.path_params["agent"]))


@route("GET", "/v1/checkup", Checkup, query=CheckupQuery)
async def checkup(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """What this replica finds of the token, of an agent or action `name`, and of its database, bus and collector."""
    return replies.json(await mesh.checkups.make(caller, read_query(request, CheckupQuery).name))


@route("GET", "/metrics", "text/plain")
async def metrics(mesh: Mesh, caller: Caller, request: Request) -> Response:
    """Rates, errors, durations and backlogs, in Prometheus's text format."""
    caller.require(OPERATE, "Reading metrics")
    return Response(await mesh.census.metrics(), media_type=MEDIA_TYPE)
