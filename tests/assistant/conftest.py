import pytest

from assistant.endpoint import Model, serving
from waypost.testing import Mesh


@pytest.fixture(scope="package")
def model():
    return Model()


@pytest.fixture(scope="package")
def own_mesh(tmp_path_factory, model):
    """The assistant sees every agent, so it gets a mesh with none but those of the test."""
    settings = {"MODEL": "scripted", "KEY": "sk-kept-secret", "MAX_CALLS": "5", "MAX_TOOLS": "8"}
    with serving(model.handler()) as url:
        settings |= {"URL": f"{url}/v1", "MAX_CHARACTERS": "8000"}
        named = {f"WAYPOST_ASSISTANT_{name}": value for name, value in settings.items()}
        with Mesh(tmp_path_factory.mktemp("assistant"), **named) as mesh:
            mesh.assistant = mesh.run("assistant")
            yield mesh


@pytest.fixture
def mesh(own_mesh):
    if own_mesh.assistant.poll() is not None:
        own_mesh.assistant = own_mesh.run("assistant")
    with own_mesh.scope():
        yield own_mesh


@pytest.fixture
def alice(mesh):
    return mesh.caller("alice")
