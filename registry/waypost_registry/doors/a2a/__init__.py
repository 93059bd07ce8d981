"""The A2A door. The A2A SDK is slow to import, so all else in this package is loaded when it is first needed."""

import logging
import os
from typing import Any

import grpc
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from waypost_registry.core.mesh import Mesh
from waypost_registry.core.pushes import Push
from waypost_registry.rules.access import Caller
from waypost_registry.rules.records import Record

# The SDK's own spans and log lines hold payloads, and the core already makes a span for each call.
os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"
logging.getLogger("a2a").setLevel(logging.CRITICAL)


class _OverHttp:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from waypost_registry.doors.a2a import over_http

        await over_http.serve(scope, receive, send)


routes = [Route("/a2a/{agent}", _OverHttp()), Route("/a2a/{agent}/{path:path}", _OverHttp())]


class OverGrpc(grpc.GenericRpcHandler):
    def __init__(self, mesh: Mesh, listening_url: str) -> None:
        self._mesh = mesh
        self._url = mesh.settings.public_url.rstrip("/") or listening_url

    def service(self, details: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler[Any, Any] | None:
        service, _, method = details.method.rpartition("/")
        if service != "/lf.a2a.v1.A2AService":
            return None
        from waypost_registry.doors.a2a import over_grpc

        return over_grpc.method_handler(self._mesh, self._url, method)


async def deliver_pushes(mesh: Mesh) -> None:
    async def render(caller: Caller, record: Record, push: Push) -> bytes:
        from waypost_registry.doors.a2a import webhooks

        return await webhooks.notification(mesh, caller, record, push)

    await mesh.pushes.deliver(render)
