"""What crosses the WebSocket: values, messages and JSON-RPC, with no I/O."""
