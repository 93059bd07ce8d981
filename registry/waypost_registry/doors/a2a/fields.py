"""Where in an action's input a message's text and files belong, as its schema tells."""

from collections.abc import Container, Iterator
from typing import Any

from waypost.wire.models import FILE_KEYWORD, ActionSpec


class Fields:
    def __init__(self, spec: ActionSpec) -> None:
        self._schema = spec.input_schema
        properties = self._schema.get("properties", {})
        self.names = list(properties)
        self.files: dict[str, bool] = {}
        """Each field for files, and whether it takes a list of them."""
        self.chat = False
        self._strings = []
        for name, schema in properties.items():
            for form in self._forms(schema):
                items = list(self._forms(form.get("items")))
                if FILE_KEYWORD in form or any(FILE_KEYWORD in each for each in items):
                    self.files[name] = FILE_KEYWORD not in form
                elif name == "messages" and any(
                    {"role", "content"} <= {*each.get("properties", ())} for each in items
                ):
                    self.chat = True
                elif form.get("type") == "string" and "enum" not in form and "const" not in form:
                    self._strings.append(name)

    def for_text(self, given: Container[str]) -> str | None:
        """The one string field that is still needed or, if none is, the one that is still free. `text` wins a tie."""
        free = [name for name in self._strings if name not in given]
        needed = [name for name in free if name in self._schema.get("required", ())]
        candidates = (
            needed or free or [name for name in self.names if len(self.names) == 1 and name not in given]
        )
        if "text" in candidates:
            return "text"
        return candidates[0] if len(candidates) == 1 and candidates[0] not in self.files else None

    def _forms(self, schema: Any, depth: int = 0) -> Iterator[dict[str, Any]]:
        """The alternatives that a schema allows, with references followed."""
        if not isinstance(schema, dict) or depth > 4:
            return
        yield schema
        target = self._schema.get("$defs", {}).get(schema.get("$ref", "").removeprefix("#/$defs/"))
        for each in (target, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield from self._forms(each, depth + 1)
