"""The OpenAPI document, made from the routes' own types and the catalogue."""

import copy
import re
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec

from waypost.wire.models import Failure
from waypost_registry.doors.replies import STATUSES
from waypost_registry.rules.actions import Action

_REFERENCE = "#/components/schemas/{name}"


class FileReference(msgspec.Struct):
    file_id: str
    name: str
    media_type: str
    size: int


class Refusal(msgspec.Struct):
    error: Failure


class Operation(NamedTuple):
    method: str
    path: str
    name: str
    summary: str
    query: type | None
    body: object
    reply: object
    """Like `body`, a type that is sent as JSON, or else a media type."""


def document(operations: list[Operation], actions: list[Action]) -> dict[str, Any]:
    schemas: dict[str, Any] = {}

    def content(kind: object) -> dict[str, Any]:
        if isinstance(kind, str):
            return {kind: {}}
        (schema,), components = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
        schemas.update(components)
        return {"application/json": {"schema": schema}}

    refusals = {
        str(status): {"description": code, "content": content(Refusal)} for code, status in STATUSES.items()
    }
    paths: dict[str, dict[str, Any]] = {}
    for each in operations:
        replies = {"200": {"description": "Done", "content": content(each.reply)}}
        if each.name == "call":
            replies["200"]["content"] |= content("text/event-stream")  # type: ignore[operator]
            replies["202"] = {"description": "The task has not ended yet", "content": content(each.reply)}
        paths.setdefault(each.path, {})[each.method.lower()] = {
            "operationId": each.name,
            "summary": each.summary,
            "parameters": _parameters(each),
            **({"requestBody": {"content": content(each.body)}} if each.body else {}),
            "responses": replies | refusals,
        }
    for action in actions:
        paths[f"/v1/actions/{action.name}"] = {
            "post": _call_of(action, paths["/v1/actions/{action}"]["post"], schemas)
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Waypost", "version": version("waypost")},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{"token": []}],
    }


def _parameters(operation: Operation) -> list[dict[str, Any]]:
    text = {"type": "string"}
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": text}
        for name in re.findall(r"{(\w+)}", operation.path)
    ]
    for field in msgspec.structs.fields(operation.query) if operation.query else ():
        parameters.append({"name": field.name, "in": "query", "schema": msgspec.json.schema(field.type)})
    if operation.name in ("call", "publish"):
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": text})
    return parameters


def _call_of(action: Action, generic: dict[str, Any], schemas: dict[str, Any]) -> dict[str, Any]:
    def component(suffix: str, schema: dict[str, Any]) -> dict[str, str]:
        name = f"{action.name}.{suffix}"
        place = _REFERENCE.format(name=name)
        # The schema's references to its own parts must now start from the document's root.
        data = msgspec.json.encode(schema).replace(b'"$ref":"#', f'"$ref":"{place}'.encode())
        schemas[name] = msgspec.Raw(data)
        return {"$ref": place}

    operation = copy.deepcopy(generic)
    operation.update(operationId=action.name, summary=action.spec.description)
    unused = {"action"} if action.spec.keeps_threads else {"action", "thread"}
    operation["parameters"] = [each for each in operation["parameters"] if each["name"] not in unused]
    operation["parameters"][-1]["required"] = action.spec.require_key
    operation["requestBody"] = {
        "content": {"application/json": {"schema": component("input", action.spec.input_schema)}}
    }
    output = {"anyOf": [component("output", action.spec.output_schema), {"type": "null"}]}
    ended = operation["responses"]["200"]["content"]["application/json"]
    ended["schema"] = {"allOf": [ended["schema"], {"properties": {"output": output}}]}
    return operation
