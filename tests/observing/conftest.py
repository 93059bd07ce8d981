import pytest

from harness import Mesh, until
from observing.watching import health_url


@pytest.fixture(scope="module")
def mesh(tmp_path_factory):
    """Each of its processes has a health port."""
    with Mesh(tmp_path_factory.mktemp("watched"), WAYPOST_HEALTH_PORT="0") as mesh:
        yield mesh


@pytest.fixture
async def registry(mesh):
    log = mesh.home / "logs" / "registry.log"
    await until(lambda: "Health and metrics" in log.read_text())
    return health_url(log)
