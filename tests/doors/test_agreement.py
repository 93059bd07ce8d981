"""Doors only translate, so each gives the same tasks, values, refusals and traces."""

import asyncio
import json
import time

import pytest

from doors.senders import DOORS, Call, over_a2a, over_http, over_websocket
from harness import Mesh, until
from observing.collector import Collector
from waypost import Error
from waypost.v1 import tasks_pb2, tasks_pb2_grpc

pytestmark = pytest.mark.usefixtures("probe")

LIMIT = 4 * 2**20


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def sized(size):
    return {"value": "x" * (size - len('{"value":""}'))}


async def test_one_key_through_every_door_at_once_is_one_task(mesh, tag):
    call = Call(mesh, mesh.token(), "probe.pay", {"tag": tag}, key=tag)
    outcomes = await asyncio.gather(*(send(call) for send in DOORS * 2))
    assert outcomes == [outcomes[0]] * len(outcomes)
    assert mesh.journal(tag) == ["paid"]


@pytest.mark.parametrize("send", DOORS)
async def test_refusals_are_the_same(mesh, tag, send):
    token = mesh.token(tag)
    await over_http(Call(mesh, token, "probe.pay", {"tag": tag}, key="used"))
    for code, cause, call in [
        ("unauthenticated", "expired", Call(mesh, mesh.token(tag, exp=time.time() - 1), "probe.echo", {})),
        ("unauthenticated", "not valid", Call(mesh, "nonsense", "probe.echo", {})),
        ("forbidden", "probe:write", Call(mesh, mesh.token(tag, ["probe:read"]), "probe.echo", {})),
        ("not_found", "ecko", Call(mesh, token, "probe.ecko", {})),
        ("invalid_input", "count", Call(mesh, token, "probe.total", {"item": "", "count": "3", "price": 1})),
        ("invalid_input", "valu", Call(mesh, token, "probe.peek", {"valu": 1})),
        ("invalid_input", "characters long", Call(mesh, token, "probe.echo", {}, key="k" * 1000)),
        ("conflict", "key", Call(mesh, token, "probe.pay", {"tag": "other"}, key="used")),
        ("too_large", "64", Call(mesh, token, "probe.echo", {"value": nested(64)})),
        ("too_large", "4,194,304", Call(mesh, token, "probe.echo", sized(LIMIT + 1))),
        ("too_large", "4,194,304", Call(mesh, token, "probe.echo", sized(5 * 2**20))),
    ]:
        with pytest.raises(Error) as refusal:
            await send(call)
        assert (refusal.value.code, cause in refusal.value.message) == (code, True), refusal.value
    if send is not over_a2a:  # There the message's id is the key, and every message has one.
        with pytest.raises(Error, match=r"invalid_input: .*idempotency.key"):
            await send(Call(mesh, token, "probe.pay", {"tag": tag}))
    assert len(await mesh.sql("select from tasks where caller = $1", tag)) == 1


@pytest.mark.parametrize("send", DOORS)
async def test_integers_stay_exact_and_the_largest_input_costs_no_other_task(mesh, client, tag, send):
    running = await client.submit("probe.record", {"tag": tag, "hold": True})
    numbers = {"count": 3, "id": 9007199254740993}
    _, output = await send(Call(mesh, mesh.token(), "probe.echo", {"value": numbers}))
    assert repr(output) == repr(numbers)
    _, output = await send(Call(mesh, mesh.token(), "probe.echo", {"value": [sized(LIMIT - 2)["value"]]}))
    assert len(output[0]) == LIMIT - len('{"value":[""]}')
    mesh.release(tag)
    assert (await client.wait(running.id)).attempt == 1


async def test_two_requests_at_once_are_two_whole_traces(tmp_path):
    forward = "call probe.forward > run probe.forward"
    with (
        Collector() as collector,
        Mesh(tmp_path, **collector.over_http, OTEL_BSP_SCHEDULE_DELAY="50") as mesh,
    ):
        mesh.run("probe")
        # The SDK takes its trace from the caller's own current span, which the tracing tests cover.
        doors = [send for send in DOORS if send is not over_websocket] * 2
        traces = [(f"{number:032x}", f"{number:016x}") for number in range(1, len(doors) + 1)]
        await asyncio.gather(
            *(
                send(
                    Call(
                        mesh,
                        mesh.token(),
                        "probe.forward",
                        {"action": "probe.echo"},
                        None,
                        f"00-{trace}-{parent}-01",
                    )
                )
                for send, (trace, parent) in zip(doors, traces, strict=True)
            )
        )
        for trace, parent in traces:
            deepest = f"{parent} > {forward} > call probe.echo > run probe.echo"
            await until(lambda trace=trace, deepest=deepest: deepest in collector.paths(trace))
            assert collector.paths(trace).count(deepest) == 1
            assert all(path.startswith(f"{parent} > call probe.forward") for path in collector.paths(trace))


async def test_cancel_over_grpc_ends_a_task_and_its_stream(mesh, client, tag):
    name = f"g{tag}"
    mesh.run("asker", NAME=name, SLOTS="1")
    asking = await client.submit(f"{name}.ask", {"tag": f"{tag}-ask"}, wait=30)
    running = await client.submit(f"{name}.interruptible", {"tag": tag})
    queued = await client.submit(f"{name}.nap", {"tag": f"{tag}-queued", "seconds": 0})
    assert (asking.state, queued.state) == ("input_required", "queued")
    await until(lambda: mesh.journal(tag))
    async with mesh.channel() as channel:
        stub, metadata = tasks_pb2_grpc.TaskServiceStub(channel), mesh.metadata()
        for task in (queued, running, asking):
            updates = stub.Follow(tasks_pb2.FollowRequest(task_id=task.id), metadata=metadata)
            await stub.Cancel(tasks_pb2.CancelRequest(task_id=task.id), metadata=metadata)
            last = [update async for update in updates][-1]
            assert (
                json.loads(last.updates[-1])["task"]["state"]
                == (await client.get(task.id)).state
                == "canceled"
            )
    await until(lambda: mesh.journal(tag) == ["started", "interrupted"])
    assert mesh.journal(f"{tag}-queued") == []
