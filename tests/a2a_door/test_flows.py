"""The official A2A client takes the bundled agents through an application and a refund."""

import json
from importlib.resources import files

import pytest
from a2a import types as a2a
from a2a.utils import errors

from a2a_door.calling import at, output, state
from harness import until
from waypost_demo import specimens


@pytest.mark.outside
async def test_an_application_ends_in_a_pdf(mesh, tag):
    for name in ("prereview", "policy", "report"):
        mesh.start(name)
    business = json.loads(files("waypost_demo").joinpath("business.json").read_bytes())
    papers = [
        a2a.Part(raw=specimens.licence(), filename="licence.png"),
        a2a.Part(raw=specimens.id_card(), filename="scan.png", metadata={"field": "id_card"}),
    ]
    async with at(mesh, "prereview", tag) as prereview, at(mesh, "report", tag) as report:
        review = await prereview.send("review", {"business": business}, *papers)
        assert output(review)["verdict"] == "passed"

        # Events carry it on through policy to report, whose task is in the same context.
        async def reported():
            tasks = (await report.list(context_id=review.context_id, include_artifacts=True)).tasks
            return next((task for task in tasks if state(task) not in ("submitted", "working")), None)

        task = await until(reported, 120)
        (form,) = [
            part for each in task.artifacts for part in each.parts if part.media_type == "application/pdf"
        ]
        assert (await report.http.get(form.url)).content.startswith(b"%PDF-")


async def test_a_large_refund_is_approved_by_someone_else_and_paid_once(mesh, tag):
    mesh.start("finance")
    refund = {"payment_id": tag, "amount": "2000.00", "reason": "Returned"}
    async with (
        at(mesh, "finance", scopes=["finance:read", "finance:write"]) as clerk,
        at(mesh, "finance", "boss", scopes=["finance:read", "finance:approve"]) as boss,
    ):
        output(
            await clerk.send("record_payment", {"payment_id": tag, "amount": "5000.00", "currency": "CNY"})
        )
        task = await clerk.send("refund", refund, id=tag)
        asked = task.status.message.metadata
        assert (state(task), asked["scope"]) == ("input_required", "finance:approve")
        with pytest.raises(errors.InvalidRequestError) as refused:
            await clerk.send(None, "true", task=task.id)
        assert refused.value.data == {"code": "forbidden"}

        seen = await boss.send(None, "true", task=task.id, metadata={"question": asked["question"]})
        assert not seen.artifacts
        paid = await clerk.send("refund", refund, id=tag)
        assert (paid.id, output(paid)["amount"]) == (task.id, "2000.00")
        payment = output(await clerk.send("payment", {"payment_id": tag}))
        assert (payment["refunded"], len(payment["refunds"])) == ("2000.00", 1)
