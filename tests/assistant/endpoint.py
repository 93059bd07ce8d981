"""A stand-in for an OpenAI-compatible endpoint, which streams the replies that a test has scripted."""

import contextlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def use(name, /, **arguments):
    return {"name": name, "arguments": json.dumps(arguments)}


@contextlib.contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Model:
    def __init__(self):
        self.will()

    def will(self, *replies):
        """Each is text, a `use`, a list of these, an HTTP status, or a function of the request that gives one.

        In a list, an `Event` holds the stream until it is set, and `...` ends it for want of room.
        """
        self.replies, self.requests = list(replies), []

    def tools(self, number):
        return [each["function"]["name"] for each in self.requests[number].get("tools", ())]

    def handler(model):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["content-length"])))
                model.requests.append(request | {"authorization": self.headers["authorization"]})
                reply = model.replies.pop(0) if model.replies else 400
                reply = reply(request) if callable(reply) else reply
                self.send_response(reply if isinstance(reply, int) else 200)
                self.end_headers()
                if isinstance(reply, int):
                    self.wfile.write(
                        json.dumps({"error": {"message": self.headers["authorization"]}}).encode()
                    )
                    return
                with contextlib.suppress(ConnectionError):
                    self.stream(reply if isinstance(reply, list) else [reply])

            def stream(self, parts):
                self.send({"role": "assistant"})
                for index, part in enumerate(parts):
                    if isinstance(part, threading.Event):
                        part.wait(120)
                    elif isinstance(part, str):
                        for word in re.findall(r"\s*\S+", part):
                            self.send({"content": word})
                    elif isinstance(part, dict):
                        # One id for all, as some servers give.
                        call = {"index": index, "id": "call_0", "type": "function"}
                        self.send({"tool_calls": [call | {"function": part | {"arguments": ""}}]})
                        for piece in (part["arguments"][:5], part["arguments"][5:]):
                            self.send({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
                self.send({}, "length" if ... in parts else "stop")
                self.wfile.write(b"data: [DONE]\n\n")

            def send(self, delta, finish=None):
                chunk = {"id": "reply", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

            def log_message(self, *_):
                pass

        return Handler
