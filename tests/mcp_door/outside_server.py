"""An MCP server on the official SDK, which knows nothing of Waypost. With a port, it serves HTTP."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Annotated

import uvicorn
from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel, Field
from starlette.responses import Response

sys.path.append(str(Path(__file__).parents[1] / "agents"))
from journal import note

server = MCPServer("outside", version="2.0.0")
READS = ToolAnnotations(read_only_hint=True)


class Page(BaseModel):
    content: str
    number: int


@server.tool(annotations=READS)
def surroundings(ctx: Context) -> dict[str, object]:
    """All that the server can know of its caller."""
    request = ctx.request_context
    headers = dict(request.request.headers) if request.request else {}
    return {
        "pid": os.getpid(),
        "cwd": os.getcwd(),
        "env": dict(os.environ),
        "headers": headers,
        "meta": request.meta,
    }


@server.tool(name="read.page", annotations=READS)
async def read_page(number: int, ctx: Context) -> Page:
    await ctx.report_progress(1, 2, "reading")
    if number < 0:
        raise ToolError("There is no such page.")
    return Page(content="text", number=number)


@server.tool(annotations=READS)
def skim() -> Annotated[CallToolResult, Page]:
    remark = TextContent(type="text", text="The rest is torn off.")
    return CallToolResult(content=[remark], structured_content={"content": "te", "number": 1})


@server.tool()
def draw() -> Image:
    return Image(data=b"\x89PNG", format="png")


def die_once(tag):
    first = not (Path(os.environ["JOURNAL"]) / tag).exists()
    note(tag, "ran")
    if first:
        os._exit(1)
    return "done"


@server.tool()
def send_mail(tag: str) -> str:
    return die_once(tag)


@server.tool(annotations=ToolAnnotations(idempotent_hint=True))
def put(tag: str) -> str:
    return die_once(tag)


@server.tool()
async def learn(name: str, ctx: Context) -> None:
    server.add_tool(lambda: "new", name)
    await ctx.notify_tools_changed()


@server.tool(annotations=ToolAnnotations(idempotent_hint=True))
async def linger(tag: str) -> None:
    note(tag, "began")
    try:
        await asyncio.sleep(600)
    finally:
        note(tag, "interrupted")


@server.tool(annotations=READS)
def sloppy(word: Annotated[str, Field(json_schema_extra={"required": True})]) -> str:
    """Its schema is not valid: `required` has been a list since draft 4."""
    return word


@server.tool()
def drop_tables() -> None:
    pass


@server.resource("outside://pages/{number}")
def page(number: str) -> str:
    return f"Page {number}"


@server.prompt()
def review(code: str) -> str:
    return f"Review {code}"


def limited(app):
    """Stands in for a gateway with a rate limit, which `drop_tables` is always over."""

    async def gate(scope, receive, send):
        refused = (b"mcp-name", b"drop_tables") in scope.get("headers", ())
        await (Response(status_code=429) if refused else app)(scope, receive, send)

    return gate


if len(sys.argv) > 1:
    app = server.sse_app() if sys.argv[1] == "sse" else server.streamable_http_app()
    uvicorn.run(limited(app), host="127.0.0.1", port=int(sys.argv[2]))
else:
    server.run()
