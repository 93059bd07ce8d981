"""What a claim takes and gives."""

import datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from waypost import File

MOST_RECEIPTS = 10


class Request(BaseModel):
    purpose: str = Field(min_length=1, max_length=200)
    receipts: list[File] = Field(min_length=1, max_length=MOST_RECEIPTS)


class Item(BaseModel):
    """What one receipt says."""

    company: str = Field(min_length=1)
    date: datetime.date
    total: Decimal = Field(gt=0, decimal_places=2)
    currency: str | None = Field(default=None, description="As printed, such as $ or EUR. Null if none is.")

    def __str__(self) -> str:
        return f"{self.total:.2f} at {self.company} on {self.date}"


class Form(Request):
    employee: str
    reference: str
    items: list[Item]
    total: Decimal


class Claim(BaseModel):
    reference: str


class Outcome(BaseModel):
    status: Literal["approved", "rejected", "with_clerk"]
    number: str | None = Field(description="The office's number for the claim, if it was seen to have one.")
    total: Decimal
    items: list[Item]
