"""A chain over three agents: query orders → have report draw the chart and the document → mail them."""

from datetime import date
from typing import Any, Self, TypedDict

from langgraph.graph import START, StateGraph
from models import Email
from pydantic import BaseModel, model_validator

from waypost import Agent, File, context


class Request(BaseModel):
    to: Email
    first_day: date
    last_day: date

    @model_validator(mode="after")
    def in_order(self) -> Self:
        if self.first_day > self.last_day:
            raise ValueError("first_day is after last_day")
        return self


class Sent(BaseModel):
    files: list[File]


class State(TypedDict):
    to: str
    first_day: date
    last_day: date
    rows: list[dict[str, Any]]
    files: list[File]


async def query(state: State) -> dict[str, Any]:
    """A step of its own: read-only calls are made afresh, and a report must not change when its step runs again."""
    period = {"first_day": state["first_day"], "last_day": state["last_day"], "per": per(state)}
    return {"rows": await context().call("orders.sales", period)}


async def draw(state: State) -> dict[str, Any]:
    table = {
        "title": title(state),
        "rows": state["rows"],
        "columns": [
            {"key": "day", "label": per(state).title()},
            {"key": "sku", "label": "Product", "kind": "text"},
            {"key": "units", "label": "Units", "total": True},
            {"key": "revenue", "label": "Revenue", "kind": "number", "decimals": 2, "total": True},
        ],
        "charts": [
            {"kind": "column", "title": f"Revenue by {per(state)}", "by": "day", "values": ["revenue"]}
        ],
        "formats": ["pdf", "png"],
    }
    report = await context().call("report.table", table)
    return {"files": [File(**each) for each in (report["pdf"], *report["png"])]}


async def mail(state: State) -> None:
    text = (
        "The report and its chart are attached." if state["rows"] else "No orders were placed in these days."
    )
    letter = {"to": state["to"], "subject": title(state), "text": text, "attachments": state["files"]}
    await context().call("mailer.send", letter, key=context().key("mail"))


def per(state: State) -> str:
    """A chart takes 60 columns."""
    days = (state["last_day"] - state["first_day"]).days + 1
    return "day" if days <= 60 else "month" if days <= 4 * 366 else "year"


def title(state: State) -> str:
    return f"Sales from {state['first_day']} to {state['last_day']}"


agent = Agent("sales", version="1.0.0")
agent.graph(
    "mail_report",
    StateGraph(State).add_sequence([query, draw, mail]).add_edge(START, "query"),
    input=Request,
    output=Sent,
    require_key=True,
    description="Mail a report of the sales in a period, as a PDF and a chart.",
)
