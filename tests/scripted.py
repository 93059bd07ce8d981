"""An instance that speaks the raw wire, and does nothing until a test tells it to."""

import asyncio

from waypost.client.connection import Connection
from waypost.wire import methods
from waypost.wire.models import new_id
from waypost.wire.work import Held, Register


class Scripted:
    def __init__(self, mesh, manifest, slots):
        self.id = new_id()
        self.held = set()
        self._open_requests = []
        self._registration = Register(self.id, manifest, slots)
        token = mesh.token(f"agent:{manifest.name}", agent=manifest.name)
        handlers = {methods.RUN.name: self._take, methods.DROP.name: self._drop}
        self._connection = Connection(mesh.url, token, patience=5, handlers=handlers)
        self.request = self._connection.request

    async def join(self):
        await self._connection.open()
        await self.request(methods.REGISTER, self._registration)

    def begin(self, method, params):
        """Send a request whose reply may never come."""
        self._open_requests.append(asyncio.create_task(self.request(method, params)))
        return self._open_requests[-1]

    async def close(self):
        for request in self._open_requests:
            request.cancel()
        await asyncio.gather(*self._open_requests, return_exceptions=True)
        await self._connection.close()

    def _take(self, params):
        run = methods.RUN.params(params)
        self.held.add(Held(run.task, run.attempt))

    def _drop(self, params):
        self.held.discard(methods.DROP.params(params))
