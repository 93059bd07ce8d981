"""Compares two lists of payments and refunds, and names each difference. No I/O."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from waypost_finance.models import Status

Kind = Literal[
    "missing_in_ledger",
    "missing_outside",
    "duplicate",
    "amount_differs",
    "currency_differs",
    "status_differs",
    "books_differ",
]


class Difference(BaseModel):
    kind: Kind
    payment_id: str
    refund_id: str | None = None
    ledger: str | None
    outside: str | None
    message: str


@dataclass(frozen=True)
class Item:
    kind: Literal["payment", "refund"]
    payment_id: str
    refund_id: str | None
    amount: Decimal
    currency: str
    status: Status = "succeeded"
    # A ledger item from another period may be matched, but is not missed.
    expected: bool = True

    def __str__(self) -> str:
        return f"{self.amount} {self.currency}" + f" ({self.status})" * (self.status != "succeeded")


def compare(ledger: Iterable[Item], outside: Iterable[Item], source: str) -> Iterator[Difference]:
    groups: dict[tuple[str, str], tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for side, items in enumerate((ledger, outside)):
        for item in items:
            groups[item.payment_id, item.kind][side].append(item)
    for ours, theirs in groups.values():
        for mine, other, repeated in _pair(ours, theirs):
            if difference := _differ(mine, other, repeated, source):
                yield difference


def _pair(ours: list[Item], theirs: list[Item]) -> Iterator[tuple[Item | None, Item | None, bool]]:
    """Pair one payment's items by id and then, as a bank's records carry no ids, by amount."""
    ours = sorted(ours, key=lambda item: (item.status != "succeeded", not item.expected))
    paired: list[Item] = []

    def take(fits: Callable[[Item, Item], bool]) -> Iterator[tuple[Item, Item, bool]]:
        for other in list(theirs):
            if mine := next((each for each in ours if fits(each, other)), None):
                ours.remove(mine)
                theirs.remove(other)
                paired.append(other)
                yield mine, other, False

    yield from take(lambda mine, other: mine.refund_id == other.refund_id and mine.amount == other.amount)
    yield from take(lambda mine, other: mine.refund_id == other.refund_id)
    yield from take(lambda mine, other: not other.refund_id and mine.amount == other.amount)
    # With more than one left on either side, which belongs to which would be a guess.
    if len(theirs) == 1 == sum(each.expected for each in ours):
        yield from take(lambda mine, other: not other.refund_id and mine.expected and other not in paired)
    yield from ((mine, None, False) for mine in ours if mine.expected)
    yield from ((None, other, other in paired) for other in theirs if other.status != "failed")


def _differ(mine: Item | None, other: Item | None, repeated: bool, source: str) -> Difference | None:
    item = mine or other
    assert item
    kind: Kind
    if not mine:
        kind = "duplicate" if repeated else "missing_in_ledger"
        fault = f"({other}) is in {source} {'once more than in' if repeated else 'but not in'} the ledger"
    elif not other:
        kind, fault = "missing_outside", f"({mine}) is in the ledger but not in {source}"
    else:
        fault = f"is {mine} in the ledger but {other} in {source}"
        if mine.currency != other.currency:
            kind = "currency_differs"
        elif mine.amount != other.amount:
            kind = "amount_differs"
        elif mine.status != other.status:
            kind = "status_differs"
        else:
            return None
    name = "Payment" if item.kind == "payment" else "A refund of payment"
    return Difference(
        kind=kind,
        payment_id=item.payment_id,
        refund_id=item.refund_id,
        ledger=str(mine) if mine else None,
        outside=str(other) if other else None,
        message=f"{name} {item.payment_id!r} {fault}.",
    )
