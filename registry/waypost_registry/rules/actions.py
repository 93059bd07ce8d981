"""An action as the registry checks it: its scopes and its input's schema."""

import functools
import re
from itertools import islice
from typing import Any

import jsonschema_rs
import msgspec

from waypost.errors import Error
from waypost.wire import names, values
from waypost.wire.models import FILE_KEYWORD, ActionSpec, Manifest


class Schema:
    def __init__(self, schema: dict[str, Any], what: str) -> None:
        self.mentions_files = f'"{FILE_KEYWORD}"'.encode() in msgspec.json.encode(schema)
        try:
            self._validator = jsonschema_rs.validator_for(schema, offline=True)
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            reason = str(error).partition("\n")[0]
            raise Error("invalid_input", f"{what} is not usable: {reason}") from None

    def check(self, data: bytes, what: str, purpose: str) -> None:
        value = values.outline(data, what)
        if not self._validator.is_valid(value):
            faults = "; ".join(map(_describe, islice(self._validator.iter_errors(value), 5)))
            raise Error("invalid_input", f"{what} does not fit {purpose}: {faults}.")

    def files_in(self, input: bytes) -> tuple[Any, list[dict[str, Any]]]:
        """The decoded input, and the objects within it that stand in `File` fields."""
        value = values.decode(input)
        notes = self._validator.evaluate(values.outline(input, "The input")).annotations()
        places = {
            note["instanceLocation"]
            for note in notes
            if isinstance(note["annotations"], dict) and FILE_KEYWORD in note["annotations"]
        }
        found = (_at(value, place) for place in places)
        return value, [
            each for each in found if isinstance(each, dict) and isinstance(each.get("file_id"), str)
        ]


class Action:
    def __init__(self, agent: str, spec: ActionSpec) -> None:
        self.agent = agent
        self.name = f"{agent}.{names.check_action(spec.name)}"
        self.tool_name = names.tool_name(self.name)
        self.spec = spec
        self.scopes = spec.scopes or [f"{agent}:{'read' if spec.read_only else 'write'}"]
        self.effect = "once" if spec.at_most_once else "keyed" if spec.require_key else None
        self.input = Schema(spec.input_schema, f"The input schema of {self.name}")
        self.output = Schema(spec.output_schema, f"The output schema of {self.name}")
        # Who may read a file hangs on tasks, so a read-only call with files is stored like any other.
        self.relayed = spec.read_only and not self.input.mentions_files and not self.output.mentions_files
        self.chunks = [
            None if schema is None else Schema(schema, f"A chunk schema of {self.name}")
            for schema in ((spec.stream.input, spec.stream.output) if spec.stream else ())
        ]
        if self.chunks and any(each and each.mentions_files for each in (self.input, *self.chunks)):
            raise Error("invalid_input", f"{self.name} is a stream, so it takes bytes as chunks and no File.")

    @functools.cached_property
    def words(self) -> tuple[str, str]:
        """What a search looks through: its name and tags, and then the rest."""
        title = " ".join([re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self.name), *self.spec.tags])
        rest = " ".join([self.spec.description, *self.spec.input_schema.get("properties", ())])
        return title.casefold(), rest.casefold()


class Version:
    """One version of an agent, compiled from its manifest."""

    def __init__(self, manifest: Manifest) -> None:
        agent = names.check_agent(manifest.name)
        self.description = manifest.description
        self.actions = {action.name: action for action in (Action(agent, spec) for spec in manifest.actions)}
        self.subscriptions = [
            (names.check_event(each.event), Action(agent, each.action), each.share)
            for each in manifest.subscriptions
        ]
        self.runs = self.actions | {action.name: action for _, action, _ in self.subscriptions}
        if len(self.actions) < len(manifest.actions):
            raise Error("invalid_input", f"{agent} has two actions with one name.")
        if len({(event, action.name) for event, action, _ in self.subscriptions}) < len(self.subscriptions):
            raise Error("invalid_input", f"{agent} subscribes one handler to one event twice.")


def _describe(error: jsonschema_rs.ValidationError) -> str:
    message = error.message if len(error.message) <= 200 else f"{error.message[:60]}…{error.message[-120:]}"
    path = ".".join(map(str, error.instance_path))[:200]
    return f"{path}: {message}" if path else message


def _at(value: Any, pointer: str) -> Any:
    for part in pointer.split("/")[1:]:
        value = value[int(part) if isinstance(value, list) else part.replace("~1", "/").replace("~0", "~")]
    return value
