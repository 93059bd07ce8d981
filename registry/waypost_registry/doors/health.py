"""The replica's private port, for probes and Prometheus."""

import asyncio
import contextlib

from waypost import health
from waypost.settings import setting
from waypost_registry.core.mesh import Mesh

_HUNG_SECONDS = 60


def port(mesh: Mesh) -> contextlib.AbstractContextManager[None]:
    if not setting("HEALTH_PORT"):
        return contextlib.nullcontext()
    loop = asyncio.get_running_loop()
    return health.serving(
        lambda: mesh.ready,
        lambda: _HUNG_SECONDS,
        lambda: asyncio.run_coroutine_threadsafe(mesh.census.metrics(), loop).result(_HUNG_SECONDS),
    )
