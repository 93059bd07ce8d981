import pytest

from a2a_door.calling import BINDINGS, at, script


@pytest.fixture
async def desk(mesh):
    mesh.start(script("desk"))
    async with at(mesh, "desk") as caller:
        yield caller


@pytest.fixture(params=BINDINGS)
async def any_binding(request, mesh):
    mesh.start(script("desk"))
    async with at(mesh, "desk", binding=request.param) as caller:
        yield caller


@pytest.fixture
async def talker(mesh):
    mesh.start(script("talker"))
    async with at(mesh, "talker") as caller:
        yield caller
