"""JSON Schemas as MCP clients and models take them: an object at the root, and references only for recursion."""

import functools
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from waypost.errors import Error
from waypost.wire import values
from waypost_registry.doors.mcp.faults import Json

_MAPS = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
_NESTED = {
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "contentSchema"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
}
_NOTES = {"title", "description", "default", "examples", "deprecated"}
_ROOT_ONLY = ("$defs", "definitions", "$schema")
_NAMED_PLACES = re.compile(rb'"\$(id|anchor|dynamicAnchor|recursiveAnchor)":"')
_MAX_INLINED_PARTS = 5000


def mapped(schema: Json, change: Callable[[Any], Any]) -> Json:
    """A copy with each schema that is directly within this one changed."""
    copy = dict(schema)
    for keyword, part in schema.items():
        if keyword in _MAPS and isinstance(part, dict):
            copy[keyword] = {name: change(each) for name, each in part.items()}
        elif keyword in _NESTED:
            copy[keyword] = [change(each) for each in part] if isinstance(part, list) else change(part)
    return copy


def resolve(root: Json, reference: str) -> Any:
    """What a reference within a schema points at. Anything at all, if it is not a JSON pointer."""
    found: Any = root
    try:
        for part in unquote(reference).split("/")[1:]:
            found = found[
                int(part) if isinstance(found, list) else part.replace("~1", "/").replace("~0", "~")
            ]
    except LookupError, TypeError, ValueError:
        return {}
    return found if reference == "#" or reference.startswith("#/") else {}


def inlined(root: Json) -> Json:
    """The same schema, whose only references are to its own `$defs`, and only where it is recursive."""
    if _NAMED_PLACES.search(values.encode(root)):
        # References there can go by name, and a copy of a named place would be a second place of that name.
        return root
    kept: dict[str, str] = {}
    parts = 0

    def bare(schema: Any) -> Any:
        return without(schema, *_ROOT_ONLY) if isinstance(schema, dict) else schema

    @functools.cache
    def named_in(reference: str) -> set[str]:
        found = set()

        def look(schema: Any) -> None:
            if isinstance(schema, dict):
                if isinstance(schema.get("$ref"), str):
                    found.add(schema["$ref"])
                mapped(schema, look)

        look(bare(resolve(root, reference)))
        return found

    @functools.cache
    def recurs(reference: str) -> bool:
        reached, edge = set[str](), named_in(reference)
        while edge:
            reached |= edge
            edge = set().union(*map(named_in, edge)) - reached
        return reference in reached

    def expand(schema: Any, top: bool = False) -> Any:
        nonlocal parts
        if not isinstance(schema, dict):
            return schema
        parts += 1
        rest = mapped(bare(schema), expand)
        if not isinstance(reference := rest.get("$ref"), str) or not reference.startswith("#"):
            return rest
        # Shared parts multiply when they are copied, so past a limit they stay shared.
        if not top and (recurs(reference) or parts > _MAX_INLINED_PARTS):
            name = re.sub(r"\W", "_", reference.rpartition("/")[2].strip("#") or "root", flags=re.ASCII)
            name = kept.setdefault(reference, f"{name}_{len(kept)}" if name in kept.values() else name)
            return rest | {"$ref": f"#/$defs/{name}"}
        target, rest = expand(resolve(root, reference)), without(rest, "$ref")
        if isinstance(target, dict) and rest.keys() & target.keys() <= _NOTES:
            return target | rest
        return rest | {"allOf": [target, *rest.get("allOf", ())]}

    result: Json = expand(root, top=True)
    definitions: Json = {}
    while len(definitions) < len(kept):
        reference, name = list(kept.items())[len(definitions)]
        definitions[name] = expand(resolve(root, reference))
    dialect = {"$schema": root["$schema"]} if "$schema" in root else {}
    return dialect | result | ({"$defs": definitions} if definitions else {})


def without(schema: Json, *keywords: str) -> Json:
    return {keyword: part for keyword, part in schema.items() if keyword not in keywords}


def as_field(schema: Json, name: str) -> Json:
    """An object with one field of this schema."""
    shared = {keyword: schema[keyword] for keyword in _ROOT_ONLY if keyword in schema}
    return {"type": "object", "properties": {name: without(schema, *shared)}, "required": [name], **shared}


def as_object(schema: Json) -> Json:
    """With its type stated, and its fields' schemas as objects, since clients refuse `true` there."""
    fields = {
        name: each if isinstance(each, dict) else {} if each else {"not": {}}
        for name, each in schema.get("properties", {}).items()
    }
    return schema | {"type": "object", "properties": fields}


def or_only(schema: Json, name: str, field: Json) -> Json:
    """An object's schema that also admits an object with just this other field."""
    demands = without(schema, "type", "properties", "additionalProperties", *_NOTES, *_ROOT_ONLY)
    either = {"anyOf": [demands, {"required": [name]}]} if demands else {}
    return without(schema, *demands) | {"properties": schema["properties"] | {name: field}} | either


def typed(schema: Json, texts: Json) -> Json:
    """A prompt's arguments and a URI's variables come as text, also for fields that take numbers or lists."""

    def convert(field: Any, text: Any) -> Any:
        kinds = [each.get("type", "string") for each in field.get("anyOf", [field]) if isinstance(each, dict)]
        if not isinstance(text, str) or any("string" in kind for kind in kinds):
            return text
        return json_or_text(text)

    return {name: convert(schema["properties"].get(name, {}), text) for name, text in texts.items()}


def json_or_text(text: str) -> Any:
    try:
        return values.decode(text.encode())
    except Error:
        return text
