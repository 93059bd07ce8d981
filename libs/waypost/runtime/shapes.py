"""The type of an input, an output or an answer: its JSON Schema, and the way from JSON and back."""

import functools
from typing import Any

import pydantic
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue

from waypost.errors import Error
from waypost.wire import values


class _Closed(GenerateJsonSchema):
    """Refuses a misspelt field at any depth, unless the author's type says what to do with more fields."""

    def _update_class_schema(
        self, json_schema: JsonSchemaValue, cls: type[Any], config: pydantic.ConfigDict
    ) -> None:
        super()._update_class_schema(json_schema, cls, config)
        if "properties" in json_schema and "extra" not in config:
            json_schema.setdefault("additionalProperties", False)


class Shape:
    def __init__(
        self, kind: Any, what: str, mode: JsonSchemaMode = "validation", *, checked: bool = True
    ) -> None:
        """An output that is not `checked` is written as it is, without being validated first.

        `kind` may be a JSON Schema, against which only the registry checks.
        """
        self._what = what
        self._checked = checked
        if isinstance(kind, dict):
            self._adapter: TypeAdapter[Any] = TypeAdapter(Any)
            self.schema = self.open_schema = kind
            return
        try:
            self._adapter = TypeAdapter(kind)
            self.open_schema = _inline_root(self._adapter.json_schema(mode=mode))
            self.schema = _inline_root(self._adapter.json_schema(mode=mode, schema_generator=_Closed))
        except pydantic.PydanticUserError as error:
            raise TypeError(f"{what} has a type with no JSON Schema. {_remedy(error)}") from None

    def validate(self, value: Any, code: str) -> Any:
        try:
            # Not strict, because JSON has no tuples or dates; the registry has checked the JSON types.
            return self._adapter.validate_python(value, strict=False, by_name=True)
        except pydantic.ValidationError as error:
            raise Error(code, f"{self._what} is not valid. {faults(error)}") from None

    def encode(self, value: Any) -> bytes:
        value = self.validate(value, "invalid_output") if self._checked else value
        try:
            dump = functools.partial(self._adapter.dump_python, value, by_alias=True, warnings=False)
            return values.encode(values.dumped(value, dump, self._what), self._what)
        except (Error, ValueError) as error:
            reason = error.message if isinstance(error, Error) else f"{self._what} has no JSON form: {error}"
            raise Error("invalid_output", reason) from None


def faults(error: pydantic.ValidationError) -> str:
    """Where and why, without the values themselves."""
    return "; ".join(
        f"{'.'.join(map(str, each['loc'])) or 'value'}: {each['msg']}" for each in error.errors()[:5]
    )


def _remedy(error: pydantic.PydanticUserError) -> str:
    # For these two Pydantic goes on to advise `arbitrary_types_allowed`, which gives no schema either.
    if error.code in ("schema-for-unknown-type", "invalid-for-json-schema"):
        culprit = error.message.partition(". Set ")[0]
        return f"Use plain types, dataclasses, Pydantic models or File. ({culprit}.)"
    return error.message


def _inline_root(schema: dict[str, Any]) -> dict[str, Any]:
    """A recursive model's schema is a bare reference, and clients expect an object at the root."""
    if reference := schema.pop("$ref", None):
        return {**schema["$defs"][reference.rpartition("/")[2]], **schema}
    return schema
