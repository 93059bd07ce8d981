"""`waypost up` and `down` when things go wrong."""

import contextlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from harness import WAYPOST, Mesh, until

pytestmark = pytest.mark.outside


@pytest.fixture
def local(tmp_path):
    """A mesh that has not been started."""
    mesh = Mesh(tmp_path / "我的 mesh #1, 100%")
    yield mesh
    mesh.__exit__()


def running(mesh):
    """Found by their folder and settings, and not by the mesh's own record."""
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            if process.cwd().startswith(str(mesh.home)) or process.environ().get("WAYPOST_HOME") == str(
                mesh.home
            ):
                found.append(process.pid)
    return found


def works(mesh):
    with mesh.scope():
        mesh.stub("echo.say", "hello")
        caller = mesh.caller()
        return (caller.call("echo.say"), caller.files.read(caller.files.write(b"x", "x"))) == ("hello", b"x")


async def interrupt_up(mesh, once, number):
    """Signal `up` and its foreground children, as a terminal does, once a path exists in the mesh's home."""
    command = [*WAYPOST, "up", "--port", "0", "--agents", "policy"]
    with subprocess.Popen(command, env=mesh.env, stderr=subprocess.PIPE, text=True, process_group=0) as up:
        await until(lambda: any(mesh.home.glob(once)), 120)
        os.killpg(up.pid, number)
        assert "Traceback" not in up.stderr.read()
    assert up.returncode


async def test_ctrl_c_at_any_stage_of_up_leaves_nothing_running(local):
    for stage in ("postgres.new-*/base", "logs/postgres.log", "logs/registry.log", "logs/policy.log"):
        await interrupt_up(local, stage, signal.SIGINT)
        await until(lambda: not running(local))
    assert not list(local.home.glob("postgres.new*"))
    local.cli("up", "--port", "0", "--agents", "")
    assert works(local)


async def test_down_stops_what_a_killed_up_had_started(local):
    await interrupt_up(local, "run/registry", signal.SIGKILL)
    assert "postgres" in local.cli("down").stdout
    await until(lambda: not running(local))


async def test_two_ups_make_one_mesh_and_a_reboot_leaves_nothing_in_the_way(local):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: local.cli("up", "--port", "0").stdout.splitlines()[0], range(2))
    assert first == second
    url = local.url

    # After a reboot the records of all processes remain, and others have their ids.
    for name in ("registry", "postgres"):
        local.kill(name)
    await until(lambda: not running(local))
    with subprocess.Popen(["sleep", "600"]) as bystander:
        try:
            for record in (
                *local.home.glob("run/*"),
                *(local.home / "postgres" / name for name in ("postmaster.pid", ".s.PGSQL.5432.lock")),
            ):
                record.write_text(str(bystander.pid) + record.read_text().lstrip("0123456789"))
            assert "waypost up" in local.cli("agents", check=False).stderr
            assert "No mesh is running" in local.cli("down").stdout
            local.cli("up")
            assert local.url == url and works(local)
            local.cli("down")
            assert (running(local), bystander.poll()) == ([], None)
        finally:
            bystander.kill()


async def test_the_mesh_of_a_test_run_that_is_killed_stops_too(local, tmp_path):
    (tmp_path / "idle.py").write_text("import waypost\nagent = waypost.Agent('idle')\n")
    script = (
        "import os, sys, waypost.testing\n"
        "with waypost.testing.Mesh(sys.argv[1]) as mesh:\n"
        "    mesh.run('idle.py')\n"
        "    os.kill(os.getpid(), 9)\n"
    )
    assert subprocess.run([sys.executable, "-c", script, local.home], cwd=tmp_path).returncode == -9
    await until(lambda: not running(local), 120)


def test_an_agent_that_cannot_start_is_not_tried_at_the_next_up(local):
    wrong = {"WAYPOST_POLICY_PATH": "missing.yaml"}
    assert (
        "missing.yaml" in local.cli("up", "--port", "0", "--agents", "policy", env=wrong, check=False).stderr
    )
    assert "(postgres, registry)" in local.cli("up", env=wrong).stdout


async def test_the_demos_mesh_stops_when_its_terminal_is_closed(local, tmp_path):
    env = local.env | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*WAYPOST, "demo"], env=env, cwd=tmp_path, process_group=0) as demo:
        await until(lambda: any(tmp_path.glob("waypost-demo-*/logs/registry.log")), 120)
        (local.home,) = tmp_path.glob("waypost-demo-*")
        os.killpg(demo.pid, signal.SIGHUP)
    await until(lambda: not local.home.exists() and not running(local), 120)
