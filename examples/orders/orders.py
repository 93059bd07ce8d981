"""Orders, stock and claims, in PostgreSQL.

A step may run again after its transaction has committed, so every write first looks whether it has been made.
That also makes `retries=` safe, which carries the writes over a restart of the database.
"""

import re
from datetime import date
from typing import Annotated, Literal

import asyncpg
from database import opened, transaction
from models import Address, Name, NewOrder, Order, Quantity, Sales
from pydantic import Field

from waypost import Agent, Context, Error

RETRIES = 6

agent = Agent("orders", version="1.0.0", lifespan=opened)


@agent.action(read_only=True)
async def get(order_id: Name) -> Order:
    """Show an order."""
    async with transaction() as database:
        return await order(database, order_id)


@agent.action(read_only=True)
async def find(
    customer: Name | None = None,
    shipped: bool | None = None,
    after: Name | None = None,
    limit: Annotated[int, Field(ge=1, le=500)] = 50,
) -> list[Order]:
    """List orders by id. For the next page, give the last id as `after`."""
    query = """select * from orders
        where ($1::text is null or customer = $1) and ($2::bool is null or (shipped_on is not null) = $2)
            and ($3::text is null or order_id > $3)
        order by order_id limit $4"""
    async with transaction() as database:
        return [Order(**row) for row in await database.fetch(query, customer, shipped, after, limit)]


@agent.action(read_only=True)
async def sales(first_day: date, last_day: date, per: Literal["day", "month", "year"] = "day") -> list[Sales]:
    """Total the orders placed, before refunds, for each product and each day, or month or year from that day."""
    query = """select greatest(date_trunc($3, placed_on::timestamp)::date, $1) as day, sku,
            sum(quantity) as units, sum(quantity * unit_price) as revenue
        from orders where placed_on between $1 and $2 group by 1, 2 order by 1, 2"""
    async with transaction() as database:
        return [Sales(**row) for row in await database.fetch(query, first_day, last_day, per)]


@agent.action(read_only=True)
async def stock(sku: Name) -> int:
    """Count the units of a product that are neither ordered nor reserved."""
    async with transaction() as database:
        return await in_stock(database, sku)


@agent.action(retries=RETRIES)
async def add_product(sku: Name, available: Quantity) -> None:
    """Start selling a product, with this many in stock. One that is already sold stays as it is."""
    async with transaction() as database:
        await database.execute("insert into stock values ($1, $2) on conflict do nothing", sku, available)


@agent.action(retries=RETRIES)
async def place(new: NewOrder) -> Order:
    """Place an order. Placing the same one again changes nothing."""
    query = "insert into orders values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing returning true"
    async with transaction() as database:
        await in_stock(database, new.sku)
        if await database.fetchval(query, *dict(new).values()):
            await take_stock(database, new.sku, new.quantity)
        placed = await order(database, new.order_id)
        moved = await database.fetchval("select true from address_changes where order_id = $1", new.order_id)
    if any(value != getattr(placed, name) for name, value in new if not (moved and name == "address")):
        raise Error("conflict", f"There is another order {new.order_id}. Give this one its own id.")
    return placed


@agent.action(retries=RETRIES)
async def ship(order_id: Name) -> Order:
    """Mark an order as shipped today."""
    async with transaction() as database:
        query = "update orders set shipped_on = current_date where order_id = $1 and shipped_on is null"
        await database.execute(query, order_id)
        return await order(database, order_id)


@agent.action(require_key=True, retries=RETRIES)
async def change_address(order_id: Name, address: Address, ctx: Context) -> Order:
    """Change where an order goes, unless it has shipped."""
    key = ctx.key("change")
    async with transaction() as database:
        found = await order(database, order_id, lock=True)
        # Before the refusal: a change that was made in time stands, though the order has shipped since.
        if await database.fetchval("select true from address_changes where key = $1", key):
            return found
        if found.shipped_on:
            raise Error(
                "already_shipped", f"Order {order_id} shipped on {found.shipped_on}. Ask the carrier."
            )
        await database.execute("insert into address_changes values ($1, $2, $3)", key, order_id, address)
        await database.execute("update orders set address = $2 where order_id = $1", order_id, address)
        return await order(database, order_id)


@agent.action(retries=RETRIES)
async def open_claim(claim_id: Name, order_id: Name, quantity: Quantity) -> None:
    """Set some units of an order aside for a claim, so that no unit is made good twice."""
    query = """select coalesce(sum(quantity), 0) from claims
        where order_id = $1 and claim_id <> $2 and state <> 'dropped'"""
    async with transaction() as database:
        found = await order(database, order_id, lock=True)
        if quantity > (left := found.quantity - await database.fetchval(query, order_id, claim_id)):
            raise Error(
                "exceeds_order", f"Only {left} of order {order_id}'s {found.quantity} can be claimed."
            )
        insert = "insert into claims values ($1, $2, $3) on conflict do nothing"
        await database.execute(insert, claim_id, order_id, quantity)


@agent.action(retries=RETRIES)
async def reserve(claim_id: Name) -> None:
    """Reserve stock to replace a claim's units."""
    async with transaction() as database:
        if claim := await move(database, claim_id, "reserved", "open"):
            await take_stock(database, claim["sku"], claim["quantity"])


@agent.action(retries=RETRIES)
async def send_replacement(claim_id: Name) -> None:
    """Send what was reserved for a claim, by a courier who does not deliver to post office boxes."""
    async with transaction() as database:
        claim = await move(database, claim_id, "replaced", "reserved")
        if claim and re.search(r"\bP\.? ?O\.? Box\b", claim["address"], re.IGNORECASE):
            raise Error("undeliverable", "The courier does not deliver to a PO box. Ask for a refund.")


@agent.action(retries=RETRIES)
async def mark_refunded(claim_id: Name) -> None:
    """Close a claim that finance has refunded."""
    async with transaction() as database:
        await move(database, claim_id, "refunded", "open")


@agent.action(retries=RETRIES)
async def drop_claim(claim_id: Name) -> None:
    """Undo a claim that was not made good, and put back any stock that was reserved for it."""
    async with transaction() as database:
        claim = await move(database, claim_id, "dropped", "open", "reserved")
        if claim and claim["state"] == "reserved":
            await take_stock(database, claim["sku"], -claim["quantity"])


async def order(database: asyncpg.Connection, order_id: str, *, lock: bool = False) -> Order:
    query = "select * from orders where order_id = $1" + (" for update" if lock else "")
    if not (row := await database.fetchrow(query, order_id)):
        raise Error("not_found", f"There is no order {order_id!r}. Look for it with orders.find.")
    return Order(**row)


async def in_stock(database: asyncpg.Connection, sku: str) -> int:
    if (units := await database.fetchval("select available from stock where sku = $1", sku)) is None:
        raise Error(
            "not_found", f"No product {sku!r} is sold. Check its spelling, or use orders.add_product."
        )
    return units


async def take_stock(database: asyncpg.Connection, sku: str, quantity: int) -> None:
    query = "update stock set available = available - $2 where sku = $1 and available >= $2 returning true"
    if not await database.fetchval(query, sku, quantity):
        raise Error("out_of_stock", f"There are fewer than {quantity} of {sku!r} in stock.")


async def move(database: asyncpg.Connection, claim_id: str, to: str, *sources: str) -> asyncpg.Record | None:
    """Move a claim to a state, and give it as it was. None if it is there already."""
    query = """select state, claims.quantity, sku, address from claims join orders using (order_id)
        where claim_id = $1 for update of claims"""
    if not (claim := await database.fetchrow(query, claim_id)):
        raise Error("not_found", f"There is no claim {claim_id!r}.")
    if claim["state"] == to:
        return None
    if claim["state"] not in sources:
        raise Error("conflict", f"Claim {claim_id} is {claim['state']}, so it cannot be {to}.")
    await database.execute("update claims set state = $2 where claim_id = $1", claim_id, to)
    return claim
