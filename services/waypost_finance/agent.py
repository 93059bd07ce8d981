"""The finance agent's actions and settings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from waypost import Agent, Context, Error, setting
from waypost_finance import limits, statement
from waypost_finance.graph import refund_graph
from waypost_finance.ledger import Ledger
from waypost_finance.models import NewPayment, Payment, PaymentId, RefundReceipt, RefundRequest
from waypost_finance.payouts import Payouts
from waypost_finance.reconciliation import Reconciliation, ReconciliationRequest, reconciliation_graph
from waypost_finance.stripe_api import open_stripe

ledger = Ledger()
payouts = Payouts(ledger)


@asynccontextmanager
async def open_ledger() -> AsyncIterator[None]:
    url = setting("FINANCE_DATABASE_URL")
    if not url:
        raise Error(
            "invalid_input",
            "The finance agent has no database. Set WAYPOST_FINANCE_DATABASE_URL to a PostgreSQL URL, "
            "or start it with `waypost up --agents finance`.",
        )
    try:
        approval = limits.Limits.parse(setting("FINANCE_APPROVAL_LIMIT") or limits.DEFAULT)
    except Error as error:
        raise Error(error.code, f"WAYPOST_FINANCE_APPROVAL_LIMIT: {error.message}") from None
    async with ledger.open(url, approval), AsyncExitStack() as stack:
        if key := setting("FINANCE_STRIPE_KEY"):
            payouts.stripe = await stack.enter_async_context(open_stripe(key, setting("FINANCE_STRIPE_URL")))
            following = asyncio.create_task(payouts.follow())
            stack.push_async_callback(asyncio.wait, [following])
            stack.callback(following.cancel)
        yield


agent = Agent("finance", version="1.0.0", concurrency=32, lifespan=open_ledger)


@agent.action()
async def record_payment(new: NewPayment, ctx: Context) -> Payment:
    """Record a payment that was received. Recording the same payment again changes nothing."""
    return await payouts.record_payment(new, recorded_by=ctx.caller)


agent.graph(
    "refund",
    refund_graph(payouts),
    input=RefundRequest,
    output=RefundReceipt,
    description="Refund all or part of a payment, once for each key and never beyond what was paid.",
    require_key=True,
)

agent.graph(
    "reconcile",
    reconciliation_graph(payouts),
    input=ReconciliationRequest,
    output=Reconciliation,
    description="Compare the ledger with a bank's records and with Stripe, and name each difference.",
)


@agent.action(read_only=True)
async def payment(payment_id: PaymentId) -> Payment:
    """Show a payment, its refunds and their total."""
    return await ledger.payment(payment_id)


@agent.action(read_only=True, name="statement")
async def cash_statement(request: statement.StatementRequest) -> statement.Statement:
    """List the money that came in and went out in a period, with balances for each currency."""
    return await statement.statement(ledger.database, request)


@agent.action(read_only=True)
async def trial_balance() -> statement.TrialBalance:
    """Total the debits and credits of each account, by currency."""
    return await statement.trial_balance(ledger.database)
