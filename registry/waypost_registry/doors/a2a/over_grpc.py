"""The SDK's gRPC binding, behind the mesh's token check and limits. A request's `tenant` names the agent."""

import contextlib
import functools
from collections.abc import AsyncIterator
from typing import Any

import grpc
from a2a.server.context import ServerCallContext
from a2a.server.request_handlers.grpc_handler import GrpcHandler, GrpcServerCallContextBuilder
from a2a.types import a2a_pb2
from a2a.utils.constants import PROTOCOL_VERSION_1_0
from a2a.utils.error_handlers import build_rest_error_payload
from a2a.utils.errors import A2AError
from a2a.utils.version_validator import validate_version
from google.protobuf.json_format import ParseDict
from google.protobuf.message_factory import GetMessageClass
from google.rpc.status_pb2 import Status  # type: ignore[import-untyped]

from waypost.errors import Error
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.a2a.handler import Handler
from waypost_registry.doors.a2a.refusals import TRANSPORT_STATUSES, code_of, refusal
from waypost_registry.doors.a2a.visit import Visit

_Context = grpc.aio.ServicerContext[Any, Any]
_METHODS = a2a_pb2.DESCRIPTOR.services_by_name["A2AService"].methods_by_name


class _Contexts(GrpcServerCallContextBuilder):
    def __init__(self, call: ServerCallContext) -> None:
        self._call = call

    def build(self, context: _Context) -> ServerCallContext:
        return self._call


class _Binding(GrpcHandler):
    def __init__(self, call: ServerCallContext) -> None:
        super().__init__(Handler(), _Contexts(call))

    async def abort_context(self, error: A2AError, context: _Context) -> None:
        await _refuse(error, context)


async def _refuse(error: A2AError, context: _Context) -> None:
    """The HTTP+JSON error is a `google.rpc.Status` too, and unlike the SDK's own for gRPC it keeps the mesh's code."""
    code, about = code_of(error), build_rest_error_payload(error)["error"]
    status = grpc.StatusCode[TRANSPORT_STATUSES.get(code, about["status"])]
    details = ParseDict(
        {"code": status.value[0], "message": error.message, "details": about["details"]}, Status()
    )
    context.set_trailing_metadata(
        (("waypost-error", code), ("grpc-status-details-bin", details.SerializeToString()))
    )
    await context.abort(status, error.message)


@validate_version(PROTOCOL_VERSION_1_0)
async def _check_version(call: ServerCallContext) -> None:
    """The SDK checks it in its other two bindings, but not in this one."""


@contextlib.asynccontextmanager
async def _admitted(mesh: Mesh, url: str, request: Any, context: _Context) -> AsyncIterator[_Binding]:
    metadata: dict[str, Any] = dict(context.invocation_metadata() or ())
    try:
        async with mesh.connection(metadata.get("authorization")) as caller:
            if not request.tenant:
                raise Error(
                    "invalid_input", "Give the agent's name as the request's tenant, as its card says."
                )
            visit = Visit(mesh, caller, request.tenant, lambda: url, metadata.get("traceparent"))
            # The service's own name says 1, so a client such as grpcurl need not.
            call = visit.context(metadata.get("a2a-version") or PROTOCOL_VERSION_1_0)
            await _check_version(call)
            yield _Binding(call)
    except (Error, A2AError) as error:
        await _refuse(refusal(error) if isinstance(error, Error) else error, context)


def method_handler(mesh: Mesh, url: str, name: str) -> grpc.RpcMethodHandler[Any, Any] | None:
    if not (method := _METHODS.get(name)):
        return None
    admitted = functools.partial(_admitted, mesh, url)

    async def unary(request: Any, context: _Context) -> Any:
        async with admitted(request, context) as binding:
            return await getattr(binding, name)(request, context)

    async def stream(request: Any, context: _Context) -> None:
        async with admitted(request, context) as binding:
            async for event in getattr(binding, name)(request, context):
                await context.write(event)

    codecs = (
        GetMessageClass(method.input_type).FromString,
        GetMessageClass(method.output_type).SerializeToString,
    )
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream, *codecs)
    return grpc.unary_unary_rpc_method_handler(unary, *codecs)
