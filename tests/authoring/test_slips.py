import json
import resource
from pathlib import Path

import pytest

from waypost import Error


@pytest.fixture(autouse=True)
def careless(mesh):
    mesh.start(str(Path(__file__).with_name("careless.py")))


async def test_a_decorated_async_action_is_awaited(client):
    scan = await client.files.write(b"four", "a.txt")
    assert await client.call("careless.total", {"scans": [scan]}) == 4


async def test_a_forgotten_await_is_named(client):
    with pytest.raises(Error, match=r"forgetful returned Context.call\(\) without `await`"):
        await client.call("careless.forgetful")


@pytest.mark.parametrize("count", [1, 2])
def test_files_fill_a_list_and_a_count_that_is_no_number_is_left_out(mesh, tmp_path, count):
    (tmp_path / "a.txt").write_text("four")
    done = mesh.cli("call", "careless.total", *["-f", "scans=a.txt"] * count, "--follow", cwd=tmp_path)
    assert json.loads(done.stdout) == 4 * count
    assert "  Weighing\n" in done.stderr


def test_a_name_too_long_for_the_disk_is_shortened(mesh, tmp_path):
    names = {"names": ["长" * 100 + ".txt", "a." + "长" * 100]}
    mesh.cli("call", "careless.write", "-i", json.dumps(names), cwd=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"长" * 78 + ".txt", "a." + "长" * 79}


def test_a_file_that_cannot_be_saved_is_named_and_fails_the_call(mesh, tmp_path):
    done = mesh.cli(
        *["call", "careless.write", "-i", '{"names": ["a.txt", "b.txt"]}'],
        cwd=tmp_path,
        check=False,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert done.returncode == 1
    assert done.stderr == "a.txt was not saved. File too large\nb.txt was not saved. File too large\n"
    assert not list(tmp_path.iterdir())
