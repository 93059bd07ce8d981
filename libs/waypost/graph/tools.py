"""Mesh actions as LangChain tools."""

import hashlib
from typing import Any

from langchain_core.runnables import ensure_config
from langchain_core.tools import BaseTool, ToolException

from waypost.client.client import Client
from waypost.client.sync import SyncClient
from waypost.errors import Error
from waypost.runtime.context import Context, context
from waypost.wire import names, values
from waypost.wire.models import ActionSpec, new_id

_CHOICES = frozenset({"anyOf", "oneOf", "allOf", "enum", "not"})


class MeshTool(BaseTool):
    """Inside a task it calls as that task does, so the call is replayed and traced. Outside, it uses a client."""

    action: str
    needs_key: bool
    as_caller: bool
    wrapped: bool
    """Models take only plain objects, so any other input is the one field of such an object."""
    handle_tool_error: Any = True

    @classmethod
    def of(cls, spec: ActionSpec, as_caller: bool) -> MeshTool:
        schema = spec.input_schema
        if wrapped := schema.get("type", "object") != "object" or not _CHOICES.isdisjoint(schema):
            shared = {name: part for name, part in schema.items() if name in ("$defs", "definitions")}
            inner = {name: part for name, part in schema.items() if name not in shared}
            schema = {"properties": {"input": inner}, "required": ["input"], **shared}
        return cls(
            name=names.tool_name(spec.name),
            description=spec.description or spec.name,
            args_schema={"type": "object", "properties": {}} | schema,
            action=spec.name,
            needs_key=spec.require_key,
            as_caller=as_caller,
            wrapped=wrapped,
            metadata={"action": spec.name, "read_only": spec.read_only},
        )

    def input_of(self, arguments: Any) -> Any:
        """The action's input for a model's arguments."""
        return arguments.get("input") if self.wrapped and isinstance(arguments, dict) else arguments

    def _to_args_and_kwargs(self, tool_input: Any, tool_call_id: str | None) -> tuple[Any, dict[str, Any]]:
        # The input stays whole, since its fields may have any names.
        return (self.input_of(tool_input), tool_call_id), {}

    async def _arun(self, input: Any, call_id: str | None) -> str:
        try:
            if ctx := _context():
                return _text(await ctx.call(self.action, input, **self._options(ctx, call_id)))
            async with Client() as client:
                return _text(await client.call(self.action, input, key=self._key_outside(call_id)))
        except Error as error:
            raise ToolException(str(error)) from None

    def _run(self, input: Any, call_id: str | None) -> str:
        try:
            if ctx := _context():
                return _text(ctx.call(self.action, input, **self._options(ctx, call_id)))
            with SyncClient() as client:
                return _text(client.call(self.action, input, key=self._key_outside(call_id)))
        except Error as error:
            raise ToolException(str(error)) from None

    def _options(self, ctx: Context, call_id: str | None) -> dict[str, Any]:
        # The model's id for the call is in the checkpoint, so a step that runs again sends the same key.
        key = ctx.key(f"{self.action} {call_id}") if self.needs_key and call_id else None
        return {"key": key, "as_caller": self.as_caller}

    def _key_outside(self, call_id: str | None) -> str:
        # LangGraph names each execution of a node, and keeps that name when the node runs again.
        step = ensure_config().get("configurable", {}).get("checkpoint_ns")
        if self.needs_key and step and call_id:
            return hashlib.sha256(f"{step} {call_id}".encode()).hexdigest()
        return new_id()


def _context() -> Context | None:
    try:
        return context()
    except RuntimeError:
        return None


def _text(output: Any) -> str:
    return output if isinstance(output, str) else values.encode(output).decode()
