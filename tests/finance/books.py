"""Short ways to use a ledger in this process."""

from waypost_finance import limits
from waypost_finance.models import NewPayment, RefundRequest
from waypost_finance.payouts import Payouts
from waypost_finance.reconciliation import Reconciliation, reconciliation_graph

LIMITS = limits.Limits.parse(limits.DEFAULT)


async def record(ledger, amount="100.00", currency="CNY", payment_id="p", stripe=None, **fields):
    new = NewPayment(payment_id=payment_id, amount=amount, currency=currency, **fields)
    return await Payouts(ledger, stripe).record_payment(new, recorded_by="alice")


async def refund(ledger, amount, key="k", approved_by=None, payment_id="p", stripe=None):
    return await ledger.refund(
        RefundRequest(payment_id=payment_id, amount=amount, reason="returned"),
        key=key,
        requested_by="alice",
        approved_by=approved_by,
        check_payable=Payouts(ledger, stripe).check_payable,
    )


async def reconcile(ledger, stripe=None, **request):
    graph = reconciliation_graph(Payouts(ledger, stripe)).compile()
    return Reconciliation.model_validate(await graph.ainvoke(request or {"records": None}))
