import pytest

from upgrades.handover import Desk


@pytest.fixture
def desk(mesh, client, tag):
    return Desk(mesh, client, f"m{tag}")
