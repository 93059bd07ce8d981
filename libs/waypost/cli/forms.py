"""An answer that fits a JSON Schema, made from lines that a person types."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from waypost.cli.output import note
from waypost.errors import Error
from waypost.wire import values

Schema = dict[str, Any]
ReadLine = Callable[[str], Awaitable[str]]
"""Shows a prompt and gives the line typed. Raises `EOFError` when no more will come."""

_TRUTH = dict.fromkeys(("y", "yes", "true", "是"), True) | dict.fromkeys(("n", "no", "false", "否"), False)
_SKIPPED = object()


async def fill(schema: Schema, read: ReadLine) -> Any:
    """An object is asked field by field. Only the form is checked here: the registry checks the rest."""
    forms = _forms(schema, schema)
    detailed = [form for form in forms if form.get("properties")]
    if not detailed:
        return await _value("Answer", forms, read)
    if len(detailed) > 1:
        names = [str(form.get("title") or ", ".join(form["properties"])) for form in detailed]
        detailed = [detailed[names.index(await _value("Kind of answer", [{"enum": names}], read))]]
    if brief := [form for form in forms if not form.get("properties")]:
        value = await _value("Answer", brief, read, skip="Enter for details")
        if value is not _SKIPPED:
            return value
    answer = {}
    for name, field in detailed[0]["properties"].items():
        field = field if isinstance(field, dict) else {}
        if about := field.get("description"):
            note(f"{name}: {about}")
        skip = (
            f"Enter for {_text(field['default'])}" if field.get("default") not in (None, "") else "optional"
        )
        required = name in detailed[0].get("required", ())
        answer[name] = await _value(name, _forms(field, schema), read, "" if required else skip)
    return {name: value for name, value in answer.items() if value is not _SKIPPED}


def takes_list(schema: Schema, field: str) -> bool:
    return any(
        form.get("type") == "array" for form in _forms(schema.get("properties", {}).get(field), schema)
    )


def _forms(schema: Any, root: Schema, depth: int = 0) -> list[Schema]:
    """The alternatives that a schema allows, with references followed."""
    if not isinstance(schema, dict) or depth > 3:
        return [{}]
    if "$ref" in schema:
        return _forms(root.get("$defs", {}).get(schema["$ref"].rpartition("/")[2]), root, depth + 1)
    if parts := schema.get("anyOf") or schema.get("oneOf"):
        return [form for part in parts for form in _forms(part, root, depth + 1)]
    if isinstance(schema.get("type"), list):
        return [schema | {"type": kind} for kind in schema["type"]]
    return [{"enum": [schema["const"]]} if "const" in schema else schema]


async def _value(label: str, forms: list[Schema], read: ReadLine, skip: str = "") -> Any:
    """With `skip`, which says what that means, the line may be left empty."""
    choices = {_text(choice): choice for form in forms for choice in form.get("enum", ())}
    kinds = {form.get("type", "any") for form in forms if "enum" not in form}
    hint = " or ".join([*(["/".join(choices)] if choices else []), *_hints(kinds)])
    while True:
        line = (await read(f"{label} ({hint}{skip and '; '}{skip}): ")).strip()
        if not line and skip:
            return _SKIPPED
        if matches := [each for each in choices if each.casefold() == line.casefold()]:
            return choices[line if line in choices else matches[0]]
        with contextlib.suppress(ValueError):
            return _parse(line, kinds)
        note(f"Type {hint}.")


def _hints(kinds: set[str]) -> list[str]:
    hints = {
        "boolean": "y/n",
        "integer": "a whole number",
        "number": "a number",
        "string": "text",
        "array": "a JSON list",
        "object": "a JSON object",
        "any": "text, or JSON such as true",
        "null": "null",
    }
    return [hint for kind, hint in hints.items() if kind in kinds]


def _parse(line: str, kinds: set[str]) -> Any:
    if "boolean" in kinds and line.lower() in _TRUTH:
        return _TRUTH[line.lower()]
    with contextlib.suppress(Error):
        value = values.decode(line.encode())
        # A decimal may be a number or text, and as text it keeps its digits.
        if "any" in kinds or _kinds_of(value) & (
            kinds - {"number", "string"} if "string" in kinds else kinds
        ):
            return value
    if line and kinds & {"string", "any"}:
        return line
    raise ValueError(line)


def _kinds_of(value: Any) -> set[str]:
    names = {bool: "boolean", int: "integer number", str: "string", list: "array", dict: "object"}
    return {"null"} if value is None else set(names.get(type(value), "number").split())


def _text(value: Any) -> str:
    return value if isinstance(value, str) else values.encode(value).decode()
