"""The bundled agents' application and refund, run by the official client and by LangChain's."""

import base64
import contextlib
import json
from importlib.resources import files

import pytest
from fastmcp import Client
from langchain.mcp import MCPAdapter
from mcp_types import ElicitResult

from mcp_door.clients import LEGACY, MODERN, connect
from waypost_demo import specimens


async def agree(*_):
    return ElicitResult(action="accept", content={"value": True})


@pytest.fixture(params=[MODERN, LEGACY, "langchain"])
def signed_in(request, mesh):
    """Gives a function that calls a tool, and returns its structured result and the bytes of its last block."""

    @contextlib.asynccontextmanager
    async def official(subject, *scopes):
        async def use(name, **arguments):
            result = await mcp.call_tool(name, arguments)
            assert not result.is_error, result.content
            return result.structured_content, [
                each.resource.blob for each in result.content if each.type == "resource"
            ]

        async with connect(
            mesh, request.param, subject=subject, scopes=scopes, elicitation_callback=agree
        ) as mcp:
            yield use

    @contextlib.asynccontextmanager
    async def langchain(subject, *scopes):
        async def use(name, **arguments):
            message = await tools[name].ainvoke(
                {"type": "tool_call", "id": "1", "name": name, "args": arguments}
            )
            assert message.status == "success", message.content
            return message.artifact["structured_content"], [
                each["base64"] for each in message.content if "base64" in each
            ]

        client = Client(f"{mesh.url}/mcp", auth=mesh.token(subject, scopes), elicitation_handler=agree)
        async with MCPAdapter(client) as adapter:
            tools = {tool.name: tool for tool in await adapter.list_tools()}
            yield use

    return langchain if request.param == "langchain" else official


@pytest.mark.outside
async def test_an_application_goes_from_scans_to_a_pdf(mesh, signed_in):
    for name in ("prereview", "policy", "report"):
        mesh.start(name)
    papers = {
        name: {"name": f"{name}.png", "data": base64.b64encode(draw()).decode()}
        for name, draw in (("licence", specimens.licence), ("id_card", specimens.id_card))
    }
    business = json.loads((files("waypost_demo") / "business.json").read_bytes())
    async with signed_in("counter", "prereview:write") as use:
        await use("prereview_review", business=business, **papers)
        (task,) = (await use("mesh_list_tasks", action="prereview.review", limit=1))[0]["tasks"]
        review, _ = await use("mesh_get_task", task_id=task["id"], wait=120)
        assert review["output"]["verdict"] == "passed"
        matching, _ = await use("mesh_get_task", task_id=review["led_to"][0]["id"], wait=120)
        report, forms = await use("mesh_get_task", task_id=matching["led_to"][0]["id"], wait=120)
    assert report["action"].startswith("report.")
    assert [base64.b64decode(form)[:4] for form in forms] == [b"%PDF", b"PK\3\4"]


async def test_a_large_refund_waits_for_someone_else_and_is_paid_once(mesh, signed_in, tag):
    mesh.start("finance")
    refund = {"payment_id": tag, "amount": "1500.00", "reason": "Damaged", "idempotency_key": tag}
    async with (
        signed_in("clerk", "finance:read", "finance:write") as clerk,
        signed_in("manager", "finance:approve") as manager,
    ):
        await clerk("finance_record_payment", payment_id=tag, amount="4000.00", currency="CNY")
        task = (await clerk("finance_refund", **refund))[0]["mesh_task"]
        (question,) = (await manager("mesh_list_questions"))[0]["questions"]
        await manager("mesh_answer", task_id=question["task"], question_id=question["id"])
        paid = (await clerk("mesh_get_task", task_id=task["id"]))[0]["output"]
        assert (await clerk("finance_refund", **refund))[0] == paid
        payment, _ = await clerk("finance_payment", payment_id=tag)
    assert (payment["refunded"], len(payment["refunds"])) == ("1500.00", 1)
