"""Tells the registry of the spans that this process has yet to export. If it dies, the registry closes them."""

import asyncio
import contextlib

from waypost import telemetry
from waypost.telemetry.spans import Unsent
from waypost.wire.methods import REPORT_SPANS
from waypost.wire.rpc import Peer
from waypost.wire.work import Spans


def report_spans(peer: Peer) -> None:
    loop = asyncio.get_running_loop()

    def report(started: list[Unsent], exported: list[str]) -> None:
        # At once, so that the registry hears of a span before it hears of a call made under it.
        if asyncio._get_running_loop() is loop:
            peer.notify(REPORT_SPANS, Spans(started, exported))
        else:
            with contextlib.suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(peer.notify, REPORT_SPANS, Spans(started, exported))

    if telemetry.exporting:
        telemetry.exporting.report_to(report)
