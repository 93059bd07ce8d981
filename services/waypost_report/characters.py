"""No character of a user's text is dropped: one that cannot be shown is printed as its code."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any


def has_ink(char: str) -> bool:
    """Private-use characters have: offices use them, with a font of their own, for rare names."""
    return unicodedata.category(char) not in ("Cc", "Cf") and char not in "\ufffe\uffff"


def spell_out(content: dict[str, Any], can_show: Callable[[str], bool]) -> dict[str, Any]:
    """The content with `[U+20BB7]` for each such character, and those codes under `unprintable`."""
    unprintable: set[str] = set()

    def spell(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: spell(item) for key, item in value.items()}
        if isinstance(value, list):
            return [spell(item) for item in value]
        if not isinstance(value, str):
            return value
        # Only white space is normalised: a compatibility ideograph in a name is not the same character.
        text = re.sub(r"[ \t\r\n]+", " ", value).strip(" ")
        codes = {char: f"U+{ord(char):04X}" for char in set(text) if not can_show(char)}
        unprintable.update(codes.values())
        return text.translate({ord(char): f"[{code}]" for char, code in codes.items()})

    return {**spell(content), "unprintable": sorted(unprintable)}
