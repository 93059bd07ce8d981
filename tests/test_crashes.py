"""Agents are killed, frozen and stopped in mid-task."""

import asyncio
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness import Mesh, parked, until
from waypost import Error

pytestmark = pytest.mark.usefixtures("probe")


async def test_after_kill_9_finished_steps_stay_finished_and_calls_are_replayed(mesh, client, tag):
    name = f"k{tag}"
    doomed = mesh.run("flow", NAME=name)
    inputs = {
        "steps": {"tag": f"{tag}-steps"},
        "typed": {"tag": f"{tag}-typed"},
        "fan": {"tag": f"{tag}-fan"},
        "wobble": {"tag": f"{tag}-wobble"},
    }
    tasks = {action: await client.submit(f"{name}.{action}", input) for action, input in inputs.items()}
    keyed = await client.submit(f"{name}.wobble", {"tag": f"{tag}-keyed", "keyed": True})
    lines = {"steps": 2, "typed": 1, "fan": 3, "wobble": 1, "keyed": 1}
    await until(lambda: all(len(mesh.journal(f"{tag}-{each}")) == count for each, count in lines.items()))
    mesh.run("flow", NAME=name)

    doomed.kill()
    doomed.wait()
    for each in lines:
        mesh.release(f"{tag}-{each}")
    ended = {action: await client.wait(task.id) for action, task in tasks.items()}
    assert {task.attempt for task in ended.values()} == {2}

    assert ended["steps"].output["log"] == ["first", "second", "third"]
    first, second, again, third = mesh.journal(f"{tag}-steps")
    assert (first, again, third) == ("first", second, "third")
    assert mesh.journal(f"{tag}-steps-child") == ["ran", "ran"]
    assert len(mesh.journal(f"{tag}-steps-event")) == 2
    assert "reset" in [update.kind async for update in client.updates(ended["steps"].id)]

    assert ended["typed"].output["seen"] == (
        "(datetime.date(2024, 2, 29), [Line(price=Decimal('1.10'), sizes=(1, 2))], "
        r"{1: {2}, '$': b'\x00', 'big': 18446744073709551617, 'text': 'a\x00b'})"
    )
    assert sorted(mesh.journal(f"{tag}-fan")) == ["branch 0", "branch 1", "branch 2", "branch 2"]

    assert ended["wobble"].error.code == "conflict"
    assert "key=" in ended["wobble"].error.message
    assert (await client.wait(keyed.id)).state == "completed"
    assert mesh.journal(f"{tag}-wobble-child") == mesh.journal(f"{tag}-keyed-child") == ["ran"]


async def test_sigterm_hands_a_graph_over_at_its_next_checkpoint(mesh, client, tag):
    name = f"d{tag}"
    leaving = mesh.run("flow", NAME=name)
    task = await client.submit(f"{name}.steps", {"tag": tag})
    await until(lambda: len(mesh.journal(tag)) == 2)
    leaving.terminate()
    await until(lambda: "draining" in leaving.log.read_text())
    mesh.release(tag)
    assert await asyncio.to_thread(leaving.wait) == 0
    assert (await client.get(task.id)).state == "queued"

    mesh.run("flow", NAME=name)
    assert (await client.wait(task.id)).output["log"] == ["first", "second", "third"]
    assert [line.split()[0] for line in mesh.journal(tag)] == ["first", "second", "third"]


async def test_a_silent_instance_is_replaced_and_a_busy_one_is_not(tmp_path):
    """The cases run side by side, because each takes three leases of real time."""

    async def frozen():
        owner = mesh.run("flow", NAME="frozen")
        task = await client.submit("frozen.wait", {"tag": "frozen"})
        await until(lambda: mesh.journal("frozen"))
        owner.send_signal(signal.SIGSTOP)
        heir = mesh.run("flow", NAME="frozen")
        await until(lambda: len(mesh.journal("frozen")) == 2, 40)
        # The old owner finishes first, and its result must not count.
        heir.send_signal(signal.SIGSTOP)
        mesh.release("frozen")
        owner.send_signal(signal.SIGCONT)
        await until(lambda: owner.log.read_text().count(" is serving on ") == 2)
        assert (await client.wait(task.id, 0.5)).state == "running"
        heir.send_signal(signal.SIGCONT)
        ended = await client.wait(task.id)
        assert (ended.output, ended.attempt) == (heir.pid, 2)

    async def blocked(name, busy):
        task = await client.submit(f"{name}.block", {"tag": name, "seconds": 45, "busy": busy}, wait=None)
        assert (task.output, task.attempt, mesh.journal(name)) == ("done", 1, ["ran"])

    async def healthy():
        task = await client.submit("healthy.wait", {"tag": "healthy"}, wait=45)
        mesh.release("healthy")
        assert ((await client.wait(task.id)).attempt, len(mesh.journal("healthy"))) == (1, 1)

    with Mesh(tmp_path) as mesh:
        for name in ("asleep", "busy", "healthy"):
            mesh.run("flow", NAME=name)
        async with mesh.client() as client:
            await asyncio.gather(blocked("asleep", False), blocked("busy", True), healthy(), frozen())


@pytest.mark.parametrize("victim", ["registry", "postgres"])
async def test_a_restart_runs_nothing_again_that_a_live_instance_holds(tmp_path, victim):
    with Mesh(tmp_path) as mesh:
        mesh.run("probe")
        async with mesh.client() as client, mesh.http() as http:
            call = asyncio.create_task(client.submit("probe.record", {"tag": "a", "hold": True}, wait=None))
            counting = await client.submit("probe.count", {"to": 10, "tag": "a"})
            updates = client.updates(counting.id)
            seen = [await anext(updates) for _ in range(4)]
            await until(lambda: mesh.journal("a"))

            mesh.kill(victim)
            mesh.release("a")
            if victim == "postgres":

                async def unready():
                    return (await http.get("/readyz")).status_code == 503

                await until(unready)
                assert (await http.get("/healthz")).status_code == 200
                assert (await http.post("/v1/actions/probe.echo")).json()["error"]["code"] == "unavailable"
            sent_meanwhile = asyncio.create_task(client.call("probe.record", {"tag": "b"}))
            await asyncio.to_thread(mesh.cli, "up")

            assert (await call).attempt == 1
            await sent_meanwhile
            assert mesh.journal("a") == mesh.journal("b") == ["ran"]
            seen += [update async for update in updates]
            assert [each.data["done"] for each in seen if each.kind == "progress"] == list(range(1, 11))


async def test_a_read_only_call_to_an_agent_that_is_down_is_unavailable(tmp_path):
    with Mesh(tmp_path) as mesh:
        probe = mesh.run("probe")
        probe.terminate()
        probe.wait()
        async with mesh.client(patience=0.3) as client:
            with pytest.raises(Error, match="unavailable: No instance of probe"):
                await client.call("probe.peek")
            mesh.cli("down")
            with pytest.raises(Error, match=r"unavailable: .*same key"):
                await client.call("probe.echo")


@pytest.mark.parametrize("fault", ["dropped reply", "kill"])
async def test_every_attempt_gives_a_provider_the_same_key(mesh, client, tag, fault):
    """Against a stand-in for a payment provider that books a refund and loses its first reply."""
    keys, booked, name = [], {}, f"o{tag}"

    class Provider(BaseHTTPRequestHandler):
        def do_POST(self):
            keys.append(key := self.headers["idempotency-key"])
            booked.setdefault(key, self.rfile.read(int(self.headers["content-length"])))
            if len(keys) > 1:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(b"refunded " + booked[key])
            elif fault == "kill":
                first.kill()

    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first = mesh.run("flow", NAME=name)
        task = await client.submit(f"{name}.refund", {"url": f"http://127.0.0.1:{server.server_port}"})
        mesh.run("flow", NAME=name)
        assert (await client.wait(task.id)).output == "refunded 30.00"
        server.shutdown()
    assert (len(keys), list(booked.values())) == (2, [b"30.00"])


async def test_odd_values_outlast_a_pause_and_a_restart_of_everything(tmp_path):
    value = ["a\0b", 18446744073709551617]
    with Mesh(tmp_path) as mesh:
        flow = mesh.run("flow")
        async with mesh.client(scopes=["*", "mesh:subscribe:kept"]) as client:
            task = await client.submit("flow.keep", {"value": value}, wait=30)
            await parked(mesh, task)
            flow.kill()
            await asyncio.to_thread(mesh.cli, "down")
            await asyncio.to_thread(mesh.cli, "up")
            mesh.run("flow")
            (question,) = (await client.get(task.id)).questions
            await client.answer(task.id, question.id, True)
            output = (await client.wait(task.id)).output
            event = await anext(client.listen("kept", after=0))
            assert question.value == output["value"] == event.data == value
