import pytest


@pytest.fixture
async def admin(mesh):
    async with mesh.client("root", ["mesh:admin"]) as client:
        yield client


@pytest.fixture
def name(mesh, tag):
    """An agent's name. The processes that the test starts end with it."""
    earlier = len(mesh.processes)
    yield f"a{tag}"
    for process in mesh.processes[earlier:]:
        process.kill()
