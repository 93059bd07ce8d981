"""An action as MCP offers it: as a tool, unless its `meta["mcp"]` makes it a prompt or resources."""

import functools
import logging
import weakref
from typing import Any

import mcp_types as types
import pydantic
from mcp.shared.inbound import find_invalid_x_mcp_header, x_mcp_header_map
from mcp.shared.uri_template import UriTemplate

from waypost_registry.doors.mcp import files, schemas
from waypost_registry.doors.mcp.faults import Json
from waypost_registry.rules.actions import Action

log = logging.getLogger("waypost.registry")

PENDING = "mesh_task"
"""The field of a result that stands in for the output of a task that has not ended."""

_PENDING = {
    "type": "object",
    "description": "Given in place of the output while the task has not ended. Pass its id to mesh_get_task.",
}
_KEY = {
    "type": "string",
    "description": "Names this request. Sending it again with the same input gives the same task, not a second one.",
}
_THREAD = {"type": "string", "description": "Calls with the same thread share the graph's memory."}


class Hints(pydantic.BaseModel):
    title: str | None = None
    annotations: types.ToolAnnotations = types.ToolAnnotations()
    content: str | None = None
    """The output's field that holds MCP's own content blocks."""
    prompt: str | None = None
    resources: list[types.Resource] = []
    templates: list[types.ResourceTemplate] = []
    by_uri: bool = False
    """The input is `{"uri": …}` and not a template's variables, and the output is MCP's own result."""


class Offer:
    def __init__(self, action: Action) -> None:
        self.name, self.agent, self.tool_name = action.name, action.agent, action.tool_name
        spec = self.spec = action.spec
        self.relayed = action.relayed
        self.takes_files = action.input.mentions_files
        try:
            self.hints = Hints.model_validate(spec.meta.get("mcp", {}))
        except pydantic.ValidationError as error:
            log.warning("The `mcp` entry in the meta of %s is ignored: %s", action.name, error)
            self.hints = Hints()
        hints = self.hints
        self.is_tool = not (hints.prompt or hints.resources or hints.templates or hints.by_uri)

        given = schemas.inlined(spec.input_schema)
        self.wraps_input = "object" not in given.get("type", "object")
        self.input = schemas.as_object(schemas.as_field(given, "input") if self.wraps_input else given)
        self.key_field = None if spec.read_only else self._free("idempotency_key")
        self.thread_field = self._free("thread") if spec.keeps_threads else None
        self.mirrors_headers = not find_invalid_x_mcp_header(self.input) and bool(
            x_mcp_header_map(self.input)
        )

        self.output = schemas.inlined(spec.output_schema)
        self.any_output = not schemas.without(self.output, "title", "description")
        self.wraps_output = not self.any_output and self.output.get("type") != "object"

    def _free(self, name: str) -> str:
        return f"mesh_{name}" if name in self.input["properties"] else name

    @functools.cached_property
    def tool(self) -> Json:
        """All but its name."""
        spec, hints = self.spec, self.hints
        input = files.taking_content(self.input) if self.takes_files else dict(self.input)
        added = {self.key_field: _KEY, self.thread_field: _THREAD}
        input["properties"] = input["properties"] | {name: each for name, each in added.items() if name}
        if spec.require_key:
            input["required"] = [*input.get("required", ()), self.key_field]
        known = {"readOnlyHint": spec.read_only}
        if spec.read_only or spec.require_key or spec.at_most_once:
            known["idempotentHint"] = not spec.at_most_once
        tool = {
            "description": spec.description or self.name,
            "inputSchema": input,
            "annotations": plain(hints.annotations) | known,
        }
        if not (hints.content and self.any_output):
            output = schemas.as_object(
                schemas.as_field(self.output, "result") if self.wraps_output else self.output
            )
            output["properties"].pop(hints.content, None)
            tool["outputSchema"] = output if self.relayed else schemas.or_only(output, PENDING, _PENDING)
        return tool | ({"title": hints.title} if hints.title else {})

    @functools.cached_property
    def prompt(self) -> Json:
        """All but its name."""
        arguments = [
            {"name": name, "required": name in self.input.get("required", ())}
            | ({"description": field["description"]} if "description" in field else {})
            for name, field in self.input["properties"].items()
        ]
        title = {"title": self.hints.title} if self.hints.title else {}
        return {"description": self.spec.description or self.name, "arguments": arguments, **title}

    def match(self, uri: str) -> tuple[Json, str | None] | None:
        """The input that reads one of this action's resources, and that resource's media type."""
        if listed := self._listed.get(uri):
            return {}, listed.mime_type
        for pattern, template in self._templates:
            if (variables := pattern.match(uri)) is not None:
                return schemas.typed(self.input, variables), template.mime_type
        return None

    @functools.cached_property
    def _listed(self) -> dict[str, types.Resource]:
        return {each.uri: each for each in self.hints.resources}

    @functools.cached_property
    def _templates(self) -> list[tuple[UriTemplate, types.ResourceTemplate]]:
        parsed = []
        for each in self.hints.templates:
            try:
                parsed.append((UriTemplate.parse(each.uri_template), each))
            except ValueError as error:
                log.warning("A resource template of %s matches nothing: %s", self.name, error)
        return parsed


_offers: weakref.WeakKeyDictionary[Action, Offer] = weakref.WeakKeyDictionary()


def offer_of(action: Action) -> Offer:
    return _offers.get(action) or _offers.setdefault(action, Offer(action))


def plain(model: pydantic.BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)
