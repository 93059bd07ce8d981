"""The peers, each at its fastest settings. They run in an environment of their own, made from peers.txt."""

import asyncio
import gc
import logging
import os
import socket
import sys
from functools import partial

import uvicorn
import uvloop
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute


async def mcp_server():
    from mcp.server.mcpserver import MCPServer

    server = MCPServer("echo", log_level="ERROR")

    @server.tool()
    async def echo(text: str) -> str:
        return text

    return server.streamable_http_app(json_response=True, stateless_http=True)


async def proxy_server(url):
    """With one client for all requests, which is faster than its default of one for each."""
    from fastmcp import Client
    from fastmcp.server.providers.proxy import FastMCPProxy

    client = await Client(f"{url}/mcp").__aenter__()
    return FastMCPProxy(client_factory=lambda: client).http_app(json_response=True, stateless_http=True)


async def a2a_server(handler_name):
    os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"
    from a2a.helpers import get_message_text, new_task, new_text_artifact
    from a2a.server import request_handlers
    from a2a.server.agent_execution import AgentExecutor
    from a2a.server.routes import create_jsonrpc_routes
    from a2a.server.tasks import InMemoryTaskStore
    from a2a.types import AgentCard, TaskState

    class Echo(AgentExecutor):
        async def execute(self, context, event_queue):
            artifact = new_text_artifact("echo", get_message_text(context.message))
            task = new_task(context.task_id, context.context_id, TaskState.TASK_STATE_COMPLETED, [artifact])
            await event_queue.enqueue_event(task)

        async def cancel(self, context, event_queue):
            raise NotImplementedError

    logging.disable(logging.WARNING)
    card = AgentCard(name="echo")
    handler = getattr(request_handlers, handler_name)(Echo(), InMemoryTaskStore(), card)
    return Starlette(routes=create_jsonrpc_routes(handler, "/"))


async def relay_server():
    """The floor: it passes each message on unread, and checks and stores nothing."""
    ends = {}

    async def end(socket):
        await socket.accept()
        name = socket.path_params["name"]
        ends[name], other = socket, "worker" if name == "caller" else "caller"
        async for message in socket.iter_bytes():
            await ends[other].send_bytes(message)

    return Starlette(routes=[WebSocketRoute("/{name}", end)])


async def relay_worker(url):
    from websockets.asyncio.client import connect

    async with connect(f"ws{url[4:]}/worker", compression=None) as socket:
        print("ready", flush=True)
        async for message in socket:
            await socket.send(message)


async def collector_server():
    """Takes spans and drops them, so that only the cost of exporting is measured."""

    async def take(request):
        await request.body()
        return Response()

    return Starlette(routes=[Route("/v1/traces", take, methods=["POST"])])


async def grpc_server():
    import grpc

    async def upload(chunks, _):
        return b"%d" % sum([len(chunk) async for chunk in chunks])

    async def download(request, _):
        size, each = map(int, request.split())
        chunk = os.urandom(each)
        for _ in range(size // each):
            yield chunk

    async def mirror(chunks, _):
        async for chunk in chunks:
            yield chunk

    server = grpc.aio.server()
    methods = {
        "Upload": grpc.stream_unary_rpc_method_handler(upload),
        "Download": grpc.unary_stream_rpc_method_handler(download),
        "Mirror": grpc.stream_stream_rpc_method_handler(mirror),
    }
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("direct", methods)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(f"127.0.0.1:{port}", flush=True)
    await asyncio.Future()


async def langgraph_in_process(database_url):
    """Measures as each line of input says. No network hop stands before this graph."""
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import AsyncConnectionPool

    from load import measure_when_asked
    from three_nodes import builder

    options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    async with AsyncConnectionPool(database_url, min_size=16, kwargs=options) as pool:
        saver = AsyncPostgresSaver(pool)
        await saver.setup()
        graph = builder.compile(checkpointer=saver)

        async def run(text):
            config = {"configurable": {"thread_id": text}}
            state = await graph.ainvoke({"text": text, "count": 0}, config, durability="sync")
            return state["count"] == 3 and state["text"]

        gc.freeze()  # as Waypost does
        print("ready", flush=True)
        await measure_when_asked(run)


async def serve(make, *arguments):
    app = await make(*arguments)
    gc.freeze()
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    options = {"access_log": False, "ws": "websockets-sansio", "ws_per_message_deflate": False}
    await uvicorn.Server(uvicorn.Config(app, log_level="error", **options)).serve([listener])


PEERS = {
    "mcp": partial(serve, mcp_server),
    "proxy": partial(serve, proxy_server),
    "a2a": partial(serve, a2a_server, "DefaultRequestHandler"),
    "older_a2a": partial(serve, a2a_server, "LegacyRequestHandler"),
    "relay": partial(serve, relay_server),
    "collector": partial(serve, collector_server),
    "worker": relay_worker,
    "grpc": grpc_server,
    "langgraph": langgraph_in_process,
}

if __name__ == "__main__":
    uvloop.run(PEERS[sys.argv[1]](*sys.argv[2:]))
