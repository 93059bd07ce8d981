"""The report agent's actions."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from waypost import Agent, Context, File

from . import office
from .application import graph as application
from .application.models import Application, Form
from .specimen import try_templates
from .table import graph as table
from .table.models import Report, Table


@asynccontextmanager
async def check_templates() -> AsyncIterator[None]:
    try_templates()
    yield


# Typesetting is bound by the processor, so more at once would only take more memory.
agent = Agent("report", version="1.0.0", concurrency=4, lifespan=check_templates)

agent.graph(
    "application",
    application.builder,
    input=Application,
    output=Form,
    description="Fill in the application form for a business and its policy matches, as PDF and DOCX.",
    on="policy_matched",
    share=True,
)

agent.graph(
    "table",
    table.builder,
    input=Table,
    output=Report,
    description="Turn rows of data into a report with tables and charts, as PDF, XLSX and PNG.",
)


@agent.action()
async def templates(ctx: Context) -> list[File]:
    """Give the bundled templates, for an office to edit and put in its own folder."""
    return [await ctx.files.upload(path) for path in sorted(office.BUNDLED.iterdir())]
