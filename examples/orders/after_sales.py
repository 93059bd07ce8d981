"""After-sales, as a graph of subgraphs.

receive → verify ─┬→ replace (reserve → send) ─┬→ done
                  │      ↓ out of stock        │
                  └→ refund (pay → record) ────┴→ undo (release → fail), if a step was refused
"""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from models import Name, Order, Quantity
from pydantic import BaseModel, Field

from waypost import Agent, Error, context

WINDOW = timedelta(days=30)
# After any other error the money may have gone, so the claim is kept for `waypost retry`.
NOTHING_PAID = {"declined", "exceeds_payment", "not_found", "refund_failed", "invalid_input", "forbidden"}


class Request(BaseModel):
    order_id: Name
    quantity: Quantity = 1
    reason: str = Field(min_length=1, max_length=1000)
    wanted: Literal["replacement", "refund"] = "replacement"


class Outcome(BaseModel):
    claim_id: str
    outcome: Literal["replaced", "refunded"]
    refunded: Decimal | None = None


class State(TypedDict, total=False):
    order_id: str
    quantity: int
    reason: str
    wanted: str
    order: Order
    received_on: date
    claim_id: str
    refusal: tuple[str, str]
    outcome: str
    refunded: Decimal


async def register(state: State) -> State:
    return {"claim_id": context().key("claim"), "received_on": datetime.now(UTC).date()}


async def look_up(state: State) -> State:
    return {"order": Order(**await context().call("orders.get", {"order_id": state["order_id"]}))}


async def check_dates(state: State) -> None:
    if not (shipped_on := state["order"].shipped_on):
        raise Error(
            "not_shipped", f"Order {state['order_id']} has not shipped, so there is nothing to claim."
        )
    if state["received_on"] > shipped_on + WINDOW:
        raise Error("too_late", f"Claims for order {state['order_id']} ended on {shipped_on + WINDOW}.")


async def open_claim(state: State) -> None:
    claim = {name: state[name] for name in ("claim_id", "order_id", "quantity")}
    await context().call("orders.open_claim", claim)
    await context().progress(f"Opened claim {state['claim_id']}")


async def reserve(state: State) -> State:
    try:
        await on_claim("orders.reserve", state)
    except Error as error:
        return {"wanted": "refund"} if error.code == "out_of_stock" else refused(error)
    return {}


async def send(state: State) -> State:
    try:
        await on_claim("orders.send_replacement", state)
    except Error as error:
        # Safe after any error: orders will not drop a claim whose replacement has gone.
        return refused(error)
    return {"outcome": "replaced"}


async def pay(state: State) -> State:
    amount = state["order"].unit_price * state["quantity"]
    refund = {"payment_id": state["order_id"], "amount": str(amount), "reason": state["reason"]}
    try:
        await context().call("finance.refund", refund, key=state["claim_id"])
    except Error as error:
        if error.code not in NOTHING_PAID:
            raise
        return refused(error)
    return {"outcome": "refunded", "refunded": amount}


async def record(state: State) -> None:
    await on_claim("orders.mark_refunded", state)


async def release(state: State) -> None:
    await on_claim("orders.drop_claim", state)


async def fail(state: State) -> None:
    """A step of its own, so that a retry of the task repeats the refusal and nothing that was undone."""
    code, message = state["refusal"]
    raise Error(code, f"{message} The claim was undone.")


async def on_claim(action: str, state: State) -> None:
    await context().call(action, {"claim_id": state["claim_id"]})


def refused(error: Error) -> State:
    return {"refusal": (error.code, error.message)}


def subgraph(first: Any, second: Any, *, only_if: Callable[[State], bool] = lambda _: True) -> Any:
    builder = StateGraph(State).add_node(first).add_node(second).add_edge(START, first.__name__)
    builder.add_conditional_edges(first.__name__, only_if, {True: second.__name__, False: END})
    return builder.compile()


def next_stage(state: State) -> str:
    return "refused" if "refusal" in state else "done" if "outcome" in state else state["wanted"]


builder = StateGraph(State)
builder.add_node("receive", subgraph(register, look_up))
builder.add_node("verify", subgraph(check_dates, open_claim))
builder.add_node("replace", subgraph(reserve, send, only_if=lambda state: next_stage(state) == "replacement"))
builder.add_node("refund", subgraph(pay, record, only_if=lambda state: next_stage(state) == "done"))
builder.add_node("undo", subgraph(release, fail))
builder.add_edge(START, "receive").add_edge("receive", "verify")
builder.add_conditional_edges("verify", next_stage, {"replacement": "replace", "refund": "refund"})
builder.add_conditional_edges("replace", next_stage, {"done": END, "refund": "refund", "refused": "undo"})
builder.add_conditional_edges("refund", next_stage, {"done": END, "refused": "undo"})

agent = Agent("after-sales", version="1.0.0")
agent.graph(
    "claim",
    builder,
    input=Request,
    output=Outcome,
    require_key=True,
    description="Replace faulty units of a shipped order, or refund them if that is wanted or none are in stock.",
)
