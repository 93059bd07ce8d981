"""A web server on loopback that notes what it is sent."""

from aiohttp import web


class Receiver:
    def __init__(self):
        self.requests = []
        """The headers and the JSON body of each."""
        self.status, self.headers, self.body = 200, {}, {}

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/hook"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def states(self):
        return [
            body["task"]["status"]["state"].removeprefix("TASK_STATE_").lower() for _, body in self.requests
        ]

    async def _serve(self, request):
        self.requests.append((request.headers, await request.json() if request.body_exists else None))
        return web.json_response(self.body, status=self.status, headers=self.headers)
