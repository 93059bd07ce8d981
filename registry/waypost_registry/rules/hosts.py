"""The outside addresses that the registry may send requests to."""

import re
from fnmatch import fnmatchcase

from waypost.errors import Error

# Narrower than a URL may be, so that no client can read another host out of one that passes.
_URL = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?([/?][!-~]*)?", re.I | re.A)
_ENTRY = re.compile(
    r"(?:(https?)://)?((?:\*\.)?[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}|\*))?/?", re.I | re.A
)


class AllowedHosts:
    def __init__(self, text: str, setting: str) -> None:
        """Each entry is `[SCHEME://]HOST[:PORT]`, for HTTPS on its usual port unless it says otherwise."""
        self._setting = setting
        self._patterns = []
        for entry in text.replace(",", " ").split():
            if not (found := _ENTRY.fullmatch(entry)):
                raise Error(
                    "invalid_input",
                    f"{setting} is wrong: {entry!r} is not like hooks.example.com, *.example.com or http://host:8080.",
                )
            self._patterns.append(_origin(found).replace("[", "[[]"))

    def __bool__(self) -> bool:
        return bool(self._patterns)

    def check(self, url: str) -> None:
        if not (found := _URL.fullmatch(url)):
            raise Error(
                "invalid_input", "The URL must be http(s)://HOST/PATH in ASCII, with no user or password."
            )
        origin = _origin(found)
        if not any(fnmatchcase(origin, pattern) for pattern in self._patterns):
            raise Error("forbidden", f"This mesh does not send to {origin[:300]}. See {self._setting}.")


def _origin(found: re.Match[str]) -> str:
    scheme = (found[1] or "https").lower()
    return f"{scheme}://{found[2].lower()}:{found[3] or (443 if scheme == 'https' else 80)}"
