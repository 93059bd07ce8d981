"""Stands in for an OpenTelemetry collector: it takes OTLP over HTTP and gRPC, and can pass spans on to Jaeger."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import grpc
import httpx
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as otlp_grpc

_ZIPKIN_KINDS = {2: "SERVER", 3: "CLIENT", 4: "PRODUCER", 5: "CONSUMER"}


@dataclass
class Received:
    service: str
    name: str
    trace: str
    id: str
    parent: str
    attributes: dict
    raw: object

    def as_zipkin(self):
        tags = {name: str(value) for name, value in self.attributes.items()}
        start, end = self.raw.start_time_unix_nano // 1000, self.raw.end_time_unix_nano // 1000
        return {
            "traceId": self.trace,
            "id": self.id,
            "parentId": self.parent or None,
            "name": self.name,
            "kind": _ZIPKIN_KINDS.get(self.raw.kind),
            "timestamp": start,
            "duration": max(end - start, 1),
            "localEndpoint": {"serviceName": self.service},
            "tags": tags | ({"error": "true"} if self.raw.status.code == 2 else {}),
            "annotations": [{"timestamp": start, "value": str(event)} for event in self.raw.events],
        }


class Collector:
    def __init__(self, zipkin=None):
        """`zipkin` is where a Jaeger from before OTLP takes spans."""
        self.spans, self._zipkin = [], zipkin
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        collector = self

        class Receiver(BaseHTTPRequestHandler):
            def do_POST(self):
                assert self.path == "/v1/traces"
                body = self.rfile.read(int(self.headers["content-length"]))
                collector.Export(otlp.ExportTraceServiceRequest.FromString(body))
                self.send_response(200)
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_): ...

        self._onward = httpx.Client(trust_env=False)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()
        self._grpc = grpc.server(ThreadPoolExecutor(2))
        otlp_grpc.add_TraceServiceServicer_to_server(self, self._grpc)
        grpc_port = self._grpc.add_insecure_port("127.0.0.1:0")
        self._grpc.start()
        self.over_http = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{self._http.server_port}"}
        self.over_grpc = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{grpc_port}",
            "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc",
        }
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._http.shutdown()
        self._http.server_close()
        self._grpc.stop(0)
        self._onward.close()

    def Export(self, request, context=None):
        spans = [
            Received(
                _values(each.resource.attributes)["service.name"],
                span.name,
                *(id.hex() for id in (span.trace_id, span.span_id, span.parent_span_id)),
                _values(span.attributes),
                span,
            )
            for each in request.resource_spans
            for scope in each.scope_spans
            for span in scope.spans
        ]
        self.spans += spans
        self.answering.wait()
        if self._zipkin:
            self._onward.post(self._zipkin, json=[span.as_zipkin() for span in spans]).raise_for_status()
        return otlp.ExportTraceServiceResponse()

    def of(self, trace):
        return [span for span in self.spans if span.trace == trace]

    def paths(self, trace):
        """Each span with its ancestors. One whose parent is missing starts with that parent's id."""
        spans = self.of(trace)
        by_id = {span.id: span for span in spans}

        def path(span):
            name = span.name + (f" ({code})" if (code := span.attributes.get("error.type")) else "")
            above = path(by_id[span.parent]) if span.parent in by_id else span.parent
            return f"{above} > {name}" if above else name

        return sorted(map(path, spans))


def _values(attributes):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in attributes}
