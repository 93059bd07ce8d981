"""The memory and the threads that reading takes."""

import asyncio
import os
from pathlib import Path

import psutil
import pytest
from PIL import Image

from prereview import papers
from prereview.papers import saved

pytestmark = pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="needs Linux")

# Half of the limit in the Kubernetes manifest.
MEMORY = 2**30


@pytest.fixture
def prereview():
    """Each test measures a process of its own."""


def a4_scan():
    page = Image.new("RGB", (2480, 3508), "white")
    page.paste(papers.receipt(["Date: 25/03/2024", "TOTAL|42.50"]).resize((1680, 560)), (400, 300))
    return saved(page, "JPEG")


async def test_memory_levels_off_over_fifty_scans_and_a_page_five_metres_square(mesh, read):
    agent = psutil.Process(mesh.run("prereview").pid)
    scan, resident = a4_scan(), []
    for _ in range(5):
        readings = await asyncio.gather(*(read(scan) for _ in range(10)))
        assert [reading["fields"]["total"] for reading in readings] == ["42.50"] * 10
        resident.append(agent.memory_info().rss)
    huge = saved(papers.receipt().resize((420, 420)), "PDF", resolution=420 / 5 * 0.0254)

    assert (await read(huge))["fields"]["total"] == "42.50"
    assert min(resident[3:]) < max(resident[:2]) + 50 * 2**20
    peak = Path(f"/proc/{agent.pid}/status").read_text().split("VmHWM:")[1].split()[0]
    assert int(peak) * 1024 < MEMORY


async def test_an_agent_held_to_one_cpu_reads_four_documents_on_one_thread(mesh, read):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        agent = psutil.Process(mesh.run("prereview").pid)
    finally:
        os.sched_setaffinity(0, allowed)
    before = {thread.id: thread.user_time for thread in agent.threads()}

    readings = await asyncio.gather(*(read(saved(papers.portrait_licence())) for _ in range(4)))

    assert [reading["fields"]["credit_code"] for reading in readings] == [papers.CREDIT_CODE] * 4
    latest = await mesh.sql("select attempt from tasks order by created_at desc limit 4")
    assert [task["attempt"] for task in latest] == [1] * 4, "A missed heartbeat would have run one again."
    work = [thread.user_time - before.get(thread.id, 0) for thread in agent.threads()]
    assert max(work) > 0.75 * sum(work)
