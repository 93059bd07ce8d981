"""A message as an action's input, or as the answer to a question."""

import contextlib
import functools
import mimetypes
import re
from collections.abc import AsyncIterator
from pathlib import PurePosixPath
from typing import Any

from a2a import types as a2a
from a2a.utils.errors import ContentTypeNotSupportedError, InvalidParamsError
from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

from waypost.bridges.a2a_parts import JSON, is_doubtful, is_json_text, levels, with_integers
from waypost.errors import Error
from waypost.wire import values
from waypost_registry.doors.a2a.fields import Fields
from waypost_registry.doors.a2a.refusals import refusal
from waypost_registry.doors.a2a.visit import Visit
from waypost_registry.rules.actions import Action, Schema

_PARTS = 1000


@functools.lru_cache(1024)
def fields_of(action: Action) -> Fields:
    return Fields(action.spec)


def named(key: str, *metadata: Struct) -> str | None:
    for each in metadata:
        if key in each.fields:
            if not (text := each.fields[key].string_value):
                raise Error("invalid_input", f"metadata.{key} must be a name.")
            return text
    return None


class Content:
    """A message's parts, sorted by kind."""

    def __init__(self, visit: Visit, message: a2a.Message) -> None:
        if not message.message_id or not message.parts or not message.role:
            raise Error("invalid_input", "A message needs a messageId, a role and at least one part.")
        if len(message.parts) > _PARTS:
            raise Error("too_large", f"The message is over the limit of {_PARTS:,} parts.")
        self._visit = visit
        self.data: list[Any] = []
        self.files: list[a2a.Part] = []
        texts = []
        for index, part in enumerate(message.parts):
            match part.WhichOneof("content"):
                case "text" if is_json_text(part):
                    self.data.append(values.decode(part.text.encode(), "The text part"))
                case "text":
                    texts.append(part.text)
                case "data":
                    self.data.append(self._data(index, part))
                case "raw" | "url":
                    self.files.append(part)
                case _:
                    raise Error("invalid_input", "A part needs one of text, data, raw and url.")
        self.text = "\n".join(texts) if texts else None

    async def action(self, skill: str | None) -> Action:
        visit, catalogue = self._visit, self._visit.mesh.catalogue
        try:
            if skill:
                name = f"{visit.agent}.{skill}"
                return catalogue.actions.get(name) or await catalogue.find(name, visit.caller)
            if not _skills(visit):
                await catalogue.refresh()
            return self._obvious(_skills(visit))
        except Error as error:
            raise refusal(error, InvalidParamsError) if error.code == "not_found" else error from None

    async def input(self, action: Action) -> Any:
        fields = fields_of(action)
        if len(self.data) == 1 and self.text is None and not self.files:
            return self.data[0]
        input: dict[str, Any] = {}
        for each in self.data:
            if not isinstance(each, dict) or not input.keys().isdisjoint(each):
                raise Error("invalid_input", "Data beside other parts must be objects that share no field.")
            input |= each
        if self.text is not None:
            self._place_text(self.text, action, input)
        for part in self.files:
            name = _file_field(action, part, input)
            file = await self._file(part)
            input[name] = [*input.get(name, ()), file] if fields.files[name] else file
        return input

    def answer(self, schema: dict[str, Any]) -> Any:
        """Text is taken as it is if the question takes text, and otherwise as JSON such as `true`."""
        if self.files or len(self.data) + (self.text is not None) != 1:
            raise Error("invalid_input", "An answer is text or one data part.")
        if self.text is None:
            return self.data[0]
        try:
            Schema(schema, "The answer's schema").check(
                values.encode(self.text), "The answer", "the question"
            )
        except Error:
            with contextlib.suppress(Error):
                return values.decode(self.text.encode())
        return self.text

    def _data(self, index: int, part: a2a.Part) -> Any:
        try:
            value = self._visit.data[index] if index in self._visit.data else MessageToDict(part.data)
            exact = not any(is_doubtful(each) for level in levels(value) for each in level)
            value = with_integers(value)
        except ValueError:
            raise Error(
                "invalid_input", "A data part holds NaN or Infinity, which JSON cannot carry."
            ) from None
        except RecursionError:
            raise Error("too_large", "A data part is nested too deeply.") from None
        if not exact:
            raise Error(
                "invalid_input",
                "A data part holds a number of 2^53 or more, which A2A's doubles may have rounded. "
                f"Send the JSON as a text part with the mediaType {JSON}.",
            )
        return value

    def _obvious(self, skills: list[Action]) -> Action:
        if len(skills) == 1:
            return skills[0]
        marked = [each for each in skills if each.spec.meta.get("a2a_default")]
        chats = [each for each in skills if fields_of(each).chat and self.text is not None]
        if len(candidates := marked or chats) == 1:
            return candidates[0]
        usable = [each.spec.name for each in skills if all(map(self._visit.caller.has, each.scopes))]
        if not usable:
            raise Error(
                "not_found", f"No agent {self._visit.agent[:64]!r} has a skill that this token may use."
            )
        raise Error("invalid_input", f"Name a skill in the message's metadata.skill: {', '.join(usable)}.")

    def _place_text(self, text: str, action: Action, input: dict[str, Any]) -> None:
        fields = fields_of(action)
        if fields.chat and isinstance(earlier := input.get("messages", []), list):
            input["messages"] = [*earlier, {"role": "user", "content": text}]
        elif name := fields.for_text(input):
            input[name] = text
        # A message cannot be empty, so an action that takes nothing may be sent any words.
        elif fields.names or action.spec.input_schema.get("additionalProperties") is not False:
            raise _unsupported(f"{action.name} has no one field for text. Send its input as a data part.")

    async def _file(self, part: a2a.Part) -> dict[str, Any]:
        visit = self._visit
        if part.HasField("url"):
            if not (own := re.fullmatch(rf"{re.escape(visit.url)}/v1/files/([0-9a-f]{{32}})", part.url)):
                raise _unsupported(
                    f"The mesh fetches no URL. Send the bytes as raw, or upload them and send {visit.url}/v1/files/ID."
                )
            return {"file_id": own[1]}

        async def data() -> AsyncIterator[bytes]:
            yield part.raw

        name = PurePosixPath(part.filename.replace("\\", "/")).name
        name = name or f"file{mimetypes.guess_extension(part.media_type) or ''}"
        return await visit.mesh.files.put(visit.caller, None, name, part.media_type, data())


def _skills(visit: Visit) -> list[Action]:
    return [each for each in visit.mesh.catalogue.tools.values() if each.agent == visit.agent]


def _file_field(action: Action, part: a2a.Part, input: dict[str, Any]) -> str:
    files = fields_of(action).files
    free = [
        name for name, many in files.items() if name not in input or (many and isinstance(input[name], list))
    ]
    if not free:
        raise _unsupported(f"{action.name} takes no {'more ' * bool(files)}files.")
    name = named("field", part.metadata) or (
        free[0] if len(files) == 1 else PurePosixPath(part.filename).stem
    )
    if name not in free:
        raise Error("invalid_input", f"Say in the file part's metadata.field what it is: {', '.join(free)}.")
    return name


def _unsupported(message: str) -> Exception:
    return refusal(Error("invalid_input", message), ContentTypeNotSupportedError)
