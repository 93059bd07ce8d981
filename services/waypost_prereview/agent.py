"""The prereview agent."""

from waypost import Agent
from waypost_prereview import engine, graph, review
from waypost_prereview.models import Application, Document, Reading, Review

# Enough to keep OCR busy. The rest wait in the registry, where another instance can take them.
agent = Agent("prereview", version="1.0.0", concurrency=2 * engine.WORKERS)

agent.graph(
    "read",
    graph.builder,
    input=Document,
    output=Reading,
    description="Read the fields of a business licence, an ID card, an invoice or a receipt.",
)
agent.graph(
    "review",
    review.builder,
    input=Application,
    output=Review,
    description="Check that a licence and an ID card are clear, complete, valid and belong together. "
    "Asks a holder of prereview:approve about what is unclear, and publishes prereview_passed when they pass.",
)
