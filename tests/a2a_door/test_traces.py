import asyncio

import pytest

from a2a_door.calling import BINDINGS, connect, output, script
from harness import Mesh, until
from observing.collector import Collector

PATH = ["call probe.forward", "run probe.forward", "call desk.greet", "run desk.greet"]


@pytest.mark.outside
async def test_messages_sent_at_once_each_make_one_whole_trace(tmp_path):
    traces = {str(number) * 32: binding for number, binding in enumerate(BINDINGS * 2, 1)}

    async def send(trace, binding):
        headers = {"traceparent": f"00-{trace}-{trace[:16]}-01"}
        async with connect(f"{mesh.url}/a2a/probe", mesh.token(), binding, headers=headers) as caller:
            task = await caller.send("forward", {"action": "desk.greet", "input": {"name": "confidential"}})
        assert (output(task), task.metadata["traceId"]) == ("Hello, confidential", trace)

    with (
        Collector() as collector,
        Mesh(tmp_path, **collector.over_http, OTEL_BSP_SCHEDULE_DELAY="50") as mesh,
    ):
        mesh.run("probe")
        mesh.run(script("desk"))
        await asyncio.gather(*(send(*each) for each in traces.items()))
        # Each of the two calls also has a span for its commit.
        await until(lambda: len(collector.spans) >= len(traces) * (len(PATH) + 2))

    assert {span.trace for span in collector.spans} == traces.keys()
    for trace in traces:
        paths = [path for path in collector.paths(trace) if not path.endswith("INSERT tasks")]
        assert paths == [" > ".join([trace[:16], *PATH[:length]]) for length in range(1, len(PATH) + 1)]
    assert "confidential" not in str(collector.spans)
