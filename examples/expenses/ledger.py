"""The receipts that have been claimed, by anyone, kept in the agent's store."""

import hashlib
from typing import TypedDict

from claims import MOST_RECEIPTS, Item
from langgraph.config import get_store
from langgraph.graph import START, StateGraph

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
        mark = await get_store().aget(CLAIMED, key)
        # A claim that comes here again finds its own marks.
        if mark and (other := mark.value["reference"]) != state["reference"]:
            raise Error("duplicate", f"The receipt for {item} has already been claimed, under {other}.")
    for key in keys:
        await get_store().aput(CLAIMED, key, {"reference": state["reference"]})


async def release(reference: str) -> None:
    for mark in await get_store().asearch(CLAIMED, filter={"reference": reference}, limit=MOST_RECEIPTS):
        await get_store().adelete(CLAIMED, mark.key)


def _key(item: Item) -> str:
    """By what the receipt says, so that a second picture of it is a duplicate too."""
    company = "".join(filter(str.isalnum, item.company.casefold()))
    return hashlib.sha256(f"{company} {item.date} {item.total:.2f}".encode()).hexdigest()


builder = StateGraph(Reservation).add_node(reserve).add_edge(START, "reserve")
