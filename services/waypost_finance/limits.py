"""How much of a payment may be refunded before someone must approve, in each currency."""

import re
from dataclasses import dataclass
from decimal import Decimal

from waypost import Error
from waypost_finance.money import DECIMAL_PATTERN, Currency

# A thousand of these four is worth far more than a thousand dollars, euros or pounds.
DEFAULT = "1000.00 BHD=300 JOD=700 KWD=300 OMR=300"


@dataclass(frozen=True)
class Limits:
    named: dict[str, Decimal]
    others: Decimal

    @classmethod
    def parse(cls, text: str) -> Limits:
        """An optional amount for any currency, then `CODE=amount` for each that has its own."""
        items = re.split(r"[,;]?\s+", text.strip())
        # Without the first, a currency that is not named always needs approval.
        others = Decimal(items.pop(0)) if re.fullmatch(DECIMAL_PATTERN, items[0]) else Decimal(0)
        named: dict[str, Decimal] = {}
        for item in items:
            code, _, amount = item.partition("=")
            if not re.fullmatch(DECIMAL_PATTERN, amount) or code in named:
                raise Error(
                    "invalid_input",
                    f"Cannot read {item!r}. Give each currency once, as in 'CNY=1000 USD=150 JPY=20000'.",
                )
            named[Currency.from_code(code).code] = Decimal(amount)
        return cls(named, others)

    def of(self, currency: Currency) -> Decimal:
        return self.named.get(currency.code, self.others)
