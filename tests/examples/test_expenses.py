"""The expenses example, with the real prereview, its own office site and real Chromium."""

import asyncio
import runpy
import socket
import threading
from pathlib import Path

import pytest
import uvicorn

from harness import Mesh, until
from observing.collector import Collector
from waypost import Error

pytestmark = [pytest.mark.outside, pytest.mark.timeout(400)]

EXAMPLE = Path(__file__).parents[2] / "examples" / "expenses"
PASSWORD = "correct-horse-battery"
PATIENCE = 180
draw = runpy.run_path(str(EXAMPLE / "receipts.py"))["draw"]


class Site:
    """The example's office, whose pages a test can change and whose reply to a claim it can hold back."""

    def __init__(self):
        self.office = runpy.run_path(str(EXAMPLE / "office.py"))["Office"](PASSWORD)
        self.change, self.holding, self.down = None, False, False
        self.decision = "Approved"

    async def __call__(self, scope, receive, send):
        async def changed(message):
            if message["type"] == "http.response.start":
                if scope["path"] == "/claims":
                    self.office.claims[-1]["Status"] = self.decision
                    await until(lambda: not self.holding, PATIENCE)
                message["headers"] = [each for each in message["headers"] if each[0] != b"content-length"]
                message["status"] = 503 if self.down else message["status"]
            elif self.change:
                message["body"] = message["body"].replace(*self.change)
            await send(message)

        await self.office.app(scope, receive, changed)

    def claims(self, purpose):
        return [claim for claim in self.office.claims if claim["Purpose"] == purpose]


@pytest.fixture(scope="module")
def served():
    site, listener = Site(), socket.create_server(("127.0.0.1", 0))
    site.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server = uvicorn.Server(uvicorn.Config(site, log_level="warning", lifespan="off", ws="none"))
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    yield site
    server.should_exit = True
    thread.join()


@pytest.fixture
def site(served):
    yield served
    served.change, served.holding, served.down, served.decision = None, False, False, "Approved"


@pytest.fixture(scope="module")
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture(scope="module")
def mesh(tmp_path_factory, served, collector):
    settings = {
        "WAYPOST_OFFICE_URL": served.url,
        "WAYPOST_OFFICE_PASSWORD": PASSWORD,
        "WAYPOST_EXPENSES_CHECK_SECONDS": "0.1",
        "WAYPOST_EXPENSES_CHECKS": "1",
    }
    with Mesh(tmp_path_factory.mktemp("expenses"), **settings, **collector.over_http) as mesh:
        mesh.start("prereview")
        yield mesh


@pytest.fixture(autouse=True)
def agent(mesh):
    return mesh.start(str(EXAMPLE / "expenses.py"))


@pytest.fixture
async def client(mesh):
    async with mesh.client("erin", ["expenses:write"]) as client:
        yield client


@pytest.fixture
async def clerk(mesh):
    async with mesh.client("clara", ["expenses:clerk"]) as clerk:
        yield clerk


async def claim(client, purpose, *pictures):
    receipts = [await client.files.write(picture, f"{n}.png") for n, picture in enumerate(pictures)]
    return await client.submit("expenses.claim", {"purpose": purpose, "receipts": receipts}, key=purpose)


async def outcome(client, task):
    task = await client.wait(task.id, PATIENCE)
    assert task.ended, task.blocked
    return task.result()


async def asked(clerk):
    (question,) = await until(clerk.questions, PATIENCE)
    return question


async def test_a_crash_just_after_submitting_makes_no_second_claim(mesh, agent, site, client, tag):
    lunch, taxi = draw("EXAMPLE CAFE LTD", "Lunch", "$23.40"), draw("SAMPLE TAXI LTD", "Fare", "41.00")
    site.holding = True
    task = await claim(client, tag, lunch, taxi)
    await until(lambda: site.claims(tag), PATIENCE)
    agent.kill()
    agent.wait()
    site.holding = False
    mesh.start(str(EXAMPLE / "expenses.py"))

    result = await outcome(client, task)
    (entry,) = site.claims(tag)
    assert (result["status"], result["number"], result["total"]) == ("approved", entry["Number"], "64.40")
    assert (entry["Employee"], entry["Amount"], entry["Receipts"]) == ("erin", "64.40", "0.png, 1.png")
    assert "41.00 at SAMPLE TAXI LTD on 2026-03-17" in entry["Details"]
    (send,) = [each for each in (await client.tree(task.id)).children if each.action == "expenses.send"]
    assert send.error.code == "outcome_unknown"

    # Another picture of the same ride.
    again = await claim(client, f"{tag} again", draw("SAMPLE TAXI LTD", "Ride", "41.00"))
    with pytest.raises(Error, match=r"duplicate: .*41\.00 at SAMPLE TAXI LTD .* already been claimed"):
        await outcome(client, again)
    assert not site.claims(f"{tag} again")


@pytest.mark.parametrize(
    ("totals", "refusal"),
    [
        (["200.01"], "over_limit: .* for one receipt"),
        (["200.00", "199.00", "101.01"], "over_limit: 500.01 .* for one claim"),
        (["5.00", "5.00"], "duplicate: .* in this claim twice"),
        (["EUR 7.00"], "other_currency: 7.00 .* is in EUR"),
    ],
)
async def test_a_claim_that_breaks_a_rule_never_reaches_the_office(site, client, tag, totals, refusal):
    task = await claim(client, tag, *(draw("EXAMPLE HOTEL LTD", "Room", total) for total in totals))
    with pytest.raises(Error, match=refusal):
        await outcome(client, task)
    assert not site.claims(tag)


async def test_an_employee_cannot_go_round_the_checks(client):
    for action in ("expenses.send", "expenses.reserve", "expenses.free"):
        with pytest.raises(Error, match="forbidden"):
            await client.call(action)


async def test_a_clerk_reads_an_unclear_receipt_and_chases_an_overdue_claim(site, client, clerk, tag):
    site.decision = "Pending"
    picture = draw("SPECIMEN BOOKS LTD", "Map", "12.90", stained=True)
    task = await claim(client, tag, picture)
    question = await asked(clerk)
    assert question.value["read"] == {
        "company": "SPECIMEN BOOKS LTD",
        "date": None,
        "total": "12.90",
        "currency": None,
    }
    assert await clerk.files.read(question.value["receipt"]) == picture
    await clerk.answer(task.id, question.id, question.value["read"] | {"date": "2026-03-02"})

    question = await asked(clerk)
    assert question.value["trouble"] == "Approval is overdue: the claim is pending."
    (entry,) = site.claims(tag)
    assert entry["Details"] == "12.90 at SPECIMEN BOOKS LTD on 2026-03-02"
    entry["Status"] = "Rejected"
    await clerk.answer(task.id, question.id, True)
    assert (await outcome(client, task))["status"] == "rejected"

    # The rejection freed the receipt, so it gets past the ledger, to an office that is down.
    site.down = True
    task = await claim(client, f"{tag} again", draw("SPECIMEN BOOKS LTD", "Map", "12.90", "2026-03-02"))
    question = await asked(clerk)
    assert "out of reach" in question.value["trouble"]
    await clerk.answer(task.id, question.id, False)
    assert (await outcome(client, task))["status"] == "with_clerk"


async def test_a_canceled_claims_receipts_are_freed_only_once_the_office_will_not_pay(
    site, client, clerk, tag
):
    site.decision = "Pending"
    picture = draw("EXAMPLE FERRY LTD", "Ticket", "31.00")
    task = await claim(client, tag, picture)
    abandoned = {"reference": (await asked(clerk)).value["reference"]}
    await client.cancel(task.id)

    with pytest.raises(Error, match=r"still_claimed: Claim EX-\d+ is pending"):
        await clerk.call("expenses.free", abandoned)
    with pytest.raises(Error, match=f"duplicate: .* under {abandoned['reference']}"):
        await outcome(client, await claim(client, f"{tag} too soon", picture))

    site.claims(tag)[0]["Status"], site.decision = "Rejected", "Approved"
    await clerk.call("expenses.free", abandoned)
    assert (await outcome(client, await claim(client, f"{tag} again", picture)))["status"] == "approved"


async def test_a_claim_whose_receipts_were_freed_and_claimed_again_is_not_sent(site, client, clerk, tag):
    site.change = b'type="file"', b'type="text"'
    picture = draw("EXAMPLE BUS LTD", "Ticket", "14.00")
    task = await claim(client, tag, picture)
    question = await asked(clerk)
    assert "did not take the whole of Receipts" in question.value["trouble"]
    site.change = None
    await clerk.call("expenses.free", {"reference": question.value["reference"]})
    assert (await outcome(client, await claim(client, f"{tag} again", picture)))["status"] == "approved"

    await clerk.answer(task.id, question.id, True)
    with pytest.raises(Error, match="duplicate"):
        await outcome(client, task)
    assert not site.claims(tag)


async def test_a_form_that_cuts_the_reference_is_not_sent(site, client, clerk, tag):
    site.change = b'name="Reference"', b'name="Reference" maxlength="8"'
    task = await claim(client, tag, draw("EXAMPLE TRAM LTD", "Ticket", "3.00"))
    assert "did not take the whole of Reference" in (await asked(clerk)).value["trouble"]
    await client.cancel(task.id)
    assert not site.claims(tag)


async def test_a_changed_page_goes_to_a_clerk_and_the_password_goes_nowhere(
    mesh, collector, site, client, clerk, tag
):
    # Playwright refuses to fill this, with an error that quotes the password.
    site.change = b'type="password"', b'type="checkbox"'
    task = await claim(client, tag, draw("EXAMPLE RAIL LTD", "Ticket", "18.00"))
    seen = []
    for trouble, next_change in [
        ("could not sign in", (b">Reference<th", b">Code<th")),
        ("lacks Number, Reference or Status", None),
        ("does not list the claim", None),
    ]:
        seen.append(question := await asked(clerk))
        assert trouble in question.value["trouble"]
        assert not site.claims(tag)
        site.change = next_change
        await clerk.answer(task.id, question.id, True)
    assert (await outcome(client, task))["status"] == "approved"
    assert len(site.claims(tag)) == 1

    await until(lambda: any("finish" in span.name for span in collector.of(task.trace_id)))
    async with mesh.client("root", ["mesh:admin"]) as admin, mesh.http("root", ["mesh:admin"]) as http:
        tree, steps = await asyncio.gather(admin.tree(task.id), http.get(f"/v1/tasks/{task.id}/steps"))
        updates = [update async for update in admin.updates(task.id)]
    assert "could not sign in" in steps.text
    logs = [log.read_text() for log in (mesh.home / "logs").iterdir()]
    assert PASSWORD not in repr([seen, tree, steps.text, updates, logs, collector.spans])
