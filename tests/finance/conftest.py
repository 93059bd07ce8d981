"""Empty databases on the mesh's PostgreSQL, a faulty link to one, and a stand-in for Stripe."""

import asyncio
import tempfile
import uuid
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg
import pytest

from finance.books import LIMITS
from finance.stripe_stand_in import StandIn
from waypost.testing.plugin import mesh as mesh
from waypost_finance.ledger import Ledger


class Relay:
    """Stands between the ledger and PostgreSQL, on Unix sockets."""

    def __init__(self, url: str, folder: str) -> None:
        address = urlsplit(url)
        options = dict(parse_qsl(address.query))
        name = f".s.PGSQL.{options.get('port', 5432)}"
        self.url = address._replace(query=urlencode(options | {"host": folder})).geturl()
        self.socket, self._upstream = f"{folder}/{name}", f"{options['host']}/{name}"
        self.refusing = False
        self.swallow_next_commit = False
        self.swallowed = asyncio.Event()
        self._writers = []

    def cut(self) -> None:
        for writer in self._writers:
            writer.close()

    async def serve(self, from_ledger, to_ledger) -> None:
        if self.refusing:
            return to_ledger.close()
        from_database, to_database = await asyncio.open_unix_connection(self._upstream)
        self._writers += [to_ledger, to_database]
        await asyncio.gather(self._copy(from_ledger, to_database), self._copy(from_database, to_ledger))
        return None

    async def _copy(self, reader, writer) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                # PostgreSQL's CommandComplete message for a commit.
                if self.swallow_next_commit and b"C\0\0\0\x0bCOMMIT\0" in data:
                    self.swallow_next_commit = False
                    self.swallowed.set()
                    return
                writer.write(data)
        writer.close()


@pytest.fixture
async def database_url(shared_mesh):
    name = f"ledger_{uuid.uuid4().hex}"
    server = await asyncpg.connect(shared_mesh.info["database_url"])
    await server.execute(f"CREATE DATABASE {name}")
    await server.close()
    return urlsplit(shared_mesh.info["database_url"])._replace(path=f"/{name}").geturl()


@pytest.fixture
async def sql(database_url):
    connection = await asyncpg.connect(database_url)
    yield connection
    await connection.close()


@pytest.fixture
async def ledger(database_url):
    async with Ledger().open(database_url, LIMITS) as opened:
        yield opened


@pytest.fixture
async def relay(database_url):
    # Not tmp_path, which can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as folder:
        relay = Relay(database_url, folder)
        async with await asyncio.start_unix_server(relay.serve, relay.socket):
            yield relay
            relay.cut()


@pytest.fixture
async def stripe():
    async with StandIn().serving() as stand_in:
        yield stand_in
