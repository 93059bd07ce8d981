import asyncio
import json
import subprocess
import sys

import psutil
import pytest

from harness import Mesh, parked, until
from observing.watching import health_url, samples, status, value
from waypost import Error


async def test_calls_attempts_and_nodes_are_counted_without_payloads(mesh, registry, probe, client):
    flow = health_url(mesh.start("flow").log)
    mesh.release("confidential")
    await client.call("flow.steps", {"tag": "confidential"})
    await client.publish("confidential.news", {})
    for input in ({"how": "refuse"}, {"how": "crash"}, {"how": "crash"}, {"confidential": 1}):
        with pytest.raises(Error):
            await client.call("probe.fail", input)
    with pytest.raises(Error):
        await client.call("probe.confidential", {})

    calls = {
        each.labels["code"]: each.value
        for each in samples(registry)
        if each.name == "waypost_calls_total" and each.labels["action"] == "probe.fail"
    }
    assert calls == {"other": 1, "internal": 2, "invalid_input": 1}
    assert value(registry, "waypost_call_duration_seconds_bucket", action="probe.fail", le="+Inf") == 4
    assert value(registry, "waypost_call_faults_total") == 2
    assert value(registry, "waypost_events_total", code="ok") == 2
    await until(lambda: value(health_url(probe.log), "waypost_attempts_total", code="internal") == 2)
    for node in ("first", "second", "third"):
        assert value(flow, "waypost_nodes_total", action="flow.steps", node=node, code="ok") == 1
    whole = await until(lambda: value(flow, "waypost_attempt_duration_seconds_sum", action="flow.steps"))
    assert 0 < value(flow, "waypost_node_duration_seconds_sum", node="second") < whole
    everything = str([samples(url) for url in (registry, flow, health_url(probe.log))])
    assert "confidential" not in everything and "out_of_stock" not in everything


async def test_the_gauges_follow_an_agent_down_to_no_instance(mesh, registry, client, tag):
    def gauges():
        found = [each for each in samples(registry) if each.labels.get("agent") == "gauged"]
        return {each.labels.get("state", each.name.removeprefix("waypost_")): each.value for each in found}

    def shows(**figures):
        now = gauges()
        return now and figures.items() <= now.items()

    agent = mesh.run("../observing/gauged")
    await until(lambda: shows(instances=1, queued=0, running=0, oldest_question_age_seconds=0))
    await parked(mesh, await client.submit("gauged.ask", {}))
    await parked(mesh, await client.submit("gauged.nap", {}))
    await client.publish("gauged.doomed", {})
    held = [await client.submit("gauged.hold", {"tag": tag}) for _ in range(3)]
    await until(lambda: shows(queued=2, running=1, waiting=1, input_required=1, dead_letters=1))
    assert gauges()["oldest_question_age_seconds"] > 0

    mesh.release(tag)
    await asyncio.gather(*(client.wait(task.id) for task in held))
    agent.terminate()
    await until(lambda: shows(instances=0, queued=0, running=0, waiting=1))


async def test_the_main_port_gives_metrics_only_to_operators(mesh, http):
    assert status(mesh.url, "/metrics") == 401
    assert (await http.get("/metrics")).status_code == 403
    async with mesh.http(scopes=["mesh:operate"]) as operator:
        reply = await operator.get("/metrics")
    assert reply.headers["content-type"].startswith("text/plain; version=0.0.4")
    assert "# TYPE waypost_tasks gauge" in reply.text


async def test_logs_are_json_with_the_trace_and_the_task(probe, client):
    task = await client.submit("probe.fail", {"how": "crash"}, wait=None)
    lines = [json.loads(line) for line in probe.log.read_text().splitlines()]
    (line,) = (each for each in lines if each.get("task_id") == task.id)
    assert (line["trace_id"], line["level"], line["service"]) == (task.trace_id, "error", "probe")
    assert "Traceback" in line["exception"]
    assert "trace_id" not in lines[0]


async def test_an_agent_stays_alive_while_blocked_and_is_not_ready_while_draining(mesh, client, tag):
    agent = mesh.start("flow")
    url = health_url(agent.log)
    await until(lambda: status(url, "/readyz") == 200)
    blocking = await client.submit("flow.block", {"tag": tag, "seconds": 1.5, "busy": True})
    await until(lambda: mesh.journal(tag))
    assert (status(url, "/healthz"), status(url, "/readyz"), status(url, "/metrics")) == (200, 200, 200)
    assert (await client.get(blocking.id)).state == "running"

    await client.submit("flow.wait", {"tag": f"{tag}-held"})
    await until(lambda: mesh.journal(f"{tag}-held"))
    agent.terminate()
    await until(lambda: status(url, "/readyz") == 503)
    assert status(url, "/healthz") == 200
    mesh.release(f"{tag}-held")


async def test_outages_fail_readiness_and_only_a_hung_loop_fails_liveness(tmp_path, tag):
    with Mesh(tmp_path, WAYPOST_HEALTH_PORT="0", WAYPOST_MAX_STEP_SECONDS="1") as mesh:
        agent, hung = (health_url(mesh.run(name).log) for name in ("probe", "../observing/gauged"))
        registry = health_url(tmp_path / "logs" / "registry.log")
        async with mesh.client() as client:
            await client.submit("gauged.hang", {})
        assert status(registry, "/readyz") == 200
        mesh.kill("postgres")
        await until(lambda: status(registry, "/readyz") == 503)
        assert status(registry, "/healthz") == 200
        assert value(registry, "waypost_tasks") is None
        assert value(registry, "waypost_database_up") == 0
        assert value(registry, "waypost_calls_total") == 1
        mesh.kill("registry")
        await until(lambda: status(agent, "/readyz") == 503 and status(hung, "/healthz") == 503)
        assert status(agent, "/healthz") == 200


def test_the_port_is_on_loopback_and_a_wrong_one_is_named(mesh, probe):
    (listening,) = (each.laddr for each in psutil.Process(probe.pid).net_connections() if not each.raddr)
    assert listening.ip == "127.0.0.1"
    for port in (str(listening.port), "http"):
        done = mesh.cli("run", probe.args[-1], env={"WAYPOST_HEALTH_PORT": port}, check=False)
        assert done.returncode and "WAYPOST_HEALTH_PORT" in done.stderr and "Traceback" not in done.stderr


def test_an_agent_imports_nothing_for_what_is_not_set():
    heavy = "{'prometheus_client', 'http.server', 'opentelemetry.sdk.trace', 'consul'}"
    subprocess.run(
        [sys.executable, "-c", f"import sys, waypost; assert not {heavy} & set(sys.modules)"], check=True
    )
