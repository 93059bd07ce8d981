"""An MCP server of the 2025 revisions on stdio. Its argument maps each cursor to a tool and the next cursor."""

import json
import sys

pages = json.loads(sys.argv[1])

for request in map(json.loads, sys.stdin):
    cursor = (request.get("params") or {}).get("cursor", "first")
    if request["method"] == "initialize":
        about = {"serverInfo": {"name": "pages", "version": "1"}, "capabilities": {"tools": {}}}
        reply = {"result": about | {"protocolVersion": "2025-11-25"}}
    elif request["method"] != "tools/list":
        reply = {"error": {"code": -32601, "message": "No such method."}}
    elif cursor in pages:
        name, following = pages[cursor]
        reply = {
            "result": {"tools": [{"name": name, "inputSchema": {"type": "object"}}], "nextCursor": following}
        }
    else:
        reply = {"error": {"code": -32602, "message": "No such cursor."}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply), flush=True)
