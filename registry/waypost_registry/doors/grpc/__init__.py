"""The gRPC door: calls, files and two-way streams, with the standard health and reflection services."""

import asyncio
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from waypost.v1 import files_pb2_grpc, streams_pb2_grpc, tasks_pb2_grpc
from waypost_registry.core.mesh import Mesh
from waypost_registry.doors.grpc.files import FileService
from waypost_registry.doors.grpc.streams import StreamService
from waypost_registry.doors.grpc.tasks import TaskService

_SERVICES = [f"waypost.v1.{each.__name__}" for each in (FileService, StreamService, TaskService)]


def server(mesh: Mesh) -> grpc.aio.Server:
    options = [
        # With port reuse, a second registry on this port would start without a word and take half of the calls.
        ("grpc.so_reuseport", 0),
        # Clients ping a quiet stream, and by default the server hangs up on them for it.
        ("grpc.http2.min_ping_interval_without_data_ms", 1000),
        # Left to itself, gRPC widens an upload's window to tens of megabytes when the file store is slow.
        ("grpc.http2.bdp_probe", 0),
        ("grpc.http2.lookahead_bytes", 2**22),
        # Wide enough that the mesh's own refusal, which names the limit, meets an input that is too large.
        ("grpc.max_receive_message_length", 4 * mesh.limits.max_value_bytes + 2**20),
        # A client then dials again, and so finds new replicas. Its open requests go on to their end.
        ("grpc.max_connection_age_ms", 30_000),
    ]
    server = grpc.aio.server(options=options)
    files_pb2_grpc.add_FileServiceServicer_to_server(FileService(mesh), server)
    streams_pb2_grpc.add_StreamServiceServicer_to_server(StreamService(mesh), server)
    tasks_pb2_grpc.add_TaskServiceServicer_to_server(TaskService(mesh), server)
    health_pb2_grpc.add_HealthServicer_to_server(_Health(mesh), server)
    reflection.enable_server_reflection([*_SERVICES, health.SERVICE_NAME], server)
    return server


class _Health(health_pb2_grpc.HealthServicer):
    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh

    async def Check(self, request: health_pb2.HealthCheckRequest, context: Any) -> Any:
        if (reply := self._status(request.service)).status == reply.SERVICE_UNKNOWN:
            await context.abort(grpc.StatusCode.NOT_FOUND, "There is no such service.")
        return reply

    async def Watch(self, request: health_pb2.HealthCheckRequest, context: Any) -> None:
        told = None
        while True:
            if (reply := self._status(request.service)) != told:
                await context.write(told := reply)
            await asyncio.sleep(0.25)

    def _status(self, service: str) -> health_pb2.HealthCheckResponse:
        if service and service not in _SERVICES:
            return health_pb2.HealthCheckResponse(status="SERVICE_UNKNOWN")
        return health_pb2.HealthCheckResponse(status="SERVING" if self._mesh.ready else "NOT_SERVING")
