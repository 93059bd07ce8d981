import asyncio

import pytest

from harness import Mesh, until
from mcp_door.clients import HERE, LEGACY, MODERN
from mcp_door.issuer import running_issuer


@pytest.fixture(scope="session")
def issuer():
    with running_issuer() as url:
        yield url


@pytest.fixture(scope="session")
def mesh(tmp_path_factory, issuer):
    """Apart from the other tests' mesh, whose lists these tests would fill with odd actions."""
    settings = {"WAYPOST_OIDC_ISSUER": issuer, "WAYPOST_OIDC_GROUPS": '{"Readers": "desk:read"}'}
    with Mesh(tmp_path_factory.mktemp("mcp"), **settings) as mesh:
        yield mesh


@pytest.fixture(params=[MODERN, LEGACY])
def revision(request):
    return request.param


@pytest.fixture
def desk(mesh):
    return mesh.start(str(HERE / "desk.py"))


@pytest.fixture
async def serve(mesh):
    """Serves an agent in this process."""

    async def start(agent):
        token = mesh.token(f"agent:{agent.name}", agent=agent.name)
        tasks.append(asyncio.create_task(agent.serve(mesh.url, token, stop=stop)))
        async with mesh.client() as client:

            async def known():
                return any(each.name == agent.name and each.versions for each in await client.agents())

            await until(known)

    stop, tasks = asyncio.Event(), []
    yield start
    stop.set()
    await asyncio.gather(*tasks)
