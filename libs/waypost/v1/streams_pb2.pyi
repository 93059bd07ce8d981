from waypost.v1 import tasks_pb2 as _tasks_pb2
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Start(_message.Message):
    __slots__ = ("action", "input")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    action: str
    input: str
    def __init__(self, action: _Optional[str] = ..., input: _Optional[str] = ...) -> None: ...

class End(_message.Message):
    __slots__ = ("error",)
    ERROR_FIELD_NUMBER: _ClassVar[int]
    error: _tasks_pb2.Failure
    def __init__(self, error: _Optional[_Union[_tasks_pb2.Failure, _Mapping]] = ...) -> None: ...

class OpenRequest(_message.Message):
    __slots__ = ("data", "json", "start")
    DATA_FIELD_NUMBER: _ClassVar[int]
    JSON_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    json: str
    start: Start
    def __init__(self, data: _Optional[bytes] = ..., json: _Optional[str] = ..., start: _Optional[_Union[Start, _Mapping]] = ...) -> None: ...

class OpenResponse(_message.Message):
    __slots__ = ("data", "json")
    DATA_FIELD_NUMBER: _ClassVar[int]
    JSON_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    json: str
    def __init__(self, data: _Optional[bytes] = ..., json: _Optional[str] = ...) -> None: ...

class JoinRequest(_message.Message):
    __slots__ = ("data", "json", "end", "handle")
    DATA_FIELD_NUMBER: _ClassVar[int]
    JSON_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    json: str
    end: End
    handle: str
    def __init__(self, data: _Optional[bytes] = ..., json: _Optional[str] = ..., end: _Optional[_Union[End, _Mapping]] = ..., handle: _Optional[str] = ...) -> None: ...

class JoinResponse(_message.Message):
    __slots__ = ("data", "json", "end")
    DATA_FIELD_NUMBER: _ClassVar[int]
    JSON_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    json: str
    end: End
    def __init__(self, data: _Optional[bytes] = ..., json: _Optional[str] = ..., end: _Optional[_Union[End, _Mapping]] = ...) -> None: ...
