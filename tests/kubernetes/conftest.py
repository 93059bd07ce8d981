import pytest

from deployed.conftest import cluster, deploy, nats, new_database  # noqa: F401
from kubernetes.cluster import Cluster, waypost


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("api")) as api:
        yield api


@pytest.fixture(scope="module")
def greeter(tmp_path_factory):
    """The folder of a new agent."""
    folder = tmp_path_factory.mktemp("new")
    waypost("new", "greeter", cwd=folder)
    return folder / "greeter"
