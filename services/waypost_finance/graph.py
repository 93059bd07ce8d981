"""The refund graph: book the refund, asking an approver first if it is large, and have its provider pay."""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph

from waypost import Error, context
from waypost_finance.models import NeedsApproval, Provider, Refund, RefundRequest, Status
from waypost_finance.payouts import Payouts


class RefundState(TypedDict, total=False):
    payment_id: str
    amount: str
    reason: str
    approver: str | None
    approved_by: str | None
    outcome: Refund | NeedsApproval
    refund_id: str
    currency: str
    status: Status
    provider: Provider
    provider_refund_id: str | None


def refund_graph(payouts: Payouts) -> StateGraph[RefundState]:
    async def book(state: RefundState) -> RefundState:
        ctx = context()
        # The caller's own key, not ctx.key(): that one differs between callers, who must share one refund.
        assert ctx.idempotency_key is not None, "the action requires a key"
        outcome = await payouts.ledger.refund(
            RefundRequest.model_validate(state),
            key=ctx.idempotency_key,
            requested_by=ctx.caller,
            approved_by=state.get("approver"),
            check_payable=payouts.check_payable,
            ask_always=await ctx.flag("ask_always"),
        )
        # An approval serves one booking.
        return {"outcome": outcome, "approver": None}

    async def pay(state: RefundState) -> RefundState:
        """It never waits on the mesh: a task can be canceled at a wait, and that would hide a payment."""
        refund = state["outcome"]
        assert isinstance(refund, Refund)
        try:
            return {"outcome": await payouts.pay(refund)}
        except Error as error:
            raise Error(
                error.code,
                f"{error.message} Refund {refund.refund_id} is booked and may have been paid. The agent keeps "
                "trying, so do not send it under a new key: finance.payment shows how it ends.",
            ) from error

    builder = StateGraph(RefundState)
    for node in (book, approve, pay, confirm):
        builder.add_node(node)
    builder.add_edge(START, "book")
    builder.add_conditional_edges("book", after_booking)
    builder.add_edge("approve", "book")
    builder.add_edge("pay", "confirm")
    builder.add_edge("confirm", END)
    return builder


async def after_booking(state: RefundState) -> Literal["approve", "pay", "confirm"]:
    outcome = state["outcome"]
    if isinstance(outcome, NeedsApproval):
        return "approve"
    return "pay" if outcome.status == "unconfirmed" else "confirm"


async def confirm(state: RefundState) -> RefundState:
    """Answer with what the ledger holds, which for a repeated key is the first refund."""
    refund = state["outcome"]
    assert isinstance(refund, Refund)
    if refund.status == "failed":
        raise Error(
            "refund_failed",
            f"Stripe did not pay refund {refund.refund_id} of {refund.amount} {refund.currency}: "
            f"{refund.failure} (the amount can be refunded again, under a new key).",
        )
    return {
        "refund_id": refund.refund_id,
        "amount": str(refund.amount),
        "currency": refund.currency,
        "approved_by": refund.approved_by,
        "status": refund.status,
        "provider": refund.provider,
        "provider_refund_id": refund.provider_refund_id,
    }


async def approve(state: RefundState) -> RefundState:
    """The ledger then checks everything again, since other refunds may have been paid in the meantime."""
    held = state["outcome"]
    assert isinstance(held, NeedsApproval)
    question = {
        "question": "Approve this refund?",
        "question_zh": "是否批准这笔退款？",
        "payment_id": state["payment_id"],
        "amount": held.amount,
        "currency": held.currency,
        "reason": state["reason"],
        "unapproved_total": held.unapproved_total,
        "limit": held.limit,
    }
    answer = await context().ask(question, answer=bool, scope="finance:approve")
    if not answer.value:
        raise Error(
            "declined", f"{answer.by} declined the refund of {held.amount} {held.currency}. Nothing was paid."
        )
    return {"approver": answer.by}
