"""Compares two JSON Schemas: why a value that fits one might not fit the other."""

from collections.abc import Iterator
from typing import Any

from waypost.wire import values

Schema = dict[str, Any]

_KINDS = ("object", "array", "string", "number", "boolean", "null")
_AT_LEAST = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_AT_MOST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
# Whether a change to one of these admits more or less is not worked out, so any change counts.
_OPAQUE = (
    *("pattern", "format", "multipleOf", "uniqueItems", "contains", "propertyNames", "patternProperties"),
    *("allOf", "not", "if", "then", "else", "dependentRequired", "dependentSchemas"),
)


def narrowings(old: Schema, new: Schema) -> list[str]:
    """Why `new` may refuse what callers sent under `old`."""
    return [*_Comparison(old, new, is_output=False).faults(old, new, "")]


def surprises(old: Schema, new: Schema) -> list[str]:
    """Why what `new` describes may not be what callers expected under `old`."""
    return [*_Comparison(new, old, is_output=True).faults(new, old, "")]


class _Comparison:
    """Every value that is `given` must be `taken`."""

    def __init__(self, given: Schema, taken: Schema, *, is_output: bool) -> None:
        self._roots = given, taken
        self._is_output = is_output
        self._comparing: set[tuple[int, int]] = set()

    def faults(self, given: Any, taken: Any, path: str) -> Iterator[str]:
        # A recursive type meets itself again, and then has no fault that is not found further out.
        if (pair := (id(given), id(taken))) in self._comparing:
            return
        self._comparing.add(pair)
        choices = _choices(taken, self._roots[1])
        for one in _choices(given, self._roots[0]):
            alike = [each for each in choices if _is_kind(one, each["type"])]
            if not alike:
                kind = one["type"]
                yield self._say(path, f"no longer takes the type {kind}", f"may now be of the type {kind}")
            elif constants := _constants(one):
                lost = [each for each in constants if all(self._refuses(each, one, other) for other in alike)]
                if lost:
                    shown = ", ".join(values.encode(each).decode() for each in lost)
                    yield self._say(path, f"no longer takes {shown}", f"may now be {shown}")
            else:
                yield from min(([*self._differences(one, each, path)] for each in alike), key=len)
        self._comparing.remove(pair)

    def _refuses(self, constant: Any, given: Schema, taken: Schema) -> bool:
        if allowed := _constants(taken):
            return constant not in allowed
        return any(self._differences(given, taken, ""))

    def _differences(self, given: Schema, taken: Schema, path: str) -> Iterator[str]:
        if _constants(taken) and given["type"] != "null":
            yield self._say(path, "now takes only certain values", "is no longer one of certain values")
        for name in (*_AT_LEAST, *_AT_MOST, *_OPAQUE):
            if name in taken and not _implies(name, given.get(name), taken[name]):
                rule = name if isinstance(taken[name], dict | list) else f"{name} {taken[name]}"
                yield self._say(path, f"must now meet {rule}", f"may no longer meet {rule}")
        if given["type"] == "object":
            yield from self._fields(given, taken, path)
        elif given["type"] == "array":
            first = [each.get("prefixItems", []) for each in (given, taken)]
            for index in range(max(map(len, first)) + 1):
                items = [
                    prefix[index] if index < len(prefix) else each.get("items", True)
                    for prefix, each in zip(first, (given, taken), strict=True)
                ]
                if index < given.get("maxItems", index + 1):
                    yield from self.faults(items[0], items[1], f"{path}[]")

    def _fields(self, given: Schema, taken: Schema, path: str) -> Iterator[str]:
        ours, theirs = given.get("properties", {}), taken.get("properties", {})
        more, others = given.get("additionalProperties", True), taken.get("additionalProperties", True)
        for name in {**ours, **theirs, **dict.fromkeys(taken.get("required", ()))}:
            place = f"{path}.{name}" if path else name
            if name not in ours and self._is_output and name in theirs:
                yield self._say(place, "", "is gone")
            elif name in taken.get("required", ()) and name not in given.get("required", ()):
                yield self._say(place, "is now required", "may now be missing")
            elif name in ours and name not in theirs and others is False:
                yield self._say(place, "is no longer taken", "is new, and no other field was allowed")
            elif name in ours:
                yield from self.faults(ours[name], theirs.get(name, others), place)
        if others is False and more is not False:
            yield self._say(path, "no longer takes other fields", "may now have other fields")
        elif "additionalProperties" in given or not ours:
            yield from self.faults(more, others, f"{path}.*" if path else "*")

    def _say(self, path: str, of_input: str, of_output: str) -> str:
        return f"{path or 'the value'} {of_output if self._is_output else of_input}"


def _choices(schema: Any, root: Schema) -> list[Schema]:
    """The alternatives that a schema allows, each of one type and with no reference at its top."""
    if isinstance(schema, bool):
        return [{"type": kind} for kind in _KINDS if schema]
    rest = {name: value for name, value in schema.items() if name not in ("$ref", "anyOf", "oneOf")}
    if "$ref" in schema:
        return _choices(_target(schema["$ref"], root) | rest, root)
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return [rest | choice for branch in branches for choice in _choices(branch, root)]
    kinds = schema.get("type", _KINDS)
    constants = _constants(schema)
    if constants and "type" not in schema:
        return [{"type": _kind_of(each), "const": each} for each in constants]
    return [schema | {"type": kind} for kind in ([kinds] if isinstance(kinds, str) else kinds)]


def _target(reference: str, root: Schema) -> Schema:
    for part in reference.split("/")[1:]:
        root = root[part.replace("~1", "/").replace("~0", "~")]
    return root


def _constants(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _kind_of(value: Any) -> str:
    kinds = {
        dict: "object",
        list: "array",
        str: "string",
        bool: "boolean",
        int: "integer",
        type(None): "null",
    }
    return kinds.get(type(value), "number")


def _is_kind(schema: Schema, kind: str) -> bool:
    return schema["type"] == kind or (schema["type"], kind) == ("integer", "number")


def _implies(rule: str, given: Any, taken: Any) -> bool:
    if given is None or rule in _OPAQUE:
        return bool(given == taken)
    return bool(given >= taken if rule in _AT_LEAST else given <= taken)
