import json

import pytest

from harness import Mesh, until
from observing.collector import Collector
from observing.jaeger import Jaeger, apply, finished
from waypost_demo import specimens

pytestmark = [pytest.mark.outside, pytest.mark.timeout(400)]


async def test_an_application_is_one_trace_in_jaeger_even_across_a_crash(tmp_path):
    with (
        Jaeger(tmp_path) as jaeger,
        Collector(jaeger.zipkin) as collector,
        Mesh(tmp_path / "mesh", **collector.over_http) as mesh,
    ):
        mesh.run("policy", **collector.over_grpc)
        mesh.run("report")
        doomed = mesh.run("prereview")
        async with mesh.client() as client:
            task = await apply(client)
            await until(lambda: any(span.name == "inspect" for span in collector.spans))
            doomed.kill()
            mesh.run("prereview")
            assert (await client.wait(task.id)).attempt == 2
            await finished(jaeger, task)
            await until(lambda: len(jaeger.trace(task.trace_id)["spans"]) == len(collector.of(task.trace_id)))
            trace = await finished(jaeger, task)

    spans = trace["spans"]
    assert [span["operationName"] for span in spans if not span["references"]] == ["call prereview.review"]
    # The kill may fall between a batch's arrival and its acknowledgement. The registry then closes those spans too.
    assert len({(span["spanID"], "instance_lost" in str(span["tags"])) for span in spans}) == len(spans)
    assert "invalid parent" not in str([span["warnings"] for span in spans])
    seen = {(trace["processes"][span["processID"]]["serviceName"], span["operationName"]) for span in spans}
    assert seen >= {
        *(("waypost-registry", name) for name in ("queue prereview.review", "INSERT tasks", "INSERT events")),
        *(("waypost-registry", f"publish {event}") for event in ("prereview_passed", "policy_matched")),
        ("prereview", "run prereview.review"),
        ("policy", "run policy.match"),
        ("report", "run report.application"),
    }
    tags = [{tag["key"]: tag["value"] for tag in span["tags"]} for span in spans]
    nodes = {each["waypost.action"] for each in tags if "waypost.node" in each}
    assert nodes == {"prereview.review", "prereview.read", "policy.match", "report.application"}
    assert {each["error.type"] for each in tags if "error.type" in each} == {"instance_lost"}
    everything = json.dumps(trace, ensure_ascii=False)
    assert everything.isascii(), "The papers' names and addresses are Chinese"
    for private in (specimens.ID_NUMBER, specimens.CREDIT_CODE, "licence.png"):
        assert private not in everything + str(collector.spans)
