"""Payments and refunds, as the actions take and give them."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from waypost_finance.money import DECIMAL_PATTERN

PaymentId = Annotated[str, Field(min_length=1, max_length=200, description="Your own id for the payment.")]
Amount = Annotated[
    str,
    Field(
        pattern=DECIMAL_PATTERN,
        max_length=40,
        description='A decimal string above zero, such as "30.00", in the currency of the payment.',
    ),
]
CurrencyCode = Annotated[str, Field(min_length=3, max_length=3, description="An ISO 4217 code, such as CNY.")]
Provider = Literal["ledger", "stripe"]
# A refund is unconfirmed from its booking until Stripe's first answer.
Status = Literal["unconfirmed", "pending", "succeeded", "failed"]


class NewPayment(BaseModel):
    payment_id: PaymentId
    amount: Amount
    currency: CurrencyCode
    provider: Provider | None = Field(
        default=None,
        description="Who pays its refunds: Stripe if the agent has a key, else the ledger alone.",
    )
    provider_payment_id: PaymentId | None = Field(
        default=None, description="Stripe's PaymentIntent or charge, if payment_id is not that."
    )


class RefundRequest(BaseModel):
    payment_id: PaymentId
    amount: Amount
    reason: str = Field(max_length=1000)


class NeedsApproval(BaseModel):
    """A sound refund that the ledger books only with an approver's name."""

    amount: Decimal
    currency: str
    unapproved_total: Decimal = Field(description="The payment's unapproved refunds, with this one.")
    limit: Decimal


class RefundReceipt(BaseModel):
    refund_id: str
    payment_id: str
    amount: Decimal
    currency: str
    approved_by: str | None
    status: Status
    provider: Provider
    provider_refund_id: str | None


class Refund(RefundReceipt):
    reason: str
    key: str = Field(description="The idempotency key under which it was booked.")
    requested_by: str
    refunded_at: datetime
    failure: str | None = Field(description="Why it failed, in the provider's words.")


class Payment(BaseModel):
    payment_id: str
    amount: Decimal
    currency: str
    provider: Provider
    provider_payment_id: str | None = Field(description="Stripe's charge.")
    recorded_by: str
    recorded_at: datetime
    refunded: Decimal = Field(description="All its refunds but the failed ones.")
    refunds: list[Refund] = Field(description="Oldest first.")
