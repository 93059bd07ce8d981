"""A TCP proxy on loopback that can lose the reply to a commit, or hold up all that passes."""

import asyncio
import contextlib
import re


class PostgresCommits:
    """Follows one connection, and tells the reply that says a write to tasks or to the ledger is committed."""

    def __init__(self):
        self._writes = set()
        self._writing = False

    def sent(self, data):
        for name, text in re.findall(rb"(__asyncpg_stmt_\w+__)\0([^\0]+)", data):
            if re.search(rb"(update|insert into) tasks", text):
                self._writes.add(name)
        bound = re.match(rb"B....\0(__asyncpg_stmt_\w+__)\0", data, re.DOTALL)
        self._writing = data[5:].upper().startswith(b"COMMIT") or bool(bound and bound[1] in self._writes)

    def acknowledges(self, data):
        # ReadyForQuery with the status "idle" comes only once the transaction is over.
        return self._writing and data.endswith(b"Z\0\0\0\5I")


class RegistryCommits:
    """Tells the reply to an agent's write, or to a call that was accepted. A server's frames are not masked."""

    def sent(self, data):
        pass

    def acknowledges(self, data):
        return bool(
            re.search(rb'"result":\{(\}|"id":"\w+","action":"[^"]+","state":"(queued|running)")', data)
        )


class Proxy:
    def __init__(self, dial, commits):
        """`dial` opens a connection to the server, and `commits` makes what follows its protocol."""
        self._dial = dial
        self._commits = commits
        self._links = {}
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.should_cut = None
        """While set, it is asked at each acknowledgement whether to close the connection instead."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.flowing.set()
        for writer in self._links:
            writer.transport.abort()
        await asyncio.gather(*self._links.values())

    async def _serve(self, from_client, to_client):
        commits = self._commits()

        def cuts(data):
            return self.should_cut and commits.acknowledges(data) and self.should_cut()

        self._links[to_client] = asyncio.current_task()
        with contextlib.closing(to_client), contextlib.suppress(OSError):
            from_server, to_server = await self._dial()
            await asyncio.gather(
                self._copy(from_client, to_server, commits.sent), self._copy(from_server, to_client, cuts)
            )
        del self._links[to_client]

    async def _copy(self, reader, writer, cuts):
        with contextlib.closing(writer), contextlib.suppress(OSError, RuntimeError):
            while data := await reader.read(2**18):
                await self.flowing.wait()
                if cuts(data):
                    return
                writer.write(data)
                await writer.drain()
