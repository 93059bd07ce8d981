"""Where two JSON values differ."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from msgspec import UNSET, Struct

from waypost.client.files import File


class Difference(Struct):
    """The side that has nothing there is left out."""

    at: str
    recorded: Any = UNSET
    replayed: Any = UNSET


def differences(recorded: Any, replayed: Any, at: str, ignored: Sequence[str] = ()) -> Iterator[Difference]:
    """`ignored` holds the names of fields, or patterns for the ends of their paths, such as `items.*.id`.

    `at` only says what the two are, so to ignore a field that is called `output` does not ignore the output.
    """
    if isinstance(recorded, list) and isinstance(replayed, list):
        recorded, replayed = dict(enumerate(recorded)), dict(enumerate(replayed))
    elif not (isinstance(recorded, dict) and isinstance(replayed, dict)):
        if type(recorded) is not type(replayed) or recorded != replayed:
            yield Difference(at, recorded, replayed)
        return
    if _same_file(recorded, replayed):
        return
    for key in recorded | replayed:
        path = f"{at}.{key}" if at else str(key)
        if not any(fnmatchcase(f".{path}", f"*.{pattern}") for pattern in ignored):
            yield from differences(recorded.get(key, UNSET), replayed.get(key, UNSET), path, ignored)


def _same_file(recorded: dict[Any, Any], replayed: dict[Any, Any]) -> bool:
    """The registry fills in the rest of a file's reference."""
    is_file = replayed.keys() <= recorded.keys() == File.model_fields.keys()
    return is_file and recorded["file_id"] == replayed.get("file_id")
