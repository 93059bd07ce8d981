"""Exact amounts: decimal strings outside the ledger, whole minor units inside it."""

from dataclasses import dataclass
from decimal import Decimal

import iso4217
from asyncpg import Record

from waypost import Error

DECIMAL_PATTERN = r"^[0-9]+(\.[0-9]+)?$"
TOO_LARGE = 10**12


@dataclass(frozen=True)
class Currency:
    code: str
    decimals: int

    @classmethod
    def of(cls, row: Record) -> Currency:
        return cls(row["currency"], row["decimals"])

    @classmethod
    def from_code(cls, code: str) -> Currency:
        try:
            decimals = iso4217.Currency(code).exponent
        except ValueError:
            raise Error(
                "invalid_input",
                f"{code!r} is not a current ISO 4217 currency. Use a code such as CNY or USD.",
            ) from None
        if decimals is None:
            raise Error("invalid_input", f"{code} has no minor unit. Use a currency such as CNY or USD.")
        return cls(code, decimals)

    def to_minor(self, amount: str) -> int:
        """Convert a string that matches DECIMAL_PATTERN. Nothing is ever rounded."""
        value = Decimal(amount)
        if value <= 0:
            raise Error("invalid_input", f"The amount must be above zero, not {amount}.")
        if value >= TOO_LARGE:
            raise Error("invalid_input", f"The amount {amount} is too large: it must be below {TOO_LARGE:,}.")
        if value != round(value, self.decimals):
            raise Error(
                "invalid_input",
                f"The amount {amount} is too precise: {self.code} has {self.decimals} decimal places.",
            )
        return int(value.scaleb(self.decimals))

    def to_major(self, minor: int | Decimal) -> Decimal:
        # int() drops the exponent that the driver puts on round sums, which would print as 1E+4.
        return Decimal(int(minor)).scaleb(-self.decimals)

    def show(self, minor: int | Decimal) -> str:
        return f"{self.to_major(minor)} {self.code}"
