"""The values that this example's agents share. The shop sells in one currency."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

# PostgreSQL's text cannot hold NUL.
Name = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]+$")]
Address = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*[^\x00\s][^\x00]*$")]
Quantity = Annotated[int, Field(ge=1, le=100_000)]
Email = Annotated[str, Field(max_length=254, pattern=r"^[A-Za-z0-9_.+'-]+@[A-Za-z0-9.-]+$")]


class NewOrder(BaseModel):
    order_id: Name
    customer: Name
    sku: Name
    quantity: Quantity
    unit_price: Decimal = Field(gt=0, max_digits=12, decimal_places=2)
    address: Address
    placed_on: date


class Order(NewOrder):
    shipped_on: date | None


class Sales(BaseModel):
    day: date
    sku: str
    units: int
    revenue: Decimal
