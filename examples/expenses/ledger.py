"""The receipts that have been claimed, by anyone, kept in the agent's store."""

import hashlib

from claims import Item
from langgraph.config import get_store
from langgraph.graph import START, StateGraph
from typing_extensions import TypedDict

from waypost import Error

CLAIMED = ("claimed",)


class Reservation(TypedDict):
    reference: str
    items: list[Item]


async def reserve(state: Reservation) -> None:
    keys = [_key(item) for item in state["items"]]
    for key, item in zip(keys, state["items"], strict=True):
        if keys.count(key) > 1:
            raise Error("duplicate", f"The receipt for {item} is in this claim twice.")
        # After a crash this step runs again, and finds its own marks.
        if await _claimed_by(key) not in (None, state["reference"]):
            raise Error("duplicate", f"The receipt for {item} has already been claimed.")
    for key in keys:
        await get_store().aput(CLAIMED, key, {"reference": state["reference"]})


async def release(reference: str, items: list[Item]) -> None:
    for key in map(_key, items):
        if await _claimed_by(key) == reference:
            await get_store().adelete(CLAIMED, key)


async def _claimed_by(key: str) -> str | None:
    mark = await get_store().aget(CLAIMED, key)
    return mark.value["reference"] if mark else None


def _key(item: Item) -> str:
    """By what the receipt says, so that a second picture of it is a duplicate too."""
    company = "".join(filter(str.isalnum, item.company.casefold()))
    return hashlib.sha256(f"{company} {item.date} {item.total:.2f}".encode()).hexdigest()


builder = StateGraph(Reservation).add_node(reserve).add_edge(START, "reserve")
