"""An agent written in another language from the wire's description."""

import subprocess
from pathlib import Path

import pytest

from deployed.servers import program, wait_for_log
from harness import Mesh, until

pytestmark = pytest.mark.outside


def start(mesh):
    script = Path(__file__).parents[2] / "examples" / "node" / "agent.mjs"
    settings = {"WAYPOST_URL": mesh.url, "WAYPOST_TOKEN": mesh.token("agent:node", agent="node")}
    log = mesh.home / "logs" / f"node-{len(mesh.processes)}.log"
    with log.open("w") as output:
        command = [program("node"), script]
        process = subprocess.Popen(command, env=mesh.env | settings, stdout=output, stderr=output)
    process.log = log
    mesh.processes.append(process)
    wait_for_log(process, "Registered")
    return process


async def test_a_node_agent_serves_calls_and_survives_kills(tmp_path, tag):
    with Mesh(tmp_path) as mesh:
        mesh.run("probe")
        node = start(mesh)
        async with mesh.client() as client:
            assert await client.call("node.reverse", {"text": "ab中"}) == "中ba"
            failed = await client.submit(
                "node.confirm", {"action": "probe.fail", "input": {"how": "refuse"}}, wait=30
            )
            assert failed.error.code == "out_of_stock"

            task = await client.submit(
                "node.confirm", {"action": "probe.record", "input": {"tag": tag}}, wait=30
            )
            node.kill()
            node = start(mesh)

            async def taken_over():
                return (await client.get(task.id)).attempt == 2

            await until(taken_over)
            mesh.kill("registry")
            mesh.cli("up")
            await client.answer(task.id, task.questions[0].id, True)
            tree = await client.tree((await client.wait(task.id)).id)
        assert (tree.output["caller"], tree.attempt) == ("agent:node", 2)
        assert [child.trace_id for child in tree.children] == [task.trace_id]
        assert mesh.journal(tag) == ["ran"]
