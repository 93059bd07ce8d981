"""The orders example: each agent a process, with PostgreSQL, finance, report and an SMTP server on this machine."""

import contextlib
import email
import email.policy
import runpy
import threading
from datetime import date
from pathlib import Path

import asyncpg
import pypdfium2
import pytest

from harness import until
from waypost import Error

EXAMPLE = Path(__file__).parents[2] / "examples" / "orders"
DEMO = runpy.run_path(str(EXAMPLE / "demo.py"))


class Inbox(DEMO["Inbox"]):
    """It can refuse a message, or take it and withhold its reply."""

    def __init__(self):
        super().__init__()
        self.refusing, self.replying = False, threading.Event()

    async def handle_DATA(self, *arguments):
        if self.refusing:
            return "451 Try again later"
        reply = await super().handle_DATA(*arguments)
        await until(self.replying.is_set, 120)
        return reply


class Shop:
    def __init__(self, mesh, inbox):
        self.mesh, self.inbox, self.clerk = mesh, inbox, mesh.caller("clerk")
        self._agents = {Path(each).stem: mesh.run(each) for each in DEMO["AGENTS"]}

    def kill(self, *names):
        for name in names:
            self._agents[name].kill()
            self._agents[name].wait()

    def start(self, *names):
        self._agents |= {name: self.mesh.run(EXAMPLE / f"{name}.py") for name in names}

    def place(self, id, *, stock=5, price="10.00", address="1 Mill Lane", shipped=True, day="2020-01-01"):
        """An order of two units of a product of its own, which leaves `stock` of it."""
        self.clerk.call("orders.add_product", {"sku": id, "available": stock + 2})
        new = dict.fromkeys(("order_id", "customer", "sku"), id) | {"quantity": 2, "unit_price": price}
        self.clerk.call("orders.place", new | {"address": address, "placed_on": day})
        self.clerk.call("finance.record_payment", {"payment_id": id, "amount": "9000.00", "currency": "USD"})
        if shipped:
            self.clerk.call("orders.ship", {"order_id": id})

    def claim(self, id, key="", **more):
        return self.clerk.submit(
            "after-sales.claim", {"order_id": id, "reason": "Broken"} | more, key=id + key
        )

    def ending(self, task):
        task = self.clerk.wait(task.id)
        return task.error.code if task.error else (task.output or {}).get("outcome", task.state)

    def books(self, id):
        refunds = self.clerk.call("finance.payment", {"payment_id": id})["refunds"]
        return self.clerk.call("orders.stock", {"sku": id}), [each["amount"] for each in refunds]

    def report(self, key, day="2020-01-01"):
        request = {"to": "owner@example.com", "first_day": day, "last_day": day}
        return self.clerk.submit("sales.mail_report", request, key=key)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with DEMO["shop"](tmp_path_factory.mktemp("orders"), inbox := Inbox()) as mesh:
        yield Shop(mesh, inbox)


@pytest.fixture
def shop(running):
    running.inbox.messages.clear()
    running.inbox.replying.set()
    return running


@pytest.fixture
async def database(shop):
    async with asyncpg.create_pool(shop.mesh.env["WAYPOST_ORDERS_DATABASE_URL"], min_size=1) as pool:
        yield pool


@contextlib.asynccontextmanager
async def held_commits(database, table, when="true"):
    """Such commits wait in the server, and go through afterwards though the agent has died. Gives a wait for one."""
    async with database.acquire() as holder:
        await holder.execute(f"""
            create or replace function hold() returns trigger language plpgsql
                as 'begin perform pg_advisory_xact_lock(7); return null; end';
            create constraint trigger hold after insert or update on {table} initially deferred
                for each row when ({when}) execute function hold();
            select pg_advisory_lock(7)""")
        waiting = "select true from pg_locks where locktype = 'advisory' and objid = 7 and not granted"
        yield lambda: until(lambda: database.fetchval(waiting), 90)
    await database.execute(f"drop trigger hold on {table}")


def test_the_demo_tells_its_story(shop, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    DEMO["tell"](shop.mesh, shop.clerk, shop.inbox)
    printed = capsys.readouterr().out
    for line in (
        "Before shipping: 5 Quay",
        "After shipping: already_shipped",
        "left: refunded",
        "received: 1.",
    ):
        assert line in printed
    assert "A kettle: replaced" in printed and printed.count("Kettles in stock: 6") == 3
    message = email.message_from_bytes((tmp_path / "sales.eml").read_bytes(), policy=email.policy.default)
    pdf, chart = (each.get_content() for each in message.iter_attachments())
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    assert "Revenue by day" in text and "193.20" in text and chart.startswith(b"\x89PNG")


def test_queries_filter_page_and_total(shop):
    for id in ("q1", "q2", "q'3"):
        shop.place(id, shipped=id == "q2", price="0.10", day="2019-05-05")

    def found(**query):
        return [each["order_id"] for each in shop.clerk.call("orders.find", query)]

    assert found(customer="q'3") == ["q'3"] and found(customer="q2", shipped=False) == []
    first, second = found(limit=2)
    assert found(after=first, limit=1) == [second]
    totals = shop.clerk.call("orders.sales", {"first_day": date(2019, 5, 5), "last_day": date(2019, 5, 5)})
    assert [(each["units"], each["revenue"]) for each in totals] == [(2, "0.20")] * 3
    shop.place("q1", shipped=False, price="0.10", day="2019-05-05")
    assert shop.books("q1") == (5, [])
    for other in ({"price": "0.20"}, {"price": "0.10", "address": "Elsewhere"}):
        with pytest.raises(Error, match="conflict: There is another order"):
            shop.place("q1", day="2019-05-05", **other)
    with pytest.raises(Error, match="not_found: No product 'Q1'"):
        shop.clerk.call("orders.stock", {"sku": "Q1"})
    for id, code in (("nobody's", "not_found"), ("a\0", "invalid_input")):
        with pytest.raises(Error, match=code):
            shop.clerk.call("orders.get", {"order_id": id})


async def test_a_change_that_was_committed_before_a_kill_stands_though_the_order_then_ships(shop, database):
    shop.place("move", shipped=False)
    change = {"order_id": "move", "address": "上海市南京路 88 号"}
    with pytest.raises(Error, match="idempotency key"):
        shop.clerk.call("orders.change_address", change)
    async with held_commits(database, "address_changes") as reached:
        task = shop.clerk.submit("orders.change_address", change, key="move")
        await reached()
        shop.kill("orders")
    await database.execute("update orders set shipped_on = current_date where order_id = 'move'")
    shop.start("orders")
    task = shop.clerk.wait(task.id)
    assert (task.attempt, task.result()["address"]) == (2, change["address"])
    with pytest.raises(Error, match="already_shipped"):
        shop.clerk.call("orders.change_address", change | {"address": "Elsewhere"}, key="late")
    shop.place("move")
    assert shop.clerk.call("orders.get", {"order_id": "move"})["address"] == change["address"]


async def test_claims_are_verified_and_no_unit_is_made_good_twice(shop, database):
    shop.place("early", shipped=False)
    shop.place("late")
    await database.execute("update orders set shipped_on = current_date - 32 where order_id = 'late'")
    endings = [shop.ending(shop.claim(id)) for id in ("early", "late", "unknown")]
    assert endings == ["not_shipped", "too_late", "not_found"]
    shop.place("race", stock=1)
    tasks = [shop.claim("race", key) for key in "abcd"]
    assert sorted(map(shop.ending, tasks)) == ["exceeds_order", "exceeds_order", "refunded", "replaced"]
    assert shop.books("race") == (0, ["10.00"])


async def test_killed_as_it_reserves_it_reserves_once_and_undoes_that_when_sending_fails(shop, database):
    shop.place("box", address="P.O. Box 7")
    async with held_commits(database, "claims", "new.state = 'reserved'") as reached:
        task = shop.claim("box", quantity=2)
        await reached()
        shop.kill("after_sales", "orders")
    assert await database.fetchval("select available from stock where sku = 'box'") == 3
    shop.start("after_sales", "orders")
    assert shop.ending(task) == "undeliverable" and shop.books("box") == (5, [])
    assert shop.ending(shop.clerk.retry(task.id)) == "undeliverable" and shop.books("box") == (5, [])
    assert shop.ending(shop.claim("box", "again", quantity=2, wanted="refund")) == "refunded"


async def test_a_declined_refund_is_undone_and_one_paid_before_a_kill_is_paid_once(shop, database):
    shop.place("dear", price="800.00")
    boss = shop.mesh.caller("boss", ["finance:approve"])

    def claim(key, approved):
        task = shop.clerk.wait(shop.claim("dear", key, quantity=2, wanted="refund").id, 120)
        boss.answer(task.id, task.questions[0].id, approved)
        return task

    assert shop.ending(claim("a", False)) == "declined"
    async with held_commits(database, "claims", "new.state = 'refunded'") as reached:
        task = claim("b", True)
        await reached()
        shop.kill("after_sales")
    shop.start("after_sales")
    assert shop.ending(task) == "refunded" and shop.books("dear") == (5, ["1600.00"])


async def test_the_chain_killed_while_its_mail_is_going_sends_one(shop):
    shop.inbox.replying.clear()
    task = shop.report("chain")
    await until(lambda: shop.inbox.messages, 90)
    shop.kill("sales")
    shop.inbox.replying.set()
    shop.start("sales")
    assert shop.ending(task) == "completed" and len(shop.inbox.messages) == 1
    assert [each.action for each in shop.clerk.tree(task.id).children] == ["report.table", "mailer.send"]


async def test_a_mail_that_may_have_gone_waits_for_a_person(shop):
    shop.inbox.replying.clear()
    task = shop.report("mailer")
    await until(lambda: shop.inbox.messages, 90)
    shop.kill("mailer")
    shop.inbox.replying.set()
    shop.start("mailer")
    assert shop.ending(task) == shop.ending(shop.clerk.retry(task.id)) == "outcome_unknown"
    sending = shop.clerk.tree(task.id).children[-1]
    shop.clerk.settle(sending.id, happened=True)
    assert shop.ending(shop.clerk.retry(task.id)) == "completed"
    (message,) = shop.inbox.messages
    assert email.message_from_bytes(message)["Message-ID"] == f"<{sending.id}@example.com>"


def test_a_refused_mail_is_sent_by_a_retry_even_for_days_with_no_orders(shop):
    shop.inbox.refusing = True
    task = shop.report("refused", day="1999-01-01")
    assert shop.ending(task) == "not_sent" and not shop.inbox.messages
    shop.inbox.refusing = False
    assert shop.ending(shop.clerk.retry(task.id)) == "completed"
    assert [b"No orders were placed" in each for each in shop.inbox.messages] == [True]


async def test_a_quarter_is_reported_by_month(shop, database):
    await database.execute("""
        insert into stock values ('daily', 0);
        insert into orders
        select 'daily' || n, 'Di', 'daily', 1, 1.01, 'Here', date '2010-01-01' + n from generate_series(0, 99) n""")
    request = {"to": "owner@example.com", "first_day": "2010-01-02", "last_day": "2010-03-31"}
    pdf, _ = shop.clerk.call("sales.mail_report", request, key="quarter")["files"]
    text = pypdfium2.PdfDocument(shop.clerk.files.read(pdf))[0].get_textpage().get_text_range()
    for line in ("Revenue by month", "2010-01-02 daily 30 30.30", "2010-02-01 daily 28 28.28", "89 89.89"):
        assert line in text
