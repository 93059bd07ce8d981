"""A task's questions as requests to the client, and the client's replies as answers.

A question becomes a form. One whose value is itself a request of MCP (`method`, `params`, and perhaps a `name` for it)
is sent as it is, and its answer is the client's whole reply. One with a scope is always a form, for a person to fill.
"""

from typing import Any

import msgspec

from waypost.errors import Error
from waypost.wire import values
from waypost.wire.models import Question
from waypost_registry.doors.mcp import schemas
from waypost_registry.doors.mcp.faults import Json

_ABILITIES = {"elicitation/create": "form", "sampling/createMessage": "sampling", "roots/list": "roots"}
_FIELD_KEYWORDS = {
    *("type", "title", "description", "default", "enum", "enumNames", "oneOf", "items", "format"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
}
_FORMATS = ("email", "uri", "date", "date-time")


def _is_request(question: Question) -> bool:
    value = question.value
    return (
        not question.scope
        and isinstance(value, dict)
        and str(value.get("method")) in _ABILITIES
        and isinstance(value.get("params", {}), dict)
    )


def needs(question: Question) -> str:
    """What a client must be able to do to answer it."""
    if not _is_request(question):
        return "form"
    by_url = question.value.get("params", {}).get("mode") == "url"
    return "url" if by_url else _ABILITIES[question.value["method"]]


def by_key(questions: list[Question]) -> dict[str, Question]:
    keyed: dict[str, Question] = {}
    for each in questions:
        name = each.value.get("name") if _is_request(each) else None
        keyed[name if isinstance(name, str) and name not in keyed else each.id] = each
    return keyed


def request(question: Question) -> Json:
    value = question.value
    if _is_request(question):
        return {"method": value["method"], "params": value.get("params", {})}
    shown = value if isinstance(value, str) else msgspec.json.format(values.encode(value)).decode()
    if question.scope:
        shown = f"{question.action}, called by {question.requester}, asks:\n{shown}"
    schema = schemas.inlined(question.schema)
    form = _form(schema) or schemas.as_field(_field(schema) or _text_field(schema), "value")
    return {"method": "elicitation/create", "params": {"message": shown, "requestedSchema": form}}


def answer(question: Question, reply: Any) -> Any:
    """Raises if the reply holds no answer. A form that is turned down never counts as one."""
    if not isinstance(reply, dict):
        raise Error("declined", "The client could not put the question.")
    if _is_request(question):
        return reply
    if reply.get("action") != "accept":
        raise Error("declined", "The user chose not to answer. Do not answer in their place.")
    schema, filled = schemas.inlined(question.schema), reply.get("content") or {}
    if _form(schema):
        return filled
    if not isinstance(filled, dict) or "value" not in filled:
        raise Error("invalid_input", "The form came back without its field, 'value'.")
    value = filled["value"]
    return schemas.json_or_text(value) if isinstance(value, str) and not _field(schema) else value


def _form(schema: Json) -> Json | None:
    """An object of plain fields, which is all that a form can show."""
    fields = {name: _field(each) for name, each in schema.get("properties", {}).items()}
    if schema.get("type") != "object" or not fields or not all(fields.values()):
        return None
    return {"type": "object", "properties": fields, "required": schema.get("required", [])}


def _field(schema: Any) -> Json | None:
    if not isinstance(schema, dict):
        return None
    if len(others := [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]) == 1:
        return _field(others[0] | schemas.without(schema, "anyOf")) if isinstance(others[0], dict) else None
    field = {name: part for name, part in schema.items() if name in _FIELD_KEYWORDS and part is not None}
    if field.get("format") not in _FORMATS:
        field.pop("format", None)
    if field.get("type") == "array":
        if isinstance(titled := field.get("items"), dict) and all(
            "const" in each for each in titled.get("anyOf", [{}])
        ):
            return field
        items = _field(field.get("items")) or {}
        return field | {"items": {"type": "string", "enum": items["enum"]}} if "enum" in items else None
    if field.get("type") in ("integer", "number", "boolean"):
        return schemas.without(field, "enum")
    return field if field.get("type") == "string" else None


def _text_field(schema: Json) -> Json:
    shape = (
        f"JSON that fits {values.encode(schema).decode()}"
        if schema
        else "Text, or JSON such as true or false"
    )
    return {"type": "string", "title": "Answer", "description": shape}
