"""An expense claim, from pictures of receipts to the office's approval."""

import asyncio
import contextlib
from decimal import Decimal
from typing import Literal, TypedDict

import browser
import ledger
from claims import Claim, Form, Item, Outcome, Request
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import ValidationError

from waypost import Agent, Context, Error, File, context, setting

RECEIPT_LIMIT, CLAIM_LIMIT = Decimal("200.00"), Decimal("500.00")
# The ways to print the office's currency. A receipt that prints none is taken to be in it.
CURRENCY = ("USD", "US$", "$")
CHECK_SECONDS = float(setting("EXPENSES_CHECK_SECONDS") or 3600)
CHECKS_UNTIL_OVERDUE = int(setting("EXPENSES_CHECKS") or 120)
CLERK = "expenses:clerk"

# Each running task may hold a browser. One that sleeps or waits for a clerk holds nothing.
agent = Agent("expenses", version="1.0.0", concurrency=4)


class State(TypedDict, total=False):
    purpose: str
    receipts: list[File]
    items: list[Item]
    total: Decimal
    reference: str
    number: str | None
    status: str
    checks: int
    trouble: str
    go_back_to: str


async def read(state: State) -> State:
    return {"items": await asyncio.gather(*map(read_receipt, state["receipts"]))}


async def read_receipt(file: File) -> Item:
    ctx = context()
    reading = await ctx.call("prereview.read", {"file": file, "kind": "receipt"})
    fields = {name: reading["fields"].get(name) for name in Item.model_fields}
    doubts = [issue["message"] for issue in reading["issues"] if issue["field"] != "address"]
    if not doubts:
        with contextlib.suppress(ValidationError):
            return Item.model_validate(fields)
    question = {
        "question": "What does this receipt say? Answer null if it cannot be used.",
        "receipt": file,
        "read": fields,
        "doubts": doubts,
    }
    answer = await ctx.ask(question, answer=Item | None, scope=CLERK)
    if not isinstance(answer.value, Item):
        raise Error("unreadable", f"{answer.by} could not use {file.name}. Send a better picture.")
    return answer.value


async def check(state: State) -> State:
    items = state["items"]
    for item in items:
        if item.currency and item.currency not in CURRENCY:
            raise Error(
                "other_currency", f"{item} is in {item.currency}. The office takes only {CURRENCY[0]}."
            )
        if item.total > RECEIPT_LIMIT:
            raise Error("over_limit", f"{item} is over the limit of {RECEIPT_LIMIT} for one receipt.")
    if (total := sum((item.total for item in items), Decimal())) > CLAIM_LIMIT:
        raise Error("over_limit", f"{total} is over the limit of {CLAIM_LIMIT} for one claim.")
    return {"total": total, "reference": context().key("claim"), "number": None, "checks": 0}


@agent.action(at_most_once=True, scopes=["expenses:internal"])
async def send(form: Form, ctx: Context) -> None:
    """Fill in the office's form. A form takes no idempotency key, so a crash must not run this again."""
    attachments = [(file, await ctx.files.read(file)) for file in form.receipts]
    await asyncio.to_thread(browser.submit, form, attachments)


async def submit(state: State) -> State:
    ctx = context()
    form = Form.model_validate({**state, "employee": ctx.caller})
    # A thread runs one task at a time, so two claims cannot both find a receipt unused.
    # It is done before every try, since a clerk may have freed the receipts since the last.
    await ctx.call("expenses.reserve", {"reference": form.reference, "items": form.items}, thread="ledger")
    try:
        await ctx.call("expenses.send", form)
    except Error as error:
        # Whatever went wrong, the claim may have arrived. Only the office's list can tell.
        return {"trouble": error.message}
    return {"trouble": ""}


async def look(state: State) -> Command[Literal["sleep", "ask_clerk", "finish"]]:
    try:
        entry = await asyncio.to_thread(browser.find, state["reference"])
    except Error as error:
        if error.code == "office_down":
            return Command(goto="sleep", update={"status": "out of reach"})
        return Command(goto="ask_clerk", update={"trouble": error.message, "go_back_to": "look"})
    if not entry:
        trouble = f"The office does not list the claim, so trying again sends it. {state['trouble']}"
        return Command(goto="ask_clerk", update={"trouble": trouble, "go_back_to": "submit"})
    await context().progress(f"Claim {entry.number} is {entry.status}")
    decided = entry.status in ("approved", "rejected")
    return Command(goto="finish" if decided else "sleep", update=entry._asdict())


async def sleep(state: State) -> Command[Literal["look", "ask_clerk"]]:
    if state["checks"] >= CHECKS_UNTIL_OVERDUE:
        trouble = f"Approval is overdue: the claim is {state['status']}."
        return Command(goto="ask_clerk", update={"trouble": trouble, "go_back_to": "look", "checks": 0})
    await context().sleep(CHECK_SECONDS)
    return Command(goto="look", update={"checks": state["checks"] + 1})


async def ask_clerk(state: State) -> Command[str]:
    question = {
        "question": "Try again? Answer false to see to this claim yourself.",
        "trouble": state["trouble"],
        "reference": state["reference"],
        "number": state["number"],
    }
    if (await context().ask(question, answer=bool, scope=CLERK)).value:
        return Command(goto=state["go_back_to"], update={"trouble": ""})
    return Command(goto="finish", update={"status": "with_clerk"})


async def finish(state: State) -> State:
    if state["status"] == "rejected":
        await ledger.release(state["reference"])
    return {}


async def free(state: Claim) -> None:
    """A cancel undoes nothing, so only the office can tell whether a canceled claim may still be paid."""
    entry = await asyncio.to_thread(browser.find, state.reference)
    if entry and entry.status != "rejected":
        raise Error(
            "still_claimed", f"Claim {entry.number} is {entry.status}. Reject it in the office first."
        )
    await ledger.release(state.reference)


builder = StateGraph(State)
builder.add_sequence([read, check, submit, look])
builder.add_node(sleep)
builder.add_node(ask_clerk, destinations=("look", "submit", "finish"))
builder.add_node(finish)
builder.add_edge(START, "read")
builder.add_edge("finish", END)

agent.graph(
    "claim",
    builder,
    input=Request,
    output=Outcome,
    require_key=True,
    description="Claim the cost of receipts from the office, and wait for its decision.",
)
agent.graph("reserve", ledger.builder, scopes=["expenses:internal"], description="Mark receipts as claimed.")
agent.graph(
    "free",
    StateGraph(Claim).add_node("free", free).add_edge(START, "free"),
    scopes=[CLERK],
    description="Let the receipts of an abandoned claim be claimed again.",
)
