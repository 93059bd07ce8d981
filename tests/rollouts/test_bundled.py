"""How the bundled agents degrade."""

import io
from pathlib import Path

import pytest
from PIL import Image

from harness import Mesh
from waypost_demo import specimens

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def mesh(tmp_path_factory):
    """Their own, since the flags and the broken reader would reach other tests."""
    with Mesh(tmp_path_factory.mktemp("mesh")) as mesh:
        yield mesh


@pytest.fixture
def reader(mesh):
    mesh.start(Path(__file__).with_name("broken_reader.py"))


async def test_a_text_layer_that_breaks_its_reader_is_scanned(reader, client):
    pdf = io.BytesIO()
    Image.open(io.BytesIO(specimens.id_card())).convert("RGB").save(pdf, "PDF", resolution=200)
    reading = await client.call(
        "prereview.read", {"file": await client.files.write(pdf.getvalue(), "card.pdf")}
    )
    assert reading["fields"]["id_number"] == specimens.ID_NUMBER


async def test_papers_go_to_a_reviewer_while_reading_fails_and_then_it_is_not_tried(reader, client):
    card = await client.files.write(specimens.id_card(), "card")
    reads = []
    for _ in range(4):
        task = await client.submit("prereview.review", {"licence": card, "id_card": card}, wait=120)
        assert task.questions[0].scope == "prereview:approve"
        reads.append(len((await client.tree(task.id)).children))
    assert reads[:2] == [2, 2] and reads[3] < 2


async def test_with_the_flag_ask_always_a_small_refund_needs_approval(mesh, admin, client):
    mesh.start("finance")
    await client.call("finance.record_payment", {"payment_id": "p", "amount": "9.00", "currency": "CNY"})
    await admin.set_flag("finance", "ask_always", True)
    task = await client.submit(
        "finance.refund", {"payment_id": "p", "amount": "1.00", "reason": "x"}, key="k", wait=60
    )
    await admin.answer(task.id, task.questions[0].id, True)
    assert (await client.wait(task.id)).output["approved_by"] == "root"
