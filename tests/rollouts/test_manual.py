import pytest

from guides.runner import ROOT, follow
from harness import Mesh


@pytest.mark.outside
def test_the_page_on_rollouts_does_what_it_shows(tmp_path_factory, tmp_path):
    with Mesh(tmp_path_factory.mktemp("mesh")) as mesh:
        follow(ROOT / "docs" / "rollouts.md", mesh, tmp_path)
