"""The whole example on a mesh of its own, with a mail server on this machine. It leaves only sales.eml behind."""

import asyncio
import contextlib
import socket
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import asyncpg
from aiosmtpd.controller import Controller

from waypost import Error, SyncClient
from waypost.testing import Mesh

HERE = Path(__file__).parent
AGENTS = [
    "finance",
    "report",
    *(HERE / f"{name}.py" for name in ("orders", "after_sales", "sales", "mailer")),
]
TODAY = datetime.now(UTC).date()
ORDERS = [
    ("A-1", "Ada", "kettle", 2, "39.90", "1 Mill Lane, Leeds"),
    ("A-2", "Bo", "lamp", 3, "24.50", "88 Nanjing Road, Shanghai"),
    ("A-3", "Cy", "kettle", 1, "39.90", "PO Box 12, Austin"),
]


class Inbox:
    def __init__(self) -> None:
        self.messages: list[bytes] = []

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        self.messages.append(envelope.content)
        return "250 OK"


@contextlib.contextmanager
def mail_server(inbox: Inbox) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(inbox, hostname="127.0.0.1", port=port, server_hostname="localhost", ready_timeout=60)
    server.start()
    try:
        yield f"smtp://127.0.0.1:{port}"
    finally:
        server.stop()


@contextlib.contextmanager
def shop(home: str | Path, inbox: Inbox) -> Iterator[Mesh]:
    """A mesh with the settings that the agents need. The orders get a database of their own on its PostgreSQL."""

    async def create_database(url: str) -> None:
        async with asyncpg.create_pool(url, min_size=1) as pool:
            await pool.execute("create database orders")

    with mail_server(inbox) as smtp, Mesh(home, WAYPOST_MAILER_URL=smtp) as mesh:
        asyncio.run(create_database(url := mesh.info["database_url"]))
        mesh.env["WAYPOST_ORDERS_DATABASE_URL"] = url.replace("/waypost?", "/orders?")
        mesh.env["WAYPOST_MAILER_FROM"] = "Shop <shop@example.com>"
        yield mesh


def tell(mesh: Mesh, clerk: SyncClient, inbox: Inbox) -> None:
    def show(what: str, action: str, input: dict[str, Any], key: str, field: str) -> None:
        try:
            print(f"{what}: {clerk.call(action, input, key=key)[field]}")
        except Error as error:
            print(f"{what}: {error}")

    def claim(what: str, order_id: str) -> None:
        show(what, "after-sales.claim", {"order_id": order_id, "reason": "Broken"}, order_id, "outcome")
        print(f"  Kettles in stock: {clerk.call('orders.stock', {'sku': 'kettle'})}")

    for sku, available in (("kettle", 10), ("lamp", 3)):
        clerk.call("orders.add_product", {"sku": sku, "available": available})
    for age, row in enumerate(ORDERS):
        new = dict(
            zip(("order_id", "customer", "sku", "quantity", "unit_price", "address"), row, strict=True)
        )
        clerk.call("orders.place", new | {"placed_on": TODAY - timedelta(age)})
        paid = f"{new['quantity'] * Decimal(new['unit_price'])}"
        clerk.call("finance.record_payment", {"payment_id": row[0], "amount": paid, "currency": "USD"})

    print("\n== A change of address")
    move = {"order_id": "A-1", "address": "5 Quay Street, York"}
    show("Before shipping", "orders.change_address", move, "first", "address")
    for order_id, *_ in ORDERS:
        clerk.call("orders.ship", {"order_id": order_id})
    show("After shipping", "orders.change_address", move | {"address": "Elsewhere"}, "second", "address")

    print("\n== After-sales")
    claim("A kettle", "A-1")
    claim("A lamp, of which none are left", "A-2")
    claim("A kettle for a PO box", "A-3")

    print("\n== A report, asked for twice under one key")
    request = {"to": "owner@example.com", "first_day": TODAY - timedelta(6), "last_day": TODAY}
    for _ in range(2):
        task = clerk.submit("sales.mail_report", request, key="this-week", wait=None)
        task.result()
    Path("sales.eml").write_bytes(inbox.messages[0])
    print(
        f"Messages received: {len(inbox.messages)}. Saved sales.eml.\n\n{mesh.cli('trace', task.id).stdout}"
    )


if __name__ == "__main__":
    print("Starting PostgreSQL, a registry, a mail server and six agents")
    with tempfile.TemporaryDirectory(prefix="orders-") as home, shop(home, inbox := Inbox()) as mesh:
        for agent in AGENTS:
            mesh.run(agent)
        tell(mesh, mesh.caller("clerk"), inbox)
