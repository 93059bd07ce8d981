"""Put on a process's path, this counts what it encodes and decodes, and writes the count on SIGUSR2."""

import itertools
import os
import signal
import sys
from pathlib import Path

_CODECS = ("msgspec", "pydantic_core", "ormsgpack", "orjson")
_VERBS = {"encode", "decode", "to_json", "validate_json", "packb", "unpackb", "dumps", "loads"}
_count = 0
_asked = itertools.count()


def _watch(frame, event, function):
    global _count
    if event == "c_call" and function.__name__ in _VERBS:
        _count += (function.__module__ or type(function.__self__).__module__).startswith(_CODECS)
    elif event == "call" and frame.f_code.co_name in _VERBS:
        _count += frame.f_globals["__name__"] == "json"


def _tell(*_):
    Path(os.environ["WAYPOST_HOME"], f"count-{os.getpid()}-{next(_asked)}").write_text(f"{_count}\n")


signal.signal(signal.SIGUSR2, _tell)
sys.setprofile(_watch)
