"""Sessions of the 2025 revisions.

A session's id holds what its client can answer, so every replica can serve it, also after a restart. What a client
says later on (a cancellation, a log level, a subscription) is passed to the other replicas as a notice.
"""

import contextlib
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from waypost.errors import Error
from waypost_registry.core.signals import Signals

_SESSIONS = 10_000
_SUBSCRIPTIONS = 100
_URI_CHARACTERS = 10_000


def abilities(capabilities: dict[str, Any]) -> set[str]:
    """Which of a server's requests a client with these capabilities can answer."""
    found = {name for name in ("sampling", "roots") if capabilities.get(name) is not None}
    if (modes := capabilities.get("elicitation")) is not None:
        found |= {mode for mode in ("form", "url") if mode in modes} or {"form"}
    return found


def new_session(capabilities: dict[str, Any]) -> str:
    return ".".join([secrets.token_hex(16), *sorted(abilities(capabilities))])


def abilities_in(session: str) -> set[str]:
    return set(session.split(".")[1:])


@dataclass
class Wishes:
    log_level: str | None = None
    resources: set[str] = field(default_factory=set)


class Sessions:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._wishes: dict[str, Wishes] = {}
        self._waiting: dict[str, list[Callable[[str], None]]] = {}
        signals.on_notice = self._heard

    def wishes(self, session: str) -> Wishes:
        return self._wishes.get(session) or Wishes()

    def set_log_level(self, session: str, level: str) -> None:
        self._signals.notice("level", session, level)

    def subscribe(self, session: str, uri: str) -> None:
        uris = self.wishes(session).resources | {uri}
        if len(uris) > _SUBSCRIPTIONS or sum(map(len, uris)) > _URI_CHARACTERS:
            raise Error(
                "too_large",
                f"A session follows up to {_SUBSCRIPTIONS} resources, with {_URI_CHARACTERS:,} characters of URIs.",
            )
        self._signals.notice("subscribe", session, uri)

    def unsubscribe(self, session: str, uri: str) -> None:
        self._signals.notice("unsubscribe", session, uri[:_URI_CHARACTERS])

    def tell(self, topic: str, text: str = "") -> None:
        """Reach the requests that are listening to a topic, on whichever replica."""
        self._signals.notice("tell", topic, text[:2000])

    @contextlib.contextmanager
    def listening(self, topic: str, hear: Callable[[str], None]) -> Iterator[None]:
        listeners = self._waiting.setdefault(topic, [])
        listeners.append(hear)
        try:
            yield
        finally:
            listeners.remove(hear)
            if not listeners:
                del self._waiting[topic]

    def _heard(self, kind: str, name: str, text: str) -> None:
        if kind == "tell":
            for hear in self._waiting.get(name, ()):
                hear(text)
            return
        wishes = self._wishes[name] = self._wishes.pop(name, Wishes())
        if len(self._wishes) > _SESSIONS:
            del self._wishes[next(iter(self._wishes))]
        if kind == "level":
            wishes.log_level = text
        elif kind == "subscribe":
            wishes.resources.add(text)
        else:
            wishes.resources.discard(text)
