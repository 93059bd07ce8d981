import asyncio
import socket

import pytest

from harness import AGENTS, Mesh, parked, until
from observing.collector import Collector

TRACED = "../observing/traced"


@pytest.fixture(scope="module")
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture(scope="module")
def traced(tmp_path_factory, collector):
    with Mesh(tmp_path_factory.mktemp("traced"), **collector.over_http) as mesh:
        mesh.env["DATABASE_URL"] = mesh.info["database_url"]
        mesh.run("probe", **collector.over_grpc)
        yield mesh


def outline(collector, trace):
    return [path for path in collector.paths(trace) if " > INSERT " not in path]


async def becomes(read, expected):
    try:
        await until(lambda: read() == sorted(expected), 20)
    finally:
        assert read() == sorted(expected)


async def test_each_request_is_one_trace_through_agents_nodes_and_events(traced, collector):
    traced.start("flow")
    traced.release("confidential")
    traces = {"a" * 32: "1" * 16, "b" * 32: "2" * 16}
    async with traced.http() as http:
        replies = await asyncio.gather(
            *(
                http.post(
                    "/v1/actions/flow.steps",
                    json={"tag": "confidential"},
                    headers={"traceparent": f"00-{trace}-{parent}-01"},
                )
                for trace, parent in traces.items()
            )
        )
    assert [reply.json()["trace_id"] for reply in replies] == list(traces)
    for trace, top in traces.items():
        call = f"{top} > call flow.steps"
        graph = f"{call} > run flow.steps"
        record, event = f"{graph} > second > call probe.record", f"{graph} > second > publish parcel.sent"
        expected = [
            *(call, f"{call} > INSERT tasks", graph),
            *(f"{graph} > {node}" for node in ("first", "second", "third")),
            *[record, f"{record} > INSERT tasks", f"{record} > run probe.record"] * 2,
            *(event, f"{event} > INSERT events", f"{event} > run probe.bill", f"{event} > run probe.track"),
            f"{graph} > third > call probe.peek",
            f"{graph} > third > call probe.peek > run probe.peek",
        ]
        await becomes(lambda trace=trace: collector.paths(trace), expected)
        assert {span.service for span in collector.of(trace)} == {"waypost-registry", "flow", "probe"}
    assert "confidential" not in str(collector.spans)


async def test_the_trace_id_travels_without_an_exporter(http, probe):
    body = {"action": "probe.echo"}
    task = (
        await http.post(
            "/v1/actions/probe.forward", json=body, headers={"traceparent": f"00-{'c' * 32}-{'3' * 16}-01"}
        )
    ).json()
    (child,) = (await http.get(f"/v1/tasks/{task['id']}/tree")).json()["children"]
    assert task["trace_id"] == child["trace_id"] == "c" * 32
    fresh = await http.post("/v1/actions/probe.echo", headers={"traceparent": "nonsense"})
    assert int(fresh.json()["trace_id"], 16)


async def test_a_trace_goes_on_across_a_question_and_a_retry(traced, collector):
    traced.start("asker")
    async with traced.client() as client:
        asking = await client.submit("asker.nested", {"tag": "a"})
        for value in (1, 2):
            await parked(traced, asking)
            await client.answer(asking.id, (await client.get(asking.id)).questions[0].id, value)
        retried = await client.submit("asker.flaky", {"tag": "b", "failures": 1}, wait=None)

    def children(task):
        return [
            path.partition(" > ")[2] for path in outline(collector, task.trace_id) if path.count(">") <= 1
        ]

    waits = ["ask asker.nested", "queue asker.nested"]
    await becomes(lambda: children(asking), ["", *waits * 2, *["run asker.nested"] * 3])
    await becomes(
        lambda: children(retried), ["", "run asker.flaky (internal)", "queue asker.flaky", "run asker.flaky"]
    )
    paths = collector.paths(asking.trace_id)
    assert all(path.startswith("call asker.nested") and "(" not in path for path in paths), paths


async def test_sql_is_traced_without_its_values_and_only_within_a_request(traced, collector):
    traced.start(TRACED)
    async with traced.client() as client:
        task = await client.submit("traced.query", {"secret": "hunter2"}, wait=None)
    assert task.state == "completed"
    run = "call traced.query > run traced.query"
    queries = [f"{run} > SELECT", f"{run} > SELECT (InvalidTextRepresentationError)"]
    await becomes(lambda: outline(collector, task.trace_id), ["call traced.query", run, *queries])
    assert [span.attributes["db.query.text"] for span in collector.spans if span.name == "SELECT"] == [
        "select $1::text as t2, ?, ?, ?",
        "select $1::text::integer",
    ]
    assert "hunter2" not in str(collector.spans)
    assert all(span.name.startswith("call ") for span in collector.spans if not span.parent)


async def test_a_killed_agent_leaves_no_orphans(traced, collector, tag):
    doomed = traced.run("flow", NAME="doomed")
    async with traced.client() as client:
        task = await client.submit("doomed.steps", {"tag": tag})
        graph = "call doomed.steps > run doomed.steps"
        await until(lambda: len(traced.journal(tag)) == 2)
        await until(lambda: any(path.endswith("> first") for path in collector.paths(task.trace_id)))
        await asyncio.sleep(1)  # For it to hear that the batch arrived.
        doomed.kill()
        traced.release(tag)
        traced.run("flow", NAME="doomed")
        assert (await client.wait(task.id)).attempt == 2

    def attempts():
        return [path for path in outline(collector, task.trace_id) if path.count(">") <= 2]

    lost = f"{graph} (instance_lost)"
    expected = [
        lost,
        f"{lost} > first",
        f"{lost} > second (instance_lost)",
        "call doomed.steps > queue doomed.steps",
    ]
    await becomes(attempts, ["call doomed.steps", *expected, graph, f"{graph} > second", f"{graph} > third"])
    assert all(path.startswith("call doomed.steps") for path in collector.paths(task.trace_id))
    assert f"{lost} > second (instance_lost) > call probe.record > run probe.record" in collector.paths(
        task.trace_id
    )
    assert {span.service for span in collector.of(task.trace_id) if span.name == "second"} == {"doomed"}


@pytest.mark.outside
async def test_a_killed_registry_leaves_no_orphans_and_no_live_span_is_taken_for_lost(
    tmp_path, collector, tag
):
    with Mesh(tmp_path, **collector.over_http) as mesh:
        mesh.run("probe")
        async with mesh.client() as client:
            calling = asyncio.create_task(
                client.submit("probe.record", {"tag": tag, "hold": True}, wait=None)
            )
            (task,) = await until(client.tasks)
            await until(lambda: collector.of(task.trace_id))
            mesh.kill("registry")
            await asyncio.to_thread(mesh.cli, "up")
            await asyncio.sleep(4)
            mesh.release(tag)
            assert (await calling).attempt == 1
        expected = ["call probe.record", "call probe.record > run probe.record"]
        await becomes(lambda: outline(collector, task.trace_id), expected)


@pytest.mark.outside
async def test_a_stopped_agent_exports_its_open_spans_and_a_dead_collector_holds_nothing_up(
    traced, collector
):
    traced.start(TRACED).terminate()
    with socket.create_server(("127.0.0.1", 0)) as silent, socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        down = [
            {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{each.getsockname()[1]}"} | protocol
            for each in (silent, refusing)
            for protocol in ({}, {"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"})
        ]
        # With this delay only the shutdown exports anything.
        agents = [traced.run(TRACED, **each) for each in ({"OTEL_BSP_SCHEDULE_DELAY": "600000"}, *down)]
        async with traced.client() as client:
            await asyncio.gather(*(client.call("traced.peek", {}) for _ in range(500)))
            tasks = [await client.submit("traced.linger", {}) for _ in agents]
            for task in tasks:
                await until(
                    lambda id=task.id: traced.sql("select from tasks where id = $1 and updates > 1", id)
                )
        for agent in agents:
            agent.terminate()
        # Kubernetes' default grace period.
        await asyncio.gather(*(asyncio.to_thread(agent.wait, 30) for agent in agents))

    run = "call traced.linger > run traced.linger"
    exported = [[path for path in collector.paths(task.trace_id) if " > run " in path] for task in tasks]
    assert [each for each in exported if each] == [[run, f"{run} > finished", f"{run} > open"]]


@pytest.mark.outside
async def test_calls_do_not_wait_for_a_collector_that_never_answers(tmp_path):
    # No export gives up, and the queues overflow many times: a call that waited for either would never end.
    stuck = {
        "OTEL_EXPORTER_OTLP_TIMEOUT": "600000",
        "OTEL_BSP_MAX_QUEUE_SIZE": "8",
        "OTEL_BSP_MAX_EXPORT_BATCH_SIZE": "1",
    }
    with Collector() as collector, Mesh(tmp_path, **collector.over_http, **stuck) as mesh:
        collector.answering.clear()
        mesh.run("probe", **collector.over_grpc)
        async with mesh.client() as client, asyncio.timeout(60):
            await client.call("probe.echo", {"value": 0})
            await until(lambda: len(collector.spans) == 2)
            for value in range(50):
                for action in ("probe.echo", "probe.peek"):
                    assert await client.call(action, {"value": value}) == value
        assert sorted(span.service for span in collector.spans) == ["probe", "waypost-registry"]
        collector.answering.set()
        await until(lambda: sum(span.service == "probe" for span in collector.spans) > 1)


def test_a_protocol_that_is_not_offered_is_named(traced):
    done = traced.cli(
        "run", AGENTS / "probe.py", env={"OTEL_EXPORTER_OTLP_PROTOCOL": "http/json"}, check=False
    )
    assert done.returncode and "Use http/protobuf or grpc" in done.stderr
