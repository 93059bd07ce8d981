"""The `WAYPOST_ASSISTANT_*` settings."""

import functools
from dataclasses import dataclass, field

from waypost import Error, setting


@dataclass(frozen=True)
class Settings:
    model: str | None
    url: str | None
    key: str | None = field(repr=False)
    instructions: str
    max_calls: int
    max_tools: int
    max_characters: int

    @property
    def has_model(self) -> bool:
        return bool(self.model and (self.url or self.key))


@functools.cache
def settings() -> Settings:
    url = setting("ASSISTANT_URL")
    if url and not url.lower().startswith(("http://", "https://")):
        raise Error("invalid_input", "WAYPOST_ASSISTANT_URL must be a URL such as http://127.0.0.1:11434/v1.")
    return Settings(
        model=setting("ASSISTANT_MODEL"),
        url=url and url.rstrip("/").removesuffix("/chat/completions"),
        key=setting("ASSISTANT_KEY"),
        instructions=setting("ASSISTANT_INSTRUCTIONS") or "",
        max_calls=_count("MAX_CALLS", setting("ASSISTANT_MAX_CALLS") or "12"),
        max_tools=_count("MAX_TOOLS", setting("ASSISTANT_MAX_TOOLS") or "32"),
        max_characters=_count("MAX_CHARACTERS", setting("ASSISTANT_MAX_CHARACTERS") or "60000"),
    )


def _count(name: str, text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise Error(
            "invalid_input", f"WAYPOST_ASSISTANT_{name} must be a whole number above zero, not {text!r}."
        )
    return int(text)
