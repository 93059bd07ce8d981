"""Where two JSON values differ."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import zip_longest
from typing import Any

from msgspec import UNSET, Struct

from waypost.wire import values


class Difference(Struct):
    """The side that has nothing there is left out."""

    at: str
    recorded: Any = UNSET
    replayed: Any = UNSET


def differences(recorded: Any, replayed: Any, at: str, ignored: Sequence[str]) -> Iterator[Difference]:
    """`ignored` holds the names of fields, or patterns for the ends of their paths, such as `items.*.id`."""
    if any(fnmatchcase(f".{at}", f"*.{pattern}") for pattern in ignored):
        return
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        # The registry fills in the rest of a file's reference.
        if "file_id" not in recorded or recorded["file_id"] != replayed.get("file_id"):
            for key in recorded | replayed:
                pair = recorded.get(key, UNSET), replayed.get(key, UNSET)
                yield from differences(*pair, f"{at}.{key}" if at else key, ignored)
    elif isinstance(recorded, list) and isinstance(replayed, list):
        for index, pair in enumerate(zip_longest(recorded, replayed, fillvalue=UNSET)):
            yield from differences(*pair, f"{at}.{index}", ignored)
    elif not values.same(recorded, replayed):
        yield Difference(at, recorded, replayed)
