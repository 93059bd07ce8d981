"""Which names the mesh can serve."""

import hashlib
import re

from waypost.errors import Error


def _check(what: str, name: str, pattern: str, rule: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"The name of {what} is text, not a {type(name).__name__}. Give one in quotes.")
    if not re.fullmatch(pattern, name):
        raise Error("invalid_input", f"{name[:100]!r} cannot name {what}: use {rule}.")
    return name


def check_agent(name: str) -> str:
    if name == "mesh":
        raise Error("invalid_input", "'mesh' cannot name an agent: the mesh's own scopes begin with it.")
    rule = "up to 63 lower-case letters, digits and inner hyphens"
    return _check("an agent", name, r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", rule)


def check_action(name: str) -> str:
    return _check("an action", name, r"[A-Za-z0-9_-]{1,64}", "up to 64 ASCII letters, digits, '_' and '-'")


def action_names(outside: list[str]) -> list[str]:
    """A name of its own for each of an outside server's. One that is fit already stays as it is."""
    plain = [re.sub(r"[^A-Za-z0-9_-]", "_", each)[:64] for each in outside]
    names: list[str] = []
    for given, name in zip(outside, plain, strict=True):
        if not name or name in names or (name != given and plain.count(name) > 1):
            name = f"{name[:55]}_{hashlib.sha256(given.encode()).hexdigest()[:8]}"
        names.append(name)
    return names


def tool_name(action: str) -> str:
    """`agent.action` as MCP clients and models take it: with no dot, and in 64 characters."""
    name = action.replace(".", "_")
    return name if len(name) <= 64 else f"{name[:47]}-{hashlib.sha256(name.encode()).hexdigest()[:16]}"


def check_flag(name: str) -> str:
    return _check("a flag", name, r"[A-Za-z0-9_-]{1,64}", "up to 64 letters, digits, '_' and '-'")


def check_event(name: str) -> str:
    return _check("an event", name, r"[A-Za-z0-9_.-]{1,128}", "up to 128 letters, digits, '_', '.' and '-'")
